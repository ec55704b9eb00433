id: module-7
kind: course
order: 7
title: {ja: 本番でだけ壊れるサーバー, en: The server that breaks only in production}
summary:
  ja: stdio では動くのに HTTP では進捗も要約も届かないサーバーを、原因から直します。
  en: Find out why a server that works over stdio loses its progress and summaries over HTTP, and fix it.
brief:
  ja: ターミナルを開いたら、まず `source .venv/bin/activate` を実行します。提出物は、コード、テスト、`results/` の実行結果、`MEMO.md` の 4 つです。
  en: 'In a new terminal, first run `source .venv/bin/activate`. You hand in four things: code, tests, the results in `results/`, and `MEMO.md`.'
questions: [q08, q09]
task: progress
start:
  installed: {pip: [mcp, pytest]}
  folder: course-start
  files:
    server.py: |
      import os
      import sys
      from typing import Annotated

      from mcp.server import MCPServer
      from mcp.server.mcpserver import Context
      from mcp.types import SamplingMessage, TextContent
      from pydantic import Field

      Words = Annotated[str, Field(description="What to work on")]

      mcp = MCPServer("reports")


      @mcp.tool()
      async def research(topic: Words, steps: Annotated[int, Field(description="How many steps")], ctx: Context) -> str:
          """Look into a topic step by step, reporting progress."""
          print(f"research called: topic={topic}", file=sys.stderr)
          await ctx.info(f"Looking into {topic}")
          for done in range(1, min(steps, 10) + 1):
              await ctx.report_progress(done, steps)
          return f"Finished looking into {topic}."


      def request_for(text: str) -> list[SamplingMessage]:
          return [SamplingMessage(role="user", content=TextContent(type="text", text=f"Summarize this: {text}"))]


      @mcp.tool()
      async def summarize(text: Words, ctx: Context) -> str:
          """Summarize a text, using the client's model."""
          reply = await ctx.session.create_message(request_for(text), max_tokens=200)
          print(f"summarize called: text={text}", file=sys.stderr)
          return reply.content.text


      if __name__ == "__main__":
          if "PORT" in os.environ:  # in production
              mcp.run("streamable-http", port=int(os.environ["PORT"]), stateless_http=True, json_response=True)
          else:
              mcp.run()
    talk.py: |
      """Types each line of its input at server.py, and shows what comes back: python talk.py < messages.jsonl"""

      import json
      import subprocess
      import sys

      with subprocess.Popen([sys.executable, "server.py"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
          for line in filter(str.strip, sys.stdin):
              print("→", line.strip())
              is_request = "id" in json.loads(line)
              print(line.strip(), file=server.stdin, flush=True)
              while is_request and (heard := server.stdout.readline()):
                  print("←", heard.strip())
                  if "id" in json.loads(heard):
                      break
    over_http.py: |
      """Serves server.py over HTTP with any flags. Run by itself, it counts the POSTs that one call takes."""

      import asyncio
      import socket
      from contextlib import asynccontextmanager

      import uvicorn
      from mcp import Client

      from server import mcp

      posts = []


      @asynccontextmanager
      async def serving(**flags):
          """Gives the URL for a Client to connect to."""
          app = mcp.streamable_http_app(**flags)

          async def counting(scope, receive, send):
              if scope.get("method") == "POST":
                  posts.append(b"mcp-session-id" in dict(scope["headers"]))
              await app(scope, receive, send)

          server = uvicorn.Server(uvicorn.Config(counting, log_level="critical"))
          with socket.create_server(("127.0.0.1", 0)) as listener:
              running = asyncio.create_task(server.serve([listener]))
              try:
                  yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
              finally:
                  server.should_exit = True
                  await running


      async def main():
          for mode in "legacy", "2026-07-28":
              for stateless in False, True:
                  posts.clear()
                  async with serving(stateless_http=stateless) as url:
                      async with Client(url, mode=mode, validate_tool_results=False) as client:
                          await client.call_tool("research", {"topic": "MCP", "steps": 1})
                  print(f"{mode}, stateless_http={stateless}: {len(posts)} POST(s), {sum(posts)} with a session id")


      if __name__ == "__main__":
          asyncio.run(main())
    MEMO.md: |
      # 設計メモ / Design memo

      ## 1. どのメッセージが、どの経路を通れなくなったか / Which messages lost which path

      ## 2. 3 つの対策（フラグを戻す、同じサーバーに振り分ける、設計を変える）の比較と結論 / Three remedies (flags off, sticky sessions, another design), and your choice
helpers:
  faults.py: |
    from mcp.server import MCPServer


    def forcing(**forced):
        def plant():
            original = MCPServer.streamable_http_app
            MCPServer.streamable_http_app = lambda self, **flags: original(self, **flags | forced)

        return plant


    FAULTS = {
        "json_response がいつも有効 / json_response is always on": forcing(json_response=True),
        "json_response がいつも無効 / json_response is always off": forcing(json_response=False),
    }
steps:
  - id: baseline
    title: {ja: ベースライン：JSON を手で送る, en: 'Baseline: send the JSON by hand'}
    task:
      ja: |
        以前の仕様（2025-11-25）の 3 つのメッセージを、`messages.jsonl` に 1 行ずつ書いてください。

        1. `initialize`
        2. `notifications/initialized`
        3. `research` の `tools/call`。進捗を受け取るため、`params` に `"_meta": {"progressToken": "p"}` を入れます。

        `python talk.py < messages.jsonl | tee results/baseline.txt` で、stdio のサーバーに送ります。返事が来ないのはどれでしょうか。
      en: |
        Write three messages of the older era (2025-11-25) in `messages.jsonl`, one a line.

        1. `initialize`
        2. `notifications/initialized`
        3. A `tools/call` of `research`. To hear its progress, put `"_meta": {"progressToken": "p"}` in `params`.

        Send them over stdio with `python talk.py < messages.jsonl | tee results/baseline.txt`. Which gets no reply?
    outline:
      ja: 'どれにも `"jsonrpc": "2.0"` と `method` が要ります。要求には `id` を付け、通知には付けません。`initialize` の `params` は、`protocolVersion`、`capabilities`、`clientInfo`（`name` と `version`）です。'
      en: 'Each needs `"jsonrpc": "2.0"` and `method`. A request has an `id`, and a notification has none. The `params` of `initialize` are `protocolVersion`, `capabilities` and `clientInfo` (`name` and `version`).'
    solution:
      files:
        messages.jsonl: |
          {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "me", "version": "1"}}}
          {"jsonrpc": "2.0", "method": "notifications/initialized"}
          {"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "research", "arguments": {"topic": "MCP", "steps": 2}, "_meta": {"progressToken": "p"}}}
      run: |
        source .venv/bin/activate
        python talk.py < messages.jsonl | tee results/baseline.txt
    checks:
      - says:
          ja: '`results/baseline.txt` に、初期化、進捗、結果が残っている。'
          en: '`results/baseline.txt` shows the handshake, progress and the result.'
        file: results/baseline.txt
        matches: [^←.*serverInfo, ^→.*notifications/initialized, ^←.*notifications/progress, ^←.*Finished]

  - id: build
    title: {ja: 実装：進捗が出ない, en: 'Build: no progress'}
    task:
      ja: 本番から「結果は返るのに、進捗が出ない」と連絡がありました。本番では `PORT` が設定され、サーバーは HTTP で動きます。まずこのステップをチェックして症状を見てから、直してください。
      en: Production reports that results come back, but progress never shows. There `PORT` is set, and the server runs over HTTP. Check this step first to see the symptom, and then fix it.
    outline:
      ja: 進捗は、POST への応答のストリームに乗って届きます。そのストリームをなくしているのは、どちらのフラグでしょうか。
      en: Progress travels in the stream that answers the POST. Which flag does away with that stream?
    solution:
      edits:
        - file: server.py
          old: stateless_http=True, json_response=True)
          new: stateless_http=True)
    live: {subject: server, server: server.py, transport: http}

  - id: sampling
    title: {ja: 実装：要約が失敗する, en: 'Build: summaries fail'}
    task:
      ja: |
        今度は「`summarize` が失敗する」という連絡です。対策を 1 つ選んで直してください。

        - フラグを戻して、セッションを持つ。複数台で動かすなら、同じ利用者を同じサーバーに振り分ける必要があります。
        - サーバーから要求を送らない設計に変える。現行の仕様（2026-07-28）のクライアントが前提になります。
      en: |
        Now the report is that `summarize` fails. Choose one remedy, and make it.

        - Turn the flag off, and keep sessions. With several copies, each user must then always reach the same one.
        - Change the design, so that the server sends no request. That takes clients of the current era (2026-07-28).
    outline:
      ja: '`create_message` は、サーバーから送る要求です。`Resolve` と `Sample` を使うと、現行の仕様では結果の中で尋ねられます。'
      en: '`create_message` is a request from the server. With `Resolve` and `Sample`, the current era asks inside the result.'
    walkthrough:
      ja: この解答は設計を変えています。以前の仕様のクライアントにも応えるなら、`stateless_http` も外します。
      en: This solution changes the design. To serve clients of the older era too, also take `stateless_http` off.
    solution:
      edits:
        - file: server.py
          old: |-
            import Context
            from mcp.types import SamplingMessage,
          new: |-
            import Context, Resolve, Sample
            from mcp.types import CreateMessageResult, SamplingMessage,
        - file: server.py
          old: |
            @mcp.tool()
            async def summarize(text: Words, ctx: Context) -> str:
                """Summarize a text, using the client's model."""
                reply = await ctx.session.create_message(request_for(text), max_tokens=200)
          new: |
            def ask_model(text: str) -> Sample:
                return Sample(request_for(text), max_tokens=200)


            @mcp.tool()
            def summarize(text: Words, reply: Annotated[CreateMessageResult, Resolve(ask_model)]) -> str:
                """Summarize a text, using the client's model."""
    live: {subject: server, task: sampling, server: server.py, transport: http}

  - id: adversarial
    title: {ja: 敵対テスト：フラグの 4 通り, en: 'Adversarial test: the four pairs of flags'}
    task:
      ja: |
        `stateless_http` と `json_response` の 4 通りで `research` を呼び、進捗が届く組み合わせと、届かない組み合わせを確かめてください。

        テストは `test_server.py` に書き、`pytest > results/tests.txt` で結果を残します。Viva はわざと不具合を入れて、テストが気付くかを試します。
      en: |
        Call `research` under all four combinations of `stateless_http` and `json_response`. Show where progress arrives, and where it does not.

        Put the tests in `test_server.py`, and keep their result with `pytest > results/tests.txt`. Viva plants faults, to see whether the tests notice.
    outline:
      ja: '`from over_http import serving` のあと、`async with serving(フラグ) as url, Client(url) as client:` でつなげます。進捗は `call_tool` の `progress_callback` で受けます。'
      en: After `from over_http import serving`, connect with `async with serving(flags) as url, Client(url) as client:`. Progress comes to the `progress_callback` of `call_tool`.
    solution:
      files:
        test_server.py: |
          import pytest
          from mcp import Client

          from over_http import serving


          @pytest.mark.parametrize("json_response", [False, True])
          @pytest.mark.parametrize("stateless_http", [False, True])
          async def test_progress_needs_a_stream(stateless_http, json_response):
              heard = []

              async def on_progress(progress, total, message):
                  heard.append(progress)

              async with serving(stateless_http=stateless_http, json_response=json_response) as url, Client(url) as client:
                  await client.call_tool("research", {"topic": "MCP", "steps": 2}, progress_callback=on_progress)
              assert heard == ([] if json_response else [1, 2])
      run: pytest > results/tests.txt
    checks:
      - says:
          ja: '`results/tests.txt` に結果が残っている。'
          en: The result is in `results/tests.txt`.
        file: results/tests.txt
        matches: [\d+ passed]
        lacks: [\d+ (failed|error)]
      - says: {ja: テストが通り、不具合を入れると失敗する。, en: 'The tests pass, and fail when a fault is planted.'}
        run: python viva_checks/try_tests.py
        given: {folder: course-checks}
        seconds: 120

  - id: measure
    title: {ja: 測定：往復の回数, en: 'Measure: round trips'}
    task:
      ja: '`python over_http.py > results/measure.txt` で、ツールを 1 回呼ぶまでの POST を数えてください。`legacy` は以前の仕様です。`stateless_http` で減るものと、減らないものは何でしょうか。'
      en: Count the POSTs that one call takes, with `python over_http.py > results/measure.txt`. `legacy` is the older era. What does `stateless_http` save, and what does it not?
    walkthrough:
      ja: フラグでなくなるのはセッション ID です。以前の仕様のクライアントは、それでも初期化を送ります。往復が減るのは、現行の仕様にしたときです。
      en: The flag does away with the session id. A client of the older era still sends its handshake. It is the current era that saves the trips.
    solution:
      run: |
        python over_http.py > results/measure.txt
        cat results/measure.txt
    checks:
      - says:
          ja: '`results/measure.txt` に結果が残っている。'
          en: The result is in `results/measure.txt`.
        file: results/measure.txt
        matches: ['^legacy, ', '^2026-07-28, ']
      - says: {ja: 測り直しても、同じ結果になる。, en: Measuring again gives the same result.}
        run: python over_http.py 2>/dev/null | diff - results/measure.txt

  - id: memo
    title: {ja: 言語化：設計メモ, en: 'Explain: the design memo'}
    task:
      ja: '`MEMO.md` の 2 つの見出しの下に、自分の言葉で書いてください。ここで Viva が見るのは、書いてあるかどうかだけです。'
      en: Write in your own words under the 2 headings of `MEMO.md`. Here Viva sees only whether something is written.
    solution:
      files:
        MEMO.md: |
          # 設計メモ / Design memo

          ## 1. どのメッセージが、どの経路を通れなくなったか / Which messages lost which path

          進捗は、json_response で POST のストリームがなくなり、届きませんでした。サンプリングの要求は、セッションがなく、送ることも返事を受け取ることもできませんでした。

          Progress lost the POST's stream to json_response. With no session, the sampling request could be neither sent nor answered.

          ## 2. 3 つの対策（フラグを戻す、同じサーバーに振り分ける、設計を変える）の比較と結論 / Three remedies (flags off, sticky sessions, another design), and your choice

          フラグを戻すだけでは 1 台でしか動かせず、振り分けを足すと運用が増えます。台数を自由に増やしたいので、設計を変えました。

          Flags off works for only one copy, and sticky sessions are more to operate. I want to add copies freely, so I changed the design.
    checks:
      - says: {ja: どの見出しにも、30 文字以上書いてある。, en: Each heading has 30 characters or more under it.}
        file: MEMO.md
        matches: ['^## 1\..*$(\s*(?!^## )\S){30}', '^## 2\..*$(\s*(?!^## )\S){30}']

  - id: explain
    title: {ja: 言語化：口頭で説明する, en: 'Explain: say it aloud'}
    task: {ja: メモを見ずに、1 分ほどで説明してください。, en: 'Explain it in about a minute, without your memo.'}
    explain:
      prompt:
        ja: この障害を例に、開発中から本番と同じトランスポートとフラグで試すべき理由を説明してください。
        en: With this failure as your example, why should you develop with production's transport and flags?
      answer:
        ja: stdio では、サーバーからクライアントにいつでもメッセージを送れます。HTTP では、フラグによって進捗やサンプリングが届かなくなります。本番と同じ設定でテストすれば、公開する前に問題を見つけられます。
        en: Over stdio, the server can send the client a message at any time. Over HTTP, the flags can stop progress and sampling from arriving. Testing with production's settings finds the problem before release.
      points:
        - id: stdio
          text:
            ja: stdio ではサーバーからメッセージを送れる。
            en: Over stdio, the server can send messages to the client.
        - id: flags
          text:
            ja: HTTP ではフラグによって届かないメッセージがある。
            en: Over HTTP, the flags can stop messages from arriving.
        - id: early
          text: {ja: 公開する前に問題を見つけられる。, en: The problem is found before release.}
