id: requirements
kind: shell
order: 40
language: python
title: {ja: requirements.txt で環境を再現する, en: Reproduce an environment with requirements.txt}
summary:
  ja: 受け取ったプロジェクトに必要なパッケージを入れ、足りなかったものを一覧に記録します。
  en: Install what a project that you were given needs, and record what its list left out.
questions: [q02]
help: outline
start:
  files:
    requirements.txt: |
      httpx
    app.py: |
      import dotenv  # from the package python-dotenv
      import httpx

      dotenv.load_dotenv()
      print("ready, with httpx", httpx.__version__)
steps:
  - id: install
    title: {ja: 一覧のとおりに入れる, en: Install from the list}
    task:
      ja: 仮想環境を作り、`requirements.txt` に書かれたパッケージを入れてください。
      en: Make a virtual environment, and install the packages that `requirements.txt` lists.
    outline:
      ja: "`pip install` に `-r` を付けると、ファイルから名前を読みます。"
      en: With `-r`, `pip install` reads the names from a file.
    walkthrough:
      ja: 仮想環境そのものは人に渡しません。一覧だけを渡し、受け取った人が作り直します。
      en: A virtual environment is never handed on. The list is, and whoever gets it builds their own.
    solution:
      run: |
        python3 -m venv .venv
        source .venv/bin/activate
        pip install -r requirements.txt
    checks:
      - says: {ja: 一覧のパッケージがインストールされている。, en: The listed package is installed.}
        installed: pip
        packages: [httpx]
  - id: missing
    title: {ja: 足りないものを入れる, en: Install what is missing}
    task:
      ja: "`python app.py` は、まだエラーになります。足りないパッケージを見つけて、入れてください。"
      en: "`python app.py` still fails. Find the missing package, and install it."
    outline:
      ja: "`import` に書く名前と、インストールするときの名前は、違うことがあります。`app.py` の 1 行目を見てください。"
      en: The name that is imported can differ from the name that is installed. Look at the first line of `app.py`.
    walkthrough:
      ja: "`No module named 'dotenv'` と出ますが、パッケージの名前は `python-dotenv` です。"
      en: The error is `No module named 'dotenv'`, but the package is called `python-dotenv`.
    solution:
      run: |
        pip install python-dotenv
        python app.py
    checks:
      - says: {ja: 足りなかったパッケージがインストールされている。, en: The missing package is installed.}
        installed: pip
        packages: [python-dotenv]
  - id: freeze
    title: {ja: バージョンごと記録する, en: Record the versions}
    task:
      ja: 次の人が同じ環境を作れるように、2 つのパッケージを、バージョン付きで `requirements.txt` に記録してください。
      en: Record both packages in `requirements.txt` with their versions, so that the next person gets the same environment.
    outline:
      ja: "`pip freeze` の出力を、`>` でファイルに書きます。"
      en: Send the output of `pip freeze` to the file with `>`.
    walkthrough:
      ja: "`pip freeze` は、入っているものをすべて `名前==バージョン` の形で表示します。`httpx` が使うパッケージも含まれます。"
      en: "`pip freeze` prints everything that is installed as `name==version`, including what `httpx` itself needs."
    solution:
      run: |
        pip freeze > requirements.txt
        cat requirements.txt
    checks:
      - says: {ja: 2 つとも、バージョンが固定されている。, en: Both have their version pinned.}
        file: requirements.txt
        matches: ['(?i)^httpx *== *\d', '(?i)^python[-_]dotenv *== *\d']
      - says: {ja: その一覧から、インストールできる。, en: The list can be installed.}
        runtime: workbench
        run: PIP_REQUIRE_VIRTUALENV=0 pip install --quiet --target "$TMPDIR/trial" --no-compile -r requirements.txt
