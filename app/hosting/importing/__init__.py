"""Adds the work in an export to a user's account. An export is untrusted: its holder can have written any of it."""
