import ast
import re

import pytest
from fastapi.routing import iter_route_contexts
from jinja2 import nodes

from app.pages.rendering import environment
from app.pages.urls import all_routers, route_paths, url_for
from app.resources import ROOT, STATIC, TEMPLATES


def calls_in(path):
    """Each url_for with a literal name: the name, and its keywords. A keyword of None stands for **values."""
    text = path.read_text("utf-8")
    if "url_for(" not in text:
        return
    if path.suffix == ".py":
        for call in ast.walk(ast.parse(text)):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "url_for":
                names = [one.value for one in ast.walk(call.args[0]) if isinstance(one, ast.Constant)]
                yield from ((name, {keyword.arg for keyword in call.keywords}) for name in names)
    else:
        for call in environment("en").parse(text).find_all(nodes.Call):
            if getattr(call.node, "name", "") == "url_for" and isinstance(call.args[0], nodes.Const):
                yield call.args[0].value, {None} if call.dyn_kwargs else {keyword.key for keyword in call.kwargs}


def test_every_link_names_a_route_and_fills_its_path():
    wrong = [
        f"{path.relative_to(ROOT)}: {name}"
        for path in [*(ROOT / "app").rglob("*.py"), *TEMPLATES.rglob("*.html")]
        for name, given in calls_in(path)
        if name not in route_paths() or not (None in given or given >= {*route_paths()[name][1::2]})
    ]
    assert wrong == []


def test_every_static_file_that_a_template_names_exists():
    templates = "".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html"))
    files = re.findall(r'"(.+?)"', " ".join(re.findall(r"static_url\((.+?)\)", templates)))
    assert "css/base.css" in files
    assert [file for file in files if not (STATIC / file).is_file()] == []


def test_no_two_routes_share_a_name():
    routes = list(iter_route_contexts([route for router in all_routers() for route in router.routes]))
    assert len(route_paths()) == len(routes)


@pytest.mark.parametrize(
    ("section", "pages"),
    [
        ("/", ["/", "/plan"]),
        ("/practice", ["/practice/interview/q01", "/plan/drill", "/course", "/decks", "/history"]),
        ("/workbench", ["/exercises", "/checks", "/tap"]),
        ("/mocks", ["/mocks/new", "/exam-day"]),
        ("/groups", ["/groups"]),
    ],
)
def test_the_top_bar_marks_the_section_of_each_page(owner, section, pages):
    for page in pages:
        top_bar = owner.get(page).text.partition("</nav>")[0]
        assert re.findall(r'href="([^"]*)" aria-current', top_bar) == [section], page


def test_values_fill_the_path_and_the_rest_become_the_query():
    assert url_for("accounts.sign_in_by_link", token="a/b c") == "/sign-in/a%2Fb%20c"
    assert url_for("accounts.claim.show", back="/a?b", page=None, _anchor="top") == "/claim?back=/a%3Fb#top"


def test_an_unknown_name_or_a_missing_value_is_an_error():
    with pytest.raises(KeyError, match="no_such_route"):
        url_for("accounts.no_such_route")
    with pytest.raises(KeyError, match="token"):
        url_for("accounts.sign_in_by_link")
