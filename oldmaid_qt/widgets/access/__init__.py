"""Ways of playing that work on every screen: by reader, by ear, by switch, by dwell."""
