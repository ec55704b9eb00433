"""A recording stdio transport for the SDK's client."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio
from anyio.streams.memory import MemoryObjectReceiveStream, MemoryObjectSendStream
from mcp.shared.message import SessionMessage
from mcp_types import METHOD_NOT_FOUND, ErrorData, JSONRPCError, JSONRPCRequest, jsonrpc_message_adapter
from pydantic import ValidationError

from app.livecheck.finding_codes import FindingCode
from app.livecheck.state import Case
from app.livecheck.transports.conversation import PROBE, Conversation
from app.livecheck.transports.process import STREAM_CLOSED, RunningProgram
from app.livecheck.transports.wire import WirePiece


@asynccontextmanager
async def stdio_transport(
    case: Case, server: RunningProgram, conversation: Conversation, probe_patience: float | None
) -> AsyncIterator[
    tuple[MemoryObjectReceiveStream[SessionMessage | Exception], MemoryObjectSendStream[SessionMessage]]
]:
    """Open streams for the SDK's client. The server's stdout is recorded until the server is stopped."""
    to_client, inbox = anyio.create_memory_object_stream[SessionMessage | Exception](math.inf)
    outbox, from_client = anyio.create_memory_object_stream[SessionMessage](math.inf)

    def deliver(message: SessionMessage) -> None:
        with suppress(*STREAM_CLOSED):
            to_client.send_nowait(message)

    async def hear(piece: WirePiece) -> None:
        if conversation.hear("server", piece):
            try:
                deliver(SessionMessage(jsonrpc_message_adapter.validate_json(piece.text, by_name=False)))
            except ValidationError:
                # A wrong id has its own finding, and a server may refuse the probe however it likes.
                if [one for one in conversation.exchanges[-1:] if one.method != PROBE and one.reply is piece.message]:
                    case.findings.add(FindingCode.PROTOCOL_ERROR, "envelope", piece.text)
                    conversation.derailed = True
        if conversation.derailed:
            to_client.close()

    async def give_up_probe(request_id: int | str, patience: float) -> None:
        await anyio.sleep(patience)
        if conversation.exchanges[-1].method == PROBE:
            error = ErrorData(code=METHOD_NOT_FOUND, message="The probe was ignored")
            deliver(SessionMessage(JSONRPCError(jsonrpc="2.0", id=request_id, error=error)))

    async def speak(stream: MemoryObjectReceiveStream[SessionMessage]) -> None:
        async for sent in stream:
            text = sent.message.model_dump_json(by_alias=True, exclude_unset=True)
            conversation.say(text)
            await server.send(text)
            if probe_patience and isinstance(sent.message, JSONRPCRequest) and sent.message.method == PROBE:
                tasks.start_soon(give_up_probe, sent.message.id, probe_patience)

    server.read_wire(hear, to_client.close)
    with to_client, inbox, outbox, from_client:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(speak, from_client)
            yield inbox, outbox
            tasks.cancel_scope.cancel()
