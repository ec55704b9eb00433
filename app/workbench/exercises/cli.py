"""Loads the exercises for `viva bank check`. Heavy imports stay inside, so that other commands start fast."""

from collections.abc import Sized


def built_in_exercises() -> Sized:
    from app.workbench.exercises.catalogue import load_exercises

    return load_exercises()
