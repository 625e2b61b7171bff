"""What surrounds a workflow: its flags as text, routing, its diagram, and the skills that do its steps."""
