id: todo
order: 40
title: {ja: やることリスト, en: A to-do list}
statement:
  server:
    ja: |
      やることを覚えておく MCP サーバーを作ってください。保存先はメモリ上のリストでかまいません。

      - `add_todo(title)` は、やることを 1 件追加し、追加したことを伝える文を返します。`title` は文字列です。
      - `list_todos()` は、これまでに追加した `title` をすべて返します。
      - 受け取った `title` を**標準エラー出力**（stderr）に書きます。
    en: |
      Write an MCP server that remembers things to do. A list in memory is enough.

      - `add_todo(title)` adds one item, and returns a sentence that says so. `title` is a string.
      - `list_todos()` returns every `title` added so far.
      - Write the `title` you received to **stderr**.
  client:
    ja: |
      サーバーのツール `add_todo` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。同じフォルダーの `server.py`、`server.js`、`server.mjs` を起動してもかまいません。
      - 好きな文字列を `title` に入れて呼び出し、**返ってきた結果をそのまま表示**します。
    en: |
      Write an MCP client that calls a server's tool `add_todo`.

      - The command that starts the server comes as the client's arguments. Starting `server.py`, `server.js` or `server.mjs` in the same folder works too.
      - Call it with any string as `title`, and **print the result as it comes back**.
hints:
  - ja: 1 つのサーバーに、ツールはいくつでも登録できます。
    en: One server can have as many tools as you like.
  - ja: リストは関数の外で作りましょう。関数の中で作ると、呼び出すたびに空に戻ります。
    en: Create the list outside the functions. One created inside starts empty on every call.
  - ja: 引数のないツールは、Python なら引数のない関数にします。Node なら `inputSchema` を省きます。
    en: A tool without parameters is a function without parameters in Python. In Node, leave out `inputSchema`.
client_tool: add_todo
values: {first: word, second: word}
steps:
  - tool: add_todo
    arguments: {title: "{{ first }}"}
  - tool: add_todo
    arguments: {title: "{{ second }}"}
  - tool: list_todos
    contains: ["{{ first }}", "{{ second }}"]
asks:
  value:
    prompt:
      ja: 動きましたね。では、`title` を「{{ word }}」にして呼び出し、結果とログを見せてください。
      en: That works. Now call it with “{{ word }}” as `title`, and show me the result and the log.
    step:
      tool: add_todo
      values: {word: word}
      arguments: {title: "{{ word }}"}
  bad_input:
    prompt:
      ja: 今度は不正な入力です。`title` に、文字列ではなく数値の 12345 を渡すと、どうなりますか。
      en: Now give it a bad input. What happens when `title` is the number 12345, and not a string?
    step:
      tool: add_todo
      arguments: {title: 12345}
      refused: {ja: 文字列でない値, en: a value that is not a string}
  change:
    prompt:
      ja: 1 つ変更をお願いします。`title` が空の文字列のときは、`add_todo` が理由を添えて `isError` で断るようにしてください。
      en: One small change, please. Make `add_todo` refuse an empty `title`, with `isError` and an explanation.
    step:
      tool: add_todo
      arguments: {title: ""}
      refused: {ja: 空の文字列, en: an empty string}
