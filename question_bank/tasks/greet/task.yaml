id: greet
order: 20
title: {ja: あいさつ, en: A greeting}
statement:
  server:
    ja: |
      名前を受け取ってあいさつを返す MCP サーバーを作ってください。

      - ツール名は `greet`、引数は文字列の `name` です。
      - 受け取った名前をそのまま含むあいさつを返します。言葉づかいは自由です。
      - 呼び出されるたびに、受け取った `name` を**標準エラー出力**（stderr）に書きます。
    en: |
      Write an MCP server that greets a person by name.

      - Its tool `greet` takes the string `name`.
      - It returns a greeting, in any words, that holds the name exactly as it came.
      - On every call it writes the `name` it received to **stderr**.
  client:
    ja: |
      サーバーのツール `greet` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。同じフォルダーの `server.py`、`server.js`、`server.mjs` を起動してもかまいません。
      - 好きな名前を `name` に入れて呼び出し、**返ってきた結果をそのまま表示**します。
    en: |
      Write an MCP client that calls a server's tool `greet`.

      - The command that starts the server comes as the client's arguments. Starting `server.py`, `server.js` or `server.mjs` in the same folder works too.
      - Call it with any `name`, and **print the result as it comes back**.
hints:
  - ja: "引数の型は、Python なら `name: str`、Node なら `z.string()` で宣言します。"
    en: "Declare the parameter's type with `name: str` in Python or `z.string()` in Node."
  - ja: あいさつは表示するのではなく、`return` で返します。クライアントに届くのは戻り値です。
    en: Return the greeting instead of printing it. The return value is what reaches the client.
  - ja: "Node では、文字列を `{ content: [{ type: \"text\", text: ... }] }` の形に包んで返します。"
    en: "In Node, wrap the string as `{ content: [{ type: \"text\", text: ... }] }`."
client_tool: greet
steps:
  - tool: greet
    repeat: 2
    values: {name: word}
    arguments: {name: "{{ name }}"}
    contains: ["{{ name }}"]
asks:
  value:
    prompt:
      ja: 動きましたね。では、`name` を「{{ word }}」にして呼び出し、結果とログを見せてください。
      en: That works. Now call it with “{{ word }}” as `name`, and show me the result and the log.
    step:
      tool: greet
      values: {word: word}
      arguments: {name: "{{ word }}"}
      contains: ["{{ word }}"]
  bad_input:
    prompt:
      ja: 今度は不正な入力です。`name` に、文字列ではなく数値の 12345 を渡すと、どうなりますか。
      en: Now give it a bad input. What happens when `name` is the number 12345, and not a string?
    step:
      tool: greet
      arguments: {name: 12345}
      refused: {ja: 文字列でない値, en: a value that is not a string}
  change:
    prompt:
      ja: 1 つ変更をお願いします。`name` を受け取り、その名前を含む別れのあいさつを返すツール `farewell` を追加してください。
      en: One small change, please. Add a tool `farewell`, which takes `name` and returns a goodbye that holds it.
    step:
      tool: farewell
      values: {word: word}
      arguments: {name: "{{ word }}"}
      contains: ["{{ word }}"]
