id: debug-python-3
order: 30
title: {ja: やることリスト（Python）, en: A to-do list (Python)}
summary: {ja: やることを 1 件追加して、その返事を表示するはずの、サーバーとクライアントです。, en: "This server and client should add one thing to do, and print the reply."}
language: python
task: todo
prints: "Added: Buy milk"
questions: [q07, q16]
fault:
  - {file: server.py, old: "\n\n@mcp.tool()\ndef add_todo(", new: "\n\ndef add_todo("}
hint:
  ja: "`Tools:` の行は、サーバーが公開しているツールの一覧です。一覧にある関数と、ない関数の書き方を見比べましょう。"
  en: The `Tools:` line lists what the server offers. Compare the function that is listed with the one that is not.
lesson:
  ja: 関数を書いただけでは、ツールになりません。`@mcp.tool()` を付けた関数だけが登録され、`tools/list` に載ります。
  en: A function is not a tool by itself. Only one with `@mcp.tool()` above it is registered, and appears in `tools/list`.
symptom: {ja: ツールが見つからないというエラーが出た。, en: An error said that the tool was unknown.}
cause: {ja: 関数がツールとして登録されていなかった。, en: The function was not registered as a tool.}
fix: {ja: デコレーターを付けた。, en: I added the decorator.}
answer:
  ja: 実行すると `Unknown tool` と出て、ツールが見つからないというエラーになりました。一覧にも `add_todo` がありませんでした。原因は、関数がツールとして登録されていなかったことです。関数の上にデコレーターの `@mcp.tool()` を付けました。もう一度実行して、一覧に載り、追加もできることを確認しました。
  en: When I ran it, I got the error `Unknown tool`, and `add_todo` was missing from the list. The cause was that the function was not registered as a tool. I added the decorator `@mcp.tool()` above it. I ran it again and confirmed that the tool is listed and works.
