import unicodedata
from collections.abc import Mapping

from sqlmodel import Session, delete, select
from sqlmodel.sql.expression import SelectOfScalar

from app.db import acquire_lock
from app.language import Text
from app.messages import Refusal, say, say_plural
from app.quotas.models import Limit, Quota

_MAX_QUOTA = 99_999


def quotas(session: Session) -> dict[str, int]:
    return {quota.name: quota.most for quota in session.exec(select(Quota))}


def set_quotas(session: Session, typed: Mapping[Limit, str]) -> None:
    """Replace the quotas with the values from the form. An empty value means no limit."""
    acquire_lock(session.connection(), "quotas")
    session.exec(delete(Quota))
    for limit, words in typed.items():
        if digits := unicodedata.normalize("NFKC", words).replace(",", "").strip():
            if not (digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= _MAX_QUOTA):
                raise Refusal(say("A limit is a whole number from 1 to %(most)s, or empty for none.", most=_MAX_QUOTA))
            session.add(Quota(name=limit, most=int(digits)))


def require_room(session: Session, limit: Limit, user_id: str, used: SelectOfScalar[int]) -> None:
    """Refuse if the user has reached the limit. `used` counts what they have, in the limit's unit."""
    if (quota := session.get(Quota, limit)) is None:
        return
    acquire_lock(session.connection(), f"{limit} {user_id}")
    if (session.exec(used).one() or 0) >= quota.most:
        raise Refusal(_no_room(limit, quota.most), 409)


def _no_room(limit: Limit, most: int) -> Text:
    if limit == Limit.AUDIO_MB:
        return say(
            "Your recordings have reached this Viva's limit of %(most)s MB, so this one is not being saved. Type your "
            "answer, or delete your audio under Settings.",
            most=most,
        )
    if limit == Limit.CHECKS_A_DAY:
        return say_plural(
            "This Viva allows %(num)s check in 24 hours, and you have used it. Try again later.",
            "This Viva allows %(num)s checks in 24 hours, and you have used them. Try again later.",
            most,
        )
    return say_plural(
        "This Viva allows %(num)s project each. Delete it in the workbench first.",
        "This Viva allows %(num)s projects each. Delete one in the workbench first.",
        most,
    )
