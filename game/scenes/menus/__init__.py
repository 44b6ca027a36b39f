"""The title, and the menus that belong to no mode."""
