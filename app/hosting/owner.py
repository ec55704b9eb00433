"""The owner's sign-in link."""

from app.accounts.service import fresh_owner_link
from app.db import acquire_lock
from app.site import Site


def owner_link(site: Site) -> str:
    with site.sessions.begin() as session:
        # Web processes that start together would each create the owner.
        acquire_lock(session.connection(), "owner")
        return fresh_owner_link(session)
