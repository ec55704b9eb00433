"""Starts programs, and carries and records their messages over stdio or HTTP."""
