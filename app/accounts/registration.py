"""Creates accounts, and moves a guest's data into one."""

import re

from sqlalchemy import Column, PrimaryKeyConstraint, UniqueConstraint, exists
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, SQLModel, col, delete, update

from app.accounts import service
from app.accounts.models import Token, User
from app.messages import Refusal, say

MIN_LOGIN_CHARS, MAX_LOGIN_CHARS = 2, 40


def _clean_login(login: str) -> str:
    login = service.normal_login(login)
    if not (MIN_LOGIN_CHARS <= len(login) <= MAX_LOGIN_CHARS and re.fullmatch(r"\w[\w.@+-]*", login)):
        raise Refusal(
            say(
                "A user name needs %(least)s to %(most)s letters or digits, with no spaces.",
                least=MIN_LOGIN_CHARS,
                most=MAX_LOGIN_CHARS,
            )
        )
    return login


def register(session: Session, guest: User, login: str, password: str) -> None:
    """Give a guest a user name and a password. The caller knows that they were invited."""
    login = _clean_login(login)
    service.set_password(session, guest, password)
    guest.login = login
    try:
        session.flush()
    except IntegrityError:
        raise Refusal(say("That user name is taken. Choose another."), 409) from None


def register_if_offered(session: Session, guest: User, login: str, password: str) -> None:
    if not guest.may_register:
        raise Refusal(say("A new account needs an invitation. Ask the owner of your study group for one."), 403)
    register(session, guest, login, password)


def claim_guest(session: Session, guest: User, account: User) -> None:
    """Move everything of the guest's to the account, and delete the guest."""
    # A guest's link may have been passed on, and must not open the account.
    session.exec(delete(Token).where(col(Token.user_id) == guest.id))
    for table in SQLModel.metadata.tables.values():
        for key in table.foreign_keys:
            if key.target_fullname == "user.id":
                _move_rows(session, key.parent, guest, account)
    session.delete(guest)
    session.flush()


def _move_rows(session: Session, owner: Column[str], guest: User, account: User) -> None:
    """Give the guest's rows to the account. Where that would break a unique key, the account's row is kept."""
    table, kept = owner.table, owner.table.alias()
    for constraint in table.constraints:
        if isinstance(constraint, PrimaryKeyConstraint | UniqueConstraint) and owner.name in constraint.columns:
            alike = [kept.c[column.name] == column for column in constraint.columns if column is not owner]
            session.exec(
                delete(table).where(owner == guest.id, exists().where(kept.c[owner.name] == account.id, *alike))
            )
    session.exec(update(table).where(owner == guest.id).values({owner.name: account.id}))
