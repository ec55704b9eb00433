"""Checks a client: connects it to a server, and watches what it sends and prints."""
