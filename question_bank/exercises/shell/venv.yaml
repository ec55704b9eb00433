id: venv
kind: shell
order: 30
language: python
title: {ja: Python の仮想環境, en: A Python virtual environment}
summary:
  ja: 仮想環境を作り、有効にして、パッケージを入れ、抜けるまでを通して打ちます。
  en: Make a virtual environment, activate it, install a package in it and leave it.
questions: [q02]
help: outline
start:
  files:
    where.py: |
      """Notes which Python ran it, and whether that one has httpx."""

      import sys
      from importlib.util import find_spec
      from pathlib import Path

      place = "outside" if sys.prefix == sys.base_prefix else "inside"
      note = f"{place} a virtual environment, httpx: {'found' if find_spec('httpx') else 'missing'}"
      Path(f"{place}.txt").write_text(note + "\n")
      print(note)
steps:
  - id: activate
    title: {ja: 作って、有効にする, en: Make it and activate it}
    task:
      ja: 仮想環境 `.venv` を作って有効にし、その中で `python where.py` を実行してください。どの Python で動いたかが、ファイルに記録されます。
      en: Make the virtual environment `.venv`, activate it, and run `python where.py` in it. That notes in a file which Python ran it.
    outline:
      ja: "`python3 -m venv` で作り、`bin/activate` を `source` で読み込みます。"
      en: Make it with `python3 -m venv`, and `source` its `bin/activate`.
    walkthrough:
      ja: 有効にすると、`python` と `pip` が `.venv` の中のものに切り替わります。`which python` で確かめられます。
      en: Activating it makes `python` and `pip` mean the ones in `.venv`, as `which python` shows.
    solution:
      run: |
        python3 -m venv .venv
        source .venv/bin/activate
        python where.py
    checks:
      - says: {ja: 仮想環境がある。, en: There is a virtual environment.}
        installed: pip
      - says: {ja: "`where.py` を仮想環境の中で実行した。", en: "`where.py` was run inside it."}
        file: inside.txt
        advice: {ja: 行の先頭に `(.venv)` がある状態で実行してください。, en: Run it while the prompt starts with `(.venv)`.}
  - id: install
    title: {ja: パッケージを入れる, en: Install a package}
    task:
      ja: 仮想環境に `httpx` を入れて、もう一度 `where.py` を実行してください。
      en: Install `httpx` in it, and run `where.py` again.
    outline:
      ja: "`pip install` を使います。入っているものは `pip list` で見られます。"
      en: Use `pip install`. `pip list` shows what is installed.
    walkthrough:
      ja: 表示が `missing` から `found` に変わります。
      en: What was `missing` is now `found`.
    solution:
      run: |
        pip install httpx
        python where.py
    checks:
      - says: {ja: "`httpx` がインストールされている。", en: "`httpx` is installed."}
        installed: pip
        packages: [httpx]
      - says: {ja: "`where.py` が `httpx` を見つけた。", en: "`where.py` found it."}
        file: inside.txt
        matches: [found]
  - id: leave
    title: {ja: 抜けて、比べる, en: Leave it and compare}
    task:
      ja: 仮想環境を抜けて、`python3 where.py` を実行してください。`httpx` は見つかるでしょうか。
      en: Leave the virtual environment, and run `python3 where.py`. Will it find `httpx`?
    outline:
      ja: 抜けるコマンドは、`activate` の反対の意味の 1 語です。
      en: The command is one word, the opposite of `activate`.
    walkthrough:
      ja: パッケージは仮想環境の中にだけ入っています。入れたはずなのに `No module named` と出たら、まず有効にし忘れていないかを疑いましょう。
      en: The package is in the virtual environment alone. When something that you installed gives `No module named`, first ask whether you forgot to activate.
    solution:
      run: |
        deactivate
        python3 where.py
    checks:
      - says: {ja: "`where.py` を仮想環境の外で実行した。", en: "`where.py` was run outside it."}
        file: outside.txt
