id: q20
topic: verify
title:
  ja: 通信したことの示し方
  en: Showing real communication

prompt:
  ja: サーバーとクライアントが本当に通信していることを、審査官にどうやって示しますか。
  en: How do you show the examiner that your server and client really communicated?
wordings:
  - prompt:
      ja: 「本当にサーバーとクライアントがつながっているのですか」と聞かれました。何をして、何を見せますか。
      en: You are asked whether your server and client are really connected. What do you do, and what do you show?
  - prompt:
      ja: 作ったサーバーとクライアントの間で、実際にやり取りが起きていることを証明してください。どんな手順で見せますか。
      en: Prove that messages really pass between the server and the client that you built. How would you demonstrate it?

answer:
  ja: その場でサーバーとクライアントを動かして、まずツールの一覧を取得します。次にツールを呼び出し、サーバーの処理どおりの結果が返ることを見せます。あわせて、サーバーが標準エラー出力に書いたログで、そのリクエストが届いたことを示します。最後に、わざと不正な値を送って、エラーが返るところも見せます。
  en: I run the server and the client live, and fetch the tool list. Then I call a tool and show that the result fits what the server does. I also show that same request in the server's log on stderr. Finally I send bad input on purpose, to show an error case too.

points:
  - id: live
    text:
      ja: その場で実際に動かして見せる。
      en: You run them live for the examiner.
    probe:
      ja: 審査官には、どんな形で見せますか。
      en: What form does your demonstration take?
  - id: call
    text:
      ja: ツールを呼び出して、結果が返ることを見せる。
      en: You call a tool and show the result that comes back.
    probe:
      ja: ツールが働いていることは、どう見せますか。
      en: How do you show that a tool works?
  - id: log
    text:
      ja: サーバーのログで、リクエストが届いたことを見せる。
      en: You show the request in the server's log.
    also:
      - ja: 実際に行き来したメッセージの記録を見せる。
        en: You show a record of the messages actually exchanged.
      - ja: サーバーを止めると失敗することを見せる。
        en: You show that the call fails once the server is stopped.
    probe:
      ja: クライアントの画面のほかに、何が証拠になりますか。
      en: What is your evidence besides the client's screen?
  - id: error
    text:
      ja: エラーになる場合も見せる。
      en: You show an error case too.
    essential: false
    probe:
      ja: うまくいく例のほかに、何を見せますか。
      en: What do you show besides a success?

misconceptions:
  - claim:
      ja: コードやスクリーンショットが、通信の証明になる。
      en: Source code or a screenshot proves that they communicated.
    correction:
      ja: コードは動いた証拠にならず、画像は事前に作れます。目の前で動かします。
      en: Code does not show that it ran, and a picture can be made beforehand. Run it live.
    contradicts: live
  - claim:
      ja: クライアントの出力だけで、通信の証明になる。
      en: The client's output alone proves that they communicated.
    correction:
      ja: クライアントは、通信しなくても文字を表示できます。サーバー側のログと突き合わせます。
      en: A client can print anything without talking to a server. Match it with the server's log.
    contradicts: log
  - claim:
      ja: 起動や接続の表示が出れば、通信の証明になる。
      en: A started or connected message is proof enough.
    correction:
      ja: その表示だけでは、ツールの依頼と返事が行き来したかは分かりません。実際に呼び出して、結果を見せます。
      en: That message does not show a call going out and a result coming back. Call a tool, and show the result.
    contradicts: call
  - claim:
      ja: AI が「通信した」と答えれば、証明になる。
      en: The AI saying that it used the server is proof.
    correction:
      ja: モデルは、ツールを使わなくても使ったように答えることがあります。サーバーのログで裏づけます。
      en: A model can claim to have used a tool when it has not. Back it up with the server's log.
    contradicts: log
  - claim:
      ja: しくみを口で説明できれば、動かす必要はない。
      en: Explaining how it works is enough, with no need to run it.
    correction:
      ja: 説明で示せるのは、理解していることだけです。通信したことは、目の前で動かして示します。
      en: An explanation shows only that you understand it. To show communication, run it in front of the examiner.
    contradicts: live
  - claim:
      ja: MCP が、通信の証明書を自動で発行してくれる。
      en: MCP automatically issues a certificate that proves the exchange.
    correction:
      ja: MCP に、そのようなしくみはありません。届いたリクエストを、自分でサーバーのログに書いて見せます。
      en: MCP has no such feature. Log each request in the server yourself, and show that.
    contradicts: log

