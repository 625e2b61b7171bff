"""A message to a new context and a reply; edits; a model's wording."""
