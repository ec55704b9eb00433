id: average
order: 35
title: {ja: 平均, en: The average of a list}
statement:
  server:
    ja: |
      数の平均を求める MCP サーバーを作ってください。

      - ツール名は `average`、引数は数値の配列 `numbers` です。平均を、丸めずに返します。
      - 配列が空のときは、理由を添えて `isError` で断ります。
      - 呼び出されるたびに、受け取った `numbers` の中身を**標準エラー出力**（stderr）に書きます。
    en: |
      Write an MCP server that averages numbers.

      - Its tool `average` takes `numbers`, an array of numbers, and returns their mean, unrounded.
      - It refuses an empty array with `isError` and an explanation.
      - On every call it writes the `numbers` it received to **stderr**.
  client:
    ja: |
      サーバーのツール `average` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。同じフォルダーの `server.py`、`server.js`、`server.mjs` を起動してもかまいません。
      - 好きな数の配列を `numbers` に入れて呼び出し、**返ってきた結果をそのまま表示**します。
    en: |
      Write an MCP client that calls a server's tool `average`.

      - The command that starts the server comes as the client's arguments. Starting `server.py`, `server.js` or `server.mjs` in the same folder works too.
      - Call it with any array as `numbers`, and **print the result as it comes back**.
hints:
  - ja: "配列の引数は、Python なら `numbers: list[float]`、Node なら `z.array(z.number())` で宣言します。"
    en: "Declare an array with `numbers: list[float]` in Python or `z.array(z.number())` in Node."
  - ja: 平均は、合計を個数で割ったものです。個数は呼び出しごとに変わります。
    en: The mean is the sum divided by the count, and the count differs from call to call.
  - ja: "空の配列は、割る前に断ります。Python なら `raise ToolError(\"理由\")`、Node なら `isError: true` を付けた結果を使います。"
    en: "Refuse an empty array before you divide, with `raise ToolError(\"why\")` in Python or a result with `isError: true` in Node."
client_tool: average
steps:
  - tool: average
    values: {a: integer, b: integer}
    arguments: {numbers: ["{{ a }}", "{{ b }}"]}
    numbers: ["{{ (a + b) / 2 }}"]
  - tool: average
    values: {a: integer, b: integer, c: integer, d: small}
    arguments: {numbers: ["{{ a }}", "{{ b }}", "{{ c }}", "{{ d }}"]}
    numbers: ["{{ (a + b + c + d) / 4 }}"]
  - tool: average
    arguments: {numbers: []}
    refused: {ja: 空の配列, en: an empty array}
asks:
  value:
    prompt:
      ja: 動きましたね。では、{{ a }} と {{ b }} の 2 つで呼び出し、結果とログを見せてください。
      en: That works. Now call it with {{ a }} and {{ b }}, and show me the result and the log.
    step:
      tool: average
      values: {a: integer, b: small}
      arguments: {numbers: ["{{ a }}", "{{ b }}"]}
      numbers: ["{{ (a + b) / 2 }}"]
  bad_input:
    prompt:
      ja: 今度は不正な入力です。空の配列を渡すと、どうなりますか。
      en: Now give it a bad input. What happens with an empty array?
    step:
      tool: average
      arguments: {numbers: []}
      refused: {ja: 空の配列, en: an empty array}
  change:
    prompt:
      ja: 1 つ変更をお願いします。配列 `numbers` の合計を返すツール `total` を追加してください。
      en: One small change, please. Add a tool `total`, which returns the sum of the array `numbers`.
    step:
      tool: total
      values: {a: integer, b: integer, c: small}
      arguments: {numbers: ["{{ a }}", "{{ b }}", "{{ c }}"]}
      numbers: ["{{ a + b + c }}"]
