id: module-2
kind: course
order: 2
title: {ja: ツールを作り、Inspector で試す, en: 'Build tools, and try them in Inspector'}
summary:
  ja: メモ帳のサーバーに説明と断り方を足し、定義にかかるトークン数を測ります。
  en: Give a notes server descriptions and refusals, and measure what its definitions cost.
brief:
  ja: ターミナルを開いたら、まず `source .venv/bin/activate` を実行します。提出物は、コード、テスト、`results/` の実行結果、`MEMO.md` の 4 つです。
  en: 'In a new terminal, first run `source .venv/bin/activate`. You hand in four things: code, tests, the results in `results/`, and `MEMO.md`.'
questions: [q16, q19]
task: notes
start:
  installed: {pip: [mcp, pytest]}
  folder: course-start
  files:
    notes/todo.txt: |
      Rehearse every day.
    server.py: |
      import os
      from pathlib import Path

      from mcp.server import MCPServer

      NOTES_DIR = Path(os.environ.get("NOTES_DIR", "notes")).resolve()

      mcp = MCPServer("notes")


      @mcp.tool()
      def read_note(name):
          return (NOTES_DIR / name).read_text(encoding="utf-8")


      if __name__ == "__main__":
          mcp.run()
    MEMO.md: |
      # 設計メモ / Design memo

      ## 1. SDK が作る定義と、手書きの定義の違い / A generated definition against a hand-written one

      ## 2. 生成された定義のどこを、人が見直すか / What a person should review in a generated definition
helpers:
  faults.py: |
    from planting import accepting

    FAULTS = {
        "ないメモを断らない / A missing note is accepted": accepting(lambda value: isinstance(value, str) and 0 < len(value) < 300),
        "空の名前を断らない / An empty name is accepted": accepting(lambda value: value == ""),
        "長すぎる名前を断らない / A very long name is accepted": accepting(lambda value: len(str(value)) >= 300),
        "型の違う名前を断らない / A name of the wrong type is accepted": accepting(lambda value: not isinstance(value, str)),
    }
  definitions.py: |
    import asyncio
    import sys

    from server import mcp

    for tool in asyncio.run(mcp.list_tools()):
        if not tool.description:
            sys.exit(f"{tool.name}: 説明がありません。 / It has no description.")
        for name, schema in tool.input_schema["properties"].items():
            if not schema.get("description"):
                sys.exit(f"{tool.name}({name}): 引数の説明がありません。 / The parameter has no description.")
