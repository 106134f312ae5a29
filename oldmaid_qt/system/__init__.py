"""What the computer provides: the game's own files, and time."""
