"""Asks the owner, in a terminal, whether their own code may run unconfined where there is no sandbox."""
