id: q08
topic: server
title:
  ja: stdio と Streamable HTTP
  en: stdio and Streamable HTTP

prompt:
  ja: MCP の通信方式には stdio と Streamable HTTP があります。しくみと使いどころは、どう違いますか。
  en: MCP has two transports, stdio and Streamable HTTP. How do they differ in how they work and where they are used?
spoken:
  ja: エムシーピーの通信方式には、スタンダードアイオーと、ストリーマブル・エイチティーティーピーがあります。しくみと使いどころは、どう違いますか。
  en: M C P has two transports, standard I O and Streamable H T T P. How do they differ in how they work and where they are used?
wordings:
  - prompt:
      ja: stdio と Streamable HTTP を比べてください。それぞれどうやって通信し、どんな場面に向いていますか。
      en: Compare stdio with Streamable HTTP. How does each carry messages, and when does each fit?
    spoken:
      ja: スタンダードアイオーとストリーマブル・エイチティーティーピーを比べてください。それぞれどうやって通信し、どんな場面に向いていますか。
      en: Compare standard I O with Streamable H T T P. How does each carry messages, and when does each fit?
  - prompt:
      ja: MCP サーバーを作るとき、stdio と Streamable HTTP をどう使い分けますか。しくみの違いもあわせて話してください。
      en: When you build an MCP server, how do you choose between stdio and Streamable HTTP? Say how each works too.
    spoken:
      ja: エムシーピーサーバーを作るとき、スタンダードアイオーとストリーマブル・エイチティーティーピーをどう使い分けますか。しくみの違いもあわせて話してください。
      en: When you build an M C P server, how do you choose between standard I O and Streamable H T T P? Say how each works too.

answer:
  ja: stdio では、クライアントがサーバーを子プロセスとして起動して、標準入出力でメッセージを交換します。手元のパソコンで動かすローカルのツールに向いています。一方 Streamable HTTP では、サーバーが URL で待ち受け、ネットワーク越しに接続されるので、リモートでの利用に向いています。その分、ほかの人からも届くため認証が必要で、Origin ヘッダーの検証も行います。
  en: With stdio, the client launches the server as a child process and talks to it over standard input and output. That suits local tools on your own computer. With Streamable HTTP, the server waits at a URL and is reached over the network, which suits remote use. Since other people can reach it too, it needs authentication, and it must validate the Origin header.

points:
  - id: stdio
    text:
      ja: stdio は標準入出力でサーバーと通信する。
      en: With stdio, messages travel over standard input and output.
    also:
      - ja: stdio では、クライアントがサーバーを起動する。
        en: With stdio, the client launches the server as a process.
    probe:
      ja: stdio では、メッセージはどこを通りますか。
      en: With stdio, what do the messages travel through?
  - id: local
    text:
      ja: stdio は同じパソコンの中で使うのに向く。
      en: stdio suits a server on the same computer.
    probe:
      ja: 手元のパソコンだけで使うツールには、どちらの方式が向きますか。
      en: Which of the two suits a tool used only on your own computer?
  - id: http
    text:
      ja: Streamable HTTP はネットワーク越しの利用に向く。
      en: Streamable HTTP suits a server reached over the network.
    crux: true
    probe:
      ja: リモートのサーバーには、どちらの方式が向きますか。
      en: Which of the two suits a remote server?
  - id: auth
    text:
      ja: HTTP で公開するサーバーには認証が必要である。
      en: A server published over HTTP needs authentication.
    essential: false
    probe:
      ja: HTTP で公開するとき、知らない人に使われないためには何が必要ですか。
      en: What keeps strangers from using a server published over HTTP?
  - id: origin
    text:
      ja: HTTP のサーバーは Origin ヘッダーを検証する。
      en: An HTTP server validates the Origin header.
    essential: false
    literals: [Origin, オリジン]
    probe:
      ja: 悪意のある Web ページからのアクセスは、何を調べて防ぎますか。
      en: What does the server check to keep a malicious web page out?

misconceptions:
  - claim:
      ja: stdio はリモートのサーバーにつなぐ方式である。
      en: stdio is the transport for remote servers.
    correction:
      ja: stdio は、同じパソコンのプロセスどうしをつなぎます。ネットワークを越えるときは Streamable HTTP を使います。
      en: stdio joins processes on one computer. Streamable HTTP is what crosses the network.
    contradicts: local
  - claim:
      ja: URL を人に教えなければ、認証はいらない。
      en: No authentication is needed if the URL is kept secret.
    correction:
      ja: URL はログや自動スキャンから見つかります。相手を確かめるしくみが必要です。
      en: URLs are found through logs and automatic scans. The server has to check who is calling.
    contradicts: auth
  - claim:
      ja: Streamable HTTP は手元のパソコン専用の方式である。
      en: Streamable HTTP is only for servers on your own computer.
    correction:
      ja: Streamable HTTP のサーバーは URL で待ち受けるので、離れた場所からも使えます。手元専用なのは stdio です。
      en: A Streamable HTTP server waits at a URL, so it can be used from far away. stdio is the local one.
    contradicts: http
  - claim:
      ja: stdio では、URL やポートを指定して接続する。
      en: With stdio, you connect to a URL or a port.
    correction:
      ja: stdio に URL やポートはありません。クライアントがサーバーを起動して、標準入出力で話します。
      en: stdio has no URL or port. The client launches the server and talks over its standard streams.
    contradicts: stdio
  - claim:
      ja: Streamable HTTP は動画や音声を送るための方式だ。
      en: Streamable HTTP is for sending video or audio.
    correction:
      ja: どちらの方式も、運ぶのは同じ JSON-RPC のメッセージです。違うのは、サーバーの場所とつなぎ方です。
      en: Both transports carry the same JSON-RPC messages. They differ in where the server is and how it is reached.
    contradicts: http
  - claim:
      ja: stdio は古い方式で、今はもう使われない。
      en: stdio is an old transport that is no longer used.
    correction:
      ja: stdio は今も標準の方式で、ローカルのサーバーに広く使われています。
      en: stdio is a current transport, and the usual one for local servers.
    contradicts: local

