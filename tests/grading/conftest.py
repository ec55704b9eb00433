import pytest

from app.bank.decks import built_in_decks
from app.grading.marker import Marker
from app.settings import Settings


@pytest.fixture(scope="session")
def marker():
    return Marker(Settings())


@pytest.fixture(scope="session")
def deck():
    return built_in_decks()["interview"]
