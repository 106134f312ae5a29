"""What the controller works with: the set-up, the trailing scene, the history, the lessons."""
