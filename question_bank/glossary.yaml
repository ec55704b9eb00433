# Technical terms. Pages link them to their definitions, and transcripts spell them as they are written here.
#
#   written     Every way to write the term. The first is its name; in English, the first in Latin letters.
#   readings    How a written form is said: in kana for Japanese, in Latin letters for English.
#               Abbreviations said letter by letter (npm, CLI) need none.
#   ambiguous   Readings that are also ordinary words. They count only in speech that holds other terms.
#   confusable  The term sounds much like another. Whisper is never told to expect it, lest it hear it for the other.

terms:
  # Commands and coding
  - id: terminal
    written: [ターミナル, terminal]
    definition:
      ja: 文字でコマンドを打ち込んで、コンピューターを操作するための画面です。
      en: A window in which you control the computer by typing commands.
  - id: command
    written: [コマンド, command]
    definition:
      ja: コンピューターにさせたいことを、文字で書いた命令です。
      en: An instruction to the computer, written as text.
  - id: shell
    written: [シェル, shell, bash, zsh, PowerShell]
    definition:
      ja: ターミナルに打ったコマンドを読み取って実行するプログラムです。
      en: The program that reads the commands typed in a terminal and runs them.
    readings:
      zsh: [ズィーシェル, ゼットシェル, z shell]
      PowerShell: [パワーシェル, power shell]
    ambiguous:
      bash: [バッシュ]
  - id: directory
    written: [ディレクトリ, directory]
    definition:
      ja: ファイルをまとめておく入れ物で、フォルダーと同じものです。
      en: A container for files; another word for a folder.
  - id: working-directory
    written: [作業ディレクトリ, working directory, カレントディレクトリ, cwd]
    definition:
      ja: プログラムがいま基準にしているフォルダーで、相対パスはここから数えます。
      en: The folder a program is currently in, from which relative paths are counted.
  - id: path
    written: [絶対パス, absolute path, 相対パス, relative path, PATH]
    definition:
      ja: ファイルの場所の書き方で、絶対パスは一番上のフォルダーから、相対パスはいまのフォルダーからたどります。
      en: "A file's location: an absolute path starts at the top folder, and a relative path at the current one."
    readings:
      絶対パス: [絶対多す, 絶対タス]
  - id: mkdir
    written: [mkdir]
    definition:
      ja: 新しいフォルダーを作るコマンドです。
      en: The command that makes a new folder.
    readings:
      mkdir: [メイクディーアイアール, エムケーディーアイアール, メイクディル, メイクディア, エムケーディル, メイクダー, make dir, make d i r, m k dir]
  - id: cd
    written: [cd]
    definition:
      ja: 作業するフォルダーを移るコマンドです。
      en: The command that moves you to another folder.
    ambiguous:
      cd: [シーディー]
  - id: ls
    written: [ls]
    definition:
      ja: フォルダーの中身を一覧にするコマンドです。
      en: The command that lists what is in a folder.
    readings:
      ls: [エルエス]
  - id: pwd
    written: [pwd]
    definition:
      ja: いまいるフォルダーの場所を表示するコマンドです。
      en: The command that shows which folder you are in.
  - id: cat
    written: [cat]
    definition:
      ja: ファイルの中身を標準出力に書き出すコマンドです。
      en: The command that writes a file's contents to standard output.
    ambiguous:
      cat: [キャット]
  - id: echo
    written: [echo]
    definition:
      ja: 渡した文字をそのまま標準出力に書き出すコマンドです。
      en: The command that writes the text you give it to standard output.
    ambiguous:
      echo: [エコー]
  - id: grep
    written: [grep]
    definition:
      ja: 入力の中から、指定した文字を含む行だけを取り出すコマンドです。
      en: The command that keeps only the lines containing the text you name.
    readings:
      grep: [グレップ]
  - id: sort
    written: [sort, wc]
    definition:
      ja: 受け取った行を並べ替える（sort）、または数える（wc）コマンドです。
      en: Commands that put the lines they receive in order (sort) or count them (wc).
    ambiguous:
      sort: [ソート]
  - id: http-library
    written: [httpx, fetch]
    definition:
      ja: コードから HTTP のリクエストを送るときに使う、ライブラリや関数です。
      en: A library or function that sends HTTP requests from code.
    readings:
      fetch: [フェッチ]
  - id: curl
    written: [curl]
    definition:
      ja: ターミナルから HTTP のリクエストを送るコマンドです。
      en: The command that sends an HTTP request from a terminal.
    readings:
      curl: [シーユーアールエル]
    ambiguous:
      curl: [カール]
  - id: jq
    written: [jq]
    definition:
      ja: JSON を整えて表示したり、一部を取り出したりするコマンドです。
      en: The command that formats JSON or picks parts out of it.
  - id: nodejs
    written: [Node.js, node, node index.js, node server.js]
    definition:
      ja: JavaScript をブラウザーの外で動かすための実行環境です。
      en: The program that runs JavaScript outside a browser.
    readings:
      Node.js: [ノードジェイエス, ノードジェーエス, node j s]
      node index.js: [ノードインデックスジェイエス]
      node server.js: [ノードサーバージェイエス]
    ambiguous:
      node: [ノード]
  - id: script-file
    written: [index.js, server.js, index.ts, server.ts, app.js, server.py, main.py, client.py]
    definition:
      ja: 最初に実行するプログラムのファイルに、よく付ける名前です。
      en: A common name for the file that a program starts from.
    readings:
      index.js: [インデックスジェイエス]
      server.js: [サーバージェイエス]
      index.ts: [インデックスティーエス]
      server.ts: [サーバーティーエス]
      app.js: [アップジェイエス]
      server.py: [サーバーパイ, サーバーピーワイ, server dot pie]
      main.py: [メインパイ, メインピーワイ, main dot pie]
      client.py: [クライアントパイ, クライアントピーワイ, client dot pie]
  - id: javascript
    written: [JavaScript]
    definition:
      ja: ブラウザーや Node.js で動くプログラミング言語です。
      en: The programming language that runs in browsers and in Node.js.
    readings:
      JavaScript: [ジャバスクリプト, java script]
  - id: typescript
    written: [TypeScript]
    definition:
      ja: JavaScript に型の仕組みを加えたプログラミング言語です。
      en: JavaScript with types added.
    readings:
      TypeScript: [タイプスクリプト, type script]
  - id: npm
    written: [npm]
    definition:
      ja: Node.js のパッケージを入れたり管理したりするコマンドです。
      en: The command that installs and manages Node.js packages.
    readings:
      npm: [エヌピーエム]
  - id: npm-init
    written: [npm init]
    definition:
      ja: package.json を作って、Node.js のプロジェクトを始めるコマンドです。
      en: The command that starts a Node.js project by writing package.json.
    readings:
      npm init: [エヌピーエムイニット]
    ambiguous:
      npm init: [npm in it]
  - id: npm-install
    written: [npm install, npm uninstall, npm ci, npm install express, npm install zod]
    definition:
      ja: パッケージをダウンロードして node_modules に入れるコマンドです。
      en: The command that downloads packages into node_modules.
    readings:
      npm install: [エヌピーエムインストール]
      npm uninstall: [エヌピーエムアンインストール]
      npm install express: [エヌピーエムインストールエクスプレス]
      npm install zod: [エヌピーエムインストールゾッド]
  - id: npm-run
    written: [npm run, npm start, npm test]
    definition:
      ja: package.json の scripts に書いておいたコマンドを実行します。
      en: Runs a command saved under scripts in package.json.
    readings:
      npm run: [エヌピーエムラン]
      npm start: [エヌピーエムスタート]
      npm test: [エヌピーエムテスト]
  - id: npx
    written: [npx]
    definition:
      ja: パッケージに入っているコマンドを、必要なら取り寄せて実行するコマンドです。
      en: The command that runs a package's program, fetching it first if needed.
  - id: package
    written: [パッケージ, package, ライブラリ, library]
    definition:
      ja: ほかの人が作った、自分のプログラムに組み込んで使える部品です。
      en: Ready-made code that you can use in your own program.
  - id: dependency
    written: [依存関係, dependency, dependencies, 依存パッケージ]
    definition:
      ja: プログラムが動くために必要とする、ほかのパッケージのことです。
      en: Another package that a program needs in order to run.
    readings:
      dependencies: [ディペンデンシーズ]
  - id: package-json
    written: [package.json]
    definition:
      ja: Node.js プロジェクトの名前や、必要なパッケージを記録するファイルです。
      en: The file that records a Node.js project's name and the packages it needs.
    readings:
      package.json: [パッケージジェイソン, package jason]
  - id: lock-file
    written: [ロックファイル, lock file, package-lock.json, package-lock, uv.lock]
    definition:
      ja: 入れたパッケージの正確なバージョンを記録し、同じ環境を作り直せるようにするファイルです。
      en: The file that records the exact versions installed, so that the same set can be installed again.
    readings:
      package-lock.json: [パッケージロックジェイソン, package lock jason]
      package-lock: [パッケージロック]
      uv.lock: [ユーブイロック]
  - id: node-modules
    written: [node_modules]
    definition:
      ja: npm で入れたパッケージの本体が置かれるフォルダーです。
      en: The folder where npm puts the packages it installs.
    readings:
      node_modules: [ノードモジュールズ, ノードモジュール]
  - id: import
    written: [import, require]
    definition:
      ja: ほかのファイルやパッケージの機能を、自分のコードに読み込む書き方です。
      en: The statement that brings another file or package into your code.
    ambiguous:
      import: [インポート]
      require: [リクワイア]
  - id: express
    written: [Express, axios]
    definition:
      ja: Node.js でよく使うパッケージで、Express は Web サーバーを作り、axios は HTTP で通信します。
      en: "Popular Node.js packages: Express builds web servers, and axios sends HTTP requests."
    readings:
      axios: [アクシオス]
    ambiguous:
      Express: [エクスプレス]
  - id: git
    written: [Git]
    definition:
      ja: ファイルの変更の履歴を記録して管理する道具です。
      en: The tool that records the history of changes to your files.
    readings:
      Git: [ギット]
  - id: git-commands
    written: [コミット, commit, git commit, git add, git push, git clone, git init]
    definition:
      ja: Git では、変更を選び（add）、履歴に記録し（commit）、共有先へ送ります（push）。
      en: In Git you choose changes (add), record them in the history (commit) and send them to others (push).
    readings:
      git commit: [ギットコミット]
      git add: [ギットアド]
      git push: [ギットプッシュ]
      git clone: [ギットクローン]
      git init: [ギットイニット]
  - id: github
    written: [GitHub]
    definition:
      ja: Git のリポジトリをインターネット上に置いて共有できるサービスです。
      en: A service that hosts Git repositories on the internet.
    readings:
      GitHub: [ギットハブ, git hub]
  - id: repository
    written: [リポジトリ, repository]
    definition:
      ja: Git が管理する、ファイルとその変更履歴のまとまりです。
      en: A project's files together with their history, as Git keeps them.
  - id: gitignore
    written: [.gitignore, gitignore]
    definition:
      ja: Git の管理に入れないファイルやフォルダーを書いておくファイルです。
      en: The file that lists what Git should leave out of the repository.
    readings:
      .gitignore: [ドットギットイグノア, ギットイグノア, ギットイグノアー, dot git ignore, git ignore, dot get ignore]
    ambiguous:
      .gitignore: [get ignore]
  - id: python
    written: [Python, python3]
    definition:
      ja: 読みやすさが特長の、広く使われているプログラミング言語です。
      en: A widely used programming language, known for being easy to read.
    readings:
      Python: [パイソン]
      python3: [パイソンスリー, python three]
  - id: venv
    written: [venv, 仮想環境, virtual environment, .venv, python -m venv, python3 -m venv, virtualenv]
    definition:
      ja: プロジェクトごとに Python のパッケージを分けて入れておく場所です。
      en: A separate set of Python packages for one project.
    readings:
      venv: [ブイエンブ, ブイイーエヌブイ, ベンブ, v env, vee env]
      仮想環境: [仮装環境, 火葬環境]
      .venv: [ドットブイエンブ, dot v env]
      python -m venv: [パイソンハイフンエムブイエンブ, パイソンマイナスエムブイエンブ, パイソンエムブイエンブ, python dash m v env]
      python3 -m venv: [パイソンスリーハイフンエムブイエンブ, パイソンスリーマイナスエムブイエンブ, パイソンスリーエムブイエンブ, python three dash m v env]
      virtualenv: [バーチャルエンブ]
    ambiguous:
      venv: [v n, venn, ven, v n v]
  - id: activate
    written: [activate, source, bin/activate, Scripts\activate]
    definition:
      ja: いまのターミナルで仮想環境を使い始めるためのスクリプトで、macOS や Linux では source で読み込みます。
      en: The script that switches a terminal to a virtual environment; on macOS and Linux you load it with source.
    readings:
      activate: [アクティベート]
      bin/activate: [ビンアクティベート]
      Scripts\activate: [スクリプツアクティベート]
    ambiguous:
      source: [ソース]
  - id: deactivate
    written: [deactivate]
    definition:
      ja: 仮想環境を使うのをやめるコマンドです。
      en: The command that leaves a virtual environment.
    readings:
      deactivate: [ディアクティベート, デアクティベート]
  - id: pip
    written: [pip, pip install, pip uninstall, pip3, pip list]
    definition:
      ja: Python のパッケージを入れるコマンドです。
      en: The command that installs Python packages.
    readings:
      pip: [ピップ, ピーアイピー]
      pip install: [ピップインストール]
      pip uninstall: [ピップアンインストール]
      pip list: [ピップリスト]
    ambiguous:
      pip install: [pick install]
  - id: pip-freeze
    written: [pip freeze]
    definition:
      ja: 入っている Python のパッケージを、バージョン付きで一覧にするコマンドです。
      en: The command that lists the installed Python packages with their versions.
    readings:
      pip freeze: [ピップフリーズ]
  - id: requirements-txt
    written: [requirements.txt]
    definition:
      ja: Python のプロジェクトに必要なパッケージとバージョンを並べたファイルです。
      en: The file that lists a Python project's packages and versions.
    readings:
      requirements.txt: [リクワイアメンツテキスト, リクワイアメンツティーエックスティー, requirements dot text, requirements text]
  - id: pyproject-toml
    written: [pyproject.toml]
    definition:
      ja: Python のプロジェクトの設定と、必要なパッケージを書くファイルです。
      en: The file that holds a Python project's settings and the packages it needs.
    readings:
      pyproject.toml: [パイプロジェクトトムル, pie project dot toml]
  - id: uv
    written: [uv, uv run, uv add, uv sync, uv init, uvx]
    definition:
      ja: Python の仮想環境とパッケージをまとめて管理できる、動作の速い道具です。
      en: A fast tool that manages both Python's virtual environments and its packages.
    readings:
      uv run: [ユーブイラン]
      uv add: [ユーブイアド]
      uv sync: [ユーブイシンク]
      uv init: [ユーブイイニット]
  - id: virtual-machine
    written: [仮想マシン, virtual machine]
    definition:
      ja: コンピューターの中に、OS ごと別のコンピューターを再現したものです。
      en: A whole computer, operating system included, simulated inside another.
  - id: docker
    written: [Docker]
    definition:
      ja: プログラムを、必要な環境ごとコンテナにまとめて動かす道具です。
      en: A tool that runs a program in a container, together with everything it needs.
    readings:
      Docker: [ドッカー]
  - id: operating-system
    written: [OS, Windows, macOS, Mac, Linux, Ubuntu, WSL]
    definition:
      ja: コンピューター全体を動かす基本のソフトウェアで、Windows、macOS、Linux などがあります。
      en: "The operating system: the basic software that runs a computer, such as Windows, macOS or Linux."
    readings:
      Windows: [ウィンドウズ]
      macOS: [マックオーエス]
      Linux: [リナックス]
      Ubuntu: [ウブントゥ]
    ambiguous:
      Mac: [マック]
  - id: environment-variable
    written: [環境変数, environment variable]
    definition:
      ja: プログラムの外から渡す、名前の付いた設定値です。
      en: A named value given to a program from outside it.
  - id: export
    written: [export]
    definition:
      ja: ターミナルで環境変数を設定するコマンドです。
      en: The command that sets an environment variable in a terminal.
    ambiguous:
      export: [エクスポート]
  - id: read-environment
    written: [process.env, os.environ, os.getenv]
    definition:
      ja: コードから環境変数を読む書き方で、Node.js では process.env、Python では os.environ を使います。
      en: "How code reads environment variables: process.env in Node.js, and os.environ in Python."
    readings:
      process.env: [プロセスエンブ, プロセスイーエヌブイ]
      os.environ: [オーエスエンバイロン, オーエスエンビロン]
      os.getenv: [オーエスゲットエンブ]
  - id: dotenv
    written: [.env, .env.example, dotenv, env]
    definition:
      ja: 環境変数をまとめて書いておくファイルで、秘密の値が入るため Git には入れません。
      en: A file of environment variables, kept out of Git because it holds secrets.
    readings:
      .env: [ドットエンブ, ドットイーエヌブイ, dot env]
      .env.example: [ドットエンブイグザンプル, dot env dot example]
      env: [エンブ]
  - id: api
    written: [API]
    definition:
      ja: プログラムから別のプログラムやサービスの機能を使うための窓口です。
      en: The way one program offers its functions to another.
    readings:
      API: [エーピーアイ]
  - id: api-key
    written: [APIキー, API key, API_KEY]
    definition:
      ja: API を使う人を見分けるための、パスワードのような秘密の文字列です。
      en: A secret string, like a password, that identifies who is using an API.
    readings:
      APIキー: [エーピーアイキー]
  - id: hard-coding
    written: [ハードコード, hard-coded, ハードコーディング]
    definition:
      ja: 値をコードの中に直接書き込むことです。
      en: Written directly into the code.
  - id: revoke
    written: [失効, revoke, 無効化, ローテーション]
    definition:
      ja: キーを使えなくすることで、漏れたときはまずこれを行い、新しいキーを発行します。
      en: To make a key stop working; do it first when a key leaks, then issue a new one.
  - id: json
    written: [JSON]
    definition:
      ja: キーと値の組でデータを表す、テキストの形式です。
      en: A text format that holds data as keys and values.
    readings:
      JSON: [ジェイソン, ジェーソン]
    ambiguous:
      JSON: [jason]
  - id: parse
    written: [パース, parse, JSON.parse, json.loads]
    definition:
      ja: テキストを決まった文法で読み取り、プログラムで扱えるデータにすることです。
      en: To read text by its grammar and turn it into data that a program can use.
    readings:
      JSON.parse: [ジェイソンパース, jason dot parse]
      json.loads: [ジェイソンローズ, jason dot loads]
  - id: stringify
    written: [JSON.stringify, json.dumps]
    definition:
      ja: プログラムの中のデータを JSON のテキストにする関数です。
      en: The functions that turn a program's data into JSON text.
    readings:
      JSON.stringify: [ジェイソンストリンギファイ, jason dot stringify]
      json.dumps: [ジェイソンダンプス, jason dot dumps]
  - id: syntax-error
    written: [構文エラー, syntax error, SyntaxError]
    definition:
      ja: 書き方が文法に合わず、読み取れないときに起きるエラーです。
      en: The error raised when text breaks the rules of its grammar.
    readings:
      構文エラー: [公文エラー, 校文エラー]
      SyntaxError: [シンタックスエラー]
  - id: types
    written: [文字列, string, 真偽値, boolean, 配列, array]
    definition:
      ja: 値の種類で、文字列は文字の並び、真偽値は true か false、配列は値を順に並べたものです。
      en: "Kinds of value: a string is text, a boolean is true or false, and an array is a list of values."
    readings:
      boolean: [ブーリアン]
      配列: [排列, ハイ列]
    ambiguous:
      string: [ストリング]
  - id: literals
    written: ["true", "false", "null", undefined]
    definition:
      ja: true は「はい」、false は「いいえ」、null と undefined は「値がない」ことを表します。
      en: true means yes, false means no, and null and undefined mean that there is no value.
    readings:
      "true": [トゥルー, トルー, tru]
      "false": [フォルス]
      undefined: [アンディファインド]
    ambiguous:
      "null": [ヌル]
  - id: other-formats
    written: [YAML, XML, CSV, HTML]
    definition:
      ja: JSON と同じように、データや文書をテキストで表す形式です。
      en: Other text formats for data or documents.
    readings:
      YAML: [ヤムル]
  - id: stdin
    written: [stdin, 標準入力, standard input]
    definition:
      ja: プログラムがデータを受け取る入り口です。
      en: The stream from which a program reads its input.
    confusable: true
    readings:
      stdin: [スタンダードイン, スタンダードInt, エスティーディーイン, スタンダードインプット, エスティーディーアイエヌ, std in, "std, in"]
    ambiguous:
      stdin: [standard in]
  - id: stdout
    written: [stdout, 標準出力, standard output]
    definition:
      ja: プログラムが結果を書き出す出口です。
      en: The stream to which a program writes its results.
    confusable: true
    readings:
      stdout: [スタンダードアウト, エスティーディーアウト, スタンダードアウトプット, std out, "std, out", standard out]
  - id: stderr
    written: [stderr, 標準エラー出力, 標準エラー, standard error, sys.stderr]
    definition:
      ja: ログやエラーを書き出すための、標準出力とは別の出口です。
      en: A second output stream, separate from stdout, for logs and errors.
    confusable: true
    readings:
      stderr: [スタンダードエラー, エスティーディーエラー, エスティーディーイーアールアール, std err, std error, std air, standard err]
      sys.stderr: [シススタンダードエラー, シスエスティーディーエラー]
    ambiguous:
      stderr: [std or, standard error]
  - id: pipe
    written: [パイプ, pipe]
    definition:
      ja: 前のプログラムの標準出力を、次のプログラムの標準入力につなぐ仕組みで、「|」と書きます。
      en: The link, written |, that feeds one program's stdout into the next one's stdin.
  - id: redirect
    written: [リダイレクト, redirection]
    definition:
      ja: 標準入力や標準出力のつなぎ先を、ファイルなどに切り替えることです。
      en: Pointing a program's input or output at a file instead.
  - id: process
    written: [プロセス, 子プロセス, child process, サブプロセス, subprocess]
    definition:
      ja: 動いている最中のプログラムのことで、ほかのプログラムが起動したものを子プロセスと呼びます。
      en: A process is a running program, and a child process is one that another program started.

  # Building a server
  - id: mcp
    written: [MCP, Model Context Protocol]
    definition:
      ja: AI アプリと外部のツールやデータをつなぐための、共通の約束事です。
      en: The shared protocol that connects AI apps to outside tools and data.
    readings:
      MCP: [エムシーピー]
      Model Context Protocol: [モデルコンテキストプロトコル]
  - id: protocol
    written: [プロトコル, protocol]
    definition:
      ja: プログラムどうしが通信するときの、形式と手順の約束事です。
      en: The agreed format and order of messages between programs.
  - id: server
    written: [サーバー, server, MCPサーバー]
    definition:
      ja: リクエストを受けて機能を提供する側のプログラムで、MCP ではツールなどを提供します。
      en: The program that answers requests; in MCP, the one that offers tools.
    readings:
      MCPサーバー: [エムシーピーサーバー]
    ambiguous:
      MCPサーバー: [mcp server]
  - id: client
    written: [クライアント, client]
    definition:
      ja: サーバーに接続してリクエストを送る側のプログラムです。
      en: The program that connects to a server and sends it requests.
  - id: host
    written: [ホスト, host]
    definition:
      ja: MCP クライアントを中に持ち、利用者とモデルの間に立つ AI アプリです。
      en: The AI app that holds MCP clients and stands between the user and the model.
  - id: tool
    written: [ツール, tool]
    definition:
      ja: モデルの求めに応じて呼び出せるように、サーバーが提供する機能です。
      en: A function that a server offers for a model to ask for.
  - id: resource
    written: [リソース, resource, resources/list, resources/read]
    definition:
      ja: ファイルの中身など、サーバーが読み取り用に提供するデータです。
      en: Data that a server offers for reading, such as a file's contents.
    readings:
      resources/list: [リソーシズリスト]
      resources/read: [リソーシズリード]
  - id: prompt
    written: [プロンプト, prompt, prompts/list, prompts/get]
    definition:
      ja: モデルに渡す指示の文で、MCP のサーバーはそのひな形も提供できます。
      en: The instructions given to a model; an MCP server can offer templates for them.
    readings:
      prompts/list: [プロンプツリスト]
      prompts/get: [プロンプツゲット]
  - id: ai
    written: [AI]
    definition:
      ja: 人のように文章を読んだり書いたりできるプログラムで、ここでは言語モデルやそれを使うアプリを指します。
      en: Artificial intelligence; here, a language model or an app built on one.
    readings:
      AI: [エーアイ]
  - id: llm
    written: [LLM, 大規模言語モデル, language model]
    definition:
      ja: 大量の文章から学習し、文章を読んで続きを書く AI のモデルです。
      en: "A large language model: an AI trained on a great deal of text to read and write it."
    readings:
      LLM: [エルエルエム]
  - id: sdk
    written: [SDK]
    definition:
      ja: ある仕組みを使うプログラムを作りやすくする、ライブラリの一式です。
      en: A set of libraries that makes it easier to build on some system.
    readings:
      SDK: [エスディーケー]
  - id: server-class
    written: [FastMCP, MCPServer, McpServer]
    definition:
      ja: MCP サーバーを短いコードで書くためのクラスです。
      en: A class for writing an MCP server in a few lines.
    readings:
      FastMCP: [ファストエムシーピー]
    ambiguous:
      FastMCP: [fast mcp]
  - id: register-tool
    written: [mcp.tool, registerTool, デコレーター, decorator]
    definition:
      ja: 関数をツールとして登録する書き方で、Python では @mcp.tool() というデコレーター、Node.js では registerTool を使います。
      en: "How a function becomes a tool: the decorator @mcp.tool() in Python, and registerTool in Node.js."
    readings:
      mcp.tool: [エムシーピードットツール]
      registerTool: [レジスターツール]
  - id: tool-name
    written: [name, get_weather, getWeather]
    definition:
      ja: ツールを呼び出すときに指定する名前で、天気のツールなら get_weather のように付けます。
      en: What a tool is called by, such as get_weather for a weather tool.
    readings:
      get_weather: [ゲットウェザー]
    ambiguous:
      name: [ネーム]
  - id: description
    written: [description, docstring]
    definition:
      ja: ツールが何をするかの説明文で、モデルはこれを読んで使うかどうかを決めます。
      en: The text that says what a tool does, from which the model decides whether to use it.
    readings:
      description: [ディスクリプション, デスクリプション]
      docstring: [ドックストリング, doc string]
  - id: input-schema
    written: [inputSchema, 入力スキーマ, input schema, スキーマ, schema, outputSchema]
    definition:
      ja: ツールが受け取る引数の名前や型、必須かどうかを定めたものです。
      en: "The definition of a tool's arguments: their names, their types and which are required."
    readings:
      inputSchema: [インプットスキーマ]
      outputSchema: [アウトプットスキーマ]
    ambiguous:
      inputSchema: [input schema]
  - id: json-schema
    written: [JSON Schema, required, properties]
    definition:
      ja: JSON のデータがどんな形であるべきかを、JSON で書き表す方法です。
      en: A way of saying, in JSON, what shape other JSON must have.
    readings:
      JSON Schema: [ジェイソンスキーマ, jason schema]
      required: [リクワイアード]
    ambiguous:
      properties: [プロパティーズ]
  - id: validation
    written: [バリデーション, validation, Zod, Pydantic]
    definition:
      ja: 入力が決められた形に合っているかを確かめることで、Zod や Pydantic はそのためのライブラリです。
      en: Checking that input has the expected shape; Zod and Pydantic are libraries for it.
    readings:
      Zod: [ゾッド]
      Pydantic: [パイダンティック]
  - id: argument
    written: [引数, argument, arguments, args, パラメーター, parameter]
    definition:
      ja: 関数やツールを呼び出すときに渡す値です。
      en: A value passed to a function or a tool when it is called.
    readings:
      引数: [ヒキスウ, ひきすう, 引き数, 引きすう, ひき数, 引きスー]
      arguments: [アーギュメンツ]
      args: [アーグス]
  - id: handler
    written: [ハンドラー, handler]
    definition:
      ja: ツールが呼ばれたときに、実際の処理をして結果を返す関数です。
      en: The function that does a tool's work and returns its result.
  - id: content
    written: [content, structuredContent]
    definition:
      ja: ツールの結果のうち、テキストや画像などの中身を入れる項目です。
      en: The field of a tool's result that holds its text, images or other output.
    readings:
      structuredContent: [ストラクチャードコンテント]
    ambiguous:
      content: [コンテント]
  - id: transport
    written: [トランスポート, transport]
    definition:
      ja: クライアントとサーバーの間でメッセージを運ぶ方式です。
      en: The means by which messages travel between client and server.
  - id: stdio
    written: [stdio, 標準入出力, StdioServerTransport, StdioClientTransport, stdio_client]
    definition:
      ja: クライアントがサーバーを起動し、その標準入力と標準出力でやり取りする通信方式です。
      en: The transport in which the client launches the server and talks over its stdin and stdout.
    confusable: true
    readings:
      stdio: [エスティーディーアイオー, スタンダードアイオー, スタッドアイオー, スタンダードIO, std io, "std, io", "std, i'll", standard io, standard i/o]
      StdioServerTransport: [エスティーディーアイオーサーバートランスポート]
      StdioClientTransport: [エスティーディーアイオークライアントトランスポート]
  - id: streamable-http
    written: [Streamable HTTP]
    definition:
      ja: URL で待ち受けるサーバーに、ネットワーク越しに接続する通信方式です。
      en: The transport in which the server waits at a URL and is reached over the network.
    readings:
      Streamable HTTP: [ストリーマブルエイチティーティーピー, ストリーマブルエッチティーティーピー]
  - id: http
    written: [HTTP, POST, GET]
    definition:
      ja: Web で使われている、リクエストを送ってレスポンスを受け取る通信の約束事です。
      en: The web's protocol for sending a request and getting a response.
    readings:
      HTTP: [エイチティーティーピー, エッチティーティーピー]
    ambiguous:
      POST: [ポスト]
  - id: https
    written: [HTTPS, TLS]
    definition:
      ja: HTTP の通信を暗号化して、盗み見や書き換えを防ぐ仕組みです。
      en: HTTP with encryption, so that others cannot read or alter it.
    readings:
      HTTPS: [エイチティーティーピーエス]
  - id: sse
    written: [SSE, Server-Sent Events]
    definition:
      ja: 一つの HTTP レスポンスの中で、サーバーからメッセージを次々に送る仕組みです。
      en: A way for a server to send message after message in one HTTP response.
    readings:
      Server-Sent Events: [サーバーセントイベンツ]
  - id: websocket
    written: [WebSocket]
    definition:
      ja: 接続を保ったまま、双方向にメッセージを送り合う通信の仕組みです。
      en: A connection that stays open for messages in both directions.
    readings:
      WebSocket: [ウェブソケット, web socket]
  - id: url
    written: [URL, エンドポイント, endpoint]
    definition:
      ja: ネットワーク上のサーバーやページの場所を表す住所です。
      en: The address of a server or page on a network.
    readings:
      URL: [ユーアールエル]
  - id: localhost
    written: [localhost]
    definition:
      ja: いま使っているコンピューター自身を指す名前です。
      en: The name by which a computer refers to itself.
    readings:
      localhost: [ローカルホスト, local host]
  - id: remote
    written: [リモート, remote]
    definition:
      ja: ネットワークの向こうにある別のコンピューターのことで、手元を指す「ローカル」の反対です。
      en: On another computer, across a network; the opposite of local.
  - id: authentication
    written: [認証, authentication]
    definition:
      ja: 接続してきた相手が誰なのかを確かめることです。
      en: Checking who is connecting.
  - id: authorisation
    written: [認可, authorisation, authorization]
    definition:
      ja: その相手に何をさせてよいかを決めることです。
      en: Deciding what someone is allowed to do.
    readings:
      authorization: [オーソライゼーション]
  - id: oauth
    written: [OAuth]
    definition:
      ja: パスワードを渡さずに、アプリへ限られた権限を与えるための標準的な仕組みです。
      en: The standard way to give an app limited access without handing over a password.
    readings:
      OAuth: [オーオース, o auth, oh auth]
  - id: token
    written: [トークン, token, アクセストークン, Bearer]
    definition:
      ja: 認証では許可を示す秘密の文字列を、言語モデルでは文章を数える単位を指します。
      en: In authentication, a secret string that proves access; for a model, the unit in which text is counted.
    readings:
      Bearer: [ベアラー]
  - id: origin
    written: [Origin, CORS, DNSリバインディング, DNS rebinding]
    definition:
      ja: リクエストがどの Web サイトから来たかを示すヘッダーが Origin で、これを確かめると悪意のあるサイトからの接続を防げます。
      en: The Origin header names the website a request came from, and checking it keeps hostile sites out.
    ambiguous:
      Origin: [オリジン]
  - id: json-rpc
    written: [JSON-RPC, jsonrpc, RPC]
    definition:
      ja: 相手に処理を頼み、その結果を受け取るメッセージを JSON で書くための約束事です。
      en: The rules for writing, in JSON, a request to run something and its reply.
    readings:
      JSON-RPC: [ジェイソンアールピーシー, ジェーソンアールピーシー, jason rpc, json or pc, jason or pc]
  - id: request
    written: [リクエスト, request]
    definition:
      ja: 相手に処理を頼むメッセージです。
      en: A message that asks the other side to do something.
  - id: response
    written: [レスポンス, response, result]
    definition:
      ja: リクエストへの返事で、JSON-RPC では result か error のどちらかが入ります。
      en: The reply to a request; in JSON-RPC it holds either a result or an error.
    readings:
      result: [リザルト]
  - id: notification
    written: [通知, notification]
    definition:
      ja: id を持たず、返事を求めないメッセージです。
      en: A message that has no id and expects no reply.
    readings:
      notification: [ノーティフィケーション]
  - id: id
    written: [id]
    definition:
      ja: リクエストに付ける番号や文字列で、どのレスポンスがどのリクエストへの返事かを示します。
      en: The label on a request that its response repeats, so that the two can be paired.
    readings:
      id: [アイディー]
  - id: method
    written: [method]
    definition:
      ja: リクエストのうち、何をしてほしいかを名前で示す項目です。
      en: The field of a request that names what is to be done.
    ambiguous:
      method: [メソッド]
  - id: params
    written: [params]
    definition:
      ja: リクエストのうち、処理に必要な値を入れる項目です。
      en: The field of a request that holds the values it needs.
    readings:
      params: [パラムズ, パラムス]
  - id: initialize
    written: [initialize, initialized, ハンドシェイク, handshake]
    definition:
      ja: 2025-11-25 版までの MCP で、接続の最初にバージョンと機能を伝え合うリクエストです。
      en: The opening request that exchanges versions and capabilities, in MCP up to the 2025-11-25 revision.
    readings:
      initialize: [イニシャライズ]
      initialized: [イニシャライズド]
  - id: server-discover
    written: [server/discover, _meta]
    definition:
      ja: 2026-07-28 版の MCP で、サーバーが対応するバージョンと機能を尋ねるリクエストです。
      en: The request that asks a server for its versions and capabilities, from the 2026-07-28 revision of MCP.
    readings:
      server/discover: [サーバーディスカバー]
      _meta: [アンダースコアメタ]
  - id: capabilities
    written: [capabilities, ケイパビリティ]
    definition:
      ja: クライアントやサーバーが対応している機能の一覧です。
      en: The features that a client or server says it supports.
    readings:
      capabilities: [ケイパビリティーズ]
  - id: tools-list
    written: [tools/list]
    definition:
      ja: サーバーが提供するツールの一覧を取得するリクエストです。
      en: The request that fetches the tools a server offers.
    readings:
      tools/list: [ツールズリスト, ツールスリスト]
    ambiguous:
      tools/list: [ツールリスト]
  - id: tools-call
    written: [tools/call]
    definition:
      ja: 名前と引数を指定して、ツールを実行するリクエストです。
      en: The request that runs a tool, given its name and arguments.
    readings:
      tools/call: [ツールズコール, ツールスコール, sools call]
    ambiguous:
      tools/call: [ツールコール]
  - id: is-error
    written: [isError]
    definition:
      ja: ツールの実行が失敗したことを、結果の中で知らせる印です。
      en: The flag in a tool's result that says the tool failed.
    readings:
      isError: [イズエラー, いずエラー, いずえらー]
    ambiguous:
      isError: [is error, his error]
  - id: exception
    written: [例外, exception, ToolError, ValueError, TypeError, KeyError, ReferenceError, ModuleNotFoundError]
    definition:
      ja: 処理を続けられない問題が起きたことを、プログラムの中で知らせる仕組みです。
      en: A program's signal that something has gone wrong and the work cannot go on.
    readings:
      ValueError: [バリューエラー]
      TypeError: [タイプエラー]
      KeyError: [キーエラー]
      ReferenceError: [リファレンスエラー]
      ModuleNotFoundError: [モジュールノットファウンドエラー]
  - id: try-catch
    written: [try/catch, try/except, try, catch, except]
    definition:
      ja: 例外を受け止めて、プログラムを止めずに対処するための書き方です。
      en: The construct that catches an exception, so that the program can deal with it and go on.
    readings:
      try/catch: [トライキャッチ]
      try/except: [トライエクセプト]
      except: [エクセプト]
    ambiguous:
      try: [トライ]
      catch: [キャッチ]
  - id: crash
    written: [クラッシュ, crash]
    definition:
      ja: エラーのためにプログラムが突然止まることです。
      en: A program's sudden stop because of an error.
  - id: timeout
    written: [タイムアウト, timeout]
    definition:
      ja: 決めた時間までに返事がないとき、待つのをやめることです。
      en: Giving up when no reply has come within a set time.
  - id: retry
    written: [リトライ, retry]
    definition:
      ja: 失敗した処理をもう一度試すことです。
      en: Trying again after a failure.

  # Clients and tool calls
  - id: claude
    written: [Claude, Anthropic]
    definition:
      ja: Claude は、Anthropic が開発している AI のモデルです。
      en: Claude is the AI model made by Anthropic.
    readings:
      Claude: [クロード]
      Anthropic: [アンソロピック, アンスロピック]
    ambiguous:
      Claude: [clod, clawed]
  - id: claude-code
    written: [Claude Code]
    definition:
      ja: ターミナルなどで動き、MCP サーバーをつないで使える AI のコーディングアプリです。
      en: An AI coding app that runs in a terminal and can connect to MCP servers.
    readings:
      Claude Code: [クロードコード, clawed code, clod code]
    ambiguous:
      Claude Code: [cloud code]
  - id: ai-apps
    written: [Claude Desktop, ChatGPT, Cursor, VS Code, OpenAI]
    definition:
      ja: MCP サーバーをつないで使える AI アプリやエディター、またはその開発元です。
      en: An AI app or editor that can connect to MCP servers, or its maker.
    readings:
      Claude Desktop: [クロードデスクトップ]
      ChatGPT: [チャットジーピーティー]
      VS Code: [ブイエスコード]
      OpenAI: [オープンエーアイ]
    ambiguous:
      Claude Desktop: [cloud desktop]
      Cursor: [カーソル]
  - id: services
    written: [Slack, Notion, Google]
    definition:
      ja: MCP サーバーを通して AI アプリにつなぐことの多い、外部サービスの例です。
      en: An outside service of the kind often connected to AI apps through an MCP server.
    readings:
      Slack: [スラック]
      Notion: [ノーション]
      Google: [グーグル]
  - id: claude-mcp-add
    written: [claude mcp add]
    definition:
      ja: サーバーの名前と起動コマンドを Claude Code に登録するコマンドです。
      en: The command that registers a server's name and launch command with Claude Code.
    readings:
      claude mcp add: [クロードエムシーピーアド, クロードエムシーピーアッド, cloud mcp add, claude mcp ad]
    ambiguous:
      claude mcp add: [code mcp add]
  - id: mcp-status
    written: [/mcp, claude mcp list]
    definition:
      ja: Claude Code に登録したサーバーの接続状態を確かめるコマンドです。
      en: The command that shows whether Claude Code's servers are connected.
    readings:
      /mcp: [スラッシュエムシーピー, slash mcp]
      claude mcp list: [クロードエムシーピーリスト, cloud mcp list]
  - id: config-file
    written: [設定ファイル, config file, .mcp.json, mcpServers, claude_desktop_config.json]
    definition:
      ja: アプリの設定を書いておくファイルで、MCP ではサーバーの名前や起動コマンドを書きます。
      en: A file of an app's settings; for MCP, each server's name and launch command.
    readings:
      .mcp.json: [ドットエムシーピージェイソン, エムシーピージェイソン, dot mcp dot jason, mcp dot jason]
      mcpServers: [エムシーピーサーバーズ]
      claude_desktop_config.json: [クロードデスクトップコンフィグジェイソン]
  - id: tool-calling
    written: [ツール呼び出し, tool calling, tool_use, tool_result, Function Calling]
    definition:
      ja: モデルがツールの名前と引数を返し、アプリが実行して結果をモデルに戻す仕組みです。
      en: The loop in which a model names a tool and its arguments, and the app runs it and hands back the result.
    readings:
      tool_use: [ツールユース]
      tool_result: [ツールリザルト]
      Function Calling: [ファンクションコーリング]
  - id: client-methods
    written: [listTools, callTool, list_tools, call_tool, ClientSession, connect, close]
    definition:
      ja: SDK のクライアントで、接続し、ツールの一覧を取り、呼び出し、閉じるために使う機能です。
      en: The parts of an SDK's client that connect, list the tools, call one and close.
    readings:
      listTools: [リストツールズ]
      callTool: [コールツール, ホールツール]
      ClientSession: [クライアントセッション]
    ambiguous:
      connect: [コネクト]
      close: [クローズ]
  - id: async
    written: [非同期, asynchronous, async, await, asyncio]
    definition:
      ja: 返事を待っている間も、ほかの処理を進められる動かし方です。
      en: Able to get on with other work while waiting for a reply.
    readings:
      async: [エイシンク, アシンク]
      await: [アウェイト]
      asyncio: [アシンクアイオー]
  - id: session
    written: [セッション, session]
    definition:
      ja: 接続してから切断するまでの、ひと続きのやり取りです。
      en: One continuous exchange, from connecting to closing.
  - id: prompt-injection
    written: [プロンプトインジェクション, prompt injection]
    definition:
      ja: Web ページや文書に指示を紛れ込ませ、モデルを攻撃者の思いどおりに動かす攻撃です。
      en: An attack that hides instructions in a page or document so that a model follows them.
  - id: tool-poisoning
    written: [ツールポイズニング, tool poisoning]
    definition:
      ja: ツールの説明文に悪意のある指示を仕込む攻撃です。
      en: An attack that hides hostile instructions in a tool's description.
  - id: least-privilege
    written: [最小権限, least privilege]
    definition:
      ja: その仕事に必要な権限だけを与える、という考え方です。
      en: The rule of granting only the permissions that a job needs.
  - id: sandbox
    written: [サンドボックス, sandbox]
    definition:
      ja: プログラムがファイルやネットワークに勝手に触れないよう、隔離して動かす場所です。
      en: A closed-off place where a program runs without reaching your files or network.
  - id: context
    written: [コンテキスト, context, コンテキストウィンドウ, context window]
    definition:
      ja: モデルが一度に読める情報のことで、量に上限があります。
      en: Everything that a model reads at once, which has a size limit.
  - id: namespace
    written: [名前空間, namespace, ネームスペース, プレフィックス, 接頭辞, prefix]
    definition:
      ja: 名前の前にサーバー名などを付けて、同じ名前どうしを区別する仕組みです。
      en: A label put before names, such as the server's name, to tell identical ones apart.

  # Verifying and fixing
  - id: inspector
    written: [MCP Inspector, Inspector]
    definition:
      ja: AI を使わずに MCP サーバーへ接続し、ツールを手で試せる公式の道具です。
      en: The official tool for connecting to an MCP server and trying its tools by hand, with no AI.
    readings:
      MCP Inspector: [エムシーピーインスペクター]
      Inspector: [インスペクター]
  - id: interface
    written: [CLI, GUI, UI]
    definition:
      ja: プログラムを操作する方法で、CLI は文字のコマンド、GUI は画面のボタンなどを使います。
      en: "How a program is operated: a CLI by typed commands, and a GUI by windows and buttons."
  - id: stack-trace
    written: [スタックトレース, stack trace, トレースバック, traceback]
    definition:
      ja: エラーが起きるまでに通った関数を、ファイル名と行番号付きで並べた記録です。
      en: The list of calls that led to an error, each with its file and line.
  - id: debug
    written: [デバッグ, debugging, デバッガー, debugger, ブレークポイント, breakpoint]
    definition:
      ja: 不具合の原因を探して直すことで、デバッガーを使うと途中で止めて値を調べられます。
      en: Finding and fixing a fault; a debugger pauses the program so that you can inspect its values.
  - id: log
    written: [ログ, log, logging, logger]
    definition:
      ja: プログラムがいつ何をしたかを書き残した記録です。
      en: A program's written record of what it did and when.
    readings:
      logging: [ロギング]
      logger: [ロガー]
    ambiguous:
      ログ: [ロブ]
  - id: console-log
    written: [console.log]
    definition:
      ja: JavaScript で、標準出力に文字を書き出す関数です。
      en: The JavaScript function that writes text to stdout.
    readings:
      console.log: [コンソールログ, コンソールロブ]
  - id: console-error
    written: [console.error, console.warn]
    definition:
      ja: JavaScript で、標準エラー出力に文字を書き出す関数です。
      en: The JavaScript function that writes text to stderr.
    readings:
      console.error: [コンソールエラー]
      console.warn: [コンソールワーン]
  - id: print
    written: [print]
    definition:
      ja: Python で文字を書き出す関数で、指定しなければ標準出力に出ます。
      en: The Python function that writes text, to stdout unless told otherwise.
    ambiguous:
      print: [プリント]
  - id: automated-test
    written: [自動テスト, automated test, ユニットテスト, 単体テスト, unit test]
    definition:
      ja: プログラムが正しく動くかを、何度でも自動で確かめるためのコードです。
      en: Code that checks, as often as you like, that a program works.
  - id: test-runner
    written: [pytest, Jest, Vitest, unittest, assert]
    definition:
      ja: 自動テストを書いて実行する道具で、期待する結果は assert などで書きます。
      en: Tools for writing and running automated tests, in which an assert states the expected result.
    readings:
      pytest: [パイテスト, pie test, py test]
      Vitest: [ヴィーテスト]
      assert: [アサート]
    ambiguous:
      Jest: [ジェスト]
  - id: happy-path
    written: [正常系, happy path]
    definition:
      ja: 正しい入力を与えて、すべてがうまくいく場合のことです。
      en: The case in which the input is valid and everything works.
    readings:
      正常系: [正常形]
  - id: error-case
    written: [異常系, error case, 境界値, エッジケース, edge case]
    definition:
      ja: 入力が誤っていたり、範囲の端だったり、途中で失敗したりする場合のことです。
      en: A case in which the input is wrong or extreme, or something fails on the way.
    readings:
      異常系: [異常形]
  - id: regression
    written: [リグレッション, regression, デグレ]
    definition:
      ja: 変更したせいで、前は動いていた機能が壊れることです。
      en: Something that used to work and was broken by a change.
  - id: mock
    written: [モック, mock, スタブ, stub]
    definition:
      ja: テストのときに本物の代わりに使う、決まった返事をする偽物です。
      en: A stand-in for the real thing that gives fixed replies during a test.
  - id: ci
    written: [CI, GitHub Actions]
    definition:
      ja: コードを変更するたびに、テストを自動で実行する仕組みです。
      en: A service that runs the tests automatically on every change.
    readings:
      GitHub Actions: [ギットハブアクションズ]
  - id: timestamp
    written: [タイムスタンプ, timestamp]
    definition:
      ja: 出来事が起きた日時の記録です。
      en: The recorded date and time of an event.

  # The course
  - id: primitive
    written: [プリミティブ, primitive]
    definition:
      ja: サーバーが提供できる機能の種類で、ツール・リソース・プロンプトの3つがあります。
      en: One of the three kinds of thing that a server can offer, which are tools, resources and prompts.
  - id: uri
    written: [URI]
    definition:
      ja: "`docs://documents` のように、データの場所や名前を表す文字列です。"
      en: A string such as `docs://documents` that names a piece of data.
  - id: mime-type
    written: [MIME タイプ, MIME type, MIME]
    definition:
      ja: "`text/plain` のように、データの形式を示す名前です。"
      en: A name for the format of some data, such as `text/plain`.
    readings:
      MIME タイプ: [マイムタイプ]
  - id: sampling
    written: [サンプリング, sampling]
    definition:
      ja: サーバーがクライアントに頼んで、モデルに文章を生成してもらう機能です。
      en: The feature by which a server asks the client to have a model write something.
  - id: roots
    written: [roots, roots/list]
    definition:
      ja: 作業してよいフォルダーをクライアントがサーバーに伝える機能で、強制力はありません。
      en: The folders that a client tells a server to work in, which nothing enforces.
    ambiguous:
      roots: [ルーツ]
  - id: elicitation
    written: [エリシテーション, elicitation]
    definition:
      ja: サーバーが処理の途中で、クライアントを通して利用者に質問する機能です。
      en: The feature by which a server, partway through a job, asks the user a question through the client.
  - id: symbolic-link
    written: [シンボリックリンク, symbolic link, symlink]
    definition:
      ja: 開くと、別の場所にあるファイルやフォルダーにつながる特別なファイルです。
      en: A special file that, when opened, leads to a file or folder somewhere else.
  - id: token-passthrough
    written: [トークンパススルー, token passthrough]
    definition:
      ja: サーバーが、受け取ったトークンをそのまま別の API に渡すことで、仕様で禁止されています。
      en: A server handing a token that it received straight on to another API, which the specification forbids.

