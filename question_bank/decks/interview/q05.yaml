id: q05
topic: commands
title:
  ja: 標準入出力とパイプ
  en: stdin, stdout and pipes

prompt:
  ja: 標準入力と標準出力は、それぞれ何ですか。また、パイプを使うと2つのプログラムはどうつながりますか。
  en: What are standard input and standard output, and how does a pipe join two programs?
wordings:
  - prompt:
      ja: 2つのコマンドをパイプでつなぐと、何が起きますか。標準入力と標準出力の意味から説明してください。
      en: What happens when you join two commands with a pipe? Start from what standard input and standard output mean.
  - prompt:
      ja: 標準入力、標準出力、パイプの3つについて、それぞれの働きを話してください。
      en: 'Tell me what each of these does: standard input, standard output and a pipe.'

answer:
  ja: 標準入力はプログラムがデータを受け取る入口で、標準出力は結果を書き出す出口です。パイプは、前のプログラムの標準出力を、後ろのプログラムの標準入力につなぎます。たとえば `ls | sort` なら、ls が出したファイルの一覧を sort が受け取って並べ替えます。ローカルの MCP サーバーも、この標準入出力でクライアントと通信します。
  en: Standard input is where a program reads its data, and standard output is where it writes its results. A pipe feeds the first program's standard output into the second one's standard input. In `ls | sort`, for example, sort receives the list of files that ls wrote. A local MCP server talks to its client over these same streams.

points:
  - id: stdin
    text:
      ja: 標準入力は、プログラムがデータを受け取る入口である。
      en: Standard input is where a program reads data.
    probe:
      ja: 標準入力は、プログラムにとってどんな役割ですか。
      en: What does a program use standard input for?
  - id: stdout
    text:
      ja: 標準出力は、プログラムが結果を出す出口である。
      en: Standard output is where a program writes its results.
    probe:
      ja: 標準出力は、プログラムにとってどんな役割ですか。
      en: What does a program use standard output for?
  - id: pipe
    text:
      ja: パイプは前のプログラムの出力を次の入力に渡す。
      en: A pipe feeds one program's output into the next one's input.
    crux: true
    probe:
      ja: 縦棒の左右にコマンドを書くと、何がどこへ流れますか。
      en: With a command on each side of the bar, what flows where?
  - id: mcp
    text:
      ja: ローカルの MCP サーバーは標準入出力で通信する。
      en: A local MCP server communicates over standard input and output.
    essential: false
    literals: [MCP, Model Context Protocol]
    probe:
      ja: MCP では、標準入出力をどこで使いますか。
      en: Where does MCP use these streams?

misconceptions:
  - claim:
      ja: 標準入力は結果を出す側で、標準出力は受け取る側だ。
      en: A program writes to standard input and reads from standard output.
    correction:
      ja: 向きはプログラムから見て考えます。入ってくるのが標準入力、出ていくのが標準出力です。
      en: 'The names are from the program''s point of view: input comes in, output goes out.'
    contradicts: stdin
  - claim:
      ja: パイプは出力をファイルに保存する。
      en: A pipe saves the output to a file.
    correction:
      ja: ファイルに保存するのは `>` です。パイプは、ファイルを作らずに次のプログラムへ直接渡します。
      en: '`>` saves to a file. A pipe hands the output straight to the next program.'
    contradicts: pipe
  - claim:
      ja: パイプは右のプログラムの出力を左に渡す。
      en: A pipe sends the second program's output to the first.
    correction:
      ja: データは左から右へ流れます。`ls` と `sort` をこの順につなぐと、ls の出力を sort が受け取ります。
      en: Data flows from left to right. Pipe `ls` into `sort`, and sort receives what ls wrote.
    contradicts: pipe
  - claim:
      ja: パイプは2つのコマンドを順に実行するだけである。
      en: A pipe only runs two commands one after the other.
    correction:
      ja: 順に実行するだけなら `;` や `&&` です。パイプは、前の出力を次の入力として渡します。
      en: That is what `;` and `&&` do. A pipe passes the first one's output to the second as input.
    contradicts: pipe
  - claim:
      ja: パイプでは、データが双方向に流れる。
      en: Data flows both ways through a pipe.
    correction:
      ja: 1本のパイプは一方通行です。前のプログラムの標準出力から、次の標準入力へだけ流れます。
      en: A pipe is one-way, from the first program's stdout to the second one's stdin.
    contradicts: pipe
  - claim:
      ja: 標準入出力の「標準」は、データの書式の規格を指す。
      en: Standard input and output are standard formats for data.
    correction:
      ja: 標準入出力は、プログラムが最初から持っている通り道です。流すデータの形式は自由です。
      en: They are streams that every program starts with. The data in them can have any format.
    contradicts: stdin

