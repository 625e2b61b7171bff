"""The editor that `serve --edit` adds. The page holds the unsaved work and sends it with every call."""
