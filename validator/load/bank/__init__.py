"""A bank's sections, names and types become its model."""
