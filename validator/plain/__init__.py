"""Standard JSON Logic, with no bank."""
