"""Slows down the guessing of passwords. The counts are rows, so every process shares them."""

from contextlib import suppress
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network

from sqlmodel import Session, col, delete, update

from app.accounts import service
from app.accounts.models import Purpose, SignInTries
from app.db import now, upsert
from app.messages import Refusal, say

WINDOW_MINUTES = 5
MAX_TRIES_AT_ONE_PLACE = 10
# Higher than that, so that a stranger at one address cannot use up a user's tries.
MAX_TRIES_FOR_ONE_NAME = 30
MAX_TRIES_FROM_ONE_ADDRESS = 100

Limits = dict[str, int]
"""The maximum number of tries for each counter, by the counter's digest."""


def _one_visitor(address: str) -> str:
    """Return the address, or for IPv6 its /64, since one visitor can use any address in that."""
    with suppress(ValueError):
        return str(IPv6Address(address).ipv4_mapped or IPv6Network(f"{address}/64", strict=False))
    return address


def limits_for(session: Session, login: str, address: str, device: str) -> Limits:
    """Return the limits on this sign-in. A browser that the user has used before has its own, safe from strangers."""
    login, address = service.normal_login(login), _one_visitor(address)
    known = service.user_with_token(session, device, Purpose.DEVICE)
    if known and known.login == login:
        limits = {f"device {device}": MAX_TRIES_AT_ONE_PLACE}
    else:
        limits = {
            f"place {address} {login}": MAX_TRIES_AT_ONE_PLACE,
            f"name {login}": MAX_TRIES_FOR_ONE_NAME,
            f"address {address}": MAX_TRIES_FROM_ONE_ADDRESS,
        }
    # People type their password into the name's box by mistake.
    return {service.digest_of(count): most for count, most in limits.items()}


def take_try(session: Session, limits: Limits) -> None:
    """Count a try, or refuse it. Call it before checking the password, so that parallel guesses all count."""
    session.exec(delete(SignInTries).where(col(SignInTries.expires_at) <= now()))
    for digest, most in limits.items():
        first = upsert(SignInTries, digest=digest, tries=1, expires_at=now() + timedelta(minutes=WINDOW_MINUTES))
        counted = first.on_conflict_do_update(index_elements=["digest"], set_={"tries": SignInTries.tries + 1})
        if session.exec(counted.returning(col(SignInTries.tries))).scalar_one() > most:
            raise Refusal(
                say("Too many wrong passwords. Wait %(minutes)s minutes, then try again.", minutes=WINDOW_MINUTES), 429
            )


def give_back_try(session: Session, limits: Limits) -> None:
    for digest in limits:
        session.exec(update(SignInTries).where(col(SignInTries.digest) == digest).values(tries=SignInTries.tries - 1))