# What Whisper is shown before it listens, so that it expects these terms. It has room for about 50.
hints: [
  mkdir, npm init, npx, package.json, node_modules, Node.js, .gitignore, GitHub, Python, venv, activate, pip install,
  requirements.txt, .env, API, LLM, description, inputSchema, Streamable HTTP, OAuth, JSON-RPC, params, tools/list,
  isError, Claude Code, claude mcp add, MCP Inspector, pytest, console.log, 仮想環境,
  環境変数, 標準入力, 標準出力, パイプ, 引数, 絶対パス, 構文エラー, 正常系, 異常系, ログ, デバッグ, プロンプト,
]

# What it is shown in their place, beside the terms of the question's rubric, when it hears an answer. Fewer are faster.
answer_hints: [
  npm init, npm install, package.json, server.js, Python, venv, GitHub, API, MCP, JSON-RPC, tools/call, listTools, isError,
  Claude Code, ログ, 引数,
]

# Ordinary words and phrases that look or sound like a term. Transcripts keep them, and English pages do not link them.
everyday: [
  cat, catch, close, connect, content, cursor, echo, except, export, express, "false", fetch, get, import, name,
  node, notion, origin, path, post, properties, require, required, result, slack, sort, source, "true", try, windows,
  a wait, call tool, client session, get weather, list tools, MCP server, MCP servers, MCP tool,
  MCPツール, output schema, prompts get, prompts list, register tool, resources list, resources read,
  server discover, stdio client, structured content, tool error, tool result, tool use,
  アイコン, アイデア, アイディア, アウト, アウトプット, アカウント, アクション, アクセス, アクティブ, アシスタント,
  アップ, アップデート, アップロード, アドバイス, アドレス, アプリ, アプリケーション, アンインストール, イベント,
  イメージ, インストール, インターネット, インターフェース, インデックス, インプット, ウィンドウ, ウイルス, ウェブ,
  エージェント, エディター, エラー, エンコード, エンジニア, オーケー, オープン, オブジェクト, オプション, オフライン,
  オンライン, カウント, カスタム, カタログ, カテゴリ, カレンダー, カンマ, キー, キーボード, キーワード, キャッシュ,
  キャンセル, クエリ, クォート, クオート, クッキー, クラウド, クラス, クリア, クリック, グループ, グローバル,
  クローン, ケース, ゲーム, コード, コーディング, コール, コスト, コピー, コメント, コロン, コンサート, コンソール,
  コンテスト, コンテナ, コンテンツ, コントロール, コンパイル, コンピューター, コンマ, サービス, サイズ, サイト,
  サポート, サンプル, シークレット, システム, シンプル, スキップ, スクリーンショット, スクリプト, スケジュール,
  スコープ, スタート, スタイル, スタック, スタッフ, スタンダード, ステータス, ステップ, ストップ, ストリーム,
  スピード, スペース, スペル, セキュリティ, セット, セットアップ, ソースコード, ソケット, ソフト, ソフトウェア,
  ターゲット, タイトル, タイプ, タイミング, ダウンロード, タスク, ダブルクォート, ダミー, チーム, チェック, チャット,
  チャンネル, データ, データベース, テーブル, テキスト, デザイン, テスト, デスクトップ, デバイス, デフォルト,
  デプロイ, デモ, テンプレート, トップ, ドキュメント, ドメイン, ドライブ, トラブル, ニュース, ネット, ネットワーク,
  ノート, バージョン, パーツ, パート, バイト, バイナリ, パイプライン, バグ, パス, パスワード, パソコン, パターン,
  バックアップ, ハッシュ, パッチ, パフォーマンス, パブリック, バリュー, ハンドリング, ハンドル, ビルド,
  ファイアウォール, ファイル, フィールド, フィルター, フォーマット, フォーム, フォルダー, フォルダ, プッシュ,
  プライベート, ブラウザー, ブラウザ, フラグ, プラグイン, プラットフォーム, ブランチ, フレームワーク, フロー, ブログ,
  プログラミング, プログラム, プロジェクト, ブロック, プロパティ, ペア, ページ, ベース, ペースト, ヘッダー, ポイント,
  ポート, ボタン, ボディ, マシン, マスク, マニュアル, マルウェア, ミス, メール, メイン, メッセージ, メニュー, メモ,
  メモリ, モード, モジュール, モデル, ユーザー, ライブ, ラベル, ランダム, リスク, リスト, リセット, リリース, リンク,
  ルート, ループ, ルール, レイヤー, レコード, レビュー, レベル, レポート, ローカル, ロード, ログイン, ロジック,
  ロック, ワード, ゲート, トレース, メンバー, コース, スケーリング, パーサー, メタ,
]
