"""The Race: a dot each, one target, and the first inside takes the point."""
