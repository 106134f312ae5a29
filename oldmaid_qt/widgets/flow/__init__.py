"""What leads from one screen to the next, and what the window does by itself."""
