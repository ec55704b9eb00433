id: debug-node-1
order: 110
title: {ja: 足し算 その 1（Node）, en: "Adding, 1 (Node)"}
summary: {ja: 2 と 3 を足して 5 と表示し、サーバーのログも見えるはずの、サーバーとクライアントです。, en: "This server and client should add 2 and 3, and show both the server's log and 5."}
language: node
task: add
prints: "5"
questions: [q18, q05]
fault:
  - {file: server.mjs, old: "      // stdout carries the protocol, so logs go to stderr.\n      console.error(", new: "      console.log("}
hint:
  ja: 答えは合っていますが、サーバーが書いているはずのログはどこへ行ったのでしょうか。stdio のサーバーで、標準出力は何に使われていますか。
  en: The answer is right, but where did the server's log line go? What does a stdio server use its stdout for?
lesson:
  ja: "`console.log` は標準出力に書くので、JSON-RPC のメッセージに混ざります。読み飛ばしてくれるクライアントもありますが、接続を切るものもあります。ログは `console.error` で標準エラー出力に書きます。"
  en: "`console.log` writes to stdout, in among the JSON-RPC messages. Some clients skip such a line, and others disconnect. Log to stderr, with `console.error`."
symptom: {ja: サーバーのログが表示されなかった。, en: The server's log did not appear.}
cause: {ja: ログを標準出力に書いていた。, en: The log was written to stdout.}
fix: {ja: ログを標準エラー出力に書くようにした。, en: I made it log to stderr.}
answer:
  ja: 結果は出るのに、サーバーのログが表示されませんでした。原因は、`console.log` でログを標準出力に書いていて、通信に混ざっていたことです。`console.error` に変えて、ログを標準エラー出力に書くようにしました。もう一度実行して、ログと結果の両方が出ることを確認しました。
  en: The result was shown, but the server's log did not appear. The cause was that `console.log` wrote the log to stdout, where it mixed with the protocol. I changed it to `console.error`, so that it logs to stderr. I ran it again and confirmed that both the log and the result appear.
