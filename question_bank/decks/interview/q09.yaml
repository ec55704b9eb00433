id: q09
topic: server
title:
  ja: JSON-RPC のメッセージ
  en: JSON-RPC messages

prompt:
  ja: 「MCP は JSON-RPC でやり取りする」とは、どういうことですか。tools/list と tools/call を使って説明してください。
  en: What does it mean that MCP messages are JSON-RPC? Use tools/list and tools/call to explain.
spoken:
  ja: エムシーピーはジェイソン・アールピーシーでやり取りする、とは、どういうことですか。ツールズ・リストと、ツールズ・コールを使って説明してください。
  en: What does it mean that M C P messages are Jason R P C? Use tools list and tools call to explain.
wordings:
  - prompt:
      ja: MCP が使っている JSON-RPC とは、どんな決まりですか。tools/list と tools/call が何をするかも話してください。
      en: What kind of convention is JSON-RPC, which MCP uses? Say also what tools/list and tools/call do.
    spoken:
      ja: エムシーピーが使っているジェイソン・アールピーシーとは、どんな決まりですか。ツールズ・リストとツールズ・コールが何をするかも話してください。
      en: What kind of convention is Jason R P C, which M C P uses? Say also what tools list and tools call do.
  - prompt:
      ja: クライアントが tools/list を送り、続けて tools/call を送ります。JSON-RPC のメッセージの形と、それぞれの働きを説明してください。
      en: A client sends tools/list and then tools/call. Explain the shape of a JSON-RPC message, and what each of the two does.
    spoken:
      ja: クライアントがツールズ・リストを送り、続けてツールズ・コールを送ります。ジェイソン・アールピーシーのメッセージの形と、それぞれの働きを説明してください。
      en: A client sends tools list and then tools call. Explain the shape of a Jason R P C message, and what each of the two does.

answer:
  ja: 依頼と返事を、決まった形の JSON で送り合うということです。リクエストには id、method、params を入れます。レスポンスには同じ id が付き、成功なら result、失敗なら error が入ります。method を `tools/list` にするとツールの一覧を取得でき、`tools/call` にして名前と引数を渡すと、そのツールが実行されます。なお、以前の仕様では最初に `initialize` を送りますが、現行の仕様では不要です。
  en: It means that requests and replies are JSON of a fixed shape. A request has an id, a method and params. The response repeats the id, with a result on success or an error on failure. The method `tools/list` fetches the list of tools, and `tools/call` runs one, given its name and arguments. Earlier versions of the protocol open with `initialize`; the current one does not need it.

points:
  - id: request
    text:
      ja: 呼びたい処理を、決まった形の JSON で依頼する。
      en: A request names what to run, in JSON of a fixed shape.
    crux: true
    probe:
      ja: 依頼のメッセージは、どんな形式で、何を書いて送りますか。
      en: What form does a request take, and what is in it?
  - id: response
    text:
      ja: レスポンスは、同じ id を付けて結果を返す。
      en: The response carries the result under the same id.
    essential: false
    probe:
      ja: 返事のメッセージには、どんな項目が入っていますか。
      en: Which fields does a reply hold?
  - id: list
    text:
      ja: tools/list はツールの一覧を取得する。
      en: tools/list fetches the list of tools.
    probe:
      ja: tools/list を送ると、何が返ってきますか。
      en: What comes back from tools/list?
  - id: call
    text:
      ja: tools/call は指定したツールを実行する。
      en: tools/call runs the chosen tool.
    probe:
      ja: tools/call を送ると、サーバーは何をしますか。
      en: What does the server do when it gets tools/call?
  - id: initialize
    text:
      ja: 以前の仕様では、最初に initialize を送る。
      en: In earlier versions, a connection opens with initialize.
    essential: false
    literals: [initialize, initialise, イニシャライズ]
    probe:
      ja: 以前の仕様で、接続して最初に送るメソッドは何ですか。
      en: In earlier versions of the protocol, which method is sent first?

misconceptions:
  - claim:
      ja: id は認証のためのパスワードである。
      en: The id is a credential used for authentication.
    correction:
      ja: id は、依頼と返事を対応づける整理番号です。秘密の値ではありません。
      en: The id is a ticket number that pairs a reply with its request. It is no secret.
    contradicts: request
  - claim:
      ja: tools/list はツールを実行するメソッドである。
      en: tools/list is the method that runs a tool.
    correction:
      ja: '`tools/list` は一覧を返すだけです。ツールを実行するのは `tools/call` です。'
      en: '`tools/list` only returns the list. `tools/call` is what runs a tool.'
    contradicts: list
  - claim:
      ja: tools/call はツールの一覧を返すメソッドである。
      en: tools/call is the method that returns the list of tools.
    correction:
      ja: '`tools/call` は、名前と引数を受け取ってツールを実行します。一覧は `tools/list` で取得します。'
      en: '`tools/call` runs a tool, given its name and arguments. The list comes from `tools/list`.'
    contradicts: call
  - claim:
      ja: tools/list や tools/call は URL のパスである。
      en: tools/list and tools/call are URL paths.
    correction:
      ja: どちらも、JSON の `method` に書く名前です。REST のように URL を分けることはしません。
      en: Both are names written in the JSON's `method` field. They do not have URLs of their own, as they would in REST.
    contradicts: request
  - claim:
      ja: JSON-RPC は暗号化や圧縮のしくみである。
      en: JSON-RPC is a way to encrypt or compress messages.
    correction:
      ja: JSON-RPC は、依頼と返事を JSON で書くときの形の決まりです。中身はただのテキストです。
      en: JSON-RPC only fixes the shape of requests and replies. They are plain JSON text.
    contradicts: request
  - claim:
      ja: tools/list はツールをサーバーに登録する。
      en: tools/list registers tools with the server.
    correction:
      ja: ツールは、サーバーがあらかじめ持っています。`tools/list` は、その一覧をクライアントがたずねるものです。
      en: The server already has its tools. With `tools/list`, the client asks what they are.
    contradicts: list

