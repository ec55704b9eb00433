"""Files that run inside the sandbox, beside the checked program."""
