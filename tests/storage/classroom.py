"""A teacher and a student use each part of Viva once, so that every lasting table has a row."""

import re
from datetime import timedelta

from app.db import now
from app.language import Text
from app.workbench.projects.service import create_project
from tests.interviews.mocks import Sitting
from tests.storage.rows import practise
from tests.workbench.checks.programs import bare_server, send

DECK = """\
id: shell
title: {ja: シェルの基本, en: Shell basics}
topics:
  - {id: files, title: {ja: ファイル, en: Files}}
questions:
  - id: pwd
    topic: files
    title: {ja: 今いる場所, en: Where am I}
    prompt: {ja: pwd は何をしますか。, en: "What does pwd do?"}
    answer: {ja: 今いるフォルダーのパスを表示します。, en: It prints the path of the current folder.}
    points:
      - id: folder
        text: {ja: pwd は今いるフォルダーを表示する。, en: pwd prints the current folder.}
        probe: {ja: 入力すると何が表示されますか。, en: "What do you see after typing it?"}
    misconceptions:
      - claim: {ja: pwd はパスワードを変える。, en: pwd changes your password.}
        correction: {ja: それは passwd です。, en: That is passwd.}
        contradicts: folder
"""
PRIVATE_NOTE = "The examiner's private note"


def _post(client, address, **form):
    """The page that it leads to."""
    response = client.post(address, data=form, headers={"accept": "application/json"})
    assert response.is_success, response.text
    return response.url.path


def hold_class(site, teacher, student):
    """Returns the pages that show the student's work. The jobs are left waiting."""
    attempt, recording = practise(site, student)
    next_week = (now() + timedelta(weeks=1)).date().isoformat()
    _post(student, "/plan", day=next_week, minutes_a_day=45, language="node")
    _post(teacher, "/status/quotas", projects="100")
    return [
        *("/", "/history", "/plan", attempt, f"{recording}/audio"),
        *_study_together(teacher, student, attempt, next_week),
        *_build(site, student),
        *_take_the_course(student),
        _sit_a_mock(site, teacher, student),
    ]


def _study_together(teacher, student, attempt, due):
    group = "/".join(_post(teacher, "/groups", group_name="勉強会").split("/")[:3])
    invitation = teacher.post(f"{group}/invitations", data={"role": "member", "places": 2})
    _post(student, re.search(r'value="http://[^/]+(/invitations/[\w-]+)"', invitation.text)[1], shares_scores=True)
    _post(student, f"{group}/progress-sharing", shares_progress=True)
    _post(teacher, f"{group}/progress")
    assignment = _post(teacher, f"{group}/assignments", title="今週の宿題", deck="interview", questions="q18", due=due)
    shared = _post(student, f"{group}/answers", attempt_id=attempt.rpartition("/")[2])
    _post(teacher, f"{shared}/comments", text="よくできました。")
    first_wording = re.sub(r"prompt: .*", "prompt: {ja: 何ですか。, en: What is it}", DECK)
    deck = student.post("/decks", files={"file": ("shell.yaml", first_wording.encode())}).raise_for_status().url.path
    _post(student, f"{deck}/keep")
    second = student.post("/decks", files={"file": ("shell.yaml", DECK.encode())}).raise_for_status().url.path
    _post(student, f"{second}/keep", replacing=deck.rpartition("/")[2])
    student.post("/decks", files={"file": ("unclear.csv", "left,right\n何？,これ。\n")})
    _post(student, f"{deck}/groups", groups=group.rpartition("/")[2])
    return group, assignment, shared, deck


def _build(site, student):
    with site.sessions.begin() as session:
        files = {"server.js": bare_server().encode()}
        project = f"/workbench/{create_project(session, student.user, Text(ja='足し算'), 'add', files).id}"
    _post(student, f"{project}/checks", subject="server")
    _post(student, "/shell/builds", task="add")
    run = _post(student, "/exercises/runs", exercise="exit-codes")
    _post(student, f"{run}/steps/script/tries")
    return send(student, bare_server()), project, f"{project}/evidence", run


def _take_the_course(student):
    module = _post(student, "/course/modules/why/prediction", chosen=0)
    quiz = _post(student, "/course/quizzes")
    _post(student, f"{quiz}/finish")
    return module, quiz, _post(student, "/course/gate/gate"), _post(student, "/course/lab", arrives="stdio/result")


def _sit_a_mock(site, teacher, student):
    sitting = Sitting.booked(site, teacher, student, set_name="今月の模擬面接").arrive()
    item = sitting.open()
    sitting.answer()
    sitting.console(f"items/{item.id}/points/{item.asked.points[0].id}", status="covered")
    sitting.console("note", text=PRIVATE_NOTE)
    sitting.report(comment="落ち着いて話せていました。")
    return f"{sitting.url}/report"
