import re
import threading

import pytest
from sqlmodel import select

from app.jobs.events import events_after
from app.workbench.checks import service
from app.workbench.checks.models import Check, CheckProgress
from tests.workbench.checks.programs import bare_server, pasted, refusal, send, solution


@pytest.mark.slow
def test_code_is_saved_before_it_runs(owner):
    url = send(owner, bare_server(before="// my only copy"))

    assert "Waiting for its turn" in owner.get(url).text
    assert "my only copy" in owner.get("/checks/new", params={"again": url.split("/")[-1]}).text
    assert owner.get(f"{url}/download").status_code == 404


@pytest.mark.slow
def test_a_proof_shows_one_value_in_call_log_and_reply(owner, run_jobs):
    url = send(owner, bare_server())
    run_jobs()

    page = owner.get(url).text
    parts = dict(re.findall(r'data-part="(\w+)".*?<mark>(\w+)</mark>', page))
    assert 'data-verdict="proved"' in page
    assert list(parts) == ["request", "log", "reply"]
    assert len(set(parts.values())) == 1
    assert re.search(r"Tool definitions: about [1-9]\d+ tokens", page)
    assert 'data-live="' + url + '/live"' not in page


@pytest.mark.slow
def test_a_finding_has_its_line_its_question_and_a_folded_fix(owner, run_jobs):
    url = send(owner, bare_server(before='console.log("starting up");'))
    run_jobs()

    page = owner.get(url).text
    assert 'data-code="stdout-noise"' in page
    assert "server.cjs, line 2" in page
    assert '<details class="fix">' in page
    assert owner.get(re.search(r'href="(/practice/interview/q\d\d)"', page)[1]).status_code == 200


@pytest.mark.slow
@pytest.mark.parametrize(
    ("subject", "parts"), [("client", {"request", "reply", "shown"}), ("pair", {"request", "log", "reply", "shown"})]
)
def test_a_client_is_proved_by_what_it_printed(owner, run_jobs, subject, parts):
    url = send(owner, solution("server.mjs"), client=pasted(solution("client.mjs")), subject=subject, task="add")
    run_jobs()

    page = owner.get(url).text
    assert 'data-verdict="proved"' in page
    assert set(re.findall(r'data-part="(\w+)"', page)) == parts
    assert re.search(r'data-part="reply".*<mark>\d{6}', page)
    assert "Client → Server" in page
    assert "Server → Client" in page


@pytest.mark.slow
def test_stages_and_log_show_while_the_program_still_runs(site, owner, run_jobs):
    url = send(
        owner, bare_server(before='console.error("warming up"); const t = Date.now(); while (Date.now() - t < 1500);')
    )
    worker = threading.Thread(target=run_jobs)
    worker.start()
    while "warming up" not in (page := owner.get(f"{url}/live").text) and worker.is_alive():
        worker.join(0.05)
    worker.join()

    assert "data-verdict" not in page
    assert 'data-state="running"' in page
    with site.sessions() as session:
        assert len(events_after(session, [owner.user.id], 0)) > 1
        assert not session.exec(select(CheckProgress)).all()


@pytest.mark.slow
def test_what_a_program_writes_stays_text(owner, run_jobs):
    markup = "<img src=x onerror=alert(1)></pre></samp>"
    code = bare_server(
        before=f'console.log("{markup}"); console.error("{markup} \\x1b[31mred\\x07");',
        schema=f'{{ "{markup}": {{ type: "string", description: "{markup}", default: "{markup}" }} }}',
    )
    url = send(owner, code)
    run_jobs()

    for path in (url, f"{url}/download", "/checks/new?again=" + url.split("/")[-1]):
        page = owner.get(path).text
        assert "&lt;img src=x" in page
        assert "<img src=x" not in page
    assert "red␇" in owner.get(url).text
    assert 'placeholder="&lt;img' in owner.get(url).text


@pytest.mark.slow
def test_a_flood_is_named_and_folded(owner, run_jobs):
    url = send(
        owner, bare_server(before='for (;;) require("node:fs").writeSync(2, "again and again ".repeat(9) + "\\n");')
    )
    run_jobs()

    page = owner.get(url).text
    assert 'data-code="limit-exceeded"' in page
    assert "There was too much output" in page
    assert re.sub(r'(?s)<li class="flood">.*?</ol>', "", page).count('class="event stderr"') < 30


@pytest.mark.slow
def test_a_download_needs_nothing_else(owner, run_jobs):
    url = send(owner, bare_server(before='console.log("noise");'))
    run_jobs()

    response = owner.get(f"{url}/download")
    assert response.headers["content-disposition"].startswith('attachment; filename="viva-check-any-')
    assert 'data-code="stdout-noise"' in response.text
    assert "readline.createInterface" in response.text
    assert ".timeline" in response.text
    assert not re.search(r"<script|<link|\b(href|src|action)=|url\(", response.text)


@pytest.mark.parametrize(
    ("draft", "words"),
    [
        ({}, "The server's code is empty"),
        ({"subject": "pair", "server": pasted("import sys")}, "The client's code is empty"),
        ({"server": pasted("hello there")}, "cannot tell which language"),
        ({"server": pasted("import sys\n" + "#" * 5_000_000)}, "The limit is 5 MB"),
        ({"server": pasted("import sys"), "task": "../add"}, "no such task"),
        ({"server": {"entry": "a.py", "texts": {"a.py": "import sys", "../b.py": ""}}}, "outside the project"),
    ],
)
def test_what_cannot_run_is_refused_with_its_cause(owner, draft, words):
    assert words in refusal(owner, "/checks", json=draft)
    assert "no checks here yet" in owner.get("/checks").text


@pytest.mark.slow
def test_a_check_is_its_owners_alone(owner, outsider, stranger, run_jobs):
    url = send(owner, bare_server())
    run_jobs()
    pages = [url, f"{url}/live", f"{url}/download", f"{url}/trials/latest", "/checks/new?again=" + url.split("/")[-1]]

    for visitor, status in [(owner, 200), (outsider, 404), (stranger, 401)]:
        assert {visitor.get(page).status_code for page in pages} == {status}
        assert visitor.post(f"{url}/retry").status_code == status
    assert outsider.post(f"{url}/trials", json={"tool": 0, "values": ["x"]}).status_code == 404
    assert url not in outsider.get("/checks").text


@pytest.mark.slow
def test_history_is_paged_newest_first(owner, monkeypatch):
    monkeypatch.setattr("app.db.PAGE_SIZE", 3)
    urls = [send(owner, "import sys") for _ in range(4)]

    first, second = (owner.get("/checks", params={"page": page}).text for page in (1, 2))
    assert re.findall(r'class="entry" href="(.*?)"', first + second) == urls[::-1]
    assert 'rel="next"' in first
    assert 'rel="next"' not in second


@pytest.mark.slow
def test_home_is_told_of_checks_but_not_of_trials(site, owner, outsider, run_jobs):
    proved = send(owner, bare_server())
    failed = send(owner, bare_server(), task="add")
    run_jobs()
    owner.post(f"{proved}/trials", json={"tool": 0, "values": ["x"]})

    with site.sessions() as session:
        assert len(session.exec(select(Check)).all()) == 3
        assert failed.endswith(service.history(session, owner.user, 1)[0][0].id)
        assert service.proved_tasks(session, owner.user) == {"any"}
        assert service.proved_tasks(session, outsider.user) == set()


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["ja", "en"])
def test_no_statement_shows_its_markdown(owner, lang):
    page = owner.get("/checks/new", headers={"accept-language": lang}).text

    assert page.count("data-task=") == len(service.tasks())
    assert "**" not in page
