# What all the drills in debugging/ share.
languages:
  python:
    server: server.py
    client: client.py
    installed: {pip: [mcp]}
    run: |
      source .venv/bin/activate
      python client.py
    brief:
      ja: |
        ところが、どこか 1 か所が壊れています。

        SDK は仮想環境にインストール済みです。`source .venv/bin/activate` のあと、`python client.py` で動かせます。
      en: |
        But one thing in them is broken.

        The SDK is installed in the virtual environment. Type `source .venv/bin/activate`, and then `python client.py`.
  node:
    server: server.mjs
    client: client.mjs
    installed: {npm: ["@modelcontextprotocol/server", "@modelcontextprotocol/client", zod]}
    run: node client.mjs
    brief:
      ja: |
        ところが、どこか 1 か所が壊れています。

        SDK はインストール済みです。`node client.mjs` で動かせます。
      en: |
        But one thing in them is broken.

        The SDK is installed. Run them with `node client.mjs`.
fix:
  title: {ja: 原因を見つけて直す, en: Find the fault and fix it}
  task:
    ja: |
      1. まず自分で実行して、表示をよく読みます。
      2. 原因を見つけて直します。
      3. もう一度実行して、結果とサーバーのログを確かめます。

      症状はあとで説明するので、覚えておいてください。
    en: |
      1. Run it yourself first, and read what it shows.
      2. Find the cause and fix it.
      3. Run it again, and look at the result and the server's log.

      Remember the symptom: you will explain it afterwards.
result: {ja: クライアントを実行すると、正しい結果が表示される。, en: Running the client prints the right result.}
explain:
  title: {ja: 何が起きていたか説明する, en: Explain what was wrong}
  task:
    ja: いま直した不具合について、どんな症状だったか、原因は何だったか、どう直したか、直ったことをどう確かめたかを説明してください。
    en: Explain the fault that you just fixed. What was the symptom, what was the cause, how did you fix it, and how did you verify the fix?
probes:
  symptom: {ja: 最初に実行したとき、画面には何が表示されましたか。, en: What did you see when you first ran it?}
  cause: {ja: コードのどこが、なぜいけなかったのですか。, en: "Which part of the code was wrong, and why?"}
  fix: {ja: どこをどう書き換えましたか。, en: What exactly did you change?}
verified:
  id: verified
  text: {ja: もう一度実行して、動くことを確認した。, en: I ran it again to check the result.}
  probe: {ja: 直ったことを、何を見て確かめましたか。, en: What did you look at to be sure that it was fixed?}
