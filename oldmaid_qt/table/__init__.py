"""One live game, and the lessons. No Qt."""
