id: q18
topic: verify
title:
  ja: 標準出力にログを出さない理由
  en: No debug prints on stdout

prompt:
  ja: stdio 方式のサーバーでは、デバッグに console.log や print を使ってはいけないと言われます。なぜでしょうか。
  en: Why must a stdio server avoid console.log or print for debugging?
spoken:
  ja: スタンダードアイオー方式のサーバーでは、デバッグにコンソールログやプリントを使ってはいけないと言われます。なぜでしょうか。
  en: Why must a standard I O server avoid console dot log, or print, for debugging?
wordings:
  - prompt:
      ja: stdio で動くサーバーに、デバッグ用の print や console.log を足すと、何が起きますか。理由もあわせて話してください。
      en: What happens if you add a debugging print or console.log to a stdio server, and why?
    spoken:
      ja: スタンダードアイオーで動くサーバーに、デバッグ用のプリントやコンソールログを足すと、何が起きますか。理由もあわせて話してください。
      en: What happens if you add a debugging print or console dot log to a standard I O server, and why?
  - prompt:
      ja: 同僚が、stdio 方式のサーバーで console.log や print を使ってログを出しています。何が問題なのかを説明してください。
      en: A colleague logs with console.log or print in a stdio server. Explain what is wrong with that.
    spoken:
      ja: 同僚が、スタンダードアイオー方式のサーバーでコンソールログやプリントを使ってログを出しています。何が問題なのかを説明してください。
      en: A colleague logs with console dot log or print in a standard I O server. Explain what is wrong with that.

answer:
  ja: stdio のサーバーでは、標準出力が、クライアントに JSON-RPC のメッセージを送る専用の経路だからです。`console.log` や `print` も標準出力に書くので、余計な文字が混ざってメッセージが壊れ、通信が失敗することがあります。ですからログは、`console.error` や `print(..., file=sys.stderr)` で標準エラー出力に出すか、ファイルに書きます。
  en: Because in a stdio server, stdout carries the JSON-RPC messages to the client. `console.log` and `print` write to stdout too, so their text gets mixed in, corrupts the messages and can break the connection. I log to stderr instead, with `console.error` or `print(..., file=sys.stderr)`, or to a file.

points:
  - id: channel
    text:
      ja: 標準出力は、クライアントとの通信に使われている。
      en: stdout is the channel for messages to the client.
    crux: true
    probe:
      ja: stdio のサーバーの標準出力は、ふだん何に使われていますか。
      en: What is a stdio server's stdout normally used for?
  - id: corrupt
    text:
      ja: 余計な文字が混ざると、通信が壊れることがある。
      en: Stray text mixed in can break the communication.
    probe:
      ja: デバッグの文字を出すと、クライアントの側では何が起きますか。
      en: What happens at the client when you print debug text?
  - id: stderr
    text:
      ja: ログは標準エラー出力かファイルに出す。
      en: Logs go to stderr or a file.
    essential: false
    probe:
      ja: stdio のサーバーでは、ログはどこに出しますか。
      en: Where should a stdio server send its logs?

misconceptions:
  - claim:
      ja: 通信のメッセージは、標準エラー出力で送られる。
      en: The protocol's messages travel on stderr.
    correction:
      ja: メッセージが通るのは標準出力です。ログのほうを標準エラー出力に出します。
      en: Messages travel on stdout. It is the logs that go to stderr.
    contradicts: channel
  - claim:
      ja: print を避けるのは、処理が遅くなるからである。
      en: The reason to avoid print is that it slows the server down.
    correction:
      ja: 速さではなく、通信の経路に余計な文字が入ることが問題です。
      en: Speed is not the problem. The text lands in the channel that carries the messages.
    contradicts: corrupt
  - claim:
      ja: print を避けるのは、秘密の情報が漏れるからである。
      en: The reason to avoid print is that it leaks secrets.
    correction:
      ja: 秘密を含まない文字でも問題になります。標準出力のメッセージに混ざって、通信を壊すからです。
      en: Even harmless text is a problem. It mixes with the messages on stdout and can break them.
    contradicts: corrupt
  - claim:
      ja: デバッグのログは、標準出力に出しても問題ない。
      en: It is fine to write debug logs to stdout.
    correction:
      ja: stdio では、標準出力に MCP のメッセージ以外を書くことは禁止されています。ログは標準エラー出力に出します。
      en: On stdio, nothing but MCP messages may be written to stdout. Logs go to stderr.
    contradicts: corrupt
  - claim:
      ja: print や console.log は標準エラー出力に書く。
      en: print and console.log write to stderr.
    correction:
      ja: どちらも、指定しなければ標準出力に書きます。ログには `console.error` や `file=sys.stderr` を使います。
      en: Both write to stdout by default. For logs, use `console.error` or `file=sys.stderr`.
    contradicts: channel
  - claim:
      ja: print を避けるのは、画面がなくて見えないからだ。
      en: The reason to avoid print is that there is no screen to show it.
    correction:
      ja: 見えないだけでは済みません。標準出力の先にはクライアントがいて、その文字をメッセージとして読んでしまいます。
      en: The text does not just vanish. stdout leads to the client, which tries to read it as a message.
    contradicts: channel

