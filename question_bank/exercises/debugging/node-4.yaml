id: debug-node-4
order: 140
title: {ja: やることリスト（Node）, en: A to-do list (Node)}
summary: {ja: やることを 1 件追加して、その返事を表示するはずの、サーバーとクライアントです。, en: "This server and client should add one thing to do, and print the reply."}
language: node
task: todo
prints: "Added: Buy milk"
questions: [q13, q16]
fault:
  - {file: client.mjs, old: 'name: "add_todo"', new: 'name: "addTodo"'}
hint:
  ja: "`ProtocolError` の行に出ている名前を、`Tools:` の一覧と見比べましょう。"
  en: Compare the name on the `ProtocolError` line with the `Tools:` list.
lesson:
  ja: ツールの名前は、1 文字も違わずに一致している必要があります。迷ったら、`tools/list` でサーバー自身に聞くのが確実です。
  en: A tool's name must match to the letter. When in doubt, ask the server itself with `tools/list`.
symptom: {ja: ツールが見つからないというエラーが出た。, en: An error said that the tool was not found.}
cause: {ja: 呼び出すツールの名前が間違っていた。, en: The client called the tool by a wrong name.}
fix: {ja: ツールの名前を直した。, en: I corrected the tool's name.}
answer:
  ja: 実行すると、`addTodo` というツールが見つからないというエラーが出ました。一覧には `add_todo` とあり、クライアントが呼び出すツールの名前が間違っていたのが原因です。ツールの名前を `add_todo` に直しました。もう一度実行して、追加できることを確認しました。
  en: When I ran it, an error said that the tool `addTodo` was not found. The list shows `add_todo`, so the client was calling it by a wrong name. I corrected the tool's name in the client. I ran it again and confirmed that the item is added.
