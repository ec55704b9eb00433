"""Runs processes in bubblewrap, and enforces their limits."""
