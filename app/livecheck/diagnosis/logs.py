"""Tells a program's own log lines from tracebacks, and from what libraries log by themselves."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from app.livecheck.fresh_values import without_colours
from app.livecheck.report.timeline import MAX_LINE_CHARS, TimelineLine

# What SDKs and HTTP libraries write, at any log level, that can repeat a request.
_LIBRARY_PHRASE = re.compile(
    "|".join(
        [
            r"(Tool|Resource|Prompt) ['\"][^'\"]+['\"] (failed: |rejected arguments|raised an unexpected|not listed)",
            r"Error (executing|calling) tool ",
            r"Error (reading resource|rendering prompt|getting prompt|validating tool) ",
            r"Invalid arguments for tool ",
            r"Failed to validate (request|notification)",
            r"Message that failed validation",
            r"Received message: (root=|<mcp\.|SessionMessage|jsonrpc=)",
            r"Handler called: ",
            r"(Processing|Dispatching) request of type ",
            r"Sending (DEBUG|INFO|NOTICE|WARNING|ERROR|CRITICAL) to client",
            r"Received (DEBUG|INFO|NOTICE|WARNING|ERROR|CRITICAL) from server",
            r"HTTP Request: [A-Z]+ ",
            r'"(GET|POST|PUT|PATCH|DELETE|HEAD) \S+ HTTP/[\d.]+"',
            r"(send|receive)_\w+\.(started|complete|failed) ",
            r"Retrying \(Retry\(",
            r"chunk: b['\"]",
            r"\[type=\w+, input_value=",
            r"site-packages/\S+\.py:\d+: \w*Warning",
        ]
    )
)
# A record that names a library's logger.
_LIBRARY_LOGGER = re.compile(
    r"(?<![\w./=-])(mcp\.(server|client|shared)\.[\w.]+|fastmcp\.(server|client|tools)[\w.]*"
    r"|httpcore2?\.\w+|urllib3\.\w+|sse_starlette\.\w+)(?![\w(])"
)
_PYTHON_TRACEBACK = re.compile(r"Traceback \(most recent call last\)")
_RECORD_START = re.compile(
    rf"(DEBUG|INFO|WARNING|ERROR)[ :]|Tool '[^']+' (failed|rejected|raised)|{_PYTHON_TRACEBACK.pattern}"
)
_CHAINED = re.compile(r"\s*\|? ?(The above exception was the direct cause|During handling of the above exception)")
_NODE_FRAME = re.compile(r"\s+at .*(:\d+:\d+\)?|<anonymous>\)?|\(index \d+\))( \{)?$")
_NODE_ERROR = re.compile(r"\b\w*(Error|Exception)( \[\w+\])?(: |$)")
# Rich indents all but the first line of a record past the level's name.
_RICH_RECORD = re.compile(r"(\[[^\]]+\])?\s+(DEBUG|INFO|WARNING|ERROR|CRITICAL) ")
_RICH_INDENT = " " * 9
_MAX_MESSAGE_LINES = 12


def own_lines(log: Sequence[TimelineLine], source: str, values: Sequence[str] = ()) -> list[TimelineLine]:
    """The lines that the program's own code wrote. `source` is that code, and `values` are those being looked for."""
    texts = _texts(log)
    spans = _traceback_spans(texts)
    foreign = {index for span in spans for index in span}
    is_in_source = cache(source.__contains__)
    in_record = False
    for index, text in enumerate(texts):
        sign = _LIBRARY_PHRASE.search(text) or _LIBRARY_LOGGER.search(text[:120])
        in_record = not is_in_source(sign[0].strip()) if sign else in_record and _continues_record(text)
        if in_record:
            foreign.add(index)
    heads = {span.start for span in spans}
    own = []
    for index, line in enumerate(log):
        if index not in foreign:
            own.append(line)
        elif any(value in (start := _own_start(texts[index], is_head=index in heads)) for value in values):
            own.append(line._replace(text=start))
    return [line for line in own if line.text.strip()]


def first_traceback(log: Sequence[TimelineLine]) -> str:
    return next((traceback.text for traceback in tracebacks(log)), "")


def tracebacks(log: Sequence[TimelineLine]) -> list[TimelineLine]:
    """Each traceback as one line, with the time at which it began."""
    texts = _texts(log)
    spans = _traceback_spans(texts)
    return [log[span.start]._replace(text="\n".join(texts[span.start : span.stop])) for span in spans]


def _texts(log: Sequence[TimelineLine]) -> list[str]:
    return [without_colours(line.text[:MAX_LINE_CHARS]).rstrip() for line in log]


def _continues_record(text: str) -> bool:
    return text.startswith(_RICH_INDENT) and not _RICH_RECORD.match(text)


def _own_start(text: str, *, is_head: bool) -> str:
    """Return the start of a line, which the program wrote before a library's record or a stack trace followed."""
    errors = list(_NODE_ERROR.finditer(text)) if is_head else []
    foreign = errors[-1] if errors else _RECORD_START.search(text)
    start = text[: foreign.start()] if foreign else ""
    return "" if _LIBRARY_PHRASE.search(start) else start


def _traceback_spans(texts: list[str]) -> list[range]:
    spans: list[range] = []
    index = 0
    while index < len(texts):
        if _PYTHON_TRACEBACK.search(texts[index]):
            spans.append(range(index, _python_end(texts, index)))
        elif _NODE_FRAME.match(texts[index]):
            before = range(max(spans[-1].stop if spans else 0, index - _MAX_MESSAGE_LINES), index)
            # The stack of console.trace() belongs to no error, and its message is the program's own.
            before = range(0) if before and texts[before[-1]].startswith("Trace") else before
            head = next((i for i in reversed(before) if _NODE_ERROR.search(texts[i])), index)
            spans.append(range(head, _node_end(texts, index)))
        else:
            index += 1
            continue
        index = spans[-1].stop
    return spans


def _end_of(texts: list[str], start: int, belongs: Callable[[str], object]) -> int:
    return next((index for index in range(start + 1, len(texts)) if not belongs(texts[index])), len(texts))


def _node_end(texts: list[str], start: int) -> int:
    end = _end_of(texts, start, lambda text: text.lstrip().startswith("at "))
    # The error's own properties follow in braces.
    return _end_of(texts, end - 1, lambda text: text.startswith(" ")) if texts[end - 1].endswith("{") else end


def _python_end(texts: list[str], start: int) -> int:
    while True:
        if texts[start].startswith(" "):
            # Rich and exception groups indent the exception's own line too.
            return _end_of(texts, start, lambda text: _continues_record(text) or re.match(" +[|+]", text))
        end = _end_of(texts, start, lambda text: text.startswith(" "))
        # A message can run over several lines, which shows in the `raise`, or when a chained traceback follows.
        ahead = texts[end + 1 : end + _MAX_MESSAGE_LINES]
        link = next((i for i, text in enumerate(ahead) if _CHAINED.match(text) or _PYTHON_TRACEBACK.search(text)), None)
        if link is None or not _CHAINED.match(ahead[link]) or end + link + 3 >= len(texts):
            raises = [text for text in texts[max(start, end - 2) : end] if "raise " in text]
            return min(end + 1 + sum(text.count("\\n") for text in raises), len(texts))
        start = end + link + 3
