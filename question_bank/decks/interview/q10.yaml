id: q10
topic: server
title:
  ja: ツールの失敗の伝え方
  en: Reporting a tool's failure

prompt:
  ja: ツールの処理がうまくいかなかったとき、サーバーはどのように伝えるのがよいですか。
  en: How should a server report that a tool has failed?
wordings:
  - prompt:
      ja: ツールの実行中にエラーが起きました。サーバーは、クライアントに何をどのように返すべきですか。
      en: An error occurs while a tool is running. What should the server send back, and how?
  - prompt:
      ja: 頼まれた処理をツールが実行できなかったとします。よいサーバーは、その失敗をどう知らせますか。
      en: Suppose that a tool cannot do what it was asked. How does a good server make the failure known?

answer:
  ja: 'サーバーを落とさずに、`isError: true` を付けた結果を返します。その中に「その都市は見つかりません」のような、原因を説明する文章を入れます。そうすると、モデルがそれを読んで、引数を直して再試行したり、利用者に事情を伝えたりできます。なお、リクエストの形式そのものがおかしい場合は、JSON-RPC のエラーで返します。'
  en: 'Instead of crashing, it returns a result flagged `isError: true`, with text that explains the cause, such as "no city of that name was found". The model can read that and retry with better arguments, or tell the user what went wrong. A request that is itself malformed gets a JSON-RPC error instead.'

points:
  - id: flag
    text:
      ja: 失敗は isError などの印を付けた結果で返す。
      en: The failure is returned as a result flagged as an error.
    crux: true
    also:
      - ja: サーバーを落とさず、エラーを結果として返す。
        en: The server returns the error as a result instead of crashing.
    probe:
      ja: 受け取った側は、成功か失敗かをどこで見分けますか。
      en: How does the receiver tell failure from success?
  - id: cause
    text:
      ja: 何が悪かったかが分かるメッセージを返す。
      en: The server sends a message that says what went wrong.
    probe:
      ja: 失敗したという印のほかに、何を返しますか。
      en: What do you send besides the sign that it failed?
  - id: recover
    text:
      ja: モデルはエラーを読んで、次の手を打てる。
      en: The model can read the error and act on it.
    essential: false
    probe:
      ja: エラーを受け取ったモデルは、次に何ができますか。
      en: What can the model do once it has the error?
  - id: protocol
    text:
      ja: 不正な形式のリクエストには JSON-RPC のエラーを返す。
      en: A malformed request gets a JSON-RPC error.
    essential: false
    probe:
      ja: リクエストの形式そのものが壊れていたら、何を返しますか。
      en: What do you return when the request itself is malformed?

misconceptions:
  - claim:
      ja: ツールが失敗したら、サーバーを終了させればよい。
      en: The server should exit when a tool fails.
    correction:
      ja: 終了すると原因が伝わらず、ほかのツールまで使えなくなります。失敗を結果として返し、動き続けます。
      en: Exiting hides the cause and takes every other tool down too. Return the failure as a result and keep running.
    contradicts: flag
  - claim:
      ja: 失敗しても、成功したことにして返すのがよい。
      en: The server should return a failure as if it had succeeded.
    correction:
      ja: 'モデルが誤った結果を信じて答えてしまいます。`isError: true` で失敗だと明示します。'
      en: 'The model would trust the false result. Mark the failure with `isError: true`.'
    contradicts: flag
  - claim:
      ja: エラーには内部の情報をすべて載せるのがよい。
      en: An error should include every internal detail.
    correction:
      ja: エラーの文章はモデルと利用者に届きます。直すのに必要なことだけを書きます。
      en: The text reaches the model and the user. Say only what is needed to put it right.
    contradicts: cause
  - claim:
      ja: 失敗はログに書くだけで、何も返さなくてよい。
      en: It is enough to log the failure and return nothing.
    correction:
      ja: 'サーバーのログは、モデルには見えません。`isError: true` の結果で、失敗と原因を返します。'
      en: 'The model never sees the server''s log. Return the failure and its cause in a result with `isError: true`.'
    contradicts: flag
  - claim:
      ja: ツールの失敗は、HTTP などプロトコルのエラーで返す。
      en: A tool's failure is sent as an HTTP or protocol error.
    correction:
      ja: 'ツールの失敗は、`isError: true` を付けた通常の結果で返します。プロトコルのエラーは、壊れたリクエストなどに使います。'
      en: 'A tool''s failure is an ordinary result with `isError: true`. Protocol errors are for such things as malformed requests.'
    contradicts: flag
  - claim:
      ja: 失敗の理由は伏せて、エラーとだけ返せばよい。
      en: The server should say only that it failed, and not why.
    correction:
      ja: 理由が分からないと、モデルは直しようがありません。秘密は除いたうえで、原因を書きます。
      en: Without the reason, the model cannot put anything right. Give the cause, and leave out only secrets.
    contradicts: cause

