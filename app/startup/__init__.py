"""How a command that opens the database starts, logs and stops."""
