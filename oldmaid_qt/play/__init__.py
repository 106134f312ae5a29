"""The host: who plays and on which device, dealing, pausing and the next game. No Qt."""
