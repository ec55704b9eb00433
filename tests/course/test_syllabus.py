"""The course's files agree with the decks and exercises that they name, and what they teach works."""

import asyncio
import re
import shutil
from pathlib import Path

import pytest
from mcp import Client

from app.bank.decks import built_in_decks
from app.bank.problems import BankError
from app.course.syllabus import FOLDER, assessment, modules, questions_on
from app.course.validation import check_course
from app.grading.marker import Marker
from app.language import LANGUAGES
from app.settings import Settings
from app.workbench.exercises.catalogue import exercises


def test_the_banks_check_names_what_the_course_refers_to_and_lacks(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "course")
    for name, old, new in [
        ("modules/1-why.yaml", "exercise: module-1", "exercise: module-9"),
        ("modules/2-tools.yaml", "id: tools", "id: tool"),
        ("modules/3-resources.yaml", "summary:", "sumary:"),
        ("assessment.yaml", "questions: 16", "questions: 60"),
        ("assessment.yaml", "- step: verify", "- step: inspect"),
        ("assessment.yaml", "why-worth", "why-not"),
    ]:
        (folder / name).write_text((folder / name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(BankError) as refused:
        check_course(folder)
    for cause in '"module-9"', 'topic "tool"', 'mean "summary"', 'topic "servers"', '"inspect"', '"why-not"':
        assert cause in str(refused.value)


def test_each_module_has_a_self_check_with_two_variants_and_an_exercise(owner):
    assert len(modules()) == 7
    for module in modules().values():
        assert len(questions_on("course", module.id)) == 3
        page = owner.post(f"/course/modules/{module.id}/prediction").text
        assert f'href="/exercises/{exercises()[module.exercise].id}"' in page


def test_the_safety_questions_can_be_studied_before_the_gate(owner):
    for page in "/course", "/course/gate":
        link = re.search(r'href="([^"]+)">(\s|<[^>]+>)*Prepare for the safety', owner.get(page).text)[1]
        lesson = owner.post(owner.get(link).url.path + "/teach").text
        assert questions_on("course", "safety")[0].points[0].text.en in lesson


def test_every_text_is_in_both_languages():
    for content in *modules().values(), assessment():
        assert not re.search(r'"(ja|en)":""', content.model_dump_json())


def test_the_bank_can_fill_a_quiz():
    questions = built_in_decks()["scenarios"].questions
    assert len(questions) >= 30
    assert all(len(question.choices) == 4 for question in questions)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_lessons_code_makes_a_working_server(lang, tmp_path):
    lessons = "".join(module.lesson.get(lang) for module in modules().values())
    names = {"Path": Path}
    exec("".join(re.findall(r"```python\n(.*?)```", lessons, re.DOTALL)).replace("mcp.run()", ""), names)

    async def use():
        async with Client(names["mcp"]) as client:
            refused = await client.call_tool("read_recipe", {"dish": "soup"})
            assert (refused.is_error, "Try: omelette" in refused.content[0].text) == (True, True)
            assert "eggs" in (await client.read_resource("recipes://all/omelette")).contents[0].text
            assert "3 days" in (await client.get_prompt("plan_menu", {"days": "3"})).messages[0].content.text

    asyncio.run(use())
    assert [names["is_inside"](f"{tmp_path}/{path}", tmp_path) for path in ("a", "../a")] == [True, False]


@pytest.mark.slow
def test_the_local_grader_can_give_a_safety_answer_the_full_marks_that_it_needs():
    marker = Marker(Settings())
    for question in questions_on("course", "safety"):
        for lang in LANGUAGES:
            assert marker.mark(question, question.answer.get(lang), lang).score == 3, (question.id, lang)
