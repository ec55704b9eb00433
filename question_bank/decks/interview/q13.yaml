id: q13
topic: client
title:
  ja: クライアントの作り方
  en: Writing a client

prompt:
  ja: MCP クライアントを自作して、サーバーを使うところまで進めます。どんな手順になりますか。
  en: What are the steps to write your own MCP client and use a server from it?
spoken:
  ja: エムシーピークライアントを自作して、サーバーを使うところまで進めます。どんな手順になりますか。
  en: What are the steps to write your own M C P client and use a server from it?
wordings:
  - prompt:
      ja: 自分で書く MCP クライアントは、起動してからツールの結果を受け取るまでに、何をどの順で行いますか。
      en: From starting up to getting a tool's result, what does an MCP client of your own do, and in what order?
    spoken:
      ja: 自分で書くエムシーピークライアントは、起動してからツールの結果を受け取るまでに、何をどの順で行いますか。
      en: From starting up to getting a tool's result, what does an M C P client of your own do, and in what order?
  - prompt:
      ja: MCP サーバーのツールを使う、最小限のクライアントを書くとします。処理の流れを説明してください。
      en: Say you are writing the smallest client that uses an MCP server's tools. Describe what it does, step by step.
    spoken:
      ja: エムシーピーサーバーのツールを使う、最小限のクライアントを書くとします。処理の流れを説明してください。
      en: Say you are writing the smallest client that uses an M C P server's tools. Describe what it does, step by step.

answer:
  ja: まず、SDK を使ってクライアントを作ります。次に、stdio なら起動コマンド、HTTP なら URL を指定してサーバーに接続します。以前の仕様のサーバーとは、ここで `initialize` による初期化を行います。つながったら `tools/list` でツールの一覧を取得し、`tools/call` でツールを呼び出して、結果を表示します。最後に接続を閉じます。
  en: First I create a client with the SDK. Then I connect to the server, with a launch command for stdio or a URL for HTTP. With a server on the earlier protocol, `initialize` happens here. Once connected, I list the tools with `tools/list`, call one with `tools/call` and show the result. Finally I close the connection.

points:
  - id: sdk
    text:
      ja: SDK を使ってクライアントを作る。
      en: You create a client with the SDK.
    essential: false
    probe:
      ja: 通信の処理を一から書かずに済ませるには、何を使いますか。
      en: What saves you from writing all the messaging code yourself?
  - id: connect
    text:
      ja: クライアントをサーバーに接続する。
      en: You connect the client to the server.
    probe:
      ja: クライアントを作ったあと、ツールを使う前に何をしますか。
      en: After creating the client, what must happen before it can use any tool?
  - id: list
    text:
      ja: ツールの一覧を取得する。
      en: You list the server's tools.
    probe:
      ja: そのサーバーに何ができるかは、どうやって知りますか。
      en: How do you learn what the server can do?
  - id: call
    text:
      ja: ツールを呼び出す。
      en: You call a tool.
    probe:
      ja: サーバーにできることが分かったら、次は何をしますか。
      en: Once you know what the server offers, what comes next?
  - id: close
    text:
      ja: 最後に接続を閉じる。
      en: You close the connection at the end.
    essential: false
    probe:
      ja: サーバーを使い終わったら、何をしますか。
      en: What do you do when you have finished with the server?
  - id: initialize
    text:
      ja: 以前の仕様では、接続時に初期化を行う。
      en: In earlier versions, the connection starts with initialisation.
    essential: false
    probe:
      ja: 以前の仕様では、接続した直後に何をしますか。
      en: In earlier versions of the protocol, what happens right after connecting?

misconceptions:
  - claim:
      ja: クライアントを動かすには AI モデルが必要である。
      en: A client needs an AI model in order to work.
    correction:
      ja: クライアントはメッセージを送る普通のプログラムです。モデルがなくてもツールを呼べます。
      en: A client is an ordinary program that sends messages. It can call tools with no model at all.
    contradicts: call
  - claim:
      ja: サーバーに接続する前にツールを呼び出せる。
      en: You can call tools before connecting to the server.
    correction:
      ja: 先に通信の経路が必要です。接続してから、一覧の取得や呼び出しを行います。
      en: Messages need a channel first. Connect, then list and call.
    contradicts: connect
  - claim:
      ja: ツールはクライアントの側で定義して、サーバーに送る。
      en: The client defines the tools and sends them to the server.
    correction:
      ja: ツールを定義するのはサーバーです。クライアントは、`tools/list` でその一覧を受け取ります。
      en: The server defines the tools. The client gets the list of them with `tools/list`.
    contradicts: list
  - claim:
      ja: サーバーのコードを取り込んで、関数を直接呼ぶ。
      en: The client loads the server's code and calls its functions directly.
    correction:
      ja: クライアントは、サーバーのコードを読み込みません。`tools/call` を送って、サーバーに実行してもらいます。
      en: The client never loads the server's code. It sends `tools/call`, and the server does the work.
    contradicts: call
  - claim:
      ja: クライアントは、サーバーからの接続を待ち受ける。
      en: The client waits for the server to connect to it.
    correction:
      ja: 接続しに行くのはクライアントです。起動コマンドか URL で、相手のサーバーを指定します。
      en: The client makes the connection. It names the server by a launch command or a URL.
    contradicts: connect
  - claim:
      ja: サーバーには、普通の文章で頼めば実行してくれる。
      en: The client sends the server its request in plain language.
    correction:
      ja: サーバーは文章を解釈しません。ツールの名前と引数を、`tools/call` で指定します。
      en: A server does not interpret prose. You give the tool's name and arguments in `tools/call`.
    contradicts: call

