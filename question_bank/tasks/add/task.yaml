id: add
order: 10
title: {ja: 足し算, en: Add two numbers}
statement:
  server:
    ja: |
      2 つの数を足す MCP サーバーを作ってください。

      - ツール名は `add`、引数は数値の `a` と `b` です。合計を返します。
      - 呼び出されるたびに、受け取った `a` と `b` を**標準エラー出力**（stderr）に書きます。

      Viva は動作確認のたびに新しい数を選んで 3 回呼び出し、答えとログを確かめます。
    en: |
      Write an MCP server that adds two numbers.

      - Its tool `add` takes the numbers `a` and `b`, and returns their sum.
      - On every call it writes the `a` and `b` it received to **stderr**.

      Viva calls it three times with numbers drawn for that check, and looks at the answers and the log.
  client:
    ja: |
      サーバーのツール `add` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。同じフォルダーの `server.py`、`server.js`、`server.mjs` を起動してもかまいません。
      - 好きな数を `a` と `b` に入れて呼び出し、**返ってきた結果をそのまま表示**します。

      Viva のサーバーは毎回ちがう確認用の数を返します。それが表示されれば、本当に通信した証拠になります。
    en: |
      Write an MCP client that calls a server's tool `add`.

      - The command that starts the server comes as the client's arguments. Starting `server.py`, `server.js` or `server.mjs` in the same folder works too.
      - Call it with any numbers as `a` and `b`, and **print the result as it comes back**.

      Viva's server returns a different check number each time. Printing it shows that the call really happened.
hints:
  - ja: サーバーを作る、ツールを登録する、サーバーを起動する、の 3 段階で考えましょう。
    en: "There are three steps: create the server, register the tool, run the server."
  - ja: Python では `from mcp.server import MCPServer` でサーバーを作り、関数に `@mcp.tool()` を付けます。Node では `server.registerTool()` を使います。
    en: In Python, create it with `from mcp.server import MCPServer` and put `@mcp.tool()` on a function. In Node, use `server.registerTool()`.
  - ja: ログは `print(a, b, file=sys.stderr)` や `console.error(a, b)` で書きます。標準出力は通信専用です。
    en: Log with `print(a, b, file=sys.stderr)` or `console.error(a, b)`. stdout belongs to the protocol.
client_tool: add
steps:
  - tool: add
    repeat: 3
    values: {a: integer, b: integer}
    arguments: {a: "{{ a }}", b: "{{ b }}"}
    numbers: ["{{ a + b }}"]
asks:
  value:
    prompt:
      ja: 動きましたね。では、`a` を {{ a }}、`b` を {{ b }} にして呼び出し、結果とログを見せてください。
      en: That works. Now call it with {{ a }} as `a` and {{ b }} as `b`, and show me the result and the log.
    step:
      tool: add
      values: {a: integer, b: small}
      arguments: {a: "{{ a }}", b: "{{ b }}"}
      numbers: ["{{ a + b }}"]
  bad_input:
    prompt:
      ja: 今度は不正な入力です。`a` に、数ではなく文字列の「abc」を渡すと、どうなりますか。
      en: Now give it a bad input. What happens when `a` is the string “abc”, and not a number?
    step:
      tool: add
      arguments: {a: abc, b: 1}
      refused: {ja: 数でない値, en: a value that is not a number}
  change:
    prompt:
      ja: 1 つ変更をお願いします。`a` から `b` を引いた差を返すツール `subtract` を追加してください。
      en: One small change, please. Add a tool `subtract`, which returns `a` minus `b`.
    step:
      tool: subtract
      values: {a: integer, b: small}
      arguments: {a: "{{ a }}", b: "{{ b }}"}
      numbers: ["{{ a - b }}"]
