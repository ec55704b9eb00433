id: q17
topic: verify
title:
  ja: エラーの読み方
  en: Reading errors

prompt:
  ja: エラーメッセージやスタックトレースが表示されました。そこから、どうやって原因にたどり着きますか。
  en: How do you get from an error message or a stack trace to the cause?
wordings:
  - prompt:
      ja: プログラムが、長いスタックトレースを出して止まりました。どこを読み、どうやって原因を調べますか。
      en: Your program stops with a long stack trace. What do you read in it, and how do you find the cause?
  - prompt:
      ja: エラーが出たときの調べ方を、メッセージを目にしてから原因が分かるまで、順に話してください。
      en: Take me through how you look into an error, from seeing the message to knowing the cause.

answer:
  ja: 最初に、エラーの種類とメッセージを読みます。次に、スタックトレースから、自分のコードのどのファイルの何行目で起きたかを特定します。その行で使っている変数の値を、ログやデバッガーで調べます。原因の見当がついたら、エラーを再現してから修正し、もう一度実行して直ったことを確かめます。AI に相談するときは、エラー全体と打ったコマンドを伝えます。
  en: First I read the error's type and message. Then I find the file and line of my own code in the stack trace. I inspect the values used on that line, with a log or a debugger. When I have a likely cause, I reproduce the error, fix it, and run again to confirm that it is gone. If I ask an AI, I give it the full error and the command I ran.

points:
  - id: message
    text:
      ja: エラーの種類やメッセージを読む。
      en: You read the error's type or message.
    probe:
      ja: 何が起きたのかは、表示のどの部分で分かりますか。
      en: Which part of the output tells you what went wrong?
  - id: line
    text:
      ja: エラーが起きたファイルや行を特定する。
      en: You find the file or line where it happened.
    probe:
      ja: 長いスタックトレースの中から、何を探しますか。
      en: What do you look for in a long stack trace?
  - id: values
    text:
      ja: その箇所の値や処理を調べる。
      en: You examine the values or the code at that place.
    also:
      - ja: エラーを再現して、原因の仮説を確かめる。
        en: You reproduce the error to test a likely cause.
    probe:
      ja: 場所が分かったら、そこで何を調べますか。
      en: Once you have the place, what do you examine there?
  - id: confirm
    text:
      ja: 直したあと、もう一度実行して確かめる。
      en: After fixing it, you run it again to confirm.
    essential: false
    probe:
      ja: コードを直したあと、最後に何をしますか。
      en: What is the last thing you do after changing the code?
  - id: ask
    text:
      ja: AI に相談するときは、エラーの全文を渡す。
      en: When asking an AI, you give it the full error.
    essential: false
    probe:
      ja: AI に助けてもらうなら、何を伝えますか。
      en: If you asked an AI for help, what would you give it?

misconceptions:
  - claim:
      ja: エラーは読まずに、動くまで適当にコードを変えればよい。
      en: You change things at random until it works, without reading the error.
    correction:
      ja: 当てずっぽうの変更は、別の不具合を増やします。エラーを手がかりに、1か所ずつ確かめます。
      en: Random changes add new faults. Follow the error, and test one idea at a time.
    contradicts: message
  - claim:
      ja: スタックトレースは、原因探しの役に立たない。
      en: A stack trace is no help in finding the cause.
    correction:
      ja: スタックトレースには、エラーまでに通ったファイルと行が並んでいます。自分のコードの行が手がかりになります。
      en: A stack trace lists the files and lines that led to the error. The line in your own code is your lead.
    contradicts: line
  - claim:
      ja: エラーは、握りつぶして表示を消せば解決する。
      en: Suppressing the error so that it does not show solves it.
    correction:
      ja: 表示を消しても、原因は残ります。その行の値を調べて、原因のほうを直します。
      en: Hiding the error leaves its cause in place. Inspect the values on that line, and fix the cause.
    contradicts: values
  - claim:
      ja: 直すべきなのは、表示されたライブラリの中である。
      en: The place to fix is inside the library that the trace shows.
    correction:
      ja: 原因の多くは、ライブラリを呼んだ自分のコードにあります。自分のファイルの行を探します。
      en: The cause is usually in your own code, which called the library. Look for the line in your own file.
    contradicts: line
  - claim:
      ja: エラーは、再起動や入れ直しをすれば直る。
      en: Restarting or reinstalling is the way to fix an error.
    correction:
      ja: コードに原因があれば、何度やり直しても同じエラーが出ます。まずメッセージを読みます。
      en: If the cause is in the code, the same error comes back. Read the message first.
    contradicts: message
  - claim:
      ja: トレースの数字は、エラーの番号や深刻さを表す。
      en: The numbers in a trace are error codes or severity levels.
    correction:
      ja: ファイル名の横の数字は行番号です。その行を開けば、エラーの起きた処理が分かります。
      en: The number beside a file's name is a line number. Open that line to see what failed.
    contradicts: line

