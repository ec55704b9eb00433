id: debug-python-5
order: 50
title: {ja: あいさつ その 1（Python）, en: "A greeting, 1 (Python)"}
summary: {ja: Sakura さんへのあいさつを表示するはずの、サーバーとクライアントです。, en: This server and client should print a greeting for Sakura.}
language: python
task: greet
prints: "Hello, Sakura!"
questions: [q17]
fault:
  - {file: server.py, old: "    return f\"Hello", new: "    return\u3000f\"Hello"}
hint:
  ja: "`python server.py` だけを実行すると、サーバーのエラーだけを読めます。行番号と、`^` が指している場所を見ましょう。"
  en: Run `python server.py` alone to see only the server's error. Look at the line number, and at where the `^` points.
lesson:
  ja: "`U+3000` は全角スペースです。日本語入力をオンにしたままスペースキーを押すと入ります。コードの空白や記号は、必ず半角で書きます。"
  en: "`U+3000` is a full-width space, which the space bar types while Japanese input is on. Spaces and punctuation in code must be the ordinary, half-width ones."
symptom: {ja: 構文エラーが出た。, en: There was a syntax error.}
cause: {ja: コードに全角スペースが入っていた。, en: The code had a full-width space in it.}
fix: {ja: 半角スペースに直した。, en: I replaced it with an ordinary space.}
answer:
  ja: 実行すると、サーバーで `SyntaxError` という構文エラーが出ました。示された行を見ると、`return` のあとに全角スペースが入っていたのが原因でした。これを半角スペースに直しました。もう一度実行して、あいさつが表示されることを確認しました。
  en: When I ran it, the server stopped with a syntax error. On the line that it named, the code had a full-width space after `return`. I replaced it with an ordinary space. I ran it again and confirmed that the greeting is shown.
