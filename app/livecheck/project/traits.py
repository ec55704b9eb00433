"""What a program's code shows about it: its role, its transport and the generation of the SDK that it needs."""

import re
from typing import Literal, NamedTuple

Role = Literal["server", "client"]
Transport = Literal["stdio", "http"]

_USES_SDK = re.compile(
    r"""(?m)["'](npm:)?(@modelcontextprotocol/|fastmcp["']|\S{0,9}mcp-(handler|adapter))|^[ \t]*(from|import) +\w*mcp"""
)
_WITH_SDK: dict[Role, re.Pattern[str]] = {
    "server": re.compile(
        r"\b(FastMCP|MCPServer|McpServer|Server|FastApiMCP|createMcpHandler)(\.from_\w+|\[\w+\])?\(|ServerTransport\("
    ),
    "client": re.compile(r"\b(MultiServerMCP)?Client(Session)?\(|stdio_client\(|ClientTransport\(|\bMCPServerStdio\("),
}
_IMPORTS_CLIENT = re.compile(r"ClientSession|/client\b|mcp\S{0,40}\.client\b|mcp import .{0,200}Client|MCPServerStdio")
_BY_HAND: dict[Role, re.Pattern[str]] = {
    "server": re.compile(r"\b(sys|process)\.stdin|\.listen\(|HTTPServer\(|\.(post|route)\(\s{0,20}[\"']/"),
    "client": re.compile(r"\b(Popen|spawn|create_subprocess_exec)\("),
}
_SPEAKS_MCP = re.compile(r"tools/(call|list)|protocolVersion")
_STARTS = re.compile(
    r"\.run\b|\.run_\w+\(|stdio_server|serveStdio|ServerTransport|\.listen\(|\.start\(|serve_forever|(sys|process)\.stdin"
)
_STDIO = re.compile(
    r"""StdioServerTransport\(|serveStdio\(|stdio_server\(|run_stdio|\.run\(\)|["']stdio["']|\b(sys|process)\.stdin"""
)
_HTTP = re.compile(
    r"""["'](streamable[-_]http|sse|httpStream)["']|(transport\s?=\s?|\.run\()["']http["']"""
    r"|(HTTP|SSE|Sse)ServerTransport\(|createMcpHandler\(|(http|sse)_app\(|run_(streamable_http|http|sse)"
    r"|uvicorn\.run\(|\.listen\(|HTTPServer\("
)
_CONNECTS_BY_URL = re.compile(
    r"""(streamable_?http|sse)_client\(|(HTTP|SSE)ClientTransport\(|(StreamableHttp|SSE)Transport\(|Client\(\s{0,20}["']http"""
)
_STARTS_A_PROCESS = re.compile(r"""(?i:stdio)|Popen\(|spawn\(|\.py["']|argv""")
_SSE = re.compile(r"""["']sse["']|(SSE|Sse)ServerTransport\(|sse_app\(|run_sse""")
_STREAMABLE = re.compile(r"""(?i:streamable)|createMcpHandler|["']http(Stream)?["']\s{0,9}[,)]|http_app\(""")
_OWN_PATH = re.compile(r"""(?:_path=|\.run\([^()]{0,200}\bpath=|\bendpoint: ?)["'](/[\w/-]{0,80})["']""")
_ROUTE = re.compile(r"""\.(get|post|all)\(\s{0,20}["'](/[\w/-]{0,80})["']""")
_WAITS_FOR_A_PERSON = re.compile(
    r"(?m)^[ \t]*(from|import) (streamlit|gradio|chainlit|flask|fastapi|tkinter|discord|slack_bolt)\b|\.listen\("
)
_HOME_PATH = re.compile(r"""["'](/Users/|/home/|/mnt/|[A-Za-z]:[\\/])[^"'\n]{1,250}["']""")
# In order of weight. An import settles it, and an attribute's name is a lesser sign.
_SDK_SIGNS = [
    ("python", r"(?m)^[ \t]*from mcp[\w.]* import (?:\([^)]{0,500}|.{0,200})(?<! as )\b(MCPServer|Client)\b"),
    ("python-v1", r"(?m)^[ \t]*(?:from|import) (mcp\.server\.fastmcp)|^[ \t]*from mcp\.server import (FastMCP)"),
    ("python", r"(?m)^[ \t]*(?:from|import) (mcp_types|fastmcp|mcp\.server\.mcpserver)\b"),
    ("python", r"\b(on_list_tools|on_call_tool) ?=|\b(MCPError)\b"),
    (
        "python-v1",
        r"(@\w{1,50}\.(?:list_tools|call_tool|list_resources|list_prompts))\(|(streamablehttp_client|McpError)",
    ),
    ("python", r"\.(input_schema|is_error|structured_content)\b"),
    ("python-v1", r"\.(inputSchema|isError|structuredContent|serverInfo|mimeType|resourceTemplates|uriTemplate)\b"),
]


class Endpoint(NamedTuple):
    """Where an HTTP server takes MCP's messages."""

    path: str = "/mcp"
    # The deprecated HTTP+SSE transport.
    is_sse: bool = False


def roles_in(code: str) -> set[Role]:
    """Return which of a server and a client this code builds, with an SDK or by hand."""
    if _USES_SDK.search(code):
        roles = {role for role, sign in _WITH_SDK.items() if sign.search(code)}
        # Many other libraries have a class called Client.
        return roles if _IMPORTS_CLIENT.search(code) else roles - {"client"}
    if not _SPEAKS_MCP.search(code):
        return set()
    roles = {role for role, sign in _BY_HAND.items() if sign.search(code)}
    return roles if len(roles) < 2 else {"server" if "serverInfo" in code else "client"}


def starts_serving(code: str) -> bool:
    return bool(_STARTS.search(code))


def transport_in(code: str) -> Transport | None:
    """Return the transport that a server's code names, if it names only one."""
    over_stdio, over_http = bool(_STDIO.search(code)), bool(_HTTP.search(code))
    return None if over_stdio == over_http else "stdio" if over_stdio else "http"


def endpoint_in(code: str) -> Endpoint:
    usual = Endpoint("/sse", is_sse=True) if _SSE.search(code) and not _STREAMABLE.search(code) else Endpoint()
    if own := _OWN_PATH.search(code):
        return usual._replace(path=own[1])
    if re.search(rf"""["'`]{usual.path}/?["'`]""", code):
        return usual
    # The route that hands its requests to the transport is the last one declared before it does.
    handing = re.search(r"SSEServerTransport\(" if usual.is_sse else r"\.handleRequest\(", code)
    routes = _ROUTE.findall(code[: handing.start()]) if handing else []
    return usual._replace(path=routes[-1][1]) if routes else usual


def is_an_app(code: str) -> bool:
    """Return whether a client acts only when someone uses its web page, window or API."""
    return bool(_WAITS_FOR_A_PERSON.search(code))


def home_path_in(code: str) -> str | None:
    """Return a path that exists only on the author's computer."""
    found = _HOME_PATH.search(code)
    return found[0].strip("\"'") if found else None


def connects_only_by_url(code: str) -> bool:
    return bool(_CONNECTS_BY_URL.search(code)) and not _STARTS_A_PROCESS.search(code)


def python_sdk_in(code: str) -> tuple[str, str] | None:
    """Return the Python runtime that the code is written for, and the name in it that shows this."""
    for runtime, sign in _SDK_SIGNS:
        if found := re.search(sign, code):
            return runtime, found[found.lastindex or 0]
    return None
