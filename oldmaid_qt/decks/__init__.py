"""What the cards are called."""
