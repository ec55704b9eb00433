"""Loads the presets for `viva bank check`. Imports are local, so that other commands start fast."""

from collections.abc import Sized


def built_in_presets() -> Sized:
    from app.interviews.presets import load_presets

    return load_presets()