steps:
  - id: baseline
    title: {ja: ベースライン：Inspector で呼ぶ, en: 'Baseline: call it from Inspector'}
    task:
      ja: |
        アプリを書かなくても、Inspector でサーバーを試せます。次のコマンドに `--tool-name` と `--tool-arg` を足して、`read_note` で `todo.txt` を読み、出力を `results/baseline.json` に保存してください。

        `npx @modelcontextprotocol/inspector --cli python server.py --method tools/call`

        存在しないメモも読んでみましょう。そのエラーを読んで、モデルは次に何をすればよいか分かるでしょうか。
      en: |
        Inspector tries a server with no app. Add `--tool-name` and `--tool-arg` to this command, read `todo.txt` with `read_note`, and save the output as `results/baseline.json`.

        `npx @modelcontextprotocol/inspector --cli python server.py --method tools/call`

        Try a note that does not exist, too. Could a model tell from that error what to do next?
    outline:
      ja: 引数は `--tool-arg 名前=値` で渡し、出力は `> ファイル` で保存します。
      en: Pass an argument as `--tool-arg NAME=VALUE`, and save output with `> FILE`.
    solution:
      run: |
        source .venv/bin/activate
        npx @modelcontextprotocol/inspector --cli python server.py --method tools/call --tool-name read_note --tool-arg name=todo.txt > results/baseline.json
    checks:
      - says:
          ja: '`results/baseline.json` に結果が残っている。'
          en: The result is in `results/baseline.json`.
        file: results/baseline.json
        matches: ['"content"', Rehearse every day]

  - id: build
    title: {ja: 実装：3 つのツール, en: 'Build: three tools'}
    task:
      ja: |
        1 つのフォルダーの中だけでメモを読み書きする MCP サーバーを作ってください。フォルダーの場所は環境変数 `NOTES_DIR` から読みます。

        - `list_notes()` は、ファイル名の一覧を返します。
        - `read_note(name)` は、そのファイルの中身を返します。`name` は `todo.txt` のような拡張子付きのファイル名です。
        - `append_note(name, text)` は、ファイルの末尾に `text` を書き足します。
        - `..`、絶対パス、シンボリックリンクでフォルダーの外を指す `name` は、読むときも書くときも、理由を添えて `isError` で断ります。存在しないメモを読もうとしたときも同じです。
        - 呼び出されるたびに、ツール名と受け取った `name` を**標準エラー出力**（stderr）に書きます。
        - すべてのツールと引数に、説明を付けます。
      en: |
        Write an MCP server that reads and writes notes in one folder only. Read the folder's path from the environment variable `NOTES_DIR`.

        - `list_notes()` returns the files' names.
        - `read_note(name)` returns a file's text. `name` includes the suffix, as in `todo.txt`.
        - `append_note(name, text)` adds `text` to the end of a file.
        - In reading and in writing, refuse a `name` that leads outside the folder by `..`, an absolute path or a symlink, with `isError` and an explanation. Do the same when asked to read a note that does not exist.
        - On every call, write the tool's name and the `name` you received to **stderr**.
        - Describe every tool and every parameter.
    outline:
      ja: 関数の docstring がツールの説明に、`Annotated[str, Field(description="...")]` が引数の説明になります。断るときは `ToolError` を投げます。ほかの例外では、理由がモデルに届きません。
      en: 'The docstring becomes the tool''s description, and `Annotated[str, Field(description="...")]` a parameter''s. Refuse by raising `ToolError`: with another exception, the reason never reaches the model.'
    solution:
      files:
        server.py: |
          import os
          import sys
          from pathlib import Path
          from typing import Annotated

          from mcp.server import MCPServer
          from mcp.server.mcpserver.exceptions import ToolError
          from pydantic import Field

          NOTES_DIR = Path(os.environ.get("NOTES_DIR", "notes")).resolve()

          NoteName = Annotated[str, Field(description="The note's file name, such as todo.txt")]

          mcp = MCPServer("notes")


          def safe_path(name: str) -> Path:
              # resolve() follows ".." and symlinks, so this is the place that would really be opened.
              path = (NOTES_DIR / name).resolve()
              if path.parent != NOTES_DIR:
                  raise ToolError(f"{name} is not in the notes folder. Give a file name such as todo.txt.")
              return path


          @mcp.tool()
          def list_notes() -> str:
              """Return the file name of every note, one a line."""
              print("list_notes called", file=sys.stderr)
              return "\n".join(sorted(path.name for path in NOTES_DIR.iterdir())) or "There are no notes yet."


          @mcp.tool()
          def read_note(name: NoteName) -> str:
              """Return the whole text of one note."""
              print(f"read_note called: name={name}", file=sys.stderr)
              path = safe_path(name)
              if not path.is_file():
                  raise ToolError(f"There is no note called {name}. Use list_notes to see the names.")
              return path.read_text(encoding="utf-8")


          @mcp.tool()
          def append_note(name: NoteName, text: Annotated[str, Field(description="The line to add")]) -> str:
              """Add a line to the end of a note, creating the note if it is new."""
              print(f"append_note called: name={name}", file=sys.stderr)
              with safe_path(name).open("a", encoding="utf-8") as file:
                  file.write(text + "\n")
              return f"Added a line to {name}."


          if __name__ == "__main__":
              mcp.run()
    checks:
      - says: {ja: 3 つのツールがある。, en: The three tools are there.}
        file: server.py
        matches: [list_notes, read_note, append_note]
      - says: {ja: すべてのツールと引数に説明がある。, en: Every tool and parameter is described.}
        run: PYTHONPATH=. python "$HELPERS/definitions.py"
    live: {subject: server, server: server.py}

  - id: adversarial
    title: {ja: 敵対テスト：4 種類のおかしな名前, en: 'Adversarial test: four kinds of bad name'}
    task:
      ja: |
        `read_note` に、存在しない名前、空の名前、300 文字以上の名前、文字列でない値を渡し、どれも `is_error` になることを確かめてください。返る文も読み、理由が分からないものは直しましょう。

        テストは `test_server.py` に書き、`pytest > results/tests.txt` で結果を残します。Viva はわざと不具合を入れて、テストが気付くかを試します。
      en: |
        Give `read_note` a missing name, an empty one, one of 300 characters or more, and a value that is no string. Show that each gives `is_error`. Read the messages too, and fix any that gives no reason.

        Put the tests in `test_server.py`, and keep their result with `pytest > results/tests.txt`. Viva plants faults, to see whether the tests notice.
    outline:
      ja: テストは `async def test_名前(client):` の形で書きます。`client` は `conftest.py` が用意する、`server.py` につながったクライアントです。`@pytest.mark.parametrize` を使うと、同じテストを値だけ変えて繰り返せます。
      en: Write a test as `async def test_name(client):`. `client` comes from `conftest.py`, and is connected to `server.py`. `@pytest.mark.parametrize` repeats one test with several values.
    walkthrough:
      ja: 長すぎる名前では OS がエラーを出し、理由が隠れてしまいます。`max_length` を定義に書くと、SDK が先に理由を添えて断ります。
      en: A very long name makes the system raise an error, whose reason is hidden. With `max_length` in the definition, the SDK refuses it first, and says why.
    solution:
      files:
        test_server.py: |
          import pytest


          @pytest.mark.parametrize("name", ["missing.txt", "", "x" * 300, 42], ids=["missing", "empty", "long", "number"])
          async def test_a_bad_name_is_refused_with_a_reason(client, name):
              result = await client.call_tool("read_note", {"name": name})
              assert result.is_error
              assert result.content[0].text != "Error executing tool read_note"
      edits:
        - file: server.py
          old: such as todo.txt")]
          new: such as todo.txt", max_length=80)]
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
    title: {ja: 測定：定義のトークン数, en: 'Measure: the definitions'' tokens'}
    task:
      ja: |
        ツールの定義は、モデルへの問い合わせに毎回付いていきます。その量を見積もりましょう。

        - Inspector で取った `tools/list` の結果を、`results/tools.json` に保存します。
        - `python tokens.py < results/tools.json > results/measure.txt` を実行します。
      en: |
        A tool's definition goes along with every request to the model. Estimate how much that is.

        - Save Inspector's result for `tools/list` as `results/tools.json`.
        - Run `python tokens.py < results/tools.json > results/measure.txt`.
    outline:
      ja: '`--method tools/list` を使います。説明を 1 文足すと何トークン増えるかも試してみましょう。'
      en: Use `--method tools/list`. See too how many tokens one more sentence adds.
    solution:
      run: |
        npx @modelcontextprotocol/inspector --cli python server.py --method tools/list > results/tools.json
        python tokens.py < results/tools.json > results/measure.txt
        cat results/measure.txt
    checks:
      - says:
          ja: '`results/measure.txt` に結果が残っている。'
          en: The result is in `results/measure.txt`.
        file: results/measure.txt
        matches: ['^read_note: ', '^append_note: ', '^total: ']
      - says: {ja: 測り直しても、同じ結果になる。, en: Measuring again gives the same result.}
        run: python tokens.py < results/tools.json | diff - results/measure.txt
        given: {folder: course-start}

  - id: memo
    title: {ja: 言語化：設計メモ, en: 'Explain: the design memo'}
    task:
      ja: '`MEMO.md` の 2 つの見出しの下に、自分の言葉で書いてください。ここで Viva が見るのは、書いてあるかどうかだけです。'
      en: Write in your own words under the 2 headings of `MEMO.md`. Here Viva sees only whether something is written.
    solution:
      files:
        MEMO.md: |
          # 設計メモ / Design memo

          ## 1. SDK が作る定義と、手書きの定義の違い / A generated definition against a hand-written one

          SDK は、関数名、型、docstring から定義を作ります。手書きと違い、コードと定義が食い違いません。

          The SDK makes it from the function's name, types and docstring. Unlike a hand-written one, it cannot drift from the code.

          ## 2. 生成された定義のどこを、人が見直すか / What a person should review in a generated definition

          説明だけで使いどきが分かるか、引数の型と必須の指定が意図どおりか、長すぎないかを見直します。

          Whether the description says when to use it, whether the types and required parameters are as meant, and whether it is too long.
    checks:
      - says: {ja: どの見出しにも、30 文字以上書いてある。, en: Each heading has 30 characters or more under it.}
        file: MEMO.md
        matches: ['^## 1\..*$(\s*(?!^## )\S){30}', '^## 2\..*$(\s*(?!^## )\S){30}']

  - id: explain
    title: {ja: 言語化：口頭で説明する, en: 'Explain: say it aloud'}
    task: {ja: メモを見ずに、1 分ほどで説明してください。, en: 'Explain it in about a minute, without your memo.'}
    explain:
      prompt:
        ja: このサーバーが正しく動くことを、アプリにつなぐ前にどう確かめましたか。
        en: How did you make sure that this server works, before connecting it to an app?
      answer:
        ja: まず Inspector でツールを呼び出して、結果を確認しました。次に、存在しない名前や空の名前など、不正な入力をテストしました。そのとき、エラーメッセージで理由が分かることも確認しました。
        en: First I called the tools with Inspector and looked at the results. Then I tested bad input, such as a missing name and an empty one. I also checked that each error message gives the reason.
      points:
        - id: inspector
          text: {ja: Inspector でツールを呼び出した。, en: I called the tools with Inspector.}
        - id: bad-input
          text: {ja: 不正な入力をテストした。, en: I tested bad input.}
        - id: reason
          text:
            ja: エラーメッセージで理由が分かることを確認した。
            en: I checked that the error message gives the reason.