explanation:
  ja: |
    **JSON-RPC** は、「この処理をお願いします」「結果はこれです」を JSON で書くときの決まりです。

    ```json
    {"jsonrpc": "2.0", "id": 7, "method": "tools/call",
     "params": {"name": "add", "arguments": {"a": 2, "b": 3}}}
    ```

    ```json
    {"jsonrpc": "2.0", "id": 7, "result": {"content": [{"type": "text", "text": "5"}]}}
    ```

    この例は主な項目だけを示しています。`method` は用件、`params` はその詳細、`id` は整理番号です。返事の順番が入れ替わっても、番号でどの依頼のものか分かります。依頼を処理できないときは、`result` の代わりに `error` が返ります。

    クライアントは `tools/list` でメニューをもらい、`tools/call` で注文します。

    2025-11-25 版までは、最初に `initialize` であいさつをします。現行の 2026-07-28 版ではこれがなくなり、バージョンなどは毎回のリクエストの `_meta` に入れます。面接では両方に触れると安心です。
  en: |
    **JSON-RPC** is a convention for writing "please do this" and "here is the result" in JSON.

    ```json
    {"jsonrpc": "2.0", "id": 7, "method": "tools/call",
     "params": {"name": "add", "arguments": {"a": 2, "b": 3}}}
    ```

    ```json
    {"jsonrpc": "2.0", "id": 7, "result": {"content": [{"type": "text", "text": "5"}]}}
    ```

    The example shows only the main fields. `method` is what you want, `params` the details, and `id` a ticket number that pairs the reply with the request even when replies come out of order. A request that cannot be handled gets `error` in place of `result`.

    A client asks for the menu with `tools/list` and orders with `tools/call`.

    Up to the 2025-11-25 version, a connection opens with an `initialize` handshake. The current version, 2026-07-28, drops it: each request carries the version and capabilities in `_meta`. In an interview it is safest to mention both.

follow_ups:
  - prompt:
      ja: 返事にも依頼と同じ id を付けるのは、何のためですか。
      en: Why must the response repeat the request's id?
    spoken:
      ja: 返事にも依頼と同じアイディーを付けるのは、何のためですか。
      en: Why must the response repeat the request's I D?
    wordings:
      - prompt:
          ja: JSON-RPC の応答に id がなかったら、クライアントは何に困りますか。
          en: What trouble would a client have if JSON-RPC responses had no id?
        spoken:
          ja: ジェイソン・アールピーシーの応答にアイディーがなかったら、クライアントは何に困りますか。
          en: What trouble would a client have if Jason R P C responses had no I D?
      - prompt:
          ja: リクエストとレスポンスには、同じ id が入っています。これは何の役に立つのでしょうか。
          en: A request and its response carry the same id. What is that good for?
        spoken:
          ja: リクエストとレスポンスには、同じアイディーが入っています。これは何の役に立つのでしょうか。
          en: A request and its response carry the same I D. What is that good for?
    answer:
      ja: どのリクエストに対するレスポンスなのかを対応づけるためです。複数のリクエストを同時に送ることがあり、返事が送った順に戻るとは限らないので、id で見分けます。
      en: To match each response to its request. Several requests can be pending at once and the replies may come in any order, so the id tells them apart.
    points:
      - id: match
        text:
          ja: どの依頼への返事かを見分けるためである。
          en: The id shows which request a response belongs to.
        probe:
          ja: id のない返事が届いたら、クライアントは何に困りますか。
          en: What would the client struggle with if replies had no id?
      - id: order
        text:
          ja: 返事は、送った順に届くとは限らない。
          en: Responses may arrive in any order.
        essential: false
        probe:
          ja: 返事を、届いた順に依頼へ当てはめてはいけないのはなぜですか。
          en: Why not just pair the replies with requests in the order they come?
    misconceptions:
      - claim:
          ja: id は送り主が本人かどうかを確かめるためにある。
          en: The id is there to prove who the sender is.
        correction:
          ja: id に認証の働きはありません。依頼と返事を組にするための番号です。
          en: The id authenticates nobody. It only pairs a reply with a request.
        contradicts: match
      - claim:
          ja: id は利用者やセッションを表す番号である。
          en: The id identifies the user or the session.
        correction:
          ja: id は依頼ごとに変わります。表すのは、その1件の依頼だけです。
          en: The id changes with every request. It identifies that one request and nothing else.
        contradicts: match
      - claim:
          ja: id は、呼び出すツールを指定する番号である。
          en: The id says which tool to call.
        correction:
          ja: ツールは `params` の `name` で指定します。id は、返事を依頼と組にするための番号です。
          en: The tool is chosen by `name` in `params`. The id pairs the reply with its request.
        contradicts: match
