"""Putting a ranking into words: the `Diagnosis` that every front end shows."""
