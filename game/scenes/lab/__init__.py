"""The Chaos Lab."""
