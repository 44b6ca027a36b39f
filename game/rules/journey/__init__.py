"""The Journey's rules: its chapters, and the endless tours after them."""
