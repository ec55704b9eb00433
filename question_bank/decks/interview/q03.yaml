id: q03
topic: commands
title:
  ja: 環境変数と API キー
  en: Environment variables and API keys

prompt:
  ja: 環境変数とはどんなものですか。API キーをコードに書き込まず、環境変数にするのはなぜでしょうか。
  en: What is an environment variable? Why pass an API key through one instead of writing it in the code?
spoken:
  ja: 環境変数とはどんなものですか。エーピーアイキーをコードに書き込まず、環境変数にするのはなぜでしょうか。
  en: What is an environment variable? Why pass an A P I key through one instead of writing it in the code?
wordings:
  - prompt:
      ja: API キーは、ソースコードではなく環境変数に置くのが基本です。環境変数とは何かと、そうする理由を説明してください。
      en: An API key normally goes in an environment variable, not in the source. Explain what that is, and why it is done.
    spoken:
      ja: エーピーアイキーは、ソースコードではなく環境変数に置くのが基本です。環境変数とは何かと、そうする理由を説明してください。
      en: An A P I key normally goes in an environment variable, not in the source. Explain what that is, and why it is done.
  - prompt:
      ja: 環境変数を知らない人に、それが何かを説明してください。API キーをコードに直接書くと、何が困るのでしょうか。
      en: Explain environment variables to someone who has never met them. What is wrong with writing an API key straight into the code?
    spoken:
      ja: 環境変数を知らない人に、それが何かを説明してください。エーピーアイキーをコードに直接書くと、何が困るのでしょうか。
      en: Explain environment variables to someone who has never met them. What is wrong with writing an A P I key straight into the code?

answer:
  ja: 環境変数は、コードの外からプログラムに渡す、名前の付いた値です。コードは実行時に、`process.env.API_KEY` や `os.environ["API_KEY"]` のように名前で読み取ります。キーをコードに直接書くと、リポジトリを公開したり共有したりしたときに他人に漏れてしまいます。そのため、キーは .env ファイルに書き、そのファイルを .gitignore で Git の対象から除外します。
  en: An environment variable is a named value that is supplied to a program from outside its code. The code reads it by name at run time, as in `process.env.API_KEY` or `os.environ["API_KEY"]`. A key written in the code leaks to other people as soon as the repository is shared or published. So I keep the key in a .env file, and exclude that file from Git with .gitignore.

points:
  - id: outside
    text:
      ja: 環境変数は、コードの外から渡す値である。
      en: An environment variable is a value supplied from outside the code.
    probe:
      ja: 環境変数の値は、どこで設定するものですか。
      en: Where is an environment variable's value set?
  - id: read
    text:
      ja: コードは環境変数を名前で読み取る。
      en: The code reads the variable by its name.
    essential: false
    probe:
      ja: プログラムは、環境変数の値をどうやって取り出しますか。
      en: How does a program get hold of the variable's value?
  - id: leak
    text:
      ja: コードに書いたキーは、他人に漏れるおそれがある。
      en: A key written in the code can leak to other people.
    crux: true
    probe:
      ja: キーをコードに直接書くと、何が起こりえますか。
      en: What can happen if the key is written straight into the code?
  - id: dotenv
    text:
      ja: キーを書いた .env は Git に入れない。
      en: The .env file that holds the key is kept out of Git.
    essential: false
    literals: [.env, gitignore, エンブ]
    probe:
      ja: キーを保存したファイルは、コミットのときにどう扱いますか。
      en: When you commit, what do you do about the file that holds the key?

misconceptions:
  - claim:
      ja: 環境変数は暗号化されているので安全である。
      en: Environment variables are safe because they are encrypted.
    correction:
      ja: 環境変数は暗号化されていません。利点は、秘密をコードから切り離せることです。
      en: Environment variables are plain text. Their benefit is keeping secrets apart from the code.
    contradicts: leak
  - claim:
      ja: キーが漏れても、その行を消せば元どおり安全になる。
      en: Deleting the line makes a leaked key safe again.
    correction:
      ja: キーは Git の履歴に残り、すでにコピーされているかもしれません。無効にして作り直します。
      en: The key stays in Git's history and may already have been copied. Revoke it and issue a new one.
    contradicts: leak
  - claim:
      ja: 環境変数は、コードの中で宣言する変数である。
      en: An environment variable is a variable declared in the code.
    correction:
      ja: 環境変数は、OS やシェルがプログラムの外から渡します。コードに書くのは名前だけです。
      en: The operating system or shell supplies it from outside the program. The code holds only its name.
    contradicts: outside
  - claim:
      ja: キーを環境変数にするのは、動作を速くするためだ。
      en: Keys go in environment variables to make the program faster.
    correction:
      ja: 速さは変わりません。コードを共有したときに、キーまで渡らないようにするためです。
      en: Speed does not change. The point is that sharing the code does not share the key.
    contradicts: leak
  - claim:
      ja: .env はリポジトリに入れて共有してよい。
      en: It is fine to commit the .env file to the repository.
    correction:
      ja: .env をコミットすると、コードに書いたのと同じようにキーが漏れます。.gitignore で除外します。
      en: A committed .env leaks the key just as code would. Exclude it with .gitignore.
    contradicts: leak
  - claim:
      ja: キーはコードに直接書くほうが安全である。
      en: A key is safer written directly in the code.
    correction:
      ja: コードに書いたキーは、コードを見た人全員に知られます。Git の履歴にも残ります。
      en: Everyone who sees the code sees a key written in it. It stays in Git's history too.
    contradicts: leak

