"""Keys, pointers and switches, turned into named actions. No widgets."""
