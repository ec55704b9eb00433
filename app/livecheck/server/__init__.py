"""Checks a server: calls what it offers, and judges the replies."""
