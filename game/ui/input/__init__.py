"""From keys, mice and pads to actions, and who made them."""