explanation:
  ja: |
    stdio のサーバーでは、標準出力の先にいるのは画面ではなく**クライアント**です。クライアントは、1行を1つの JSON メッセージとして読みます。そこへデバッグの文字を出すと、こうなります。

    ```text
    計算中...{"jsonrpc":"2.0","id":1,"result":{"content":[]}}
    ```

    この行は JSON として読めないので、返事が失われます。SDK が余計な行を読み飛ばして、たまたま動くこともありますが、仕様では禁止されています。

    ただし、**Python の SDK（2.x）では、この例のとおりにはなりません**。サーバーが動いている間、標準出力を標準エラー出力へ付け替えるので、ツールの中の `print` は返事を壊しません。それでも、この決まりは守ります。付け替えの前に出た文字や、バッファーに残って終了時に出る文字は、クライアントに届きます。また、この保護は仕様の一部ではなく、Python の SDK でも 1.x にはありません。

    ログは**標準エラー出力**に出します。

    ```python
    import sys
    print("add called", file=sys.stderr)   # Node.js: console.error("add called")
    ```

    Streamable HTTP ではメッセージが HTTP を通るので、この問題はありません。
  en: |
    In a stdio server, stdout leads not to a screen but to the **client**, which reads each line as one JSON message. Print debug text there, and it gets this:

    ```text
    working...{"jsonrpc":"2.0","id":1,"result":{"content":[]}}
    ```

    That line is not JSON, so the reply is lost. An SDK may skip a whole line of junk, so that things happen to work, but the specification forbids it.

    **On the Python SDK (2.x) this example does not happen.** While it serves, it diverts stdout to stderr, so a `print` inside a tool breaks no reply. The rule still holds: text written before serving starts, or left in the buffer until exit, does reach the client. And the guard is no part of the specification: Python 1.x, for one, lacks it.

    Send logs to **stderr**.

    ```python
    import sys
    print("add called", file=sys.stderr)   # Node.js: console.error("add called")
    ```

    With Streamable HTTP the messages travel over HTTP, so the problem does not arise.

follow_ups:
  - prompt:
      ja: Streamable HTTP で動かすサーバーの場合も、同じ注意が必要ですか。
      en: Does a remote server on Streamable HTTP have the same problem?
    spoken:
      ja: ストリーマブル・エイチティーティーピーで動かすサーバーの場合も、同じ注意が必要ですか。
      en: Does a remote server on Streamable H T T P have the same problem?
    wordings:
      - prompt:
          ja: では、通信方式が Streamable HTTP のサーバーでも、print や console.log は問題になりますか。
          en: If the server uses Streamable HTTP instead, is print or console.log a problem there too?
        spoken:
          ja: では、通信方式がストリーマブル・エイチティーティーピーのサーバーでも、プリントやコンソールログは問題になりますか。
          en: If the server uses Streamable H T T P instead, is print or console dot log a problem there too?
      - prompt:
          ja: 標準出力にログを出してはいけないという注意は、Streamable HTTP のサーバーにも当てはまりますか。
          en: Does the rule against logging to stdout also apply to a Streamable HTTP server?
        spoken:
          ja: 標準出力にログを出してはいけないという注意は、ストリーマブル・エイチティーティーピーのサーバーにも当てはまりますか。
          en: Does the rule against logging to standard output also apply to a Streamable H T T P server?
    answer:
      ja: いいえ、同じ問題は起きません。メッセージは HTTP で送られ、標準出力は通信に使われないからです。標準出力にログを出しても、メッセージは壊れません。
      en: No, it does not. Its messages travel over HTTP, so stdout is not part of the channel, and logging there corrupts nothing.
    points:
      - id: http
        text:
          ja: HTTP のサーバーでは、この問題は起きない。
          en: An HTTP server does not have this problem.
        also:
          - ja: HTTP では、標準出力を通信に使わない。
            en: With HTTP, stdout is not used for the messages.
        probe:
          ja: HTTP のサーバーで print すると、通信はどうなりますか。
          en: What does a print do to an HTTP server's messages?
    misconceptions:
      - claim:
          ja: HTTP のサーバーでも、標準出力に書くと通信が壊れる。
          en: Printing to stdout breaks an HTTP server's messages too.
        correction:
          ja: メッセージは HTTP のリクエストとレスポンスで運ばれるので、標準出力とは混ざりません。
          en: Its messages are carried in HTTP requests and responses, and never meet stdout.
        contradicts: http
      - claim:
          ja: HTTP では、print の内容がクライアントに届く。
          en: With HTTP, whatever you print is sent to the client.
        correction:
          ja: print の内容は、サーバー側の画面やログに出るだけです。HTTP のレスポンスには入りません。
          en: Printed text goes only to the server's own terminal or log. It is no part of the HTTP response.
        contradicts: http
      - claim:
          ja: HTTP で平気なのは、ログが自動で除かれるからだ。
          en: HTTP is safe because logs are filtered out of the messages.
        correction:
          ja: ログを取り除くしくみはありません。メッセージが標準出力を通らないので、初めから混ざりません。
          en: Nothing filters them. The messages never pass through stdout, so the two never mix.
        contradicts: http
