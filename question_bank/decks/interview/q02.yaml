id: q02
topic: commands
title:
  ja: Python の仮想環境
  en: Python virtual environments

prompt:
  ja: Python の venv（仮想環境）は何のためのものですか。作るときと有効にするときのコマンドも教えてください。
  en: What is a Python virtual environment, or venv? Which commands create one and activate it?
spoken:
  ja: パイソンのブイエンブ、つまり仮想環境は、何のためのものですか。作るときと有効にするときのコマンドも教えてください。
  en: What is a Python virtual environment, or vee env? Which commands create one and activate it?
wordings:
  - prompt:
      ja: Python で仮想環境を使うのはなぜですか。作り方と有効にする方法を、コマンドを挙げて説明してください。
      en: Why do you use a virtual environment in Python? Give the commands that make one and switch it on.
    spoken:
      ja: パイソンで仮想環境を使うのはなぜですか。作り方と有効にする方法を、コマンドを挙げて説明してください。
  - prompt:
      ja: 新しい Python のプロジェクトで venv を用意します。その役割と、作成して有効にするまでのコマンドを話してください。
      en: You are setting up a venv for a new Python project. Tell me what it is for, and the commands to create and activate it.
    spoken:
      ja: 新しいパイソンのプロジェクトでブイエンブを用意します。その役割と、作成して有効にするまでのコマンドを話してください。
      en: You are setting up a vee env for a new Python project. Tell me what it is for, and the commands to create and activate it.

answer:
  ja: 仮想環境は、パッケージをプロジェクトごとに分けて管理するための、独立した環境です。`python3 -m venv .venv` で作成し、macOS や Linux なら `source .venv/bin/activate` で有効にします。Windows では `py -m venv .venv` と `.venv\Scripts\activate` です。有効にしている間は、`pip install` したパッケージがその環境の中だけに入るので、ほかのプロジェクトとバージョンがぶつかりません。
  en: A virtual environment is an isolated set of packages for one project. I create it with `python3 -m venv .venv` and, on macOS or Linux, activate it with `source .venv/bin/activate`. On Windows that is `py -m venv .venv` and `.venv\Scripts\activate`. While it is active, `pip install` puts packages into that environment only, so versions never clash with other projects.

points:
  - id: isolated
    text:
      ja: 仮想環境はパッケージをプロジェクトごとに分ける。
      en: A virtual environment keeps each project's packages separate.
    crux: true
    probe:
      ja: 仮想環境を使うと、どんな困りごとがなくなりますか。
      en: What problem does a virtual environment solve?
  - id: create
    text:
      ja: 仮想環境は python -m venv で作る。
      en: You create the environment with python -m venv.
    also:
      - ja: 仮想環境は uv venv や virtualenv で作る。
        en: You create the environment with uv venv or virtualenv.
    literals: [-m venv, uv venv, virtualenv, エム venv, ユーブイ venv, -m で venv, -m の venv, venv モジュール, venv module]
    probe:
      ja: 仮想環境を新しく作るときは、何と打ちますか。
      en: What do you type to make a new environment?
  - id: activate
    text:
      ja: activate スクリプトを実行して有効にする。
      en: You activate it by running its activate script.
    literals: [bin/activate, Scripts\activate, source, ソース, slash activate, スラッシュ activate, activate script, activate スクリプト, の activate, activate を, activate.bat, Activate.ps1]
    probe:
      ja: 作った仮想環境を使い始めるには、何と打ちますか。
      en: Once the environment exists, what do you type to start using it?
  - id: pip
    text:
      ja: pip で入れたものは、その仮想環境だけに入る。
      en: pip installs only into the active environment.
    essential: false
    probe:
      ja: 有効にしたあとで追加したパッケージは、どこに入りますか。
      en: If you add a package after activating, where does it go?

misconceptions:
  - claim:
      ja: 仮想環境は別の OS を動かす仮想マシンである。
      en: A venv is a virtual machine that runs another operating system.
    correction:
      ja: venv の正体はただのフォルダーです。分かれるのは Python のパッケージだけで、OS やファイルは共通です。
      en: A venv is only a folder. It separates Python packages; the operating system and your files are shared.
    contradicts: isolated
  - claim:
      ja: 仮想環境はコピーすれば別のパソコンでも使える。
      en: A copied environment works on another computer.
    correction:
      ja: .venv には、そのパソコン固有のパスが書き込まれています。パッケージの一覧を渡して、相手の側で作り直します。
      en: A .venv holds paths that belong to one computer. Share the list of packages and rebuild it there.
    contradicts: pip
  - claim:
      ja: 仮想環境は pip のコマンドで作る。
      en: You create the environment with a pip command.
    correction:
      ja: pip はパッケージを入れる道具です。仮想環境は `python3 -m venv .venv` で作ります。
      en: pip installs packages. You create an environment with `python3 -m venv .venv`.
    contradicts: create
  - claim:
      ja: venv start のような専用コマンドで有効にする。
      en: You activate it with a command such as venv start.
    correction:
      ja: venv に、そのようなコマンドはありません。`source .venv/bin/activate`（Windows では `.venv\Scripts\activate`）で有効にします。
      en: venv has no such command. You run `source .venv/bin/activate`, or `.venv\Scripts\activate` on Windows.
    contradicts: activate
  - claim:
      ja: 仮想環境のパッケージは全プロジェクトで共有される。
      en: Packages in a venv are shared by all projects.
    correction:
      ja: 入れたパッケージは、その仮想環境の中でしか使えません。だからバージョンがぶつかりません。
      en: A package belongs only to the environment it was installed in. That is why versions do not clash.
    contradicts: isolated
  - claim:
      ja: 仮想環境は、実行を速くしたり安全にしたりするものだ。
      en: A venv is there to make code run faster or more securely.
    correction:
      ja: 仮想環境で速さは変わらず、危険なコードも防げません。分けるのはパッケージの置き場だけです。
      en: A venv neither speeds code up nor contains harmful code. It only separates where packages are kept.
    contradicts: isolated

