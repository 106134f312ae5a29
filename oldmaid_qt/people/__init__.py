"""A person, and their way to play. No Qt."""
