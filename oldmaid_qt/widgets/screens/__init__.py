"""One screen a file. All of them fill the one window, so none is out of a switch's reach."""
