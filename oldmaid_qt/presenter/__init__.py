"""One listener's place in the story, and all that is said to them. No widgets."""
