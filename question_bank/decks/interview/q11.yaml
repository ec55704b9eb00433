id: q11
topic: client
title:
  ja: AI アプリへの接続
  en: Connecting to an AI app

prompt:
  ja: 自作の MCP サーバーを Claude Code などのアプリから使えるようにするには、どうしますか。接続できたことの確認方法も教えてください。
  en: How do you attach your own MCP server to an app such as Claude Code, and how do you confirm that it is connected?
spoken:
  ja: 自作のエムシーピーサーバーを、クロードコードなどのアプリから使えるようにするには、どうしますか。接続できたことの確認方法も教えてください。
  en: How do you attach your own M C P server to an app such as Claude Code, and how do you confirm that it is connected?
wordings:
  - prompt:
      ja: MCP サーバーができあがりました。Claude Code のようなアプリにつなぐ手順と、つながったことの確かめ方を話してください。
      en: Your MCP server is finished. Tell me how you connect it to an app like Claude Code, and how you know that it worked.
    spoken:
      ja: エムシーピーサーバーができあがりました。クロードコードのようなアプリにつなぐ手順と、つながったことの確かめ方を話してください。
      en: Your M C P server is finished. Tell me how you connect it to an app like Claude Code, and how you know that it worked.
  - prompt:
      ja: Claude Code などのアプリに、自分の MCP サーバーを使わせたいとします。何をどこに設定し、そのあと何を確認しますか。
      en: You want an app such as Claude Code to use your MCP server. What do you set up and where, and what do you check afterwards?
    spoken:
      ja: クロードコードなどのアプリに、自分のエムシーピーサーバーを使わせたいとします。何をどこに設定し、そのあと何を確認しますか。
      en: You want an app such as Claude Code to use your M C P server. What do you set up and where, and what do you check afterwards?

answer:
  ja: サーバーの名前と起動コマンドを、アプリに登録します。Claude Code なら `claude mcp add weather -- python server.py` のように実行します。JSON の設定ファイルに書く方法もあります。登録したら `/mcp` を開いて、状態が接続済みになっていることと、自分のツールが一覧に出ていることを確認します。
  en: I register the server's name and launch command with the app. In Claude Code that is something like `claude mcp add weather -- python server.py`, or I can write it in a JSON configuration file. Then I open `/mcp` and check that the status is connected and that my tools are in the list.

points:
  - id: register
    text:
      ja: サーバーの起動方法や接続先をアプリに登録する。
      en: You tell the app how to start or reach the server.
    probe:
      ja: アプリには、サーバーについて何を教えておく必要がありますか。
      en: What does the app need to be told about your server?
  - id: how
    text:
      ja: 登録には claude mcp add か設定ファイルを使う。
      en: You add it with claude mcp add or a configuration file.
    probe:
      ja: サーバーは、具体的にどんな操作でアプリに追加しますか。
      en: In practice, what do you do to add the server to the app?
  - id: confirm
    text:
      ja: アプリで接続状態やツールの一覧を確認する。
      en: You check the connection status or tool list in the app.
    crux: true
    also:
      - ja: 実際にツールを使わせて、動くことを確かめる。
        en: You have the app use a tool, to see that it works.
    probe:
      ja: 接続できたかどうかは、どこを見れば分かりますか。
      en: Where do you look to see whether it connected?

misconceptions:
  - claim:
      ja: サーバーを起動しておけば、アプリが自動で見つけてくれる。
      en: The app discovers a running server by itself.
    correction:
      ja: アプリがつなぐのは、登録されたサーバーだけです。stdio のサーバーは、登録したコマンドでアプリが起動します。
      en: An app connects only to servers that are registered. It starts a stdio server itself, with the command you gave.
    contradicts: register
  - claim:
      ja: サーバーの側に AI アプリを登録する。
      en: You register the AI app in the server.
    correction:
      ja: 接続しに行くのはアプリなので、設定もアプリの側に書きます。
      en: The app makes the connection, so the setting belongs in the app.
    contradicts: register
  - claim:
      ja: コードをチャットに貼れば、サーバーが使える。
      en: Pasting the code into the chat connects the server.
    correction:
      ja: チャットに貼ったコードは、文章として読まれるだけです。`claude mcp add` か設定ファイルで登録します。
      en: Pasted code is only read as text. Register the server with `claude mcp add` or a configuration file.
    contradicts: how
  - claim:
      ja: 使う前に、サーバーの公開や審査が必要である。
      en: The server must be published or approved before you can use it.
    correction:
      ja: 公開も審査もいりません。手元のサーバーは、起動コマンドをアプリに登録すれば使えます。
      en: Nothing has to be published or approved. Register the launch command, and the app can use a server on your own computer.
    contradicts: register
  - claim:
      ja: 決まったフォルダーに置くだけで読み込まれる。
      en: Putting the file in a special folder is enough to load it.
    correction:
      ja: ファイルを置くだけでは、アプリは起動のしかたが分かりません。コマンドか設定ファイルで登録します。
      en: A file alone does not tell the app how to start it. Register it by command or in a configuration file.
    contradicts: how
  - claim:
      ja: 登録でエラーが出なければ、接続できている。
      en: If registering gives no error, the server is connected.
    correction:
      ja: 登録は設定を保存するだけです。接続できたかは、`/mcp` の状態とツールの一覧で確かめます。
      en: Registering only saves a setting. Check the status and the tool list with `/mcp`.
    contradicts: confirm

