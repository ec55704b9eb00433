id: mcp-config
kind: course
order: 10
title: {ja: サーバーを登録する設定, en: The settings that register a server}
summary:
  ja: '`.mcp.json` と `claude mcp add` を書き、その設定から本当にサーバーを起動します。'
  en: Write a `.mcp.json` and a `claude mcp add` line, and really start the server from each.
brief:
  ja: Claude Code の代わりに、`connect.py` が設定を読んでサーバーを起動します（2026 年秋の書式）。ターミナルを開いたら、まず `source .venv/bin/activate` を実行します。提出物は、コード、テスト、`results/` の実行結果、`MEMO.md` の 4 つです。
  en: 'In place of Claude Code, `connect.py` reads the settings and starts the server (in the format of autumn 2026). In a new terminal, first run `source .venv/bin/activate`. You hand in four things: code, tests, the results in `results/`, and `MEMO.md`.'
questions: [q03, q11]
start:
  installed: {pip: [mcp, pytest]}
  folder: course-start
  files:
    server.py: |
      import argparse
      import os

      from mcp.server import MCPServer

      parser = argparse.ArgumentParser()
      parser.add_argument("--shelf", required=True)
      SHELF = parser.parse_args().shelf
      TOKEN = os.environ["STOCK_TOKEN"]

      mcp = MCPServer("stock")


      @mcp.tool()
      def status() -> str:
          """Say which shelf this server looks after, and how its token ends."""
          return f"shelf {SHELF}, token ending in {TOKEN[-4:]}"


      mcp.run()
    connect.py: |
      """Reads a .mcp.json, or a script with a `claude mcp add` line, and starts the server: python connect.py FILE"""

      import argparse
      import asyncio
      import json
      import os
      import re
      import subprocess
      import sys
      from pathlib import Path

      from mcp import Client, StdioServerParameters

      VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
      SECRET_NAME = re.compile("TOKEN|KEY|SECRET|PASSWORD", re.IGNORECASE)


      class Mistake(Exception):
          pass


      def from_json(file):
          try:
              (entry,) = json.loads(file.read_bytes())["mcpServers"].values()
          except json.JSONDecodeError as error:
              raise Mistake(f"JSON として読めません。 / It is not JSON: {error}") from None
          except (KeyError, TypeError, ValueError):
              raise Mistake("mcpServers の中にサーバーを 1 つ書きます。 / Put one server in mcpServers.") from None
          return entry


      def from_script(file):
          """The shell reads the line, so quotes and variables work as they really do."""
          script = 'claude() { printf "%s\\0" "$@"; }; source "$0"'
          words = subprocess.run(["bash", "-c", script, file.resolve()], stdout=subprocess.PIPE, text=True).stdout
          words = words.split("\0")[:-1]
          if words[:2] != ["mcp", "add"] or "--" not in words[:-1]:
              raise Mistake("この形で書きます。 / Write it as: claude mcp add [options] NAME -- COMMAND...")
          ours, (command, *args) = words[2 : words.index("--")], words[words.index("--") + 1 :]
          parser = argparse.ArgumentParser("claude mcp add")
          parser.add_argument("name")
          parser.add_argument("-t", "--transport", choices=["stdio"])
          parser.add_argument("-s", "--scope", choices=["local", "project", "user"], default="local")
          parser.add_argument("-e", "--env", nargs="+", action="extend", default=[])
          options = parser.parse_args(ours)
          print(f"scope {options.scope}")
          return {"command": command, "args": args, "env": dict(pair.partition("=")[::2] for pair in options.env)}


      def expand(text):
          def value(match):
              if (found := os.environ.get(match[1], match[2])) is None:
                  raise Mistake(f"環境変数 {match[1]} がありません。 / The variable {match[1]} is not set.")
              return found

          return VARIABLE.sub(value, text)


      def parameters(entry):
          args, env = entry.get("args", []), entry.get("env", {})
          if " " in entry.get("command", " ") or not isinstance(args, list):
              raise Mistake("command はプログラムだけにし、引数は args の配列に書きます。 / Give the program as command, and a list as args.")
          for name, value in env.items():
              if SECRET_NAME.search(name) and not re.fullmatch(r"\$\{\w+\}", value):
                  raise Mistake(f"{name} の値が設定に残ります。${{{name}}} と書きます。 / The value would be saved. Write ${{{name}}}.")
          env = {name: expand(value) for name, value in env.items()}
          return StdioServerParameters(command=expand(entry["command"]), args=list(map(expand, args)), env=env)


      async def status(server):
          async with Client(server) as client:
              return (await client.call_tool("status")).content[0].text


      if __name__ == "__main__":
          file = Path(sys.argv[1])
          try:
              server = parameters(from_json(file) if file.suffix == ".json" else from_script(file))
              print("connected:", asyncio.run(status(server)))
          except Mistake as mistake:
              sys.exit(f"{file}: {mistake}")
          except (OSError, ExceptionGroup) as error:
              sys.exit(f"{file}: 起動できませんでした。 / The server did not start: {error!r}")
    .mcp.json: |
      {
        "mcpServers": {
          "stock": {
            "type": "stdio",
            "command": "python server.py --shelf main",
            "env": {"STOCK_TOKEN": "practice-0000"}
          }
        }
      }
    MEMO.md: |
      # 設計メモ / Design memo

      ## 1. local、project、user のどの範囲にするか、その理由 / Which scope, of local, project and user, and why

      ## 2. トークンの置き場所と、コミットしてしまったときにすること / Where the token lives, and what to do if it was committed
