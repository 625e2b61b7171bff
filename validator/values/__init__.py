"""Text to a typed value: numbers, dates, options, identifiers. Its words are data."""
