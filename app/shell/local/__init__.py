"""The `viva shell` command, on the user's own computer. It opens no database."""
