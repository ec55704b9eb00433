id: debug-python-1
order: 10
title: {ja: 足し算（Python）, en: Adding (Python)}
summary: {ja: 2 と 3 を足して 5 と表示するはずの、サーバーとクライアントです。, en: "This server and client should add 2 and 3, and print 5."}
language: python
task: add
prints: "5"
questions: [q17]
fault:
  - {file: server.py, old: "    mcp.run()\n", new: "    mcp.run\n"}
hint:
  ja: "`Connection closed` は、サーバーが先に終了したという意味です。`python server.py` だけを実行してみましょう。正常なサーバーは、入力を待ち続けます（Ctrl+C で止めます）。"
  en: "`Connection closed` means that the server ended first. Try `python server.py` alone. A sound server keeps waiting for input (Ctrl+C stops it)."
lesson:
  ja: 関数は、名前のあとに `()` を付けて初めて実行されます。`mcp.run` と書くだけでは何も起きず、サーバーはエラーも出さずに終了します。
  en: A function runs only when `()` follows its name. A bare `mcp.run` does nothing, so the server ends without even an error.
symptom: {ja: 接続が切れるエラーが出た。, en: The connection was closed with an error.}
cause: {ja: サーバーが起動していなかった。, en: The server was never started.}
fix: {ja: かっこを付けて直した。, en: I added the parentheses.}
answer:
  ja: クライアントを実行すると、`Connection closed` というエラーが出て接続が切れました。原因は、`mcp.run` にかっこがなく、サーバーが起動しないまま終了していたことです。かっこを付けて `mcp.run()` に直しました。もう一度実行して、結果の 5 とサーバーのログが出ることを確認しました。
  en: When I ran the client, it failed with the error `Connection closed`. The cause was that `mcp.run` had no parentheses, so the server ended without ever starting. I added the parentheses to make it `mcp.run()`. I ran it again and confirmed that it shows the result 5 and the server's log.
