id: debug-python-6
order: 60
title: {ja: あいさつ その 2（Python）, en: "A greeting, 2 (Python)"}
summary: {ja: 名前を送り、返ってきたあいさつを表示するはずの、サーバーとクライアントです。, en: "This server and client should send a name, and print the greeting that comes back."}
language: python
task: greet
prints: "Hello, Sakura!"
questions: [q13, q11]
fault:
  - {file: client.py, old: 'sys.argv[1:] or ["python", "server.py"]', new: '["python", "sever.py"]'}
hint:
  ja: 上へスクロールして、エラーの 1 行目を読みましょう。そこに出ている名前を、`ls` の結果と 1 文字ずつ見比べます。
  en: Scroll up and read the very first line of the error. Compare the name in it with what `ls` shows, letter by letter.
lesson:
  ja: stdio では、クライアントがサーバーを起動します。ファイル名が違うとサーバーは起動せず、クライアントには「接続が切れた」としか分かりません。本当の原因は、その前の行に出ています。
  en: Over stdio, the client starts the server. With a wrong file name the server never starts, and all the client knows is that the connection closed. The real cause is printed before that.
symptom: {ja: ファイルを開けないというエラーが出た。, en: An error said that a file could not be opened.}
cause: {ja: サーバーのファイル名が間違っていた。, en: The server's file name was wrong.}
fix: {ja: 正しいファイル名に直した。, en: I corrected the file name.}
answer:
  ja: 実行すると、ファイルを開けないというエラーが出て、接続が切れました。原因は、クライアントに書いたサーバーのファイル名が `sever.py` と間違っていたことです。正しいファイル名の `server.py` に直しました。もう一度実行して、サーバーのログとあいさつが出ることを確認しました。
  en: When I ran it, an error said that a file could not be opened, and the connection closed. The cause was that the client had the server's file name wrong, as `sever.py`. I corrected the file name to `server.py`. I ran it again and confirmed that the server's log and the greeting appear.