explanation:
  ja: |
    プロジェクト A は古いバージョン、B は新しいバージョンのパッケージが必要だとします。置き場が1つだと、どちらかが動きません。そこで、プロジェクトごとに専用の置き場を作ります。これが**仮想環境**です。

    ```sh
    python3 -m venv .venv        # 作る（Windows: py -m venv .venv）
    source .venv/bin/activate    # 有効にする（Windows: .venv\Scripts\activate）
    pip install mcp              # この環境だけに入る
    pip freeze > requirements.txt  # 入っているものを書き出す
    ```

    有効になると、入力行の先頭に `(.venv)` と出ます。ターミナルを開き直したら、もう一度有効にします。抜けるときは `deactivate` です。

    ほかの人には .venv ではなく requirements.txt を渡し、`pip install -r requirements.txt` で入れ直してもらいます。
  en: |
    Suppose project A needs an old version of a package and project B a new one. With one shared place for packages, one of them breaks. A **virtual environment** gives each project a place of its own.

    ```sh
    python3 -m venv .venv        # create (Windows: py -m venv .venv)
    source .venv/bin/activate    # activate (Windows: .venv\Scripts\activate)
    pip install mcp              # goes into this environment only
    pip freeze > requirements.txt  # write down what is installed
    ```

    While it is active, your prompt starts with `(.venv)`. Activate it again in each new terminal, and leave it with `deactivate`.

    Give other people requirements.txt, not .venv. They rebuild it with `pip install -r requirements.txt`.

follow_ups:
  - prompt:
      ja: 別のパソコンでも同じパッケージをそろえたいとき、何を用意しておけばよいですか。
      en: What do you keep so that another computer can install the same packages?
    wordings:
      - prompt:
          ja: あなたの環境と同じパッケージを、同僚のパソコンにも入れてもらいます。何を渡しますか。
          en: A colleague needs the same packages on their computer as you have. What do you give them?
      - prompt:
          ja: パソコンを買い替えても同じパッケージを入れ直せるように、何を残しておきますか。
          en: What do you save so that you can install the same packages again on a new computer?
    answer:
      ja: パッケージの名前とバージョンの一覧を残します。たとえば `pip freeze > requirements.txt` で書き出しておき、別のパソコンでは仮想環境を作ってから `pip install -r requirements.txt` を実行します。uv などのロックファイルでもかまいません。
      en: I keep a list of the packages and their versions, for example with `pip freeze > requirements.txt`. On the other computer I make a new environment and run `pip install -r requirements.txt`. A lock file from a tool such as uv does the same job.
    asks_for_a_list: true
    points:
      - id: list
        text:
          ja: requirements.txt などにパッケージの一覧を残す。
          en: You keep a list of the packages, such as requirements.txt.
        also:
          - ja: pyproject.toml やロックファイルを用意する。
            en: You keep a pyproject.toml or a lock file.
        probe:
          ja: 何を入れればよいかを伝えるために、相手に何を渡しますか。
          en: What do you hand over so that the other person knows what to install?
      - id: versions
        text:
          ja: 一覧にはバージョンも記録する。
          en: The list records the versions too.
        essential: false
        probe:
          ja: まったく同じものを入れるには、名前のほかに何が必要ですか。
          en: Besides a package's name, what does it take to get exactly the same thing?
      - id: install
        text:
          ja: 別のパソコンでは、その一覧からインストールする。
          en: The other computer installs from that list.
        essential: false
        probe:
          ja: 受け取った側のパソコンでは、何を実行しますか。
          en: What do you run on the other computer?
    misconceptions:
      - claim:
          ja: 仮想環境のフォルダーをそのままコピーして渡せばよい。
          en: You just copy the virtual environment's folder to the other computer.
        correction:
          ja: 仮想環境は場所や OS が変わると動かなくなります。渡すのは requirements.txt やロックファイルです。
          en: An environment breaks when its location or operating system changes. Share requirements.txt or a lock file.
        contradicts: list
      - claim:
          ja: コードさえ渡せば、パッケージは自動で入る。
          en: The code is enough, because packages install themselves.
        correction:
          ja: Python は、足りないパッケージを自動では入れません。一覧を渡して、`pip install -r requirements.txt` を実行してもらいます。
          en: Python never fetches a missing package by itself. Share a list, and run `pip install -r requirements.txt`.
        contradicts: list
      - claim:
          ja: パッケージは package.json や .env に書く。
          en: Python packages are recorded in package.json or .env.
        correction:
          ja: package.json は Node.js 用で、.env は環境変数用です。Python では requirements.txt やロックファイルを使います。
          en: package.json is for Node.js, and .env is for environment variables. Python uses requirements.txt or a lock file.
        contradicts: list