explanation:
  ja: |
    エラーには「**何が**」「**どこで**」起きたかが書かれています。**スタックトレース**は、そこに至るまでに呼ばれた関数の記録です。

    ```text
    Traceback (most recent call last):
      File "server.py", line 12, in get_weather
        return TEMPS[city]
    KeyError: 'osaka'
    ```

    1. **何が**：`KeyError` は、辞書にそのキーがないという意味です。Python では最後の行に、Node.js では上のほうに出ます。
    2. **どこで**：server.py の12行目です。ライブラリの行は飛ばして、自分のファイルを探します。
    3. **値は**：`city` は `'osaka'` です。辞書のキーが `'Osaka'` なら、大文字と小文字の違いが原因です。
    4. **確かめる**：同じ入力で再現し、直してから、もう一度同じ入力で試します。

    面接では、この順に声に出しながら直すと、解決の過程が伝わります。
  en: |
    An error tells you **what** happened and **where**. A **stack trace** is the record of the function calls that led there.

    ```text
    Traceback (most recent call last):
      File "server.py", line 12, in get_weather
        return TEMPS[city]
    KeyError: 'osaka'
    ```

    1. **What:** `KeyError` means that a dictionary has no such key. Python puts this last, and Node.js near the top.
    2. **Where:** line 12 of server.py. Skip the lines in libraries and look for your own file.
    3. **Values:** `city` is `'osaka'`. If the dictionary has `'Osaka'`, the cause is letter case.
    4. **Confirm:** reproduce it, fix it, and try the same input again.

    In the interview, say these steps aloud as you work, so that the examiner can follow your reasoning.

follow_ups:
  - prompt:
      ja: ときどきしか出ないエラーは、どうやって再現し、調べますか。
      en: How do you reproduce and debug an error that appears only now and then?
    wordings:
      - prompt:
          ja: 10回に1回くらいしか起きない不具合があります。どうやって調べますか。
          en: A fault shows up about one time in ten. How do you investigate it?
      - prompt:
          ja: 同じように動かしても、エラーが出たり出なかったりします。再現するために、何をしますか。
          en: An error comes and goes although you run the program the same way. What do you do to reproduce it?
    answer:
      ja: 入力や時刻、そのときの状態をログに残して、失敗したときの条件を集めます。そこから共通点を見つけ、同じ条件で繰り返し実行して再現させます。
      en: I log the inputs, timing and state, to capture the conditions of each failure. Then I look for what the failures share, and run repeatedly under those conditions until I can reproduce it.
    points:
      - id: conditions
        text:
          ja: エラーが起きるときの条件を調べる。
          en: You work out the conditions under which it fails.
        also:
          - ja: ログを仕込んで、失敗したときの状況を残す。
            en: You add logging to capture what happens when it fails.
        probe:
          ja: たまにしか出ないエラーを再現するには、何を突き止める必要がありますか。
          en: What must you find out before you can make a rare error happen again?
      - id: pattern
        text:
          ja: 失敗したときの共通点を探す。
          en: You look for what the failures have in common.
        essential: false
        probe:
          ja: 何回分かの記録が集まったら、どう使いますか。
          en: What do you do with the records of several failures?
      - id: repeat
        text:
          ja: 同じ条件で繰り返し実行する。
          en: You run it repeatedly under the same conditions.
        essential: false
        probe:
          ja: あやしい条件が見つかったら、どう確かめますか。
          en: Once you suspect a condition, how do you test it?
    misconceptions:
      - claim:
          ja: 一度エラーが出なければ、直ったと考えてよい。
          en: One clean run means that the error is fixed.
        correction:
          ja: ときどき出るエラーは、直っていなくてもたいてい成功します。起きる条件をつかんでから確かめます。
          en: An occasional error passes most runs even when unfixed. Find its conditions, then test under them.
        contradicts: conditions
      - claim:
          ja: ときどき出るエラーは偶然なので、調べようがない。
          en: An occasional error is pure chance and cannot be investigated.
        correction:
          ja: 入力やタイミングなど、起きる条件があります。ログに残して、失敗の共通点を探します。
          en: Something triggers it, such as an input or the timing. Log those, and look for what the failures share.
        contradicts: conditions
      - claim:
          ja: リトライや再起動でしのげば、解決になる。
          en: Retrying or restarting counts as solving it.
        correction:
          ja: やり直して通っても、原因は残っています。失敗したときの状況を記録して、条件を突き止めます。
          en: A retry that works leaves the cause in place. Record each failure, and find its conditions.
        contradicts: conditions