explanation:
  ja: |
    メッセージの運び方を**トランスポート**と呼びます。どちらの方式でも、運ぶ中身は同じ JSON-RPC です。

    - **stdio** は、隣の席との会話です。クライアントが `python server.py` のようなコマンドでサーバーを起動し、標準入出力で話します。手元のファイルを扱うツールなどに向きます。
    - **Streamable HTTP** は、電話の窓口です。サーバーは先に起動して `https://example.com/mcp` のような URL で待ちます。離れた場所から、大勢で使えます。

    窓口には誰でも電話をかけられるので、相手を確かめる**認証**が欠かせません。仕様上は、Origin ヘッダーの検証が必須、認証が強い推奨です。

    2025-11-25 版までの HTTP にはセッション ID がありました。現行の 2026-07-28 版にはなく、リクエストは1回ごとに完結します。
  en: |
    A **transport** is the way messages are carried. Both transports carry the same JSON-RPC.

    - **stdio** is like talking to the person next to you. The client starts the server with a command such as `python server.py` and talks over its standard streams. It suits tools that work on your own files.
    - **Streamable HTTP** is like a phone line. The server is already running, and waits at a URL such as `https://example.com/mcp`. Many people can use it from far away.

    Anyone can ring a phone line, so you need **authentication**. The specification requires validating the Origin header and strongly recommends authentication.

    Up to the 2025-11-25 version, HTTP had session ids. The current version, 2026-07-28, has none: each request stands alone.

follow_ups:
  - prompt:
      ja: サーバーをインターネットに公開する場合、何としても避けたい危険は何でしょうか。
      en: Which danger must you prevent when you publish a remote server?
    wordings:
      - prompt:
          ja: 手元で動かしていたサーバーを、外部からつながる場所に置きます。いちばん警戒すべきことは何ですか。
          en: You move your server from your own computer to the internet. What is the main thing to guard against?
      - prompt:
          ja: リモートのサーバーを何の対策もせずに公開すると、どんな危険がありますか。
          en: What is the risk of publishing a remote server with no protection?
    answer:
      ja: 許可していない第三者に、ツールを実行されたりデータを読まれたりすることです。認証で相手を確かめ、認可でできることを制限して防ぎます。あわせて、HTTPS で通信を暗号化し、Origin ヘッダーも検証します。
      en: Strangers running my tools or reading my data without permission. I prevent it with authentication, to check who is calling, and authorisation, to limit what they may do. I also use HTTPS and validate the Origin header.
    points:
      - id: strangers
        text:
          ja: 許可のない人にサーバーを使われるのが危険である。
          en: The danger is unauthorised people using the server.
        also:
          - ja: サーバーのデータが第三者に漏れるのが危険である。
            en: The danger is the server's data leaking to outsiders.
        probe:
          ja: 何の守りもなくサーバーを公開すると、何が起こりえますか。
          en: What could happen to a server published with no protection?
      - id: auth
        text:
          ja: 認証でアクセスを制限する。
          en: Authentication restricts who has access.
        essential: false
        probe:
          ja: 使ってよい相手かどうかは、どんなしくみで確かめますか。
          en: How do you check that a caller is allowed in?
      - id: https
        text:
          ja: HTTPS で通信を暗号化する。
          en: HTTPS encrypts the traffic.
        essential: false
        literals: [HTTPS, TLS, SSL]
        probe:
          ja: 通信の途中での盗み見は、何で防ぎますか。
          en: What stops someone from reading the traffic on the way?
    misconceptions:
      - claim:
          ja: URL を秘密にしておけば、公開しても安全である。
          en: A published server is safe as long as its URL is secret.
        correction:
          ja: URL はいずれ知られます。リクエストごとに認証してください。
          en: A URL gets out sooner or later. Authenticate every request.
        contradicts: strangers
      - claim:
          ja: HTTPS にすれば、認証はいらない。
          en: With HTTPS, no authentication is needed.
        correction:
          ja: HTTPS は盗み見を防ぎますが、接続は誰でもできます。相手を確かめるには認証が必要です。
          en: HTTPS stops eavesdropping, but anyone can still connect. It takes authentication to check who is calling.
        contradicts: strangers
      - claim:
          ja: MCP が不正なアクセスを自動で防いでくれる。
          en: MCP blocks unauthorised access automatically.
        correction:
          ja: 認証は、自分で設定しないと働きません。何もしなければ、誰でもツールを呼べます。
          en: Authentication works only if you set it up. Without it, anyone can call your tools.
        contradicts: strangers
