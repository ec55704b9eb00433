id: first-python
kind: guided
order: 10
language: python
title: {ja: はじめてのサーバーとクライアント（Python）, en: Your first server and client (Python)}
summary:
  ja: 足し算をする MCP サーバーと、それを呼び出すクライアントを、空のフォルダーから Python で作ります。迷ったら、ここから始めてください。
  en: From an empty folder, build an MCP server that adds two numbers and a client that calls it, in Python. If in doubt, start here.
questions: [q02, q07, q13, q20]
help: full
task: add
steps:
  - id: venv
    title: {ja: 仮想環境を作る, en: Make a virtual environment}
    task:
      ja: "`.venv` という名前の仮想環境を作り、有効にしてください。"
      en: Make a virtual environment named `.venv`, and activate it.
    outline:
      ja: "`python3` の `venv` モジュールで作ります。有効にするには、その中の `bin/activate` を `source` で読み込みます。"
      en: The `venv` module of `python3` makes it. To activate it, `source` its `bin/activate`.
    walkthrough:
      ja: |
        仮想環境は、このプロジェクト専用のパッケージの置き場所です。

        右下の**ターミナル**をクリックし、日本語入力をオフにして入力します。1 行目は数秒かかるので、`$` がまた表示されるまで待ちます。2 行目のあと、行の先頭に `(.venv)` が付けば成功です。
      en: |
        A virtual environment is a place for this project's packages alone.

        Click the **terminal** at the bottom right, and type there. The first line takes a few seconds: wait until the `$` comes back. After the second, the prompt starts with `(.venv)`.
    solution:
      run: |
        python3 -m venv .venv
        source .venv/bin/activate
    checks:
      - says: {ja: 仮想環境がある。, en: There is a virtual environment.}
        installed: pip
  - id: sdk
    title: {ja: SDK をインストールする, en: Install the SDK}
    task:
      ja: MCP の SDK（パッケージ名は `mcp`）を、仮想環境にインストールしてください。
      en: Install the MCP SDK, the package `mcp`, in the virtual environment.
    outline:
      ja: 仮想環境を有効にしたまま、`pip` を使います。
      en: Use `pip`, with the virtual environment active.
    walkthrough:
      ja: SDK は、通信の細かい決まりを引き受けてくれる部品集です。文字がたくさん流れたあと、`Successfully installed` と表示されれば完了です。
      en: The SDK takes care of the protocol's details for you. A lot of text scrolls past, and it is done when you see `Successfully installed`.
    solution:
      run: pip install mcp
    checks:
      - says: {ja: "`mcp` がインストールされている。", en: "`mcp` is installed."}
        installed: pip
        packages: [mcp]
        advice:
          ja: インストール中なら、終わるまで待ってください。行の先頭に `(.venv)` がなければ、先に `source .venv/bin/activate` を実行します。
          en: If it is still installing, wait for it. If the prompt does not start with `(.venv)`, run `source .venv/bin/activate` first.
  - id: server
    title: {ja: 空のサーバーを書く, en: Write an empty server}
    task:
      ja: 起動して接続を待つだけの MCP サーバーを、`server.py` に書いてください。
      en: In `server.py`, write an MCP server that only starts and waits for a client.
    outline:
      ja: "`mcp.server` の `MCPServer` に名前を渡してサーバーを作り、最後に `run()` を呼びます。"
      en: Make the server by giving a name to `MCPServer`, from `mcp.server`. Call its `run()` last.
    walkthrough:
      ja: |
        ファイル一覧の上の「新しいファイル」を押して `server.py` と名前を付け、開いた**エディター**に書きます。保存は自動です。3 つの行は、SDK を読み込む、サーバーを作る、起動する、という意味です。

        ターミナルで `python server.py` を実行すると、何も表示されないまま止まって見えます。接続を待っている正常な状態です。**Ctrl+C** で止めます（そのとき出る `KeyboardInterrupt` は、止めたという印です）。
      en: |
        Press “New file”, name it `server.py`, and write in the **editor** that opens. It saves by itself. The three lines load the SDK, make the server and start it.

        If you run `python server.py` in the terminal, it shows nothing and seems stuck. That is right: it is waiting for a client. **Ctrl+C** stops it, and the `KeyboardInterrupt` only says that you did.
    solution:
      files:
        server.py: |
          from mcp.server import MCPServer

          mcp = MCPServer("calculator")

          mcp.run()
    checks:
      - says: {ja: "`server.py` がある。", en: "`server.py` exists."}
        file: server.py
      - says: {ja: サーバーが起動して、接続に応じる。, en: The server starts, and answers a client.}
        given: {folder: greeting}
        run: bash greet.sh python server.py
        advice:
          ja: エラーが出ていれば、最後の行が原因、`line` のあとの数が行番号です。何も出ていなければ、`mcp.run()` を最後の `()` まで書いたか確かめてください。
          en: If there is an error, its last line is the cause, and the number after `line` is the place. If there is none, check that you wrote `mcp.run()` with its `()`.
  - id: tool
    title: {ja: ツールを加える, en: Add a tool}
    task:
      ja: 数値 `a` と `b` の合計を返すツール `add` を加えてください。呼び出されるたびに、`a` と `b` を標準エラー出力に書きます。
      en: Add a tool `add` that returns the sum of the numbers `a` and `b`. On every call, it writes `a` and `b` to stderr.
    outline:
      ja: 引数に型を付けた関数を `run()` より前に書き、`@mcp.tool()` を付けます。ログは `print` に `file=sys.stderr` を渡して書きます。
      en: Before `run()`, write a function whose arguments have types, and put `@mcp.tool()` on it. For the log, give `print` the argument `file=sys.stderr`.
    walkthrough:
      ja: |
        - `@mcp.tool()` を付けた関数が、ツールになります。
        - `float`（数値）という型と `"""` で囲んだ説明文は、使い方としてクライアントに伝わります。
        - 標準出力は通信に使うので、ログは `sys.stderr` に書きます。

        `def` の下の 3 行は、先頭を半角スペース 4 つ分下げます。改行するとエディターが自動で下げるので、自分で打つ必要はありません。`mcp.run()` は、行頭から始めます。
      en: |
        - `@mcp.tool()` makes the function a tool.
        - The type `float` and the description in `"""` tell clients how to use it.
        - stdout carries the protocol, so the log goes to `sys.stderr`.

        The three lines under `def` are indented by four spaces. The editor adds those when you press Enter, so do not type them again. `mcp.run()` stays at the margin.
    solution:
      edits:
        - file: server.py
          old: "from mcp.server import MCPServer"
          new: "import sys\nfrom mcp.server import MCPServer"
        - file: server.py
          old: "mcp.run()"
          new: |-
            @mcp.tool()
            def add(a: float, b: float) -> float:
                """Add two numbers and return their sum."""
                print("add:", a, b, file=sys.stderr)
                return a + b

            mcp.run()
    live: {subject: server, server: server.py}
  - id: client
    title: {ja: クライアントから接続する, en: Connect a client}
    task:
      ja: "`server.py` を起動して接続し、ツールの名前を一覧表示するクライアントを、`client.py` に書いてください。"
      en: In `client.py`, write a client that starts `server.py`, connects to it, and prints the names of its tools.
    outline:
      ja: "`StdioServerParameters` にサーバーの起動コマンドを入れ、`async with Client(...)` で接続します。一覧は `await` を付けた `list_tools()` で受け取り、全体を `asyncio.run()` で動かします。"
      en: Put the server's command in `StdioServerParameters`, and connect with `async with Client(...)`. Await `list_tools()`, and run it all with `asyncio.run()`.
    walkthrough:
      ja: |
        ファイル一覧の上の「新しいファイル」ボタンで、`client.py` を作ります。

        - サーバーはクライアントが起動します。先に動かしておく必要はありません。
        - `async with` の中にいる間だけ、接続が続きます。
        - `await` は「返事が来るまで待つ」という意味です。

        最後の行は字下げしません（Backspace で行頭まで戻ります）。実行して `tool: add` と表示されれば成功です。

        `No module named 'mcp'` と出たら、`source .venv/bin/activate` をもう一度実行します。ターミナルを開き直すたびに必要です。
      en: |
        Make `client.py` with the “New file” button above the list of files.

        - The client starts the server. You need not run it first.
        - The connection lasts while you are inside `async with`.
        - `await` means “wait for the reply”.

        The last line is not indented: Backspace takes you back to the margin. When you run it, it prints `tool: add`.

        If you see `No module named 'mcp'`, run `source .venv/bin/activate` again. Every new terminal needs it.
    solution:
      files:
        client.py: |
          import asyncio
          from mcp import Client, StdioServerParameters

          server = StdioServerParameters(
              command="python", args=["server.py"])

          async def main():
              async with Client(server) as client:
                  listing = await client.list_tools()
                  for tool in listing.tools:
                      print("tool:", tool.name)

          asyncio.run(main())
      run: python client.py
    checks:
      - says: {ja: "`client.py` がある。", en: "`client.py` exists."}
        file: client.py
      - says: {ja: サーバーから受け取ったツール名を表示する。, en: It prints the tool names that the server sends.}
        given:
          files:
            server.py: |
              from mcp.server import MCPServer
              mcp = MCPServer("stand-in")
              mcp.tool(name="add")(lambda a, b: a + b)
              mcp.tool(name="FRESH")(lambda: "")
              mcp.run()
        run: sed -i.old "s/FRESH/$WORD/" server.py && python client.py
        prints: ["{{ WORD }}"]
        advice:
          ja: Viva は、毎回ちがう名前のツールを持つサーバーで試しています。ターミナルで `python client.py` を実行して、表示を確かめてください。
          en: Viva tries it on a server with a newly named tool each time. Run `python client.py` in the terminal, and read what it shows.
  - id: call
    title: {ja: ツールを呼び出す, en: Call the tool}
    task:
      ja: クライアントから `add` を呼び出し、返ってきた結果を表示してください。実行して、結果とサーバーのログの両方を確かめます。
      en: Have the client call `add` and print the result that comes back. Run it, and look for both the result and the server's log.
    outline:
      ja: "`call_tool()` に、ツール名と引数の辞書を渡します。結果の文字列は `content[0].text` に入っています。"
      en: Give `call_tool()` the tool's name and a dictionary of arguments. The result's text is in `content[0].text`.
    walkthrough:
      ja: |
        書き足す 2 行は、Backspace で字下げを 1 段戻して、先頭を `for` にそろえます。実行すると、次の 2 つが表示されます。

        - `add: 2.0 3.0` はサーバーのログです。呼び出しが届いた証拠になります。
        - `result: 5.0` は、クライアントが受け取った結果です。

        面接でも、この 2 つを見せて「本当に通信した」ことを示します。
      en: |
        Press Backspace once, to line the two new lines up with `for`. When you run it, look for two things.

        - `add: 2.0 3.0` is the server's log. It shows that the call arrived.
        - `result: 5.0` is what the client got back.

        In the interview too, these are how you show that the two really communicated.
    solution:
      edits:
        - file: client.py
          old: |2-
                    for tool in listing.tools:
                        print("tool:", tool.name)
          new: |2-
                    for tool in listing.tools:
                        print("tool:", tool.name)
                    result = await client.call_tool("add", {"a": 2, "b": 3})
                    print("result:", result.content[0].text)
      run: python client.py
    live: {subject: pair, server: server.py, client: client.py}
  - id: explain
    title: {ja: 確かめ方を説明する, en: Explain how you know}
    task:
      ja: 面接では、動かしたあとに「どう確かめたか」を聞かれます。何を実行し、どんな結果とログを見たかを、自分の言葉で説明してください。
      en: In the interview you are asked how you verified your work. Say in your own words what you ran, and which result and log you saw.
    explain: verification
