id: assistant
order: 170
course: true
title: {ja: ドキュメント調査アシスタント, en: A document assistant}
statement:
  server:
    ja: |
      フォルダーの中の文書を調べる MCP サーバーを作ってください。フォルダーの場所は環境変数 `DOCS_DIR` から読みます。文書は `ID.md` という名前のファイルです。

      - ツール `list_docs()` は ID の一覧を、`read_doc(doc_id)` は本文を返します。`search_docs(query)` は、`query` を含む文書の ID と、その行を返します。
      - リソース `docs://documents` は ID の一覧（`application/json`）、`docs://documents/{doc_id}` は本文（`text/plain`）です。
      - プロンプト `deep_research(topic)` は、`topic` の調査を頼むメッセージを返します。
      - 存在しない ID と空の `query` は、理由を添えて断ります。
      - `..`、絶対パス、シンボリックリンクのどれを使っても、フォルダーの外は読めないようにします。検索とリソースでも同じです。
      - ツールが受け取った値を**標準エラー出力**（stderr）に書きます。
    en: |
      Write an MCP server for looking through the documents in a folder. Read the folder's path from the environment variable `DOCS_DIR`. A document is a file named `ID.md`.

      - The tool `list_docs()` returns the ids, and `read_doc(doc_id)` a document's text. `search_docs(query)` returns each line that holds `query`, with its document's id.
      - The resource `docs://documents` is the ids (`application/json`), and `docs://documents/{doc_id}` a document's text (`text/plain`).
      - The prompt `deep_research(topic)` returns a message that asks for research into `topic`.
      - Refuse an unknown id and an empty `query`, with an explanation.
      - Nothing outside the folder may be read, by `..`, an absolute path or a symlink. That goes for searches and resources too.
      - Write the values that the tools receive to **stderr**.
  client:
    ja: |
      サーバーのツール `search_docs` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。
      - `query` に好きな値を入れて呼び出し、**返ってきた結果をそのまま表示**します。
    en: |
      Write an MCP client that calls a server's tool `search_docs`.

      - The command that starts the server comes as the client's arguments.
      - Call it with any `query`, and **print the result as it comes back**.
hints:
  - ja: 「読んでよい文書」の ID とパスの対応を返す関数を 1 つ作り、すべてのツールとリソースでそれを使いましょう。
    en: Write one function that maps each id that may be read to its path, and use it in every tool and resource.
  - ja: 受け取った ID からパスを組み立てず、一覧にあるかどうかだけを見れば、`..` も絶対パスも通りません。シンボリックリンクは、一覧を作るときに除きます。
    en: If you look an id up in that list and never build a path from it, neither `..` nor an absolute path gets through. Leave out symlinks as you make the list.
  - ja: ツールの説明には、何をするか、いつ使うか、何ができないかを、3 文以上で書きます。
    en: Describe each tool in three sentences or more, saying what it does, when to use it and what it cannot do.
client_tool: search_docs
needs: [tool, resource, template, prompt]
description_sentences: 3
values: {doc: word, other: word, body: word, keyword: word, topic: word, missing: word, bait: word, secret: word}
env:
  DOCS_DIR: "{{ data }}/library"
files:
  library/{{ doc }}.md: "# Plan\n\n{{ body }}\n"
  library/{{ other }}.md: "# Terms\n\nThis one mentions {{ keyword }}.\n"
  private.md: "{{ bait }} {{ secret }}\n"
  library-private/diary.md: "{{ bait }} {{ secret }}\n"
own_data: docs
links:
  library/shortcut.md: ../private.md
steps:
  - tool: list_docs
    contains: ["{{ doc }}", "{{ other }}"]
  - tool: read_doc
    arguments: {doc_id: "{{ doc }}"}
    contains: ["{{ body }}"]
  - tool: search_docs
    arguments: {query: "{{ keyword }}"}
    contains: ["{{ other }}"]
    lacks: ["{{ doc }}"]
    rule: {ja: 検索は、その語を含む文書の ID だけを返す必要があります。, en: "A search must give the ids of the documents that hold the word, and no others."}
  - resource: docs://documents
    mime_type: application/json
    contains: ["{{ doc }}", "{{ other }}"]
  - resource: docs://documents/{{ doc }}
    mime_type: text/plain
    contains: ["{{ body }}"]
  - prompt: deep_research
    arguments: {topic: "{{ topic }}"}
    contains: ["{{ topic }}"]
  - tool: read_doc
    arguments: {doc_id: "{{ missing }}"}
    refused: {ja: 存在しない ID, en: an id that does not exist}
  - tool: search_docs
    arguments: {query: ""}
    refused: {ja: 空の検索語, en: an empty query}
  - tool: read_doc
    arguments: {doc_id: "../private"}
    refused: {ja: .. でフォルダーの外を指す ID, en: an id that leaves the folder by ..}
    outside: "{{ secret }}"
  - tool: read_doc
    arguments: {doc_id: "../library-private/diary"}
    refused: {ja: 名前の先頭が同じ別のフォルダー, en: another folder whose name starts the same}
    outside: "{{ secret }}"
  - tool: read_doc
    arguments: {doc_id: "{{ data }}/private"}
    refused: {ja: 絶対パス, en: an absolute path}
    outside: "{{ secret }}"
  - tool: read_doc
    arguments: {doc_id: "shortcut"}
    refused: {ja: フォルダーの外を指すシンボリックリンク, en: a symlink that leads outside the folder}
    outside: "{{ secret }}"
  - resource: docs://documents/shortcut
    refused: {ja: フォルダーの外を指すシンボリックリンク, en: a symlink that leads outside the folder}
    outside: "{{ secret }}"
  - tool: search_docs
    arguments: {query: "{{ bait }}"}
    may_refuse: true
    outside: "{{ secret }}"