explanation:
  ja: |
    **環境変数**は、プログラムを起動するときに外から持たせるメモです。コードにはメモの名前だけを書き、中身は書きません。

    ```sh
    export API_KEY=abc123    # PowerShell: $env:API_KEY="abc123"
    ```

    ```python
    import os
    key = os.environ["API_KEY"]   # Node.js: process.env.API_KEY
    ```

    API キーは、料金のかかるサービスの合鍵です。コードに書くと、コードを見た人全員に合鍵を配ることになります。

    毎回入力する代わりに **.env** ファイルに書いておき、`node --env-file=.env` や python-dotenv で読み込むのが一般的です。**.gitignore** に `.env` と1行書けば、Git に入りません。

    漏らしてしまったら、鍵をなくしたときと同じで、まず錠を替えます。キーを無効にして、発行し直してください。
  en: |
    An **environment variable** is a note handed to a program as it starts. The code holds only the note's name, never its contents.

    ```sh
    export API_KEY=abc123    # PowerShell: $env:API_KEY="abc123"
    ```

    ```python
    import os
    key = os.environ["API_KEY"]   # Node.js: process.env.API_KEY
    ```

    An API key opens a service that you pay for. Write it in the code, and everyone who sees the code has a copy.

    To save typing, put it in a **.env** file and load that with `node --env-file=.env` or python-dotenv. The line `.env` in **.gitignore** keeps the file out of Git.

    If a key leaks, do as you would with a lost house key and change the lock: revoke it and issue a new one.

follow_ups:
  - prompt:
      ja: うっかりキーを GitHub に公開してしまいました。最初にすることは何ですか。
      en: The key has already been pushed to GitHub. What do you do first?
    spoken:
      ja: うっかりキーをギットハブに公開してしまいました。最初にすることは何ですか。
    wordings:
      - prompt:
          ja: API キーの入ったコードを、公開リポジトリにプッシュしたことに気づきました。まず何をしますか。
          en: You notice that you pushed code with an API key to a public repository. What is your first step?
        spoken:
          ja: エーピーアイキーの入ったコードを、公開リポジトリにプッシュしたことに気づきました。まず何をしますか。
          en: You notice that you pushed code with an A P I key to a public repository. What is your first step?
      - prompt:
          ja: GitHub で、自分のキーが誰でも見られる状態になっていました。何よりも先にすべきことは何でしょうか。
          en: Your key turns out to be visible to anyone on GitHub. What must be done before anything else?
        spoken:
          ja: ギットハブで、自分のキーが誰でも見られる状態になっていました。何よりも先にすべきことは何でしょうか。
    answer:
      ja: 真っ先にそのキーを無効にして、新しいキーを発行します。コードから消しても履歴に残りますし、もうコピーされているかもしれないからです。そのあとで、不正に使われていないか利用状況を確認し、履歴からも取り除きます。
      en: First I revoke the key and issue a new one. Removing it from the code is not enough, because it stays in the history and may already have been copied. After that I check the usage for abuse and clean up the history.
    points:
      - id: revoke
        text:
          ja: 漏れたキーを無効にする。
          en: You revoke the leaked key.
        also:
          - ja: キーをローテーションして、新しいものに替える。
            en: You rotate the key, replacing it with a new one.
        probe:
          ja: すでに誰かがキーを控えていたら、どうやって悪用を止めますか。
          en: If someone has already copied the key, how do you stop them using it?
      - id: reissue
        text:
          ja: 新しいキーを発行する。
          en: You issue a new key.
        essential: false
        probe:
          ja: 自分のアプリを動かし続けるには、どうしますか。
          en: How do you keep your own app working?
      - id: history
        text:
          ja: キーはコードから消しても履歴に残る。
          en: A key removed from the code stays in the history.
        essential: false
        probe:
          ja: ファイルを直すだけでは、なぜ足りないのですか。
          en: Why is fixing the file not enough?
      - id: usage
        text:
          ja: キーが不正に使われていないか確認する。
          en: You check whether the key was misused.
        essential: false
        probe:
          ja: 被害があったかどうかは、どう調べますか。
          en: How would you find out whether harm was done?
    misconceptions:
      - claim:
          ja: キーを消すか、リポジトリを非公開にすれば十分だ。
          en: Deleting the key or making the repository private is enough.
        correction:
          ja: 公開されたキーは、短時間で自動収集されることがあります。隠しても使えるままなので、発行元で無効にします。
          en: Bots can collect a published key within minutes. Hiding it leaves it working, so revoke it with its provider.
        contradicts: revoke
      - claim:
          ja: 最初にすべきことは、Git の履歴の書き換えである。
          en: The first thing to do is to rewrite Git's history.
        correction:
          ja: 履歴を消しても、コピーされたキーは使えます。先にキーを無効にして、履歴はそのあとで片づけます。
          en: A copied key still works after the history is gone. Revoke it first, and clean up afterwards.
        contradicts: revoke
      - claim:
          ja: 漏れたキーは自動で守られるので、使い続けてよい。
          en: A leaked key is protected automatically, so you can keep using it.
        correction:
          ja: 漏れを検知して止めるサービスもありますが、当てにはできません。自分で無効にして、発行し直します。
          en: Some providers spot leaks, but you cannot count on that. Revoke the key yourself and issue a new one.
        contradicts: revoke
