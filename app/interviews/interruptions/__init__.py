"""The examiner during the build: questions and calls that come at its natural moments, and never stop it."""
