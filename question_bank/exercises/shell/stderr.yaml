id: stderr
kind: shell
order: 90
title: {ja: 標準エラー出力を振り分ける, en: Redirect stderr}
summary:
  ja: 画面では混ざって見える結果とログを、別々の行き先に分けます。
  en: Results and logs look alike on the screen. Send them to different places.
questions: [q05, q18]
help: outline
start:
  files:
    job.py: |
      import sys

      print("log: starting", file=sys.stderr)
      print('{"result": 42}')
      print("log: finished", file=sys.stderr)
    noisy.py: |
      import json
      import sys

      print("starting")
      number = int(sys.argv[1])
      print(json.dumps({"double": number * 2}))
steps:
  - id: split
    title: {ja: 2 つのファイルに分ける, en: Split them into two files}
    task:
      ja: "`python job.py` の結果（標準出力）を `result.json` に、ログ（標準エラー出力）を `job.log` に保存してください。"
      en: Save the result (stdout) of `python job.py` in `result.json`, and its log (stderr) in `job.log`.
    outline:
      ja: 標準出力は `>`、標準エラー出力は `2>` で行き先を変えます。
      en: "`>` redirects stdout, and `2>` redirects stderr."
    walkthrough:
      ja: プログラムの出口は 2 つあり、1 番が標準出力、2 番が標準エラー出力です。`2` と `>` の間に空白は入れません。
      en: "A program has two ways out: 1 is stdout, and 2 is stderr. There is no space between `2` and `>`."
    solution:
      run: python job.py > result.json 2> job.log
    checks:
      - says: {ja: "`result.json` には、結果だけがある。", en: "`result.json` has the result alone."}
        file: result.json
        matches: ['"result": 42']
        lacks: ["log:"]
      - says: {ja: "`job.log` には、ログだけがある。", en: "`job.log` has the log alone."}
        file: job.log
        matches: [starting, finished]
        lacks: [result]
  - id: merge
    title: {ja: 1 つにまとめる, en: Keep both together}
    task:
      ja: 今度は、結果とログの両方を `all.txt` に保存してください。
      en: Now save both the result and the log in `all.txt`.
    outline:
      ja: "`2>&1` は「2 番を、いまの 1 番と同じ行き先へ」という意味です。書く順番に気を付けてください。"
      en: "`2>&1` means “send 2 wherever 1 goes now”. The order matters."
    walkthrough:
      ja: 先に `>` で 1 番をファイルに向けてから、`2>&1` を書きます。逆の順だと、ログは画面に残ります。
      en: First send 1 to the file with `>`, and then write `2>&1`. The other way round, the log stays on the screen.
    solution:
      run: python job.py > all.txt 2>&1
    checks:
      - says: {ja: "`all.txt` に、結果とログの両方がある。", en: "`all.txt` has both the result and the log."}
        file: all.txt
        matches: ['"result": 42', starting, finished]
  - id: mend
    title: {ja: ログを標準出力から追い出す, en: Move a log off stdout}
    task:
      ja: "`python noisy.py 21 | python -m json.tool` は、ログが JSON に混ざるので失敗します。ログは残したまま、成功するように `noisy.py` を直してください。"
      en: "`python noisy.py 21 | python -m json.tool` fails, because a log line is mixed into the JSON. Fix `noisy.py`, but keep its log."
    outline:
      ja: パイプを通るのは標準出力だけです。`job.py` のログの書き方を見てください。
      en: Only stdout goes through a pipe. See how `job.py` writes its log.
    walkthrough:
      ja: stdio の MCP サーバーがログを標準エラー出力に書くのも、同じ理由です。標準出力は、相手が JSON として読んでいます。
      en: An MCP server on stdio logs to stderr for the same reason. Its stdout is being read as JSON.
    solution:
      edits:
        - {file: noisy.py, old: 'print("starting")', new: 'print("starting", file=sys.stderr)'}
      run: python noisy.py 21 | python -m json.tool
    checks:
      - says: {ja: 標準出力は、JSON として読める。, en: Its stdout can be read as JSON.}
        run: python noisy.py "$A" | python -m json.tool
        prints: ["{{ A * 2 }}"]
      - says: {ja: ログは、標準エラー出力に出る。, en: Its log goes to stderr.}
        run: python noisy.py "$A" 2>&1 >/dev/null
        prints: [starting]