explanation:
  ja: |
    画面に「5」と出ただけでは、`print(5)` と区別がつきません。**送った値、サーバーのログ、返った結果**の3つがそろうと、通信の証拠になります。

    SDK は、成功した呼び出しをログに出さないことがほとんどです。ログの行は自分で書きます。

    ```python
    @mcp.tool()
    def add(a: int, b: int) -> int:
        """2つの整数を足す。"""
        print(f"add a={a} b={b}", file=sys.stderr)   # 先頭で import sys
        return a + b
    ```

    1. その場で起動して、ツールの一覧を見せます。
    2. 審査官に数を選んでもらい、ツールを呼びます。
    3. 同じ数がログに出ていること、結果が合っていることを示します。
    4. 不正な値も送り、エラーが返ることを見せます。
  en: |
    A "5" on the screen could just be `print(5)`. Proof is three things that agree: **the value sent, the server's log, and the result**.

    Most SDKs log nothing for a successful call, so write the log line yourself.

    ```python
    @mcp.tool()
    def add(a: int, b: int) -> int:
        """Add two integers."""
        print(f"add a={a} b={b}", file=sys.stderr)   # import sys at the top
        return a + b
    ```

    1. Start it live and show the tool list.
    2. Let the examiner pick the numbers, and call the tool.
    3. Point to the same numbers in the log, and to the right result.
    4. Send a bad value too, and show the error.

follow_ups:
  - prompt:
      ja: 「その結果は、あらかじめ仕込んだものでは？」と疑われたら、どうしますか。
      en: How do you prove that the result was not prepared in advance?
    wordings:
      - prompt:
          ja: 表示された結果が、決め打ちの出力ではないことを、どうやって示しますか。
          en: How do you show that the result on the screen is not hard-coded?
      - prompt:
          ja: 審査官が、用意しておいた出力を見せているだけではないかと疑っています。どう納得してもらいますか。
          en: The examiner suspects that you are only showing output that you made earlier. How do you convince them?
    answer:
      ja: 審査官にその場で好きな値を決めてもらい、それを入力します。その値がサーバーのログに出て、結果もそれに応じて変わることを見せます。サーバーのコードを書き換えたり止めたりして、結果が変わるのを見せる方法もあります。
      en: I ask the examiner to pick any input on the spot, and use that. The same value appears in the server's log, and the result changes to match. I could also edit or stop the server live, and show that the output follows.
    points:
      - id: fresh
        text:
          ja: その場で決めた入力で、結果が変わることを見せる。
          en: You show the result following an input chosen on the spot.
        also:
          - ja: その場でサーバーを変えたり止めたりして見せる。
            en: You change or stop the server on the spot to show the effect.
          - ja: 現在の時刻など、事前に用意できない値を返させる。
            en: You have it return something unpredictable, such as the current time.
        probe:
          ja: 仕込みではないと示すために、その場で何をしますか。
          en: What do you do on the spot to show that nothing was staged?
      - id: examiner
        text:
          ja: 入力する値は審査官に選んでもらう。
          en: The examiner picks the input.
        essential: false
        probe:
          ja: 試す値は、誰が決めると説得力がありますか。
          en: Whose choice of value would be most convincing?
      - id: log
        text:
          ja: 同じ値がサーバーのログにも出ることを見せる。
          en: You show the same value in the server's log.
        essential: false
        probe:
          ja: 入力した値がサーバーまで届いたことは、どこで分かりますか。
          en: Where can you see that the input reached the server?
    misconceptions:
      - claim:
          ja: 用意した同じ例をもう一度実行すれば、証明になる。
          en: Running the same prepared example again proves it.
        correction:
          ja: 固定の返事でも、同じ結果は何度でも出せます。予想できない入力で試します。
          en: A canned reply repeats perfectly too. Use input that nobody could predict.
        contradicts: fresh
      - claim:
          ja: 前に撮った録画やログを見せれば、証明になる。
          en: A recording or log made earlier proves it.
        correction:
          ja: 前に作った記録は、それ自体が仕込みかもしれません。審査官が選んだ値で、その場で動かします。
          en: An earlier record could itself be staged. Run it on the spot, with a value that the examiner picks.
        contradicts: fresh
      - claim:
          ja: 結果が正しくて速ければ、本物だと分かる。
          en: A quick, correct result shows that it is real.
        correction:
          ja: 用意した答えでも、正しく速く表示できます。予想できない入力に結果がついてくることを見せます。
          en: A canned answer is quick and correct too. Show the result following input that nobody could predict.
        contradicts: fresh
