"""The course's part of `viva bank check`. Imports are inside the function, so that other commands start fast."""

from collections.abc import Sized


def built_in_modules() -> Sized:
    from app.course.validation import check_course

    return check_course()
