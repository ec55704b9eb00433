id: divide
order: 30
title: {ja: 割り算, en: Divide two numbers}
statement:
  server:
    ja: |
      割り算をする MCP サーバーを作ってください。

      - ツール名は `divide`、引数は数値の `a` と `b` です。`a` を `b` で割った商を、丸めずに返します。
      - `b` が 0 のときは、理由を添えて `isError` で断ります。サーバーは止めません。
      - 呼び出されるたびに、受け取った `a` と `b` を**標準エラー出力**（stderr）に書きます。
    en: |
      Write an MCP server that divides one number by another.

      - Its tool `divide` takes the numbers `a` and `b`, and returns `a` divided by `b`, unrounded.
      - When `b` is 0 it refuses with `isError` and an explanation, and keeps running.
      - On every call it writes the `a` and `b` it received to **stderr**.
  client:
    ja: |
      サーバーのツール `divide` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。同じフォルダーの `server.py`、`server.js`、`server.mjs` を起動してもかまいません。
      - 好きな数を `a` と `b` に入れて呼び出し、**返ってきた結果をそのまま表示**します。
    en: |
      Write an MCP client that calls a server's tool `divide`.

      - The command that starts the server comes as the client's arguments. Starting `server.py`, `server.js` or `server.mjs` in the same folder works too.
      - Call it with any numbers as `a` and `b`, and **print the result as it comes back**.
hints:
  - ja: 割る前に `b` が 0 かどうかを調べましょう。0 で割ると、Python では例外になり、JavaScript では `Infinity` になります。
    en: Test `b` before you divide. Dividing by 0 raises an exception in Python and gives `Infinity` in JavaScript.
  - ja: 「エラーです」という文字列を返すだけでは、クライアントには成功として届きます。
    en: A string that merely says "error" reaches the client as a success.
  - ja: "Python では `from mcp.server.mcpserver.exceptions import ToolError` を書いて `raise ToolError(\"理由\")` とします。Node では結果に `isError: true` を付けます。"
    en: "In Python, `raise ToolError(\"why\")` after `from mcp.server.mcpserver.exceptions import ToolError`. In Node, add `isError: true` to the result."
client_tool: divide
steps:
  - tool: divide
    repeat: 2
    values: {a: integer, b: small}
    arguments: {a: "{{ a }}", b: "{{ b }}"}
    numbers: ["{{ a / b }}"]
  - tool: divide
    values: {a: integer}
    arguments: {a: "{{ a }}", b: 0}
    refused: {ja: 0 での割り算, en: division by zero}
asks:
  value:
    prompt:
      ja: 動きましたね。では、`a` を {{ a * b }}、`b` を {{ b }} にして呼び出し、結果とログを見せてください。
      en: That works. Now call it with {{ a * b }} as `a` and {{ b }} as `b`, and show me the result and the log.
    step:
      tool: divide
      values: {a: integer, b: small}
      arguments: {a: "{{ a * b }}", b: "{{ b }}"}
      numbers: ["{{ a }}"]
  bad_input:
    prompt:
      ja: 今度は不正な入力です。`b` を 0 にして呼び出すと、どうなりますか。
      en: Now give it a bad input. What happens when `b` is 0?
    step:
      tool: divide
      arguments: {a: 7, b: 0}
      refused: {ja: 0 での割り算, en: division by zero}
  change:
    prompt:
      ja: 1 つ変更をお願いします。`a` と `b` の積を返すツール `multiply` を追加してください。
      en: One small change, please. Add a tool `multiply`, which returns `a` times `b`.
    step:
      tool: multiply
      values: {a: small, b: small}
      arguments: {a: "{{ a }}", b: "{{ b }}"}
      numbers: ["{{ a * b }}"]
