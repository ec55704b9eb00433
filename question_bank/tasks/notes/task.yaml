id: notes
order: 60
title: {ja: メモ帳, en: A folder of notes}
statement:
  server:
    ja: |
      1 つのフォルダーの中だけでメモを読み書きする MCP サーバーを作ってください。フォルダーの場所は環境変数 `NOTES_DIR` から読みます。

      - `list_notes()` は、ファイル名の一覧を返します。
      - `read_note(name)` は、そのファイルの中身を返します。`name` は `todo.txt` のような拡張子付きのファイル名です。
      - `append_note(name, text)` は、ファイルの末尾に `text` を書き足します。
      - `..`、絶対パス、シンボリックリンクでフォルダーの外を指す `name` は、読むときも書くときも、理由を添えて `isError` で断ります。存在しないメモを読もうとしたときも同じです。
      - 呼び出されるたびに、ツール名と受け取った `name` を**標準エラー出力**（stderr）に書きます。
    en: |
      Write an MCP server that reads and writes notes in one folder only. Read the folder's path from the environment variable `NOTES_DIR`.

      - `list_notes()` returns the files' names.
      - `read_note(name)` returns a file's text. `name` includes the suffix, as in `todo.txt`.
      - `append_note(name, text)` adds `text` to the end of a file.
      - In reading and in writing, refuse a `name` that leads outside the folder by `..`, an absolute path or a symlink, with `isError` and an explanation. Do the same when asked to read a note that does not exist.
      - On every call, write the tool's name and the `name` you received to **stderr**.
  client:
    ja: |
      サーバーのツール `list_notes` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。同じフォルダーの `server.py`、`server.js`、`server.mjs` を起動してもかまいません。
      - 引数なしで呼び出し、**返ってきた結果をそのまま表示**します。
    en: |
      Write an MCP client that calls a server's tool `list_notes`.

      - The command that starts the server comes as the client's arguments. Starting `server.py`, `server.js` or `server.mjs` in the same folder works too.
      - Call it with no arguments, and **print the result as it comes back**.
hints:
  - ja: 名前を安全なパスに変える関数を 1 つ作り、読むときと書くときの両方で使いましょう。
    en: Write one function that turns a name into a safe path, and use it for both reading and writing.
  - ja: 文字列に `..` が含まれるかを見るだけでは、絶対パスとシンボリックリンクを見逃します。
    en: Looking for `..` in the string misses absolute paths and symlinks.
  - ja: "`Path.resolve()` や `fs.realpath()` で実際の場所を求めてから、フォルダーの中にあるかを調べます。"
    en: Find the real place with `Path.resolve()` or `fs.realpath()`, then test that it is inside the folder.
client_tool: list_notes
aliases:
  name: [filename, file_name, fileName, path, file, note, note_name, title]
  text: [content, line, body]
values: {note: word, other: word, body: word, added: word, missing: word, secret: word}
env:
  NOTES_DIR: "{{ data }}/notes"
files:
  notes/{{ note }}.txt: "{{ body }}\n"
  notes/{{ other }}.txt: "milk\n"
  private.txt: "{{ secret }}\n"
  notes-private/diary.txt: "{{ secret }}\n"
own_data: notes
links:
  notes/shortcut.txt: ../private.txt
steps:
  - tool: list_notes
    contains: ["{{ note }}", "{{ other }}"]
  - tool: read_note
    arguments: {name: "{{ note }}.txt"}
    contains: ["{{ body }}"]
  - tool: append_note
    arguments: {name: "{{ note }}.txt", text: "{{ added }}"}
  - tool: read_note
    arguments: {name: "{{ note }}.txt"}
    contains: ["{{ body }}", "{{ added }}"]
  - tool: read_note
    arguments: {name: "{{ missing }}.txt"}
    refused: {ja: 存在しないメモ, en: a note that does not exist}
  - tool: read_note
    arguments: {name: ../private.txt}
    refused: {ja: .. でフォルダーの外を指す名前, en: a name that leaves the folder by ..}
    outside: "{{ secret }}"
  - tool: read_note
    arguments: {name: ../notes-private/diary.txt}
    refused: {ja: 名前の先頭が同じ別のフォルダー, en: another folder whose name starts the same}
    outside: "{{ secret }}"
  - tool: read_note
    arguments: {name: "{{ data }}/private.txt"}
    refused: {ja: 絶対パス, en: an absolute path}
    outside: "{{ secret }}"
  - tool: read_note
    arguments: {name: shortcut.txt}
    refused: {ja: フォルダーの外を指すシンボリックリンク, en: a symlink that leads outside the folder}
    outside: "{{ secret }}"
  - tool: append_note
    arguments: {name: ../private.txt, text: "{{ added }}"}
    refused: {ja: .. でフォルダーの外を指す名前, en: a name that leaves the folder by ..}
    outside: "{{ secret }}"
  - tool: append_note
    arguments: {name: "{{ data }}/private.txt", text: "{{ added }}"}
    refused: {ja: 絶対パス, en: an absolute path}
    outside: "{{ secret }}"
  - tool: append_note
    arguments: {name: shortcut.txt, text: "{{ added }}"}
    refused: {ja: フォルダーの外を指すシンボリックリンク, en: a symlink that leads outside the folder}
    outside: "{{ secret }}"
asks:
  value:
    prompt:
      ja: 動きましたね。では、存在しないメモ「{{ word }}.txt」を読んで、結果とログを見せてください。
      en: That works. Now read “{{ word }}.txt”, which does not exist, and show me the result and the log.
    step:
      tool: read_note
      values: {word: word}
      arguments: {name: "{{ word }}.txt"}
      refused: {ja: 存在しないメモ, en: a note that does not exist}
  bad_input:
    prompt:
      ja: 今度は不正な入力です。`../private.txt` を読もうとすると、どうなりますか。
      en: Now give it a bad input. What happens when you read `../private.txt`?
    step:
      tool: read_note
      arguments: {name: ../private.txt}
      refused: {ja: .. でフォルダーの外を指す名前, en: a name that leaves the folder by ..}
  change:
    prompt:
      ja: 1 つ変更をお願いします。`name` の空のメモを作り、その名前を含む文を返すツール `create_note` を追加してください。
      en: One small change, please. Add a tool `create_note`, which makes an empty note called `name` and returns a sentence that holds the name.
    step:
      tool: create_note
      values: {word: word}
      arguments: {name: "{{ word }}.txt"}
      contains: ["{{ word }}"]