explanation:
  ja: |
    AI アプリは、あなたのサーバーがあることを知りません。「この名前のサーバーは、このコマンドで起動する」と**登録**します。

    ```sh
    claude mcp add weather -- /path/to/.venv/bin/python /path/to/server.py
    ```

    `--` より後ろが起動コマンドです。同じ内容は `.mcp.json` などの設定ファイルにも書けます。

    ```json
    {"mcpServers": {"weather": {"command": "node", "args": ["/path/to/server.mjs"]}}}
    ```

    登録できても、接続できたとは限りません。Claude Code で `/mcp` と入力し、状態とツールの一覧を見ます。

    つながらないときは、同じコマンドを自分で実行してみます。アプリは別のフォルダーから、仮想環境なしで起動することがあるので、絶対パスで書くと確実です。
  en: |
    An AI app does not know that your server exists. You **register** it: "the server with this name starts with this command".

    ```sh
    claude mcp add weather -- /path/to/.venv/bin/python /path/to/server.py
    ```

    Everything after `--` is the launch command. A configuration file such as `.mcp.json` can say the same.

    ```json
    {"mcpServers": {"weather": {"command": "node", "args": ["/path/to/server.mjs"]}}}
    ```

    Registered does not mean connected. Type `/mcp` in Claude Code and look at the status and the tool list.

    If it fails, run the same command yourself. The app may start it from another folder and without your virtual environment, so absolute paths are safest.

follow_ups:
  - prompt:
      ja: アプリに「接続できません」と出ました。どこから調べますか。
      en: The app says that the connection failed. What do you check first?
    wordings:
      - prompt:
          ja: 登録したサーバーが、アプリで接続エラーになっています。最初に何を確かめますか。
          en: The server that you registered shows a connection error in the app. Where do you start?
      - prompt:
          ja: 設定を終えたのに、アプリがサーバーにつながりません。まず、どこを見ますか。
          en: You have finished the set-up, but the app cannot connect to the server. What do you look at first?
    answer:
      ja: まず、登録した起動コマンドをターミナルでそのまま実行して、サーバーが起動するか確かめます。そこで出るエラーログを読み、パスの間違い、パッケージの入れ忘れ、環境変数の不足がないかを見ていきます。
      en: First I run the registered command by hand in a terminal, to see whether it starts the server. I read the error log it gives, and look for a wrong path, a missing package or a missing environment variable.
    points:
      - id: command
        text:
          ja: 登録した内容でサーバーが起動するかを確かめる。
          en: You check that the server starts as it was registered.
        also:
          - ja: 設定のコマンドやパスに誤りがないかを調べる。
            en: You check the configured command or path for mistakes.
          - ja: サーバーのエラーログで、失敗の理由を調べる。
            en: You look in the server's error log for the reason.
        probe:
          ja: アプリとサーバーのどちらに原因があるか、どうやって切り分けますか。
          en: How could you tell whether the app or the server is at fault?
      - id: setup
        text:
          ja: パスや依存パッケージ、環境変数を確認する。
          en: You check paths, dependencies or environment variables.
        essential: false
        probe:
          ja: 起動しない原因として、よくあるものは何ですか。
          en: What commonly keeps a server from starting?
      - id: logs
        text:
          ja: エラーログを読む。
          en: You read the error log.
        essential: false
        probe:
          ja: 失敗の理由は、どこに出ていそうですか。
          en: Where might the reason be written down?
    misconceptions:
      - claim:
          ja: 接続に失敗したら、まずプロンプトやモデルを変えてみる。
          en: When the connection fails, you first change the prompt or the model.
        correction:
          ja: 接続はモデルが関わる前の段階です。起動コマンドとそのエラーから調べます。
          en: Connecting happens before the model is involved. Start with the launch command and its errors.
        contradicts: command
      - claim:
          ja: まず、アプリをインストールし直すのがよい。
          en: The first step is to reinstall the app.
        correction:
          ja: 原因の多くは、起動コマンドやパスの誤りです。入れ直す前に、同じコマンドを手で実行します。
          en: The cause is usually a wrong command or path. Run that command by hand before reinstalling anything.
        contradicts: command
      - claim:
          ja: ローカルの接続の失敗は、ネット回線が原因である。
          en: A local server fails to connect because of the internet connection.
        correction:
          ja: stdio の接続はネットワークを通りません。サーバーが起動しているかを先に調べます。
          en: A stdio connection does not use the network. Check first whether the server starts.
        contradicts: command
