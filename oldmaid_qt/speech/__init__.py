"""What is said when. This file imports nothing, so that the voice process loads no Qt."""
