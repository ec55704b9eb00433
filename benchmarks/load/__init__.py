"""Many people, and their programs, use one Viva at once."""
