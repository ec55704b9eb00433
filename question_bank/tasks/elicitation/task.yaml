id: elicitation
order: 160
course: true
title: {ja: 削除の前に確認する, en: Asking before deleting}
statement:
  server:
    ja: |
      メモを消す前に、ユーザーに確認する MCP サーバーを作ってください。

      - ツール `save_note(name, text)` は、メモをメモリ上の辞書に保存し、`name` を**標準エラー出力**（stderr）に書きます。
      - ツール `list_notes()` は、名前の一覧を返します。
      - ツール `delete_note(name)` は、**エリシテーション**でユーザーに確認します。メッセージには `name` を入れ、フォームには真偽値の項目 `confirm` を 1 つ置きます。
      - 答えが `accept` で、`confirm` が真のときだけ削除します。`decline` や `cancel` のときは残します。

      以前の仕様のようにサーバーから要求を送る方法でも、現行の仕様（2026-07-28）の `input_required` を返す方法でもかまいません。
    en: |
      Write an MCP server that asks the user before it deletes a note.

      - The tool `save_note(name, text)` keeps a note in a dictionary in memory, and writes `name` to **stderr**.
      - The tool `list_notes()` returns the names.
      - The tool `delete_note(name)` asks the user by **elicitation**. The message holds `name`, and the form has one boolean field, `confirm`.
      - Delete only if the answer is `accept` and `confirm` is true. Keep the note on `decline` and `cancel`.

      The server may send a request of its own, as in the older era, or return `input_required`, as in the current one (2026-07-28).
  client:
    ja: |
      サーバーのツール `delete_note` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。
      - `name` に好きな値を入れて呼び出し、**返ってきた結果をそのまま表示**します。
      - 自分のサーバーと組み合わせるには、確認に答えるコールバックが必要です。動作確認の間は入力ができないので、決まった答えを返します。
    en: |
      Write an MCP client that calls a server's tool `delete_note`.

      - The command that starts the server comes as the client's arguments.
      - Call it with any `name`, and **print the result as it comes back**.
      - To run with your own server, it needs a callback that answers the question. Nobody can type during a check, so give a fixed answer.
hints:
  - ja: Python 2.x では、`Elicit(メッセージ, モデル)` を返す関数を `Resolve` に渡します。1.x では `await ctx.elicit(...)` です。
    en: In Python 2.x, give `Resolve` a function that returns `Elicit(message, Model)`. In 1.x it is `await ctx.elicit(...)`.
  - ja: Node では `inputRequired.elicit(...)` で尋ね、`inputResponse(...)` の `action` と `content` を読みます。断られたのに尋ね直さないようにします。
    en: In Node, ask with `inputRequired.elicit(...)`, and read `action` and `content` from `inputResponse(...)`. Do not ask again after a refusal.
  - ja: "`accept` は、フォームを送信したという意味です。`confirm` が偽のまま送信されることもあります。"
    en: "`accept` means that the form was sent. It may be sent with `confirm` still false."
client_tool: delete_note
values: {note: word, other: word}
steps:
  - tool: save_note
    arguments: {name: "{{ note }}", text: first}
  - tool: save_note
    arguments: {name: "{{ other }}", text: second}
  - tool: delete_note
    arguments: {name: "{{ note }}"}
    elicitation: {about: ["{{ note }}"], action: decline}
    may_refuse: true
  - tool: list_notes
    contains: ["{{ note }}"]
    rule: {ja: ユーザーが断ったときは、メモを残す必要があります。, en: The note must stay when the user declines.}
  - tool: delete_note
    arguments: {name: "{{ note }}"}
    elicitation: {about: ["{{ note }}"], action: cancel}
    may_refuse: true
  - tool: list_notes
    contains: ["{{ note }}"]
    rule: {ja: ユーザーがキャンセルしたときは、メモを残す必要があります。, en: The note must stay when the user cancels.}
  - tool: delete_note
    arguments: {name: "{{ note }}"}
    elicitation: {about: ["{{ note }}"], action: accept, content: {confirm: false}}
    may_refuse: true
  - tool: list_notes
    contains: ["{{ note }}"]
    rule: {ja: 答えの `confirm` が偽のときは、メモを残す必要があります。, en: The note must stay when `confirm` is false.}
  - tool: delete_note
    arguments: {name: "{{ note }}"}
    elicitation: {about: ["{{ note }}"], action: accept, content: {confirm: true}}
  - tool: list_notes
    contains: ["{{ other }}"]
    lacks: ["{{ note }}"]
    rule: {ja: ユーザーが承認したら、そのメモだけを削除する必要があります。, en: "Once the user confirms, that note must go, and no other."}
