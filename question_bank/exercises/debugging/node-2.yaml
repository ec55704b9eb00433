id: debug-node-2
order: 120
title: {ja: 足し算 その 2（Node）, en: "Adding, 2 (Node)"}
summary: {ja: 2 と 3 を送り、その合計の 5 を表示するはずの、サーバーとクライアントです。, en: "This server and client should send 2 and 3, and print their sum, 5."}
language: node
task: add
prints: "5"
questions: [q04, q07]
fault:
  - {file: client.mjs, old: "{ a: 2, b: 3 }", new: '{ a: "2", b: "3" }'}
hint:
  ja: エラーの `expected` はサーバーが求めたもの、`received` は実際に届いたものです。サーバーの `inputSchema` と、クライアントが送る値を見比べましょう。
  en: In the error, `expected` is what the server wants and `received` is what it got. Compare the server's `inputSchema` with the values that the client sends.
lesson:
  ja: JSON では、`2` は数値、`"2"` は文字列で、別のものです。SDK は引数を `inputSchema` と照らし合わせ、合わなければツールを実行せずに断ります。
  en: In JSON, `2` is a number and `"2"` is a string. The SDK holds the arguments against `inputSchema`, and refuses a call that does not fit without running the tool.
symptom: {ja: 引数が正しくないというエラーが出た。, en: An error said that the arguments were invalid.}
cause: {ja: 数値ではなく文字列を送っていた。, en: The client sent strings instead of numbers.}
fix: {ja: 数値を送るように直した。, en: I made it send numbers.}
answer:
  ja: 実行すると、引数が正しくないという検証エラーが出ました。原因は、クライアントが数値ではなく文字列を送っていたことです。引用符を外して、数値を送るように直しました。もう一度実行して、サーバーのログと 5 という結果が出ることを確認しました。
  en: When I ran it, a validation error said that the arguments were invalid. The cause was that the client sent strings instead of numbers. I removed the quotes so that it sends numbers. I ran it again and confirmed that the server logs the call and the result is 5.
