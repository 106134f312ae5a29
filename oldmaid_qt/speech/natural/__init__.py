"""Natural voices: getting them, choosing one, and having sentences rendered."""
