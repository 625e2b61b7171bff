"""Files to model. Everything that is wrong with a file is refused here or never."""