explanation:
  ja: |
    ツールの失敗は珍しいことではありません。大切なのは、モデルが**次の手を打てる**ように伝えることです。

    ```json
    {"isError": true,
     "content": [{"type": "text", "text": "都市「Osakaa」は見つかりません。つづりを確認してください。"}]}
    ```

    これを読んだモデルは、「Osaka」に直して呼び直せます。サーバーが黙って落ちたら、何も分かりません。

    失敗の返し方は2種類あります。

    - 引数の値の誤りや外部 API の障害など、**ツールの失敗**は `isError: true` の結果で返します。
    - 壊れたリクエストや存在しないツールは、仕様では **JSON-RPC の `error`** で返します。

    Python の SDK（2.x）では `ToolError` を送出します。`ValueError` などでは、メッセージがクライアントに届きません。キー、個人情報、内部のパスは書かないようにしましょう。
  en: |
    Tools fail all the time. What matters is saying so in a way that lets the model **take the next step**.

    ```json
    {"isError": true,
     "content": [{"type": "text", "text": "No city called Osakaa was found. Check the spelling."}]}
    ```

    A model that reads this can try again with "Osaka". A server that silently dies tells it nothing.

    There are two kinds of failure.

    - A **tool's failure**, such as a bad argument or an outside API being down, is a result with `isError: true`.
    - A malformed request or an unknown tool is, by the specification, a **JSON-RPC `error`**.

    In the Python SDK (2.x), raise `ToolError`: the text of a `ValueError` is hidden from the client. Keep keys, personal data and internal paths out of the message.

follow_ups:
  - prompt:
      ja: 反対に、エラーメッセージに書いてはいけないのは、どんな内容ですか。
      en: What must stay out of the error text?
    wordings:
      - prompt:
          ja: エラーの説明を返すとき、含めないように気をつける情報は何ですか。
          en: When you explain an error, what information do you take care to leave out?
      - prompt:
          ja: エラーメッセージは、詳しいほどよいとは限りません。載せてはいけないものを挙げてください。
          en: More detail does not always make a better error message. Name what must never be in one.
    answer:
      ja: API キーやトークン、パスワードといった秘密の情報です。個人情報や、内部のパス、生のスタックトレースも入れません。エラーの文章は、そのままモデルや利用者に届くからです。
      en: Secrets, such as API keys, tokens and passwords. I also leave out personal data, internal paths and raw stack traces, because the text goes straight to the model and the user.
    asks_for_a_list: true
    points:
      - id: secrets
        text:
          ja: API キーやパスワードなどの秘密の情報である。
          en: It is secret information, such as API keys or passwords.
        also:
          - ja: 個人情報や、システム内部の詳しい情報である。
            en: It is personal data or the system's internal details.
        probe:
          ja: エラーの文章に載ると、いちばん困る情報は何ですか。
          en: Which information would do the most harm in an error message?
      - id: internals
        text:
          ja: 内部のパスやスタックトレースを入れない。
          en: Internal paths and stack traces stay out.
        essential: false
        probe:
          ja: 例外の内容をそのまま返すと、何が見えてしまいますか。
          en: What would show if you passed on an exception unchanged?
      - id: personal
        text:
          ja: 個人情報を入れない。
          en: Personal data stays out.
        essential: false
        probe:
          ja: 利用者に関する情報では、何を書いてはいけませんか。
          en: What must stay out where your users are concerned?
      - id: audience
        text:
          ja: エラーの文章はモデルや利用者に届く。
          en: The error text reaches the model and the user.
        essential: false
        probe:
          ja: エラーの文章を読むのは誰ですか。
          en: Who gets to read the error text?
    misconceptions:
      - claim:
          ja: 調査のために、キーもエラーに書くのがよい。
          en: Even keys belong in the error, to help with debugging.
        correction:
          ja: エラーは会話に残り、外部にも送られます。詳細はサーバー側のログに残し、そこにも秘密は書きません。
          en: Errors stay in the conversation and are sent elsewhere. Keep details in the server's log, and secrets out of both.
        contradicts: secrets
      - claim:
          ja: エラーは AI しか読まないので、何を書いてもよい。
          en: Only the AI reads errors, so anything can go in them.
        correction:
          ja: モデルは読んだ内容を利用者に伝えますし、会話の記録にも残ります。秘密は書きません。
          en: The model repeats what it reads, and the conversation is kept. Leave secrets out.
        contradicts: secrets
      - claim:
          ja: 書いてはいけないのは、失敗の理由や直し方である。
          en: What must stay out is the reason for the failure or its fix.
        correction:
          ja: 理由と直し方は、むしろ書くべき内容です。除くのは、キーや個人情報、内部の詳細です。
          en: The reason and the fix are just what belongs there. Leave out keys, personal data and internal details.
        contradicts: secrets
