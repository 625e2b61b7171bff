"""The gate: its decision, the clarification layer and the session."""
