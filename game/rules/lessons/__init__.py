"""The lessons: how one runs, and what each says."""
