id: q16
topic: verify
title:
  ja: AI を使わない動作確認
  en: Checking a server without AI

prompt:
  ja: AI アプリにつなぐ前に、サーバー単体の動作を確認したいとします。どうやって確かめますか。
  en: How do you verify that your server works, without using an AI?
spoken:
  ja: エーアイアプリにつなぐ前に、サーバー単体の動作を確認したいとします。どうやって確かめますか。
  en: How do you verify that your server works, without using an A I?
wordings:
  - prompt:
      ja: 書いたばかりの MCP サーバーを、AI を使わずに試します。何を使って、何を確認しますか。
      en: You want to try a new MCP server with no AI involved. What do you use, and what do you check?
    spoken:
      ja: 書いたばかりのエムシーピーサーバーを、エーアイを使わずに試します。何を使って、何を確認しますか。
      en: You want to try a new M C P server with no A I involved. What do you use, and what do you check?
  - prompt:
      ja: AI アプリが手元にない状況で、サーバーが正しく動くことを確かめる手順を話してください。
      en: With no AI app to hand, what steps do you take to make sure that your server works?
    spoken:
      ja: エーアイアプリが手元にない状況で、サーバーが正しく動くことを確かめる手順を話してください。
      en: With no A I app to hand, what steps do you take to make sure that your server works?

answer:
  ja: MCP Inspector か、自作の簡単なクライアントをサーバーに接続します。Inspector は `npx @modelcontextprotocol/inspector` で起動できます。まずツールの一覧が正しく出ることを確認し、次に引数を手で入力してツールを呼び出し、結果やエラーを読みます。正常な値だけでなく、空の値や不正な値でも試します。
  en: I connect MCP Inspector, or a plain client of my own, to the server. Inspector starts with `npx @modelcontextprotocol/inspector`. I check the tool list first, then call each tool by hand and read its results and errors. I try valid input, and empty and invalid input too.

points:
  - id: inspector
    text:
      ja: Inspector などのクライアントでサーバーにつなぐ。
      en: You connect with MCP Inspector or another plain client.
    also:
      - ja: JSON-RPC のメッセージを、サーバーに直接送る。
        en: You send JSON-RPC messages straight to the server.
    probe:
      ja: AI の代わりに、何をサーバーにつなぎますか。
      en: What do you connect to the server in place of an AI?
  - id: list
    text:
      ja: ツールの一覧を確認する。
      en: You look at the list of tools.
    probe:
      ja: ツールが登録できていることは、何を見て確かめますか。
      en: What do you look at to see that your tools are registered?
  - id: call
    text:
      ja: 自分でツールを呼び出して、結果を確かめる。
      en: You call a tool yourself and check the result.
    probe:
      ja: ツールの中身が正しく動くことは、どう確かめますか。
      en: How do you find out that a tool does its job?
  - id: inputs
    text:
      ja: 空の値や不正な入力も試す。
      en: You try empty or invalid input too.
    essential: false
    probe:
      ja: 正しい値のほかに、どんな値で試しますか。
      en: Besides valid values, what do you try?

misconceptions:
  - claim:
      ja: エラーなく起動すれば、サーバーは正しく動いている。
      en: A server that starts without an error is proved to work.
    correction:
      ja: 起動しただけでは、ツールの処理は一度も動いていません。実際に呼んで結果を見ます。
      en: At start-up no tool has run yet. Call each one and look at the result.
    contradicts: call
  - claim:
      ja: Inspector を使うには AI モデルが必要である。
      en: Inspector needs an AI model.
    correction:
      ja: Inspector は人が操作するクライアントです。モデルも API キーもいりません。
      en: Inspector is a client that a person operates. It needs no model and no API key.
    contradicts: inspector
  - claim:
      ja: AI につながないと、サーバーの動作は確かめられない。
      en: A server can be checked only by connecting it to an AI.
    correction:
      ja: サーバーは、決まった形のメッセージに答える普通のプログラムです。Inspector や自作のクライアントで試せます。
      en: A server is an ordinary program that answers messages. Inspector or a client of your own can test it.
    contradicts: inspector
  - claim:
      ja: Inspector は、コードを自動で検査して直す道具だ。
      en: Inspector scans the code and fixes it automatically.
    correction:
      ja: Inspector はコードを読みません。人がツールを呼び、返った結果を見て判断します。
      en: Inspector does not read your code. You call the tools with it, and judge the results yourself.
    contradicts: call
  - claim:
      ja: ブラウザーで開くか ping が通れば、確認になる。
      en: Opening it in a browser or pinging it verifies the server.
    correction:
      ja: それでは、ツールが動くかは分かりません。MCP を話せるクライアントでつなぎ、ツールを呼びます。
      en: That says nothing about the tools. Connect with a client that speaks MCP, and call them.
    contradicts: inspector
  - claim:
      ja: コードを読み返せば、動かさなくても確認になる。
      en: Reading the code is enough, without running it.
    correction:
      ja: 読むだけでは、設定の誤りや実行時のエラーを見落とします。実際に呼び出して、結果を見ます。
      en: Reading misses setup mistakes and errors that appear only at run time. Call the tools and look at the results.
    contradicts: call

