"""Gives a chat client what its author would: a model to ask, a key, and a question at its prompt."""

import json
import re
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, NamedTuple

import anyio

from app.livecheck.client.stand_in_model import StandInModel
from app.livecheck.project.program import Program
from app.livecheck.request import Call
from app.livecheck.server.arguments import ArgumentGenerator
from app.livecheck.state import Case
from app.livecheck.transports.conversation import as_object, compact
from app.livecheck.transports.process import RunningProgram
from app.messages import say
from app.sandbox import Sandbox, serving

MAX_QUESTIONS = 6
_DUMMY_KEY = "viva-dummy-key"
_OLLAMA_PORT = 11434
_NEEDS_MODEL = re.compile(
    r"(?m)^[ \t]*(from|import) .*(anthropic|openai|genai|generative-?ai|ollama|groq|litellm|langchain|bedrock|@ai-sdk)"
    r"|require\(.*(anthropic|openai|genai|ollama)|^[ \t]*from (agents|pydantic_ai|azure\.ai)\b|bedrock-runtime"
    r"|(ANTHROPIC|CLAUDE|OPENAI|GEMINI|GOOGLE|LLM|GROQ|OPENROUTER|DEEPSEEK)_API_KEY|/chat/completions|/v1/messages|:11434"
)
_KEY_NAME = re.compile(r"\b(?:[A-Z][A-Z0-9_]{0,40}_)?(?:API_KEY|TOKEN)\b")
_MODEL_NAME = re.compile(r"""["'.]((?:[A-Z][A-Z0-9_]{0,40}_)?(?:MODEL|DEPLOYMENT|API_VERSION)(?:_NAME|_ID)?)\b""")
_USUAL_KEYS = ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY", "GROQ_API_KEY", "AZURE_OPENAI_API_KEY")
_ADDRESS_VARIABLES = (
    *("ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "OPENAI_BASE_URL", "OPENAI_API_BASE", "AZURE_OPENAI_ENDPOINT"),
    *("GOOGLE_GEMINI_BASE_URL", "GROQ_BASE_URL", "OLLAMA_HOST"),
)
# Addresses that clients write into their code, where no variable can redirect them.
_MODEL_ADDRESS = re.compile(
    rb"https://(api\.(anthropic|openai|groq|deepseek)\.com|api\.(mistral|x)\.ai|openrouter\.ai|models\.github\.ai"
    rb"|models\.inference\.ai\.azure\.com|generativelanguage\.googleapis\.com|[\w-]{1,60}\.openai\.azure\.com)"
)
_QUIT_WORD = re.compile(r"""["'](/?(?:quit|exit|bye)|q|終了)["']""")


class Chat(NamedTuple):
    """A chat client's surroundings in one sandbox."""

    model: StandInModel
    # The client, with each model's address replaced by the stand-in's.
    program: Program
    env: dict[str, str]
    question: str


@asynccontextmanager
async def chat_for(
    case: Case, box: Sandbox, program: Program, tools: list[dict[str, Any]]
) -> AsyncIterator[Chat | None]:
    """Serve a stand-in model, if the client's code needs one. `tools` are the reference server's."""
    source = case.findings.source("client")
    if not _NEEDS_MODEL.search(source):
        yield None
        return
    case.note(say("No real model was asked. Viva gave the client a stand-in model, a dummy key and a typed question."))
    call = _call_to_ask_for(case, tools)
    model = StandInModel(case.timeline, call)
    async with AsyncExitStack() as stack:
        address = await stack.enter_async_context(serving(await box.listen(), model.respond))
        if box.confined:  # outside a sandbox, the port may be the owner's real Ollama
            await stack.enter_async_context(serving(await box.listen(_OLLAMA_PORT), model.respond))
        env = dict.fromkeys((*_USUAL_KEYS, *_KEY_NAME.findall(source), *_MODEL_NAME.findall(source)), _DUMMY_KEY)
        env |= dict.fromkeys(_ADDRESS_VARIABLES, address)
        files = {name: _MODEL_ADDRESS.sub(address.encode(), content) for name, content in program.files.items()}
        question = f"Please call {call.tool} with {compact(call.arguments)}." if call else "Hello."
        yield Chat(model, program.model_copy(update={"files": files}), env, question)


def _call_to_ask_for(case: Case, reference_tools: list[dict[str, Any]]) -> Call | None:
    """Choose the task's tool or, in a pair, a call that the candidate's server has been seen to answer and log."""
    if case.request.subject == "client":
        tool = reference_tools[0]
        return Call(tool=tool["name"], arguments=ArgumentGenerator(tool["inputSchema"], case.fresh).arguments)
    events, calls = case.timeline.events, []
    for proof in case.proofs:
        if proof.request is not None and proof.reply is not None:
            with suppress(ValueError, KeyError):  # a long message is cut short
                params = json.loads(events[proof.request].text)["params"]
                reply = json.loads(events[proof.reply].text)
                is_refused = "error" in reply or as_object(reply["result"]).get("isError") is True
                calls.append((is_refused, Call(tool=params["name"], arguments=params["arguments"])))
    if calls:
        return min(calls, key=lambda each: each[0])[1]
    allowed = [
        tool for tool in case.offer.tools if tool.name in case.request.tools or not case.request.named_tools_only
    ]
    if not allowed:
        return None
    return Call(tool=allowed[0].name, arguments=ArgumentGenerator(allowed[0].input_schema, case.fresh).arguments)


async def type_question(case: Case, chat: Chat, client: RunningProgram, has_called: Callable[[], bool]) -> None:
    """Type the question when the client falls silent, and its word for leaving once it has dealt with that.

    Node's readline drops a line that comes before its prompt, so the question is typed again after each step.
    """
    events, patience = case.timeline.events, case.request.deadlines.exit
    seen, questions, silent_since, is_typed = len(events), 0, anyio.current_time(), False
    while True:
        await anyio.sleep(0.05)
        if seen != len(events):
            seen, silent_since, is_typed = len(events), anyio.current_time(), False
        silence = anyio.current_time() - silent_since
        if chat.model.requests or has_called() or questions == MAX_QUESTIONS:
            if silence > patience * (0.5 if chat.model.has_answered else 1.5):
                break
        elif silence > patience / 4 and not is_typed:
            questions, is_typed = questions + 1, True
            await client.send(chat.question)
    await type_quit(case, client)
    await client.process.stdin.aclose()


async def type_quit(case: Case, client: RunningProgram) -> None:
    if word := _QUIT_WORD.search(case.findings.source("client")):
        await client.send(word[1])
