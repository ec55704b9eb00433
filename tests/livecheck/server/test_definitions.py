import pytest

from app.livecheck.report.printing import describe
from app.livecheck.server.definitions import read_tool
from tests.livecheck.kit import NUMBER, WORD, run, server, tool

ADDRESS = {"type": "object", "description": "Where it goes", "properties": {"city": WORD}}


def listing(*tools, task="any"):
    return run(server(tools=list(tools)), task=task, calls=[])


def advice(report):
    return " ".join(finding.cause.en for finding in report.findings if finding.code == "weak-definition")


def test_a_japanese_character_costs_a_token_and_so_do_three_of_ascii():
    def cost(description):
        return read_tool({"name": "a", "description": description, "inputSchema": {}}).tokens

    assert (cost("足" * 30) - cost(""), cost("add" * 30) - cost("")) == (30, 30)


@pytest.mark.slow
def test_the_report_and_the_terminal_give_each_tools_cost_and_the_sum():
    report = listing(tool("now"), tool("add", a=NUMBER, b=NUMBER))

    assert [one.tokens for one in report.tools] == [40, 73]
    assert report.definition_tokens == 113
    assert "about 113 tokens (an estimate)\n     73  add\n     40  now" in describe(report, "en")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tools", "cause"),
    [
        ([tool("send", thinking=WORD)], "asks for the model's reasoning"),
        ([tool("send", to=ADDRESS)], "nested parameter and no example"),
        ([tool("send", to={"type": "array", "description": "Places", "items": ADDRESS})], "nested parameter"),
        ([tool("get"), tool("fetch")], "`fetch` has the very description of another"),
        ([tool(f"t{n}") | {"description": f"Does job number {n}."} for n in range(31)], "more than 30 tools"),
    ],
)
def test_a_definition_that_a_model_would_misuse_draws_advice(tools, cause):
    assert cause in advice(listing(*tools))


@pytest.mark.slow
def test_an_example_and_a_short_explanation_are_fine():
    assert advice(listing(tool("send", to=ADDRESS | {"examples": [{"city": "Nara"}]}, explanation=WORD))) == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("description", "is_enough"),
    [
        ("Reads notes.md, as of v1.2. Use it first.", False),
        ("文書を読みます。最初に使います。書き込みはできません", True),
    ],
)
def test_a_task_may_ask_for_several_sentences(description, is_enough):
    report = listing(tool("read") | {"description": description}, task="assistant")

    assert ("fewer than 3 sentences" not in advice(report)) == is_enough
