"""Users, passwords and tokens. A sign-in link or a password is exchanged for a browser's token."""

import hashlib
import secrets
import unicodedata
from collections.abc import Collection, Sequence
from datetime import timedelta
from functools import cache

from pwdlib import PasswordHash
from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import Purpose, Token, User
from app.db import now
from app.messages import NotFound, Refusal, say
from app.pages.urls import url_for

OWNER_LOGIN = "owner"
LIFETIME = {
    Purpose.LINK: timedelta(days=1),
    Purpose.BROWSER: timedelta(days=90),
    Purpose.RESET: timedelta(days=1),
    Purpose.DEVICE: timedelta(days=365),
}
MIN_PASSWORD_CHARS, MAX_PASSWORD_CHARS = 10, 200
MAX_NAME_CHARS = 40

_passwords = PasswordHash.recommended()


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_token(session: Session, user: User, purpose: Purpose) -> str:
    secret = secrets.token_urlsafe(24)
    session.add(Token(digest=digest_of(secret), user_id=user.id, purpose=purpose, expires_at=now() + LIFETIME[purpose]))
    return secret


def revoke_token(session: Session, secret: str) -> None:
    session.exec(delete(Token).where(col(Token.digest) == digest_of(secret)))


def _fresh_token(session: Session, user: User, purpose: Purpose) -> str:
    """Issue a token, and revoke the user's earlier ones with this purpose."""
    session.exec(delete(Token).where(col(Token.user_id) == user.id, col(Token.purpose) == purpose))
    return issue_token(session, user, purpose)


@cache
def _token_holder(purpose: Purpose) -> SelectOfScalar[User]:
    """Build the query that every request starts with. Cached: building is slower than running it."""
    valid = Token.digest == bindparam("digest"), Token.purpose == purpose, Token.expires_at > bindparam("now")
    return select(User).join(Token).where(*valid)


def user_with_token(session: Session, secret: str, purpose: Purpose) -> User | None:
    return session.exec(_token_holder(purpose), params={"digest": digest_of(secret), "now": now()}).first()


def valid_digests(session: Session, digests: Collection[str], purpose: Purpose) -> set[str]:
    """Return those of the token digests that still stand for a user."""
    valid = select(Token.digest).where(Token.purpose == purpose, Token.expires_at > now())
    return set(session.exec(valid.where(col(Token.digest).in_(digests))))


def site_owner(session: Session) -> User:
    """Return the owner of the site, who is created on first use."""
    owner = session.exec(select(User).where(User.is_owner)).first() or User(login=OWNER_LOGIN, is_owner=True)
    session.add(owner)
    session.flush()
    return owner


def fresh_owner_link(session: Session) -> str:
    """Return a path that signs the owner in. Earlier ones stop working."""
    return url_for("accounts.sign_in_by_link", token=_fresh_token(session, site_owner(session), Purpose.LINK))


def fresh_reset_link(session: Session, user: User) -> str:
    """Return a path at which the user chooses a new password. Earlier ones stop working."""
    return url_for("accounts.password.ask_for_password", token=_fresh_token(session, user, Purpose.RESET))


def accounts(session: Session) -> Sequence[User]:
    return session.exec(select(User).where(col(User.login).is_not(None)).order_by(col(User.login))).all()


def get_account(session: Session, user_id: str) -> User:
    user = session.get(User, user_id)
    if user is None or user.is_guest:
        raise NotFound
    return user


def clean_name(name: str) -> str:
    name = " ".join(name.replace("\0", "").split())
    if not 0 < len(name) <= MAX_NAME_CHARS:
        raise Refusal(say("Enter a name of up to %(most)s characters.", most=MAX_NAME_CHARS))
    return name


def create_guest(session: Session, name: str, *, may_register: bool = False) -> User:
    session.add(guest := User(name=clean_name(name), may_register=may_register))
    session.flush()
    return guest


def normal_login(login: str) -> str:
    """Normalise a user name. Japanese input often leaves letters at full width."""
    return unicodedata.normalize("NFKC", login).replace("\0", "").strip().casefold()


def user_with_login(session: Session, login: str) -> User | None:
    return session.exec(select(User).where(User.login == normal_login(login))).first()


def user_with_password(session: Session, login: str, password: str) -> User | None:
    user = user_with_login(session, login)
    if user and user.password_hash and _passwords.verify(password, user.password_hash):
        return user
    return None


def set_password(session: Session, user: User, password: str) -> None:
    """Set the password, sign the user out of every browser, and revoke their links and shells."""
    if not MIN_PASSWORD_CHARS <= len(password) <= MAX_PASSWORD_CHARS:
        raise Refusal(
            say("A password needs %(least)s to %(most)s characters.", least=MIN_PASSWORD_CHARS, most=MAX_PASSWORD_CHARS)
        )
    user.password_hash = _passwords.hash(password)
    session.exec(delete(Token).where(col(Token.user_id) == user.id))
