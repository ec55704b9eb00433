import json
import re

import pytest

from app.pages.guards import MAX_REQUEST_BYTES

DELETE = "/my-data/delete"


def from_page(path):
    return {"referer": f"http://testserver{path}"}


def typed_in(page):
    return json.loads(re.search(r"data-typed='([^']*)'", page.text)[1])


def test_a_refused_form_comes_back_on_its_page_with_what_was_typed(outsider):
    name = "</div>'\"<script>間違い"
    page = outsider.post(DELETE, data={"name": name}, headers=from_page("/my-data?deleted=audio"))
    assert page.status_code == 403
    assert "Nothing was deleted" in page.text
    assert f'action="{DELETE}"' in page.text
    assert 'data-page="/my-data?deleted=audio"' in page.text
    assert typed_in(page) == [["name", name]]
    assert "<script>間違い" not in page.text


def test_a_password_is_never_sent_back(outsider):
    page = outsider.post("/settings/password", data={"password": "2short"}, headers=from_page("/settings"))
    assert (page.status_code, typed_in(page)) == (422, [])


def test_a_value_of_the_wrong_type_is_a_mistake_on_the_form(outsider):
    page = outsider.post("/plan/exam-date", data={"day": "soon"}, headers=from_page("/plan"))
    assert "missing or not valid" in page.text
    assert typed_in(page) == [["day", "soon"]]


@pytest.mark.parametrize("path", ["/gone", "/status", "/healthz", "/settings/name", "/history/"])
def test_the_error_page_explains_when_the_form_has_no_page_to_go_back_to(outsider, path):
    page = outsider.post(DELETE, data={"name": "wrong"}, headers=from_page(path))
    assert page.status_code == 403
    assert "That did not work" in page.text
    assert "Nothing was deleted" in page.text


def test_a_form_whose_subject_is_gone_says_so_on_its_page(outsider):
    page = outsider.post("/groups/gone/invitations", data={"places": "3"}, headers=from_page("/groups"))
    assert page.status_code == 404
    assert "What you chose has been deleted" in page.text
    assert typed_in(page) == [["places", "3"]]


def test_an_oversized_upload_comes_back_on_its_form(outsider):
    headers = from_page("/decks") | {"content-length": str(MAX_REQUEST_BYTES + 1)}
    page = outsider.post("/decks", files={"file": ("deck.csv", b"")}, headers=headers)
    assert page.status_code == 413
    assert "Choose a smaller file" in page.text
    assert 'id="deck-file"' in page.text


def test_a_script_still_gets_json(outsider):
    reply = outsider.post(DELETE, data={"name": "x"}, headers=from_page("/my-data") | {"accept": "application/json"})
    assert reply.json() == {"detail": "Nothing was deleted. To confirm, type outsider."}
