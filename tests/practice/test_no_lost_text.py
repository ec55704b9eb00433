"""The browser's real rules (in Node) against the real server, with a network that delays, repeats and loses things."""

import json
import shutil
import subprocess
from datetime import timedelta
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from app.practice.models import Attempt
from app.sandbox.runtimes.node import find_node
from app.settings import Settings
from tests.interviews.mocks import Sitting, shift

DEVICE_OF = {"first": "laptop", "second": "laptop", "third": "phone"}
tab_names = st.sampled_from(list(DEVICE_OF))
places = st.integers(0, 5)


class Tabs(RuleBasedStateMachine):
    """One candidate answers a mock's question in three tabs. Every word that they type is different."""

    def __init__(self, site, candidate, node):
        super().__init__()
        self.site, self.candidate, self.node = site, candidate, node
        self.sitting = Sitting.alone(site, candidate)
        self.turn = self.sitting.mock.current
        self.numbers, self.wanted, self.in_flight, self.is_over = count(), set(), [], False
        self.do("reset")
        for name in DEVICE_OF:
            self.open(name, with_field=True)

    def do(self, command, **details):
        print(json.dumps({"command": command, **details}), file=self.node.stdin, flush=True)
        state = json.loads(self.node.stdout.readline())
        self.fields, self.copies = state["fields"], state["copies"]
        self.in_flight += state["requests"]
        return state["requests"]

    def stored(self):
        with self.site.sessions() as session:
            return session.get_one(Attempt, self.turn.attempt_id)

    def open(self, name, *, with_field):
        field = {"url": f"/attempts/{self.turn.attempt_id}/draft", "saved": self.stored().typed} if with_field else {}
        self.do("open", name=name, device=DEVICE_OF[name], user="candidate", **field)

    def deliver(self, request, *, is_answered=True):
        form = {"typed": request["text"], "replaces": request["replaces"]}
        headers = {"accept": "application/json"}
        response = self.candidate.post(request["url"], data=form, headers=headers, follow_redirects=False)
        assert response.status_code in {202, 204, 303, 409}, response.text
        conflict = response.json() if response.status_code == 409 else {}
        details = {"savedText": conflict["saved_text"]} if "saved_text" in conflict else {}
        if is_answered:
            self.do("reply", id=request["id"], status=response.status_code, **details)

    def settle(self):
        while self.in_flight:
            self.deliver(self.in_flight.pop(0))

    @rule(name=tab_names, then=st.sampled_from(["nothing", "it is sent", "it is saved"]))
    def type_a_word(self, name, then):
        if name in self.fields:
            self.wanted.add(word := f"<{next(self.numbers)}>")
            self.do("edit", name=name, text=f"{self.fields[name]['text']} {word}")
            if then != "nothing":
                self.do("flush", name=name)
            if then == "it is saved":
                self.settle()

    @rule(name=tab_names, place=places)
    def delete_a_word(self, name, place):
        if words := self.fields.get(name, {"text": ""})["text"].split():
            self.wanted.discard(words.pop(place % len(words)))
            self.do("edit", name=name, text=" ".join(words))

    @rule(name=tab_names, choice=st.sampled_from(["this", "other", "both"]))
    def choose_a_version(self, name, choice):
        if (field := self.fields.get(name)) and field["rivals"]:
            offered = {*field["text"].split(), *field["rivals"][0]["text"].split()}
            self.do("choose", name=name, choice=choice)
            self.wanted -= offered - {*self.fields[name]["text"].split()}

    @rule(name=tab_names, crashes=st.booleans(), goes_home=st.booleans())
    def load_another_page(self, name, crashes, goes_home):
        self.do("close", name=name, crashes=crashes)
        self.open(name, with_field=not goes_home)
        self.do("flush", name=name)

    @precondition(lambda self: self.in_flight)
    @rule(place=places, fate=st.sampled_from(["answered", "lost", "reply lost", "arrives after its timeout"]))
    def carry_a_request(self, place, fate):
        request = self.in_flight.pop(place % len(self.in_flight))
        if fate in {"answered", "reply lost"}:
            self.deliver(request, is_answered=fate == "answered")
        if fate != "answered":
            self.do("reply", id=request["id"], status=0)
        if fate == "arrives after its timeout":
            self.in_flight.append(request)

    @precondition(lambda self: len(self.wanted) > 2)
    @rule(name=tab_names)
    def hand_in(self, name):
        if name in self.fields:
            self.do("submit", name=name, url=f"{self.sitting.url}/items/{self.turn.id}/answer")

    @precondition(lambda self: len(self.wanted) > 2 and not self.is_over)
    @rule()
    def run_out_of_time(self):
        self.is_over = True
        shift(self.site, self.sitting.url, timedelta(hours=1))

    @rule()
    def let_someone_else_use_the_laptop(self):
        self.do(
            "open",
            name="theirs",
            device="laptop",
            user="other",
            url=f"/attempts/{self.turn.attempt_id}/draft",
            saved="",
        )
        assert self.fields["theirs"] == {"text": "", "rivals": []}
        assert self.do("flush", name="theirs") == []
        self.do("close", name="theirs")

    def words_in(self, copies):
        attempt = self.stored()
        return {*" ".join([attempt.typed, *attempt.late_texts, *(copy["text"] for copy in copies)]).split()}

    @invariant()
    def every_word_is_in_the_database_or_a_browsers_storage(self):
        assert self.wanted <= self.words_in(self.copies)

    def teardown(self):
        """Once the network is back, Home sends everything, or has a refusal to show with it."""
        for name in DEVICE_OF:
            self.do("close", name=name)
        self.settle()
        for name in DEVICE_OF:
            self.open(name, with_field=False)
            self.do("flush", name=name)
            self.settle()
        assert all(copy.get("refusal") for copy in self.copies)
        assert self.wanted <= self.words_in(self.copies)


def test_no_text_is_lost_that_the_user_did_not_delete(site, owner):
    program = shutil.which("node") or find_node(Settings().cache_dir, lambda *_: None)
    command = [program, Path(__file__).with_name("browsers.mjs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        run_state_machine_as_test(
            lambda: Tabs(site, owner, node), settings=settings(max_examples=20, stateful_step_count=40)
        )
