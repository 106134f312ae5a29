"""The first screen, and the others that a child meets outside a game."""
