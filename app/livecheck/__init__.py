"""Runs a program against a task, and reports whether it communicates."""
