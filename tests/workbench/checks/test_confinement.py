import re

import pytest

from app.livecheck.request import Call
from app.settings import Settings
from app.workbench.checks import confinement, service
from tests.workbench.checks.programs import bare_server, pasted, refusal, send, solution


@pytest.fixture
def opt_in(site):
    def opt_in(no_sandbox=True):
        site.settings = Settings(data_dir=site.settings.data_dir, no_sandbox=no_sandbox)

    return opt_in


@pytest.fixture
def peek(tmp_path):
    """JavaScript that logs whether it sees a file which this test put outside the sandbox."""
    outside = tmp_path / "outside.txt"
    outside.touch()
    return f'import("node:fs").then((fs) => console.error("sees:" + fs.existsSync("{outside}")));\n'


@pytest.fixture
def peeker(peek):
    return bare_server(before=peek)


@pytest.fixture
def no_bubblewrap(monkeypatch, tmp_path):
    confinement._try_sandbox.cache_clear()
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        yield patch


def saw_outside(page):
    return re.search(r"<samp>sees:(true|false)", page)[1] == "true"


@pytest.mark.slow
def test_the_owners_opt_in_is_used_and_labelled_everywhere(owner, opt_in, peeker, run_jobs):
    opt_in()
    url = send(owner, peeker)
    run_jobs()
    owner.post(f"{url}/trials", json={"tool": 0, "values": ["x"]})
    run_jobs()

    assert saw_outside(owner.get(url).text)
    for page in ("/checks/new", "/checks", url, f"{url}/download", f"{url}/trials/latest"):
        assert "Unconfined" in owner.get(page).text


@pytest.mark.slow
def test_the_opt_in_never_covers_another_user(outsider, opt_in, peeker, run_jobs):
    opt_in()
    url = send(outsider, peeker, confined=False)
    run_jobs()

    assert not saw_outside(outsider.get(url).text)
    for page in ("/checks/new", "/checks", url):
        assert "Unconfined" not in outsider.get(page).text


@pytest.mark.slow
@pytest.mark.parametrize("subject", ["client", "pair"])
def test_the_opt_in_covers_the_owners_client_and_no_other(owner, outsider, opt_in, peek, run_jobs, subject):
    opt_in()
    client = pasted(peek + solution("client.mjs"))
    for user, unconfined in (owner, True), (outsider, False):
        url = send(user, solution("server.mjs"), client=client, subject=subject, task="add")
        run_jobs()

        page = user.get(url).text
        assert 'data-verdict="proved"' in page
        assert saw_outside(page) is unconfined
        assert ("Unconfined" in page) is unconfined


@pytest.mark.slow
def test_a_trial_between_the_owner_and_another_user_is_confined(site, owner, outsider, opt_in, peeker, run_jobs):
    opt_in()
    for author, asker in [(owner, outsider), (outsider, owner)]:
        check_id = send(author, peeker).split("/")[-1]
        with site.sessions.begin() as session:
            check = service.get_check(session, author.user, check_id)
            trial = service.start_trial(session, site.settings, asker.user, check, Call(tool="echo"))
        run_jobs()

        with site.sessions() as session:
            assert "sees:false" in [event.text for event in service.report_of(session, trial).events]


@pytest.mark.slow
def test_a_withdrawn_opt_in_holds_for_a_check_that_was_waiting(owner, opt_in, peeker, run_jobs):
    opt_in()
    url = send(owner, peeker)
    opt_in(no_sandbox=False)
    run_jobs()

    page = owner.get(url).text
    assert not saw_outside(page)
    assert "Unconfined" not in page


@pytest.mark.slow
def test_without_a_sandbox_the_page_says_why_and_code_is_refused(owner, no_bubblewrap):
    assert "sudo apt install bubblewrap" in owner.get("/checks/new").text
    assert "bubblewrap is not installed" in refusal(owner, "/checks", json={"server": pasted(bare_server())})

    no_bubblewrap.undo()
    assert 'id="obstacle"' not in owner.get("/checks/new").text


def test_without_a_sandbox_the_opt_in_lets_only_the_owner_in(owner, outsider, opt_in, no_bubblewrap):
    opt_in()

    assert 'id="obstacle"' not in owner.get("/checks/new").text
    assert send(owner, bare_server())
    assert "Only the person who runs this Viva" in refusal(outsider, "/checks", json={"server": pasted(bare_server())})


@pytest.mark.slow
def test_a_check_whose_sandbox_went_missing_can_be_retried(owner, run_jobs, monkeypatch, tmp_path):
    url = send(owner, "import sys\nprint('it ran', file=sys.stderr)")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        run_jobs()
    assert "bubblewrap is not installed" in owner.get(url).text
    assert "Could not run" in owner.get("/checks").text

    owner.post(f"{url}/retry")
    run_jobs()
    assert "<samp>it ran" in owner.get(url).text
