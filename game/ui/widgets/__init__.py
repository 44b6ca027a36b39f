"""Widgets as values, the focus and pointer that work them, and their cached pictures."""
