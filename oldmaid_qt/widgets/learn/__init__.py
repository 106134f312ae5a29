"""The screens that teach: the rules, their examples and the keys."""
