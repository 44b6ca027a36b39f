"""Leaps against the clock."""
