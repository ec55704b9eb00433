id: debug-python-4
order: 40
title: {ja: 平均（Python）, en: An average (Python)}
summary: {ja: 70、80、96 の平均を 82 と表示するはずの、サーバーとクライアントです。, en: "This server and client should print 82, the average of 70, 80 and 96."}
language: python
task: average
prints: "82"
questions: [q13, q17]
fault:
  - {file: client.py, old: result = await client.call_tool(, new: result = client.call_tool(}
hint:
  ja: サーバーのログが出ていないので、呼び出しはまだ届いていません。エラーの最後の数行を読み、うまく動いている `list_tools` の行と見比べましょう。
  en: The server logged nothing, so the call never reached it. Read the error's last lines, and compare with the `list_tools` line, which works.
lesson:
  ja: "`call_tool` は非同期の関数です。`await` を付けないと要求は送られず、結果ではなく「これから行う処理」（コルーチン）が返ります。"
  en: "`call_tool` is asynchronous. Without `await` no request is sent, and you get work yet to be done (a coroutine) instead of its result."
symptom: {ja: クライアントでエラーが出た。, en: The client failed with an error.}
cause: {ja: 非同期の呼び出しの結果を待っていなかった。, en: The client did not wait for the asynchronous call.}
fix: {ja: await を付けた。, en: I added await.}
answer:
  ja: クライアントを実行すると、コルーチンには `content` がないというエラーが出ました。原因は、非同期の `call_tool` を呼び出したのに、結果を待っていなかったことです。呼び出しの前に `await` を付けました。もう一度実行して、サーバーのログと 82 という結果が出ることを確認しました。
  en: The client failed with an error saying that a coroutine has no `content`. The cause was that `call_tool` is asynchronous and the client did not wait for it. I added `await` before the call. I ran it again and confirmed that the server logs the call and the result is 82.
