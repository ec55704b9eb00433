"""Builds in the user's own terminal. `local` is the `viva shell` command, and the rest is the site's side of it."""