explanation:
  ja: |
    クライアントの仕事は「作る、つなぐ、一覧を見る、呼ぶ、閉じる」の5つです。JSON-RPC の細かい部分は **SDK**（開発用のライブラリ）が引き受けます。次は Python の SDK（2.x）の例です。

    ```python
    import asyncio
    import sys
    from mcp import Client, StdioServerParameters

    async def main():
        server = StdioServerParameters(command=sys.executable, args=["server.py"])
        async with Client(server) as client:      # 作って、つなぐ
            print(await client.list_tools())      # 一覧を見る
            print(await client.call_tool("get_weather", {"city": "Osaka"}))  # 呼ぶ
        # ブロックを抜けると閉じる

    asyncio.run(main())
    ```

    2025-11-25 版までの仕様では、接続の直後に `initialize` が必要です。現行の 2026-07-28 版にはありません。この `Client` は相手に合わせて自動で切り替えます。

    このコードに AI は出てきません。そのため、サーバーだけを確かめるテストとしても使えます。
  en: |
    A client does five things: create, connect, list, call, close. The **SDK** (a library for developers) handles the JSON-RPC details. This uses the Python SDK (2.x).

    ```python
    import asyncio
    import sys
    from mcp import Client, StdioServerParameters

    async def main():
        server = StdioServerParameters(command=sys.executable, args=["server.py"])
        async with Client(server) as client:      # create and connect
            print(await client.list_tools())      # list
            print(await client.call_tool("get_weather", {"city": "Osaka"}))  # call
        # leaving the block closes it

    asyncio.run(main())
    ```

    Up to the 2025-11-25 version, `initialize` must follow connecting. The current version, 2026-07-28, has no such step. This `Client` adapts to either kind of server.

    There is no AI in this code, so it also serves as a test of the server alone.

follow_ups:
  - prompt:
      ja: LLM を使わず、クライアントから直接ツールを呼んで試すことには、どんな利点がありますか。
      en: Why is it useful to call tools from a client with no LLM?
    spoken:
      ja: エルエルエムを使わず、クライアントから直接ツールを呼んで試すことには、どんな利点がありますか。
      en: Why is it useful to call tools from a client with no L L M?
    wordings:
      - prompt:
          ja: あえて LLM を通さずにツールを呼んでみるのは、何のためですか。
          en: Why would you deliberately call a tool without going through an LLM?
        spoken:
          ja: あえてエルエルエムを通さずにツールを呼んでみるのは、何のためですか。
          en: Why would you deliberately call a tool without going through an L L M?
      - prompt:
          ja: LLM を組み込んでいないクライアントは、開発中にどう役立ちますか。
          en: How does a client with no LLM in it help while you are developing?
        spoken:
          ja: エルエルエムを組み込んでいないクライアントは、開発中にどう役立ちますか。
          en: How does a client with no L L M in it help while you are developing?
    answer:
      ja: モデルを通さずにサーバーだけを確かめられるので、問題がサーバーにあるのか、モデルの判断にあるのかを切り分けられることです。毎回同じ入力で試せるので再現しやすく、速くて、API の料金もかかりません。
      en: It checks the server alone, which separates faults in the server from the model's behaviour. The input is the same every time, so the test is repeatable, and it is fast and costs nothing.
    points:
      - id: isolate
        text:
          ja: モデルの影響を除いて、サーバーだけを確かめられる。
          en: You can check the server alone, apart from the model.
        also:
          - ja: 毎回同じ条件で、結果を再現できる。
            en: You get the same, repeatable test every time.
          - ja: モデルにかかる料金や時間を省ける。
            en: You save the cost or time of using a model.
        probe:
          ja: うまく動かないとき、直接呼んでみると何が分かりますか。
          en: When something fails, what does a direct call tell you?
      - id: repeatable
        text:
          ja: 毎回同じ条件でテストできる。
          en: The test is repeatable.
        essential: false
        probe:
          ja: 何度も試すとき、AI 経由の場合と何が違いますか。
          en: When you run it many times, what differs from going through an AI?
      - id: cheap
        text:
          ja: モデルの利用料金がかからない。
          en: It costs nothing in model fees.
        essential: false
        probe:
          ja: 費用の面では、何が違いますか。
          en: What difference does it make to the cost?
    misconceptions:
      - claim:
          ja: LLM がないと、サーバーの動作は確かめられない。
          en: A server cannot be tested without an LLM.
        correction:
          ja: サーバーは、誰が `tools/call` を送っても同じように動きます。直接呼ぶほうが確実に確かめられます。
          en: A server acts the same whoever sends `tools/call`. Calling it directly is the surer test.
        contradicts: isolate
      - claim:
          ja: 直接呼べば、AI がツールを正しく選ぶかも分かる。
          en: A direct call also shows that the AI will choose the tool correctly.
        correction:
          ja: 直接呼んで分かるのは、サーバーの動作だけです。モデルの選び方は、AI につないで別に確かめます。
          en: A direct call tests only the server. How the model chooses has to be checked separately.
        contradicts: isolate
      - claim:
          ja: 直接呼ぶと、ツールやモデルの性能が上がる。
          en: Calling directly makes the tool or the model perform better.
        correction:
          ja: ツールの処理は、誰が呼んでも同じです。利点は、不具合の原因を切り分けられることです。
          en: A tool does the same whoever calls it. The benefit is finding out where a fault lies.
        contradicts: isolate
