id: q06
topic: server
title:
  ja: MCP のサーバーとクライアント
  en: MCP, server and client

prompt:
  ja: MCP とは何ですか。サーバーとクライアントの役割分担も含めて話してください。
  en: What is MCP, and what do the server and the client each do?
spoken:
  ja: エムシーピーとは何ですか。サーバーとクライアントの役割分担も含めて話してください。
  en: What is M C P, and what do the server and the client each do?
wordings:
  - prompt:
      ja: MCP を知らない人に、それが何かを説明してください。サーバーとクライアントは、それぞれ何を担当しますか。
      en: Explain MCP to someone who has not heard of it. What is the server's job, and what is the client's?
    spoken:
      ja: エムシーピーを知らない人に、それが何かを説明してください。サーバーとクライアントは、それぞれ何を担当しますか。
      en: Explain M C P to someone who has not heard of it. What is the server's job, and what is the client's?
  - prompt:
      ja: MCP には、サーバーとクライアントが登場します。そもそも MCP は何のためのもので、両者は何をするのですか。
      en: MCP has servers and clients. What is MCP for, and what part does each of them play?
    spoken:
      ja: エムシーピーには、サーバーとクライアントが登場します。そもそもエムシーピーは何のためのもので、両者は何をするのですか。
      en: M C P has servers and clients. What is M C P for, and what part does each of them play?

answer:
  ja: MCP は Model Context Protocol の略で、AI アプリと外部のツールやデータをつなぐ共通の規格です。サーバーは、ツール、リソース、プロンプトといった機能を提供します。クライアントは Claude Code のようなホストアプリの中にあり、サーバーに接続して、ツールの一覧を取得したり、ツールを呼び出したりします。
  en: MCP, the Model Context Protocol, is a shared protocol that connects AI apps to outside tools and data. The server offers tools, resources and prompts. The client sits inside a host app such as Claude Code. It connects to the server, lists the tools and calls them.

points:
  - id: protocol
    text:
      ja: MCP は AI と外部の機能をつなぐ共通の規格である。
      en: MCP is a common standard for connecting AI to outside tools.
    probe:
      ja: MCP をひとことで言うと、何のための、どんなものですか。
      en: In one sentence, what kind of thing is MCP, and what is it for?
  - id: server
    text:
      ja: サーバーはツールやデータを提供する。
      en: The server provides tools or data.
    probe:
      ja: サーバーの側は、何を受け持ちますか。
      en: What is the server's job?
  - id: client
    text:
      ja: クライアントはサーバーの機能を呼び出す。
      en: The client calls on what the server offers.
    probe:
      ja: クライアントは、サーバーに対して何をしますか。
      en: What does the client do with the server?
  - id: host
    text:
      ja: クライアントは AI アプリの側で動く。
      en: The client runs inside the AI app.
    essential: false
    probe:
      ja: クライアントは、どこで動いていますか。
      en: Where does the client live?

misconceptions:
  - claim:
      ja: MCP は AI モデルの一種である。
      en: MCP is an AI model.
    correction:
      ja: MCP は通信の決まりごとです。それ自体が考えたり、文章を作ったりはしません。
      en: MCP is a set of rules for communication. It does not think or write anything itself.
    contradicts: protocol
  - claim:
      ja: ツールを提供するのはクライアントの側である。
      en: It is the client that provides the tools.
    correction:
      ja: ツールを提供するのはサーバーで、クライアントはそれを呼び出します。
      en: The server provides the tools, and the client calls them.
    contradicts: server
  - claim:
      ja: MCP サーバーは、AI モデルを動かして回答を作る。
      en: The MCP server runs the AI model and writes the answers.
    correction:
      ja: サーバーが提供するのはツールやデータです。モデルとやり取りするのは、ホストの AI アプリです。
      en: The server provides tools and data. It is the host app that talks to the model.
    contradicts: server
  - claim:
      ja: クライアントとは、サービスを使う人のことである。
      en: The client is the person who uses the service.
    correction:
      ja: クライアントは AI アプリの中にあるプログラムで、サーバーとの通信を受け持ちます。
      en: The client is a program inside the AI app, which does the talking to a server.
    contradicts: client
  - claim:
      ja: MCP は AI モデルを学習させるしくみである。
      en: MCP is a way of training AI models.
    correction:
      ja: MCP はモデルを変えません。使うときに外のツールやデータへつなぐための決まりです。
      en: MCP does not change the model. It connects outside tools and data while the model is in use.
    contradicts: protocol
  - claim:
      ja: MCP は特定の会社の AI でしか使えない。
      en: MCP works only with one company's AI.
    correction:
      ja: MCP は公開された規格で、対応していればどの AI アプリからも使えます。
      en: MCP is an open standard, and any AI app can support it.
    contradicts: protocol

