"""Marks an answer against the key points of its question."""
