"""Loads question files into validated decks."""
