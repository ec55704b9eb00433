"""Reads logs and exit statuses, to find the proof of a call or the cause of a failure."""