explanation:
  ja: |
    AI モデルは、そのままでは今日の天気も手元のファイルも見られません。外の機能につなぐ差し込み口の形を統一したのが **MCP（Model Context Protocol）** です。

    - **ホスト**は、Claude Code など、人が使う AI アプリです。
    - **クライアント**は、ホストの中の接続係です。サーバーに一覧をたずね、実行を頼みます。
    - **サーバー**は、機能を提供するプログラムです。**ツール**（実行できる処理）、**リソース**（読めるデータ）、**プロンプト**（指示のひな形）を公開します。

    ```text
    人 → ホスト［クライアント］ ⇄ MCP ⇄ サーバー → 天気 API やファイル
    ```

    規格がないと、アプリ3つとツール4つで 3 × 4 = 12 個の連携が必要です。MCP があれば、それぞれが一度対応するだけなので 3 + 4 = 7 個で済みます。
  en: |
    On its own, an AI model cannot see today's weather or your files. **MCP (the Model Context Protocol)** is a standard socket for plugging such things in.

    - The **host** is the AI app that a person uses, such as Claude Code.
    - The **client** is the connector inside the host. It asks a server what it has, and asks it to run things.
    - The **server** is the program that offers **tools** (actions), **resources** (data to read) and **prompts** (ready-made instructions).

    ```text
    person → host [client] ⇄ MCP ⇄ server → weather API, files
    ```

    With no standard, three apps and four tools need 3 × 4 = 12 integrations. With MCP each is adapted once: 3 + 4 = 7.

follow_ups:
  - prompt:
      ja: MCP が登場する前は、AI とツールの連携のどこが大変だったのでしょうか。
      en: Why was connecting tools to AI so laborious before MCP?
    spoken:
      ja: エムシーピーが登場する前は、エーアイとツールの連携のどこが大変だったのでしょうか。
      en: Why was connecting tools to A I so laborious before M C P?
    wordings:
      - prompt:
          ja: もし MCP がなかったら、AI にツールをつなぐときに、どんな手間がかかりますか。
          en: If there were no MCP, what extra work would it take to connect tools to AI?
        spoken:
          ja: もしエムシーピーがなかったら、エーアイにツールをつなぐときに、どんな手間がかかりますか。
          en: If there were no M C P, what extra work would it take to connect tools to A I?
      - prompt:
          ja: MCP は、AI とツールをつなぐうえでの、どんな苦労を解消したのでしょうか。
          en: What trouble in connecting AI to tools did MCP remove?
        spoken:
          ja: エムシーピーは、エーアイとツールをつなぐうえでの、どんな苦労を解消したのでしょうか。
          en: What trouble in connecting A I to tools did M C P remove?
    answer:
      ja: 共通の規格がなかったので、アプリとツールの組み合わせごとに、専用の連携を作る必要があったからです。アプリが3つ、ツールが4つなら12通りになり、作ったものをほかのアプリで使い回すこともできませんでした。
      en: There was no common interface, so each pairing of app and tool needed its own integration. Three apps and four tools meant twelve of them, and work done for one app could not be reused in another.
    points:
      - id: pairs
        text:
          ja: アプリやツールごとに個別の連携を作る必要があった。
          en: Each app or tool needed its own custom integration.
        also:
          - ja: つなぎ方がアプリやツールごとにばらばらだった。
            en: Every app or tool had a different way of connecting.
        probe:
          ja: 同じツールを3つのアプリで使いたいとき、当時はどうしていましたか。
          en: What did it take to use one tool from three different apps?
      - id: standard
        text:
          ja: 接続のための共通の規格がなかった。
          en: There was no common standard for connecting them.
        essential: false
        probe:
          ja: 当時のアプリとツールの間には、何が欠けていましたか。
          en: What was missing between apps and tools back then?
      - id: reuse
        text:
          ja: 作った連携をほかのアプリで再利用できなかった。
          en: An integration could not be reused in another app.
        essential: false
        probe:
          ja: 別のアプリに乗り換えると、それまでの連携はどうなりましたか。
          en: What became of your integrations when you moved to another app?
    misconceptions:
      - claim:
          ja: MCP ができる前は、AI はツールをまったく使えなかった。
          en: Before MCP, AI could not use tools at all.
        correction:
          ja: ツール呼び出しは以前からありました。MCP は、ばらばらだったつなぎ方を統一したものです。
          en: Tool calling already existed. MCP standardised how tools are connected.
        contradicts: pairs
      - claim:
          ja: ツールを足すたびに、モデルの再学習が必要だった。
          en: The model had to be retrained for every new tool.
        correction:
          ja: 再学習は以前から不要でした。手間だったのは、組み合わせごとに接続のコードを書くことです。
          en: No retraining was needed. The labour was writing connection code for each pairing.
        contradicts: pairs
      - claim:
          ja: 大変だったのは、通信や AI の性能が低かったからだ。
          en: The difficulty was slow networks or weak models.
        correction:
          ja: 性能の問題ではありません。共通の規格がなく、連携を個別に作る必要がありました。
          en: Performance was not the problem. With no common standard, each integration had to be built separately.
        contradicts: pairs