helpers:
  faults.py: |
    import json
    from pathlib import Path

    FILE = Path(".mcp.json")
    SOUND = FILE.read_bytes()


    def with_entry(**changes):
        def plant():
            settings = json.loads(SOUND)
            for entry in settings["mcpServers"].values():
                entry.update(changes)
            FILE.write_text(json.dumps(settings))

        return plant


    FAULTS = {
        "トークンが直接書いてある / The token is written out": with_entry(env={"STOCK_TOKEN": "practice-0000"}),
        "command に引数まで入っている / command holds the arguments": with_entry(command="python server.py"),
    }
steps:
  - id: baseline
    title: {ja: ベースライン：動かない設定, en: 'Baseline: settings that do not work'}
    task:
      ja: 同僚が書いた `.mcp.json` があります。`python connect.py .mcp.json 2>&1 | tee results/baseline.txt` を実行して、エラーを残してください。問題は 1 つだけでしょうか。
      en: A colleague wrote `.mcp.json`. Run `python connect.py .mcp.json 2>&1 | tee results/baseline.txt` to record its error. Is that the only problem?
    solution:
      run: |
        source .venv/bin/activate
        python connect.py .mcp.json 2>&1 | tee results/baseline.txt
    checks:
      - says:
          ja: '`results/baseline.txt` に結果が残っている。'
          en: The result is in `results/baseline.txt`.
        file: results/baseline.txt
        matches: ['^\.mcp\.json: |^connected: ']

  - id: build
    title: {ja: 実装：.mcp.json, en: 'Build: .mcp.json'}
    task:
      ja: |
        `.mcp.json` は Git でチームに共有します。次のように直してください。

        - `python` で `server.py` を起動します。
        - `--shelf` には環境変数 `SHELF` の値を渡します。なければ `main` にします。
        - トークンは書かず、各自の環境変数 `STOCK_TOKEN` から渡します。

        `export STOCK_TOKEN=practice-1234` のあと、`python connect.py .mcp.json` で試せます。
      en: |
        `.mcp.json` is shared with the team through Git. Fix it.

        - It starts `server.py` with `python`.
        - `--shelf` gets the value of the environment variable `SHELF`, or else `main`.
        - It holds no token, and passes on each person's `STOCK_TOKEN`.

        After `export STOCK_TOKEN=practice-1234`, try it with `python connect.py .mcp.json`.
    outline:
      ja: '`${名前}` は起動のときに値に置き換わり、`${名前:-既定値}` で既定値を決められます。`$名前` は置き換わりません。'
      en: '`${NAME}` is replaced at the start, and `${NAME:-default}` gives a default. `$NAME` is not replaced.'
    solution:
      files:
        .mcp.json: |
          {
            "mcpServers": {
              "stock": {
                "type": "stdio",
                "command": "python",
                "args": ["server.py", "--shelf", "${SHELF:-main}"],
                "env": {"STOCK_TOKEN": "${STOCK_TOKEN}"}
              }
            }
          }
    checks:
      - says: {ja: トークンが書かれておらず、棚の既定値がある。, en: 'It holds no token, and has a default shelf.'}
        file: .mcp.json
        matches: ['\$\{SHELF:-main\}']
        lacks: [practice-\d]
      - says:
          ja: この設定から起動したサーバーに、棚とトークンが届く。
          en: A server started from it gets the shelf and the token.
        run: |
          mkdir -p .venv/bin && printf '#!/bin/sh\nexec python "$@"\n' > .venv/bin/python && chmod +x .venv/bin/python
          SHELF=$WORD STOCK_TOKEN=$SECRET python connect.py .mcp.json
        prints: ['shelf {{ WORD }}, token ending in {{ SECRET[-4:] }}']

  - id: command
    title: {ja: 実装：claude mcp add, en: 'Build: claude mcp add'}
    task:
      ja: |
        同じサーバーを登録する `claude mcp add` のコマンドを、`add.sh` に書いてください。`python connect.py add.sh` で試せます。

        - 名前は `stock`、範囲は `project`、棚は `main` です。
        - 保存される設定に、トークンの値が残らないようにします。
      en: |
        In `add.sh`, write the `claude mcp add` line that registers the same server. Try it with `python connect.py add.sh`.

        - Its name is `stock`, its scope `project`, and its shelf `main`.
        - The token's value must not end up in the saved settings.
    outline:
      ja: '`--` より前は Claude Code への指定、後ろはサーバーを起動するコマンドです。`${...}` は、シングルクォートで囲まないとシェルが先に値に変えます。`--env` は値をいくつでも取るので、名前の直前には置きません。'
      en: What precedes `--` is for Claude Code, and what follows starts the server. Without single quotes, the shell replaces `${...}` first. `--env` takes any number of values, so do not put it just before the name.
    solution:
      files:
        add.sh: |
          claude mcp add --env 'STOCK_TOKEN=${STOCK_TOKEN}' --scope project stock -- python server.py --shelf main
    checks:
      - says: {ja: '`add.sh` があり、トークンが書かれていない。', en: '`add.sh` exists, and holds no token.'}
        file: add.sh
        matches: [stock]
        lacks: [practice-\d]
      - says: {ja: このコマンドの内容で、サーバーが起動する。, en: The server starts from what the line says.}
        run: |
          mkdir -p .venv/bin && printf '#!/bin/sh\nexec python "$@"\n' > .venv/bin/python && chmod +x .venv/bin/python
          STOCK_TOKEN=$SECRET python connect.py add.sh
        prints: [scope project, 'shelf main, token ending in {{ SECRET[-4:] }}']

  - id: adversarial
    title: {ja: 敵対テスト：設定を見張る, en: 'Adversarial test: guard the settings'}
    task:
      ja: |
        誰かが `.mcp.json` にトークンを直接書いたり、`command` に引数まで入れたりしたら失敗するテストを書いてください。

        テストは `test_config.py` に書き、`pytest > results/tests.txt` で結果を残します。Viva はわざと不具合を入れて、テストが気付くかを試します。
      en: |
        Write tests that fail if somebody writes the token into `.mcp.json`, or puts the arguments into `command`.

        Put the tests in `test_config.py`, and keep their result with `pytest > results/tests.txt`. Viva plants faults, to see whether the tests notice.
    outline:
      ja: '`json.loads()` で `.mcp.json` を読み、値を `assert` で調べます。'
      en: Read `.mcp.json` with `json.loads()`, and look at its values with `assert`.
    solution:
      files:
        test_config.py: |
          import json
          from pathlib import Path

          STOCK = json.loads(Path(".mcp.json").read_text())["mcpServers"]["stock"]


          def test_the_token_is_only_referred_to():
              assert STOCK["env"]["STOCK_TOKEN"] == "${STOCK_TOKEN}"


          def test_the_command_is_only_a_program():
              assert " " not in STOCK["command"]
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
    title: {ja: 測定：つながるまでの時間, en: 'Measure: the time to connect'}
    task:
      ja: stdio のサーバーは、会話を始めるたびに起動されます。`{ time python connect.py .mcp.json; } > results/measure.txt 2>&1` で、つながるまでの時間を測ってください。`STOCK_TOKEN` の設定を忘れずに。
      en: A stdio server is started for each session. Time the connection with `{ time python connect.py .mcp.json; } > results/measure.txt 2>&1`. Remember to set `STOCK_TOKEN`.
    solution:
      run: |
        export STOCK_TOKEN=practice-1234
        { time python connect.py .mcp.json; } > results/measure.txt 2>&1
    checks:
      - says:
          ja: '`results/measure.txt` に結果が残っている。'
          en: The result is in `results/measure.txt`.
        file: results/measure.txt
        matches: ['^connected: ', ^real\s+\d]

  - id: memo
    title: {ja: 言語化：設計メモ, en: 'Explain: the design memo'}
    task:
      ja: '`MEMO.md` の 2 つの見出しの下に、自分の言葉で書いてください。ここで Viva が見るのは、書いてあるかどうかだけです。'
      en: Write in your own words under the 2 headings of `MEMO.md`. Here Viva sees only whether something is written.
    solution:
      files:
        MEMO.md: |
          # 設計メモ / Design memo

          ## 1. local、project、user のどの範囲にするか、その理由 / Which scope, of local, project and user, and why

          チーム全員が使うので project にします。自分だけ別の設定で試すときは、同じ名前で local に登録します。local が優先されます。

          The whole team uses it, so project. To try other settings alone, I register the same name as local, which wins.

          ## 2. トークンの置き場所と、コミットしてしまったときにすること / Where the token lives, and what to do if it was committed

          各自の環境変数に置きます。コミットしてしまったら、消しても履歴に残るので、そのトークンを無効にして作り直します。

          In each person's environment. Once committed it stays in the history even if deleted, so I would revoke it and issue another.
    checks:
      - says: {ja: どの見出しにも、30 文字以上書いてある。, en: Each heading has 30 characters or more under it.}
        file: MEMO.md
        matches: ['^## 1\..*$(\s*(?!^## )\S){30}', '^## 2\..*$(\s*(?!^## )\S){30}']

  - id: explain
    title: {ja: 言語化：口頭で説明する, en: 'Explain: say it aloud'}
    task: {ja: メモを見ずに、1 分ほどで説明してください。, en: 'Explain it in about a minute, without your memo.'}
    explain:
      prompt:
        ja: チームで共有する MCP の設定で、トークンをどう扱いますか。理由も説明してください。
        en: How do you handle a token in MCP settings that a team shares, and why?
      answer:
        ja: 設定ファイルは Git でチームに共有されます。そのため、トークンは設定ファイルに直接書きません。変数の名前だけを書き、値は各自の環境変数から渡します。
        en: The settings file is shared with the team through Git. So I do not write the token in the file. It holds only the variable's name, and the value comes from each person's environment variable.
      points:
        - id: shared
          text: {ja: 設定ファイルは共有される。, en: The settings file is shared.}
        - id: absent
          text: {ja: トークンを設定ファイルに直接書かない。, en: The token is not written in the file.}
        - id: variable
          text: {ja: 値は環境変数から渡す。, en: The value comes from an environment variable.}
