"""Words in any language. A language is always an argument, never a global."""
