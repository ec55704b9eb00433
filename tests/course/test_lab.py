import re

import pytest

from app.course.lab import experiment, service

EVERYTHING = {"result", "progress", "log", "sampling", "list-changed"}
NOW = EVERYTHING - {"sampling"} | {"input-required"}
# The page explains these in words, so a new SDK that changes them must fail here.
EXPLAINED = {
    "handshake": {
        "stdio": EVERYTHING,
        "http": EVERYTHING,
        "stateless": {"result", "progress", "log"},
        "json": {"result", "list-changed"},
        "stateless-json": {"result"},
    },
    "stateless": {
        "stdio": NOW,
        "http": NOW,
        "stateless": NOW,
        "json": NOW - {"progress", "log"},
        "stateless-json": NOW - {"progress", "log"},
    },
}


def latest(site, client):
    with site.sessions() as session:
        return service.latest_run(session, client.user)


@pytest.mark.slow
def test_a_prediction_is_shown_beside_what_real_servers_did(site, owner, outsider, run_jobs):
    right = [f"{setup}/{message}" for setup, arrived in EXPLAINED["handshake"].items() for message in arrived]
    owner.post("/course/lab", data={"arrives": ["stdio/log"]})
    waiting = owner.post("/course/lab", data={"arrives": [*set(right) - {"stateless/progress"}, "json/sampling"]})
    assert 'id="observed"' not in waiting.text
    assert 'data-live="/course/lab/outcome"' in waiting.text

    run_jobs()

    run, page = latest(site, owner), owner.get("/course/lab").text
    seen = {era: {setup: set(one.arrived) for setup, one in each.items()} for era, each in run.observed.eras.items()}
    assert seen == EXPLAINED
    assert run.surprises() == [("stateless", "progress"), ("json", "sampling")]
    assert "23 of your 25 predictions were right." in page
    assert page.count("Not as predicted") == 2
    assert page.count("Inside the result") == 5
    assert "no back-channel" in page
    assert 'id="run-lab"' in owner.get("/course/lab?again=true").text
    assert 'id="run-lab"' in outsider.get("/course/lab").text
    with site.sessions() as session:
        assert [service.has_run(session, one.user) for one in (owner, outsider)] == [True, False]


def test_the_form_offers_every_cell(owner):
    offered = re.findall(r'name="arrives" value="(.+)/(.+?)"', owner.get("/course/lab").text)

    assert tuple(offered) == experiment.CELLS


@pytest.mark.parametrize("arrives", [[], ["stdio"], ["stdio/gossip"], ["stdio/log/log"]])
def test_an_empty_or_unknown_prediction_is_refused(site, owner, arrives):
    assert owner.post("/course/lab", data={"arrives": arrives}).is_client_error
    assert latest(site, owner) is None


@pytest.mark.slow
def test_a_failed_experiment_keeps_the_prediction_for_another_try(owner, run_jobs, monkeypatch):
    monkeypatch.setitem(experiment.PROGRAMS, "client.py", b"raise SystemExit(1)")
    owner.post("/course/lab", data={"arrives": ["json/result"]})

    run_jobs()

    page = owner.get("/course/lab/outcome").text
    assert "The experiment did not finish." in page
    assert '<input type="hidden" name="arrives" value="json/result">' in page