explanation:
  ja: |
    どのプログラムにも、最初から3本の通り道があります。

    - **標準入力（stdin）** はデータの入口です。ふだんはキーボードにつながっています。
    - **標準出力（stdout）** は結果の出口です。ふだんは画面につながっています。
    - **標準エラー出力（stderr）** はログやエラーの出口です。画面に出ますが、stdout とは別の道です。

    **パイプ** `|` は、左のプログラムの出口を、右のプログラムの入口につなぎ替えます。

    ```sh
    ls | sort    # ls の結果を sort が受け取って並べ替える
    ```

    パイプを流れるのは stdout だけです。ログを stderr に出しておけば、データを汚さずに画面で読めます。ローカルの MCP サーバーも、クライアントとパイプでつながって動いています。
  en: |
    Every program starts with three streams.

    - **Standard input (stdin)** is the way in for data. It is normally the keyboard.
    - **Standard output (stdout)** is the way out for results. It is normally the screen.
    - **Standard error (stderr)** is the way out for logs and errors. It shows on the screen too, but is a separate stream.

    A **pipe**, `|`, connects the way out of the left program to the way in of the right one.

    ```sh
    ls | sort    # sort receives what ls wrote
    ```

    Only stdout goes down the pipe. Logs sent to stderr stay readable on the screen and leave the data clean. A local MCP server is joined to its client by pipes in just this way.

follow_ups:
  - prompt:
      ja: ログの出力先に、標準出力ではなく標準エラー出力を選ぶ理由は何ですか。
      en: Why do logs go to stderr and not to stdout?
    spoken:
      ja: ログの出力先に、標準出力ではなく標準エラー出力を選ぶ理由は何ですか。
      en: Why do logs go to standard error and not to standard output?
    wordings:
      - prompt:
          ja: ログを標準エラー出力に分けておくと、どんなよいことがありますか。
          en: What do you gain by sending logs to stderr?
        spoken:
          ja: ログを標準エラー出力に分けておくと、どんなよいことがありますか。
          en: What do you gain by sending logs to standard error?
      - prompt:
          ja: 標準出力があるのに、ログはわざわざ標準エラー出力に書きます。どうしてでしょうか。
          en: A program already has stdout, yet it writes its logs to stderr. Why is that?
        spoken:
          ja: 標準出力があるのに、ログはわざわざ標準エラー出力に書きます。どうしてでしょうか。
          en: A program already has standard output, yet it writes its logs to standard error. Why is that?
    answer:
      ja: 標準出力のデータにログが混ざらないようにするためです。標準エラー出力は別の通り道なので、そちらに出せば、次のプログラムや MCP クライアントは結果だけを受け取れます。
      en: So that logs do not get mixed into the data on stdout. stderr is a separate stream, so the next program, or an MCP client, receives only the results.
    points:
      - id: unmixed
        text:
          ja: ログが本来の出力に混ざらないようにする。
          en: It keeps logs from mixing with the real output.
        also:
          - ja: ログと結果を別々の行き先に振り分けられる。
            en: Logs and results can be sent to different places.
        probe:
          ja: ログも標準出力に出すと、次のプログラムは何に困りますか。
          en: If logs went to stdout too, what trouble would the next program have?
      - id: separate
        text:
          ja: 標準エラー出力は標準出力とは別の通り道である。
          en: stderr is a separate stream from stdout.
        essential: false
        probe:
          ja: どちらも画面に出ますが、標準出力と標準エラー出力はどんな関係ですか。
          en: Both show on the screen, so how are stdout and stderr related?
    misconceptions:
      - claim:
          ja: 標準エラー出力を使うのは、そのほうが速いからだ。
          en: Logs go to stderr because it is faster.
        correction:
          ja: 速さの問題ではありません。データとログの通り道を分けるためです。
          en: Speed is not the reason. It keeps data and logs on separate streams.
        contradicts: unmixed
      - claim:
          ja: 標準エラー出力に出すと、自動でファイルに保存される。
          en: Whatever goes to stderr is saved to a file automatically.
        correction:
          ja: 標準エラー出力も、ふだんは画面に出るだけです。利点は、データと別の通り道であることです。
          en: stderr normally just goes to the screen too. Its benefit is being a separate stream from the data.
        contradicts: unmixed
      - claim:
          ja: パイプで次に渡るのは、標準エラー出力のほうである。
          en: It is stderr that a pipe passes to the next program.
        correction:
          ja: パイプを流れるのは標準出力です。だからログは、流れない標準エラー出力に出します。
          en: A pipe carries stdout. Logs go to stderr because that stays out of the pipe.
        contradicts: unmixed