explanation:
  ja: |
    AI 経由で試すと、失敗の原因がサーバーなのかモデルなのか分かりません。先に **MCP Inspector** でサーバーだけを確かめます。ブラウザーから操作できる、公式の確認用クライアントです。

    ```sh
    npx @modelcontextprotocol/inspector python server.py
    ```

    1. 接続して、ツールの名前、説明、引数が意図どおりかを見ます。
    2. 正しい値（`Osaka`）で呼び、結果を確かめます。
    3. 空の値や、存在しない都市名でも呼びます。`isError` と分かりやすい説明が返り、サーバーが動き続ければ合格です。

    Inspector 2.x が対応する Node.js は 22.19 以上です。それより古いと、`npx` が古い Inspector を選ぶことがあります。
  en: |
    Test through an AI, and you cannot tell whether the server or the model failed. Check the server alone first with **MCP Inspector**, the official test client, which you operate in a browser.

    ```sh
    npx @modelcontextprotocol/inspector python server.py
    ```

    1. Connect, and see that the tools' names, descriptions and arguments are as you meant.
    2. Call with a valid value (`Osaka`) and check the result.
    3. Call with an empty value, and with a city that does not exist. You want `isError`, a clear message, and a server that keeps running.

    Inspector 2.x supports Node.js 22.19 and later. On an older Node.js, `npx` may pick an old Inspector.

follow_ups:
  - prompt:
      ja: Inspector では問題ないのに、AI アプリからは使えません。原因はどのあたりにありそうですか。
      en: It works in Inspector but not in the AI app. Where do you look?
    spoken:
      ja: インスペクターでは問題ないのに、エーアイアプリからは使えません。原因はどのあたりにありそうですか。
      en: It works in Inspector but not in the A I app. Where do you look?
    wordings:
      - prompt:
          ja: サーバーは Inspector からは呼べますが、AI アプリでは動きません。何を疑いますか。
          en: You can call the server from Inspector, but it fails in the AI app. What do you suspect?
        spoken:
          ja: サーバーはインスペクターからは呼べますが、エーアイアプリでは動きません。何を疑いますか。
          en: You can call the server from Inspector, but it fails in the A I app. What do you suspect?
      - prompt:
          ja: 同じサーバーが、Inspector では動き、AI アプリでは動きません。この違いは、どこから来るのでしょうか。
          en: The same server runs in Inspector and fails in the AI app. Where might the difference come from?
        spoken:
          ja: 同じサーバーが、インスペクターでは動き、エーアイアプリでは動きません。この違いは、どこから来るのでしょうか。
          en: The same server runs in Inspector and fails in the A I app. Where might the difference come from?
    answer:
      ja: サーバー自体は動いているので、アプリ側の設定を疑います。登録した起動コマンドやパス、作業フォルダー、環境変数を確認し、アプリを再起動します。接続できているのに呼ばれないなら、ツールの説明や、使用の許可を見直します。
      en: 'The server itself works, so I look at the app''s configuration: the registered command, paths, working directory and environment variables, and whether the app was restarted. If it is connected but the tool is never used, I check the description and the permissions.'
    points:
      - id: config
        text:
          ja: 原因は、アプリ側の設定や実行環境にありそうだ。
          en: The cause is likely in the app's configuration or environment.
        also:
          - ja: ツールの説明が悪く、AI に選ばれていない。
            en: The tool's description is poor, so the AI does not choose it.
        probe:
          ja: Inspector のときと AI アプリのときで、違っているものは何ですか。
          en: What differs between running it in Inspector and in the app?
      - id: details
        text:
          ja: 起動コマンドのパスや環境変数を確認する。
          en: You check the command's path or the environment variables.
        essential: false
        probe:
          ja: アプリの設定では、どの項目を見ますか。
          en: Which items in the app's settings do you look at?
      - id: unused
        text:
          ja: ツールが呼ばれないなら、説明や許可を見直す。
          en: If the tool is never used, you review its description or permissions.
        essential: false
        probe:
          ja: 接続済みなのにツールが呼ばれないときは、何を見直しますか。
          en: If it is connected but the tool is never called, what do you review?
    misconceptions:
      - claim:
          ja: 原因は、ツールの処理が壊れていることである。
          en: The cause is that the tool's code is broken.
        correction:
          ja: Inspector で動いたなら、処理は動いています。まず、起動のされ方の違いを調べます。
          en: It ran in Inspector, so the code works. Look first at how differently it is being started.
        contradicts: config
      - claim:
          ja: 原因は、AI モデルの性能や学習の不足である。
          en: The cause is a weak or untrained AI model.
        correction:
          ja: モデルの学習はいりません。まず、アプリに登録したコマンド、パス、環境変数を調べます。
          en: The model needs no training. Check the command, paths and environment variables registered in the app.
        contradicts: config
      - claim:
          ja: Inspector と AI アプリでは、通信の規格が違う。
          en: Inspector and the AI app speak different protocols.
        correction:
          ja: どちらも同じ MCP で通信します。違いが出やすいのは、起動コマンドや作業フォルダー、環境変数です。
          en: Both speak MCP. What usually differs is the launch command, the working directory or the environment variables.
        contradicts: config
