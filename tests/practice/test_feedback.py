import re

from app.grading.grade import LOCAL_ERROR_RATE
from tests.plan.past import section, words
from tests.practice.doubts import COVERED, ONE_DOUBT, TRANSPORTS, graded

WRONG = {"status": "contradicted", "quote": "HTTP stays at home"}
ANSWER = "stdio is local, and HTTP stays at home."


def feedback(client, path):
    return words(section(client, "feedback", path).replace("</a>", ""))


def test_the_answer_is_shown_once_with_overlapping_quotes_numbered(site, owner):
    quotes = {"local": "a <b> c", "auth": "c d", "child": "never said"}
    path = graded(site, owner, "x a <b> c d y", **{id: COVERED | {"quote": quote} for id, quote in quotes.items()})
    page = owner.get(path).text
    shown = page.partition('id="answer-text"')[2].partition(">")[2].partition("</p>")[0]
    assert re.findall(r'data-points="([\d, ]+)">([^<]*)', shown) == [("1", "a &lt;b&gt; "), ("1, 3", "c"), ("3", " d")]
    assert re.sub("<[^>]*>", "", shown) == "x a &lt;b&gt; c d y"
    assert page.count("&lt;b&gt;") == 1


def test_a_misconception_is_corrected_first_and_is_never_nearly_there(site, owner):
    path = graded(
        site, owner, ANSWER, local=COVERED, auth={"status": "contradicted"}, remote=WRONG | {"misconception": 1}
    )
    shown = feedback(owner, path)
    assert "Not a pass. There is a mistake to correct first." in shown
    assert shown.endswith(
        "You said HTTP stays at home A common misconception: HTTP is only for local use. "
        "In fact, HTTP crosses the network."
    )


def test_with_no_misconception_the_key_point_is_the_correction_until_overruled(site, owner):
    path = graded(site, owner, ANSWER, local=COVERED, remote=WRONG)
    assert "You said HTTP stays at home In fact, HTTP suits remote servers." in feedback(owner, path)
    owner.post(f"{path}/marks", data={"covered": ["local", "remote"]})
    assert "The one sentence to add A public server needs authentication." in feedback(owner, path)
    assert "<mark" not in owner.get(path).text


def test_the_crux_is_the_sentence_to_add(site, owner):
    *others, last = TRANSPORTS.points
    asked = TRANSPORTS.model_copy(update={"points": (*others, last.model_copy(update={"crux": True}))})
    path = graded(site, owner, asked=asked, local=COVERED)
    assert "The one sentence to add The client starts a stdio server." in feedback(owner, path)


def test_a_complete_answer_has_nothing_to_change(site, owner):
    path = graded(site, owner, **{point.id: COVERED for point in TRANSPORTS.points})
    assert feedback(owner, path).endswith("A pass, with every essential point. Marked automatically 3 of 3")
    assert f"wrong about {round(LOCAL_ERROR_RATE * 100)} times in 100" in owner.get(path).text


def test_another_try_shows_what_was_gained_and_lost_since_the_last_settled_one(site, owner, outsider):
    first = graded(site, owner, ANSWER, local=COVERED, remote=WRONG)
    graded(site, owner, **ONE_DOUBT)
    graded(site, outsider, child=COVERED)
    again = graded(site, owner, auth=COVERED, child=COVERED)
    assert feedback(owner, again).endswith(
        "Since your last answer, which scored 1 of 3 "
        "Gained 3 A public server needs authentication. Gained 4 The client starts a stdio server. "
        "Mistake gone 2 HTTP suits remote servers. Lost 1 stdio suits local tools."
    )
    assert "Since your last answer" not in feedback(owner, first)
