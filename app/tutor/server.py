"""Viva's MCP server, written to be read by candidates. It has all three primitives:

- tools, which the model decides to call;
- resources, which the application attaches;
- a prompt, which the user picks.

Each only describes itself, logs its call, and hands the work to the Tutor.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated

from anyio import to_thread
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ResourceNotFoundError, ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from app.bank.decks import INTERVIEW
from app.language import Lang
from app.messages import Refusal
from app.tutor.results import Asked, CheckResult, DeckContents, DeckSummary, Marked, Progress
from app.tutor.service import Tutor
from app.tutor.waiting import Jobs
from app.workbench.checks.service import tasks

logger = logging.getLogger(__name__)

INSTRUCTIONS = """\
Viva rehearses an oral interview on building MCP servers and clients. You are the examiner, and the user is the \
candidate. Ask with next_question, wait for the user's own answer, and send it with submit_answer."""

MOCK_INTERVIEW = """\
Be my examiner in a mock interview, and speak {language}. Ask these questions one at a time:

{questions}

Wait for each answer, and give no hints. Send my exact words to submit_answer, then ask the follow-up that it returns.
Keep the marks and model answers to yourself until the end.

Then ask me to build an MCP server with an `add` tool, typing it myself. When I give you its path, run check_server \
with the task `add`. Ask me which errors I met, and how I solved them.

End with each score and who gave it, the check's verdict, and what I should practise next. Say that this was a \
rehearsal, and no official result."""

# A model chooses arguments by their descriptions, so every parameter has one.
DeckId = Annotated[str, Field(description="A deck's id, as viva://decks lists it. The default is the interview's.")]

# Hints let a client decide which calls to ask the user about.
ONLY_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
ONLY_ADDS = ToolAnnotations(read_only_hint=False, destructive_hint=False)


@contextmanager
def explained_as(error: type[Exception], lang: Lang) -> Iterator[None]:
    """Raise a Refusal as one of the SDK's errors. It hides the text of any other, which could hold secrets."""
    try:
        yield
    except Refusal as refusal:
        raise error(refusal.text.get(lang)) from refusal


def build_server(tutor: Tutor, jobs: Jobs) -> MCPServer:
    server = MCPServer("viva", title="Viva", version=version("mcp-viva"), instructions=INSTRUCTIONS)

    # The type hints become the input schema, the docstring the description, and the return type the output schema.
    @server.tool(annotations=ONLY_READS)
    def next_question(
        deck: DeckId = INTERVIEW,
        skip: Annotated[tuple[str, ...], Field(description="Ids of questions that the user wants to pass over.")] = (),
    ) -> Asked:
        """Get the question that the user most needs to practise: today's plan first, then whichever has waited
        longest. It returns the same one until that is answered or skipped. Ask it as it is, with no hints."""
        logger.info("next_question: deck=%r skip=%r", deck, skip)
        with explained_as(ToolError, tutor.lang):
            return tutor.next_question(deck, skip)

    @server.tool(annotations=ONLY_ADDS)
    async def submit_answer(
        question: Annotated[str, Field(description="The question's id, as next_question gave it, such as q07.")],
        answer: Annotated[str, Field(description="The user's own words, exactly. Never improve or complete them.")],
        context: Context,
        part: Annotated[int, Field(ge=0, description="0 for the main question. Its follow-ups count from 1.")] = 0,
        deck: DeckId = INTERVIEW,
    ) -> Marked:
        """Save the user's answer in their history and have it marked. Returns the score, the state of each key
        point, the model answer and any follow-up. The first call may take minutes, to fetch the marking model."""
        # The answer is private, so the log gets only its length.
        logger.info("submit_answer: deck=%r question=%r part=%d characters=%d", deck, question, part, len(answer))
        with explained_as(ToolError, tutor.lang):
            # An async tool must not block, or the server could answer nothing else meanwhile.
            attempt_id = await to_thread.run_sync(tutor.save_answer, deck, question, part, answer)
            await jobs.wait_for(attempt_id, context.report_progress)
            return await to_thread.run_sync(tutor.marks_of, attempt_id)

    @server.tool(annotations=ONLY_ADDS)
    async def check_server(
        path: Annotated[str, Field(description="The absolute path of the server's file, folder or zip.")],
        context: Context,
        task: Annotated[str, Field(description=f"What it should do. One of: {', '.join(tasks())}.")] = "any",
    ) -> CheckResult:
        """Run a copy of the user's stdio MCP server in Viva's sandbox, call its tools with fresh values, and look for
        those values in its log. Returns the verdict, and each fault's cause and fix. Let the user do the fixing."""
        logger.info("check_server: path=%r task=%r", path, task)
        with explained_as(ToolError, tutor.lang):
            check_id = await to_thread.run_sync(tutor.start_check, path, task)
            await jobs.wait_for(check_id, context.report_progress)
            return await to_thread.run_sync(tutor.result_of, check_id)

    @server.resource("viva://decks", mime_type="application/json")
    def decks() -> dict[str, list[DeckSummary]]:
        """The decks that can be practised."""
        logger.info("read: decks")
        return {"decks": tutor.decks()}

    # Braces make a template, whose values arrive as arguments.
    @server.resource("viva://decks/{deck_id}", mime_type="application/json")
    def deck(deck_id: str) -> DeckContents:
        """One deck's questions, with their model answers and explanations. For study, not for use during a mock."""
        logger.info("read: deck %r", deck_id)
        with explained_as(ResourceNotFoundError, tutor.lang):
            return tutor.deck(deck_id)

    @server.resource("viva://progress", mime_type="application/json")
    def progress() -> Progress:
        """The days to the exam, readiness, what is due today, and the latest score of each interview question."""
        logger.info("read: progress")
        return tutor.progress()

    @server.prompt(title="Mock interview")
    def mock_interview() -> str:
        """A mock interview in this chat: a question from each topic, a live build, and the marks at the end."""
        logger.info("prompt: mock_interview")
        questions = "\n".join(f"- {asked.question}: {asked.prompt}" for asked in tutor.draw_questions())
        return MOCK_INTERVIEW.format(language={"ja": "Japanese", "en": "English"}[tutor.lang], questions=questions)

    return server
