id: json
kind: shell
order: 95
title: {ja: 壊れた JSON を直す, en: Fix broken JSON}
summary:
  ja: エラーが示す行と桁を手がかりに、設定ファイルの書き間違いを直します。
  en: Fix a configuration file, guided by the line and column in each error.
questions: [q04, q11]
help: outline
start:
  files:
    config.json: |
      {
        "mcpServers": {
          "calculator": {
            'command': "python",
            "args": ["server.py"]
            "env": {"LOG_LEVEL": "debug",}
          }
        }
      }
    call.json: |
      {
        "name": "add",
        "arguments": {"a": "2", "b": ３},
        "verbose": True
      }
steps:
  - id: syntax
    title: {ja: 文法の誤りを直す, en: Fix the syntax}
    task:
      ja: "`config.json` には、誤りが 3 つあります。内容は変えずに、`python -m json.tool config.json` が通るように直してください。"
      en: "`config.json` has three mistakes. Without changing what it says, make `python -m json.tool config.json` succeed."
    outline:
      ja: エラーは、最初の 1 つだけを `line`（行）と `column`（桁）で示します。直しては実行する、を繰り返します。原因が 1 つ前の行にあることもあります。
      en: An error gives only the first mistake, by `line` and `column`. Fix it and run again. The cause may be on the line before.
    walkthrough:
      ja: 文字列は必ず二重引用符で囲みます。項目の間にはカンマが必要で、最後の項目のあとには付けられません。
      en: Strings always take double quotes. Items need a comma between them, and the last must have none after it.
    solution:
      edits:
        - {file: config.json, old: "'command'", new: '"command"'}
        - {file: config.json, old: '["server.py"]', new: '["server.py"],'}
        - {file: config.json, old: '"debug",}', new: '"debug"}'}
      run: python -m json.tool config.json
    checks:
      - says: {ja: JSON として読める。, en: It can be read as JSON.}
        run: python -m json.tool config.json
      - says: {ja: 内容は元のまま。, en: It still says the same.}
        run: python -m json.tool --compact --sort-keys config.json
        prints: ['{"mcpServers":{"calculator":{"args":["server.py"],"command":"python","env":{"LOG_LEVEL":"debug"}}}}']
  - id: types
    title: {ja: 値の型を直す, en: Fix the types}
    task:
      ja: "`call.json` を直してください。`a` は数値の 2、`b` は数値の 3、`verbose` は真偽値の「真」にします。"
      en: Fix `call.json`, so that `a` is the number 2, `b` is the number 3, and `verbose` is the boolean for yes.
    outline:
      ja: 引用符で囲んだ数字は、文字列です。全角の文字と、大文字・小文字にも注意してください。
      en: Digits in quotes are a string. Look out for a full-width character, and for capital letters.
    walkthrough:
      ja: '`"2"` は文法としては正しいので、エラーになりません。全角の `３` は数値として読めません。真偽値は、Python と違って小文字の `true` です。'
      en: '`"2"` is valid JSON, so no error points at it. The full-width `３` is no number. Unlike in Python, the boolean is `true`, in lower case.'
    solution:
      edits:
        - {file: call.json, old: '"a": "2", "b": ３', new: '"a": 2, "b": 3'}
        - {file: call.json, old: "True", new: "true"}
      run: python -m json.tool call.json
    checks:
      - says: {ja: JSON として読める。, en: It can be read as JSON.}
        run: python -m json.tool call.json
      - says: {ja: 3 つの値の型が正しい。, en: The three values have the right types.}
        run: python -m json.tool --compact --sort-keys call.json
        prints: ['"a":2', '"b":3', '"verbose":true']
