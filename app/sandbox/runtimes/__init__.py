"""Finds or downloads the interpreters and packages that sandboxed programs run on."""
