"""The screens. Each mode has a folder, and reaches the others only by `routes`."""
