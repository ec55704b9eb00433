"""Sandboxes that are opened before their program is known, with the interpreter started and the SDK imported."""
