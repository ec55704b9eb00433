"""The result of a check: its JSON schema, its timeline, and its text for a terminal."""
