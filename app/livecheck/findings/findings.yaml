# Each code's title and interview question, and the causes that the check can tell apart.
#   line: a pattern that finds the candidate's line.
#   unknown: Viva says that it does not know the cause. Every other fix is tried in tests/livecheck/corpus/fixes.yaml.
#   specific: these words are used in place of errors.yaml's last, general entry.
# A literal brace is doubled.

import-error:
  question: q17
  title: {ja: import に失敗しました, en: An import failed}
  causes:
    other:
      unknown: true
      cause: {ja: 必要なモジュールを読み込めず、起動できませんでした。, en: "A module could not be loaded, so the program never started."}
      fix: {ja: import の綴りと、選んだ実行環境を確かめてください。, en: Check the import's spelling and the runtime you chose.}

startup-crash:
  question: q17
  title: {ja: 起動の途中で異常終了しました, en: It crashed while starting}
  causes:
    other:
      unknown: true
      cause: {ja: 最初の要求に答える前に、エラーで終了しました。原因は Viva には分かりません。, en: It ended with an error before answering its first request. Viva does not know why.}
      fix: {ja: ターミナルで直接実行して、最後に出るメッセージを読んでください。, en: "Run it in a terminal, and read the last message it prints."}

exited-early:
  question: q06
  title: {ja: 何も応答せずに終了しました, en: It ended without a word}
  causes:
    never-run:
      cause:
        ja: エラーなしで最後まで実行されましたが、要求を待ち受けていません。サーバーを作っただけで、起動していないようです。
        en: The program ran to its end without waiting for a request. The server seems to be created, but never run.
      fix:
        ja: Python では最後に `mcp.run()`、Node では `await server.connect(new StdioServerTransport())` を書きます。`main()` に入れた場合は、それを呼んでいるかも確かめてください。
        en: End with `mcp.run()` in Python, or `await server.connect(new StdioServerTransport())` in Node. If that is inside `main()`, see that `main()` is called.
    not-reached:
      line: '\.(run|connect)\(|serveStdio\('
      cause:
        ja: サーバーを起動する行はありますが、何も応答しないまま、エラーなしで終了しました。その行まで処理が進んでいないか、起動した直後に終了しています。
        en: There is a line that starts the server, but the program ended with no reply and no error. That line is never reached, or the program exits right after it.
      fix:
        ja: 'その行を囲む関数（`main()` など）を呼んでいるか、`if __name__ == "__main__":` などの条件の綴りが正しいか、そのあとに `exit()` や `close()` がないかを確かめます。'
        en: 'See that the function around it, such as `main()`, is called, that a condition such as `if __name__ == "__main__":` is spelt rightly, and that no `exit()` or `close()` follows.'
    no-http:
      question: q08
      cause:
        ja: HTTP のポートを開かずに終了しました。サーバーを起動していないか、stdio で起動しています。
        en: It ended without opening an HTTP port. The server is never run, or it runs on stdio.
      fix:
        ja: Python では `mcp.run(transport="streamable-http")`、Node では `listen()` で待ち受けます。stdio のサーバーなら、通信方式を stdio にして動作確認してください。
        en: Listen with `mcp.run(transport="streamable-http")` in Python, or `listen()` in Node. If it is a stdio server, check it over stdio.

needs-launcher:
  question: q06
  title: {ja: サーバーを起動するコードがありません, en: Nothing in the file starts the server}
  causes:
    no-run:
      line: '^{name}\b.*='
      cause:
        ja: "`{name}.run()` がないため、`{command}` では起動できますが、`python {file}` では何もせずに終了します。"
        en: "There is no `{name}.run()`. `{command}` starts the server, but `python {file}` would end at once."
      fix:
        ja: 'ファイルの最後に `if __name__ == "__main__": {name}.run()` を書くと、どちらの方法でも起動できます。'
        en: 'End the file with `if __name__ == "__main__": {name}.run()`, and both ways work.'

stdout-noise:
  question: q18
  title: {ja: 標準出力にメッセージ以外の文字が出ています, en: There is stray text on stdout}
  causes:
    print:
      cause:
        ja: stdio では、標準出力（stdout）は JSON-RPC 専用の通り道です。`print()` や `console.log()`、ライブラリの表示が混ざると、相手がメッセージを読めなくなることがあります。
        en: Over stdio, stdout carries JSON-RPC and nothing else. Text from `print()`, `console.log()` or a library can make the messages unreadable.
      fix: &to-stderr
        ja: ログは標準エラー出力に書きます。Python では `print(..., file=sys.stderr)`（`logging` なら `stream=sys.stderr`）、Node では `console.error(...)` です。`flush=True` を付けても直りません。
        en: Log to stderr, with `print(..., file=sys.stderr)` in Python (`stream=sys.stderr` for `logging`) or `console.error(...)` in Node. `flush=True` is no fix.
    dropped:
      cause:
        ja: 標準出力（stdout）に文字を書いています。stdio では、ここは JSON-RPC 専用の通り道です。今回はバッファにたまったまま相手に届きませんでしたが、量が増えたり flush されたりすると、メッセージに混ざります。
        en: The server writes text to stdout, which over stdio carries JSON-RPC and nothing else. This time it stayed in a buffer and never reached the wire. More text, or a flush, would mix it with the messages.
      fix: *to-stderr
    diverted:
      cause:
        ja: 標準出力（stdout）に文字を書いています。stdio では、ここは JSON-RPC 専用の通り道です。今回は Python の SDK 2.x が標準エラー出力に逃がしましたが、SDK 1.x や起動前の出力では、同じ書き方でメッセージに混ざります。
        en: The server writes text to stdout, which over stdio carries JSON-RPC and nothing else. This time the Python SDK 2.x sent it to stderr. On SDK 1.x, or before the server runs, the same line mixes with the messages.
      fix: *to-stderr
    unreached:
      cause:
        ja: 標準出力（stdout）に書く行があります。今回の呼び出しでは実行されませんでしたが、stdio で通信している間に実行されると、JSON-RPC のメッセージに混ざります。
        en: There is a line that writes to stdout. These calls did not run it. If it ever runs while the server is on stdio, its text mixes with the JSON-RPC messages.
      fix: *to-stderr
    repr:
      question: q04
      cause:
        ja: 辞書やオブジェクトをそのまま表示しています。シングルクォートを使ったこの形は JSON ではありません。
        en: A dictionary or object is printed as it is. That form, with its single quotes, is not JSON.
      fix:
        ja: "`json.dumps()` や `JSON.stringify()` で JSON の文字列にしてから出力します。"
        en: Turn it into JSON with `json.dumps()` or `JSON.stringify()` first.

bad-framing:
  question: q09
  title: {ja: メッセージが 1 行ずつになっていません, en: The messages are not one a line}
  causes:
    multiline:
      line: 'indent *=|stringify\(.*, *(null|undefined) *,'
      cause:
        ja: JSON が複数行に整形されています。stdio では改行がメッセージの区切りなので、途中に改行は入れられません。
        en: The JSON is spread over several lines. Over stdio a newline ends a message, so none may come inside one.
      fix:
        ja: "`json.dumps()` の `indent` や、`JSON.stringify()` の 3 番目の引数を外します。"
        en: Drop `indent` from `json.dumps()`, or the third argument of `JSON.stringify()`.
    header:
      line: Content-Length
      cause:
        ja: "`Content-Length` ヘッダーでメッセージを区切っています。これは LSP の方式で、MCP の stdio にヘッダーはありません。"
        en: Messages are framed by `Content-Length` headers. That is LSP's way, and MCP's stdio has no headers.
      fix:
        ja: 読むときも書くときも、1 行を 1 つの JSON として扱います。
        en: Treat each line as one JSON message, both in reading and in writing.
    no-newline:
      line: '(stdout|stdin)\.write\('
      cause:
        ja: メッセージの最後に改行がありません。相手は改行が来るまで待ち続けます。
        en: A message does not end in a newline, so the other side keeps waiting for the rest.
      fix:
        ja: メッセージを 1 つ書くたびに、最後に `\n` を付けます。
        en: Write `\n` after every message.

no-reply:
  question: q17
  title: {ja: 応答が返ってきません, en: No reply came}
  causes:
    start:
      unknown: true
      specific: true
      cause:
        ja: "{seconds} 秒待っても、接続の要求に応答がありませんでした。原因は Viva には分かりません。サーバーを起動する前に無限ループや入力待ちで止まっているか、応答を書き出していない可能性があります。"
        en: The opening request had no reply in {seconds} seconds, and Viva does not know why. The program may be stuck in a loop or a wait before the server runs, or never write its reply.
      fix:
        ja: 起動までの処理に stderr のログを入れて、どこで止まるかを調べます。自分で入力を読む場合は、全部ではなく 1 行ずつ読んで答えます。
        en: Add stderr lines on the way to the server's start, to see where it stops. If you read stdin yourself, read and answer a line at a time.
    call:
      unknown: true
      specific: true
      cause:
        ja: "{seconds} 秒待っても、この要求に応答がありませんでした。原因は Viva には分かりません。終わらないループ、解決しない Promise、入力待ち、応答の書き忘れなどが考えられます。"
        en: This request had no reply in {seconds} seconds, and Viva does not know why. Look for an endless loop, a promise that never settles, a wait for input, or a path that sends no reply.
      fix:
        ja: どの分岐を通っても、必ず結果かエラーを返すようにします。ツールの中で `input()` は使えません。
        en: Make every path return a result or an error. A tool cannot use `input()`.
    child-stdin:
      question: q05
      line: 'subprocess\.\w+\(|create_subprocess_\w+\(|os\.(system|popen)\('
      cause:
        ja: 応答は、入力を閉じたあとにようやく届きました。ツールが起動した子プロセスが、通信に使う標準入力（stdin）を引き継ぎ、そこからの入力を待っていたようです。
        en: The reply came only after the input was closed. A process that the tool starts seems to inherit the protocol's stdin, and to wait on it.
      fix: {ja: "`subprocess.run(..., stdin=subprocess.DEVNULL)` のように、子プロセスの標準入力を切り離します。", en: "Give the child another stdin, as in `subprocess.run(..., stdin=subprocess.DEVNULL)`."}
    http:
      question: q08
      specific: true
      line: '\.(post|all)\(|do_POST'
      cause: {ja: "HTTP のポートは開いていますが、{seconds} 秒待っても `POST /mcp` に応答がありませんでした。", en: "The HTTP port is open, but `POST /mcp` had no reply in {seconds} seconds."}
      fix:
        ja: どの分岐でも、応答を最後まで返します。Node の SDK では `await transport.handleRequest(req, res, req.body)` を呼びます。
        en: Finish the response on every path. With the Node SDK, call `await transport.handleRequest(req, res, req.body)`.
    flush:
      question: q05
      line: 'print\((?!.*(stderr|flush))|stdout\.write\(|stdin\.read(lines)?\(\)|readFileSync\(0'
      cause:
        ja: 応答は、入力を閉じたあとにようやく届きました。出力がバッファにたまったままか、入力を最後まで読んでから答えています。
        en: The reply came only after the input was closed. It sat in a buffer, or the program reads all of its input before it answers.
      fix:
        ja: "`print(..., flush=True)` や `sys.stdout.flush()` で、応答のたびに送り出します。入力は 1 行ずつ読みます。"
        en: Send each reply off with `print(..., flush=True)` or `sys.stdout.flush()`, and read the input a line at a time.
    http-server:
      question: q08
      line: 'transport *=|\.listen\('
      cause:
        ja: このサーバーは HTTP のポートで待ち受けていますが、Viva は stdio で接続しようとしました。
        en: This server listens on an HTTP port, but the check spoke to it over stdio.
      fix:
        ja: 通信方式を HTTP（`--transport http`）にして動作確認するか、サーバーを stdio で起動します。
        en: Check it over HTTP (`--transport http`), or run the server on stdio.
    no-port:
      specific: true
      question: q08
      cause: {ja: "{seconds} 秒待っても、HTTP のポートが開きませんでした。", en: "No HTTP port was opened in {seconds} seconds."}
      fix:
        ja: Python では `mcp.run(transport="streamable-http")`、Node では `listen()` まで処理が進んでいるか確かめます。
        en: See that the program gets as far as `mcp.run(transport="streamable-http")` in Python, or `listen()` in Node.

wrong-id:
  question: q09
  title: {ja: どの要求にも対応しない応答があります, en: A reply matches no request}
  causes:
    notification:
      cause:
        ja: 通知（`id` のないメッセージ）に応答しています。`notifications/initialized` などの通知には、何も返してはいけません。
        en: A notification, which has no `id`, was answered. Nothing may be sent back for one, such as `notifications/initialized`.
      fix: {ja: 受け取ったメッセージに `id` がなければ、応答せずに次へ進みます。, en: "When a message has no `id`, go on to the next without replying."}
    other:
      line: '\bid["'']? *: *["'']?\d'
      cause:
        ja: 応答の `id` が要求の `id` と違うか、同じ要求に 2 回答えています。相手は `id` で要求と応答を結び付けます。
        en: The reply's `id` is not the request's, or a request was answered twice. The other side pairs them by `id`.
      fix: {ja: 要求の `id` を、型も変えずにそのまま入れて、1 回だけ応答します。, en: "Reply once, with the request's `id` unchanged in value and type."}

protocol-error:
  question: q09
  title: {ja: 正しい要求に、正しい形で答えていません, en: A valid request got no proper result}
  causes:
    no-handler:
      cause: {ja: "`{method}` に「そのメソッドはない」というエラーが返りました。", en: "`{method}` was answered with an error that says there is no such method."}
      fix: {ja: "`{method}` の処理を追加します。すでにある場合は、メソッド名の綴りと、登録し忘れを確かめます。", en: "Add a handler for `{method}`. If there is one, check the method's spelling and that it is registered."}
    refused:
      unknown: true
      cause:
        ja: 正しい `{method}` の要求に、JSON-RPC のエラーが返りました。原因は Viva には分かりません。
        en: A valid `{method}` request was answered with a JSON-RPC error. Viva does not know why.
      fix: {ja: "エラーの `message` を手がかりに、`{method}` の処理を見直します。", en: "Read the error's `message`, and look at the code that handles `{method}`."}
    definition:
      question: q07
      line: inputSchema
      cause:
        ja: ツールの一覧を作れませんでした。SDK が JSON Schema に変換できない定義（`z.date()` や `z.bigint()` など）があるようです。
        en: The list of tools could not be made. A definition seems to be one that the SDK cannot turn into JSON Schema, such as `z.date()` or `z.bigint()`.
      fix:
        ja: 引数は文字列、数値、真偽値、配列、オブジェクトで定義します。日付は `z.string()` で受け取ります。
        en: Define parameters as strings, numbers, booleans, arrays and objects. Take a date as `z.string()`.
    return-value:
      question: q07
      cause: {ja: ツールの戻り値が MCP の結果の形ではないため、SDK がエラーにしました。, en: "What the tool returned is not an MCP result, so the SDK sent an error."}
      fix:
        ja: '`{{ content: [{{ type: "text", text: String(value) }}] }}` の形で返します。`text` は文字列でなければなりません。'
        en: 'Return `{{ content: [{{ type: "text", text: String(value) }}] }}`. The `text` must be a string.'
    malformed:
      cause: {ja: "`{method}` の結果が、MCP で決められた形になっていません（{problem}）。", en: "The result of `{method}` does not have the shape that MCP requires ({problem})."}
      fix: {ja: 示された項目の名前と型を直します。, en: Correct the name and type of that field.}
    version:
      line: protocolVersion
      cause: {ja: "`initialize` の結果の `protocolVersion` が、MCP のバージョンではありません。ここにはサーバー自身のバージョンではなく、仕様の日付を書きます。", en: "The `protocolVersion` in the result of `initialize` is no version of MCP. It takes a date of the specification, not the server's own version."}
      fix: {ja: '`"2025-11-25"` など、対応している仕様のバージョンを返します。', en: 'Answer with a version that the server supports, such as `"2025-11-25"`.'}
    schema:
      question: q07
      line: '[iI]nput_?[sS]chema|SCHEMA'
      cause: {ja: "ツールのスキーマが、JSON Schema として正しくありません（{problem}）。", en: "A tool's schema is not valid JSON Schema ({problem})."}
      fix:
        ja: '`type` に書けるのは `"string"`、`"number"`、`"integer"`、`"boolean"`、`"array"`、`"object"`、`"null"` です。必須の引数は、`properties` の隣の `required` に名前のリストで書きます。'
        en: 'A `type` is `"string"`, `"number"`, `"integer"`, `"boolean"`, `"array"`, `"object"` or `"null"`. `required` is a list of names, beside `properties`.'
    zod-on-the-wire:
      question: q07
      line: inputSchema
      cause:
        ja: "`{problem}` に、zod のオブジェクトがそのまま送られています。低レベルの `Server` は zod を変換しないので、ここには JSON Schema が必要です。"
        en: "`{problem}` is a zod object, sent as it is. The low-level `Server` converts nothing, so this must be JSON Schema."
      fix: {ja: "`z.toJSONSchema(z.object({{ … }}))` で変換するか、JSON Schema を直接書きます。", en: "Convert it with `z.toJSONSchema(z.object({{ … }}))`, or write the JSON Schema yourself."}
    no-structured:
      question: q07
      line: '[oO]utput_?[sS]chema'
      cause: {ja: "`{problem}` は `outputSchema` を宣言していますが、結果に `structuredContent` がありません。公式のクライアントは、この結果をエラーにします。", en: "`{problem}` declares an `outputSchema`, but its result has no `structuredContent`. The official clients reject it."}
      fix: {ja: "スキーマに合う `structuredContent` を結果に加えるか、`outputSchema` を外します。", en: "Add a `structuredContent` that fits the schema, or drop the `outputSchema`."}
    structured:
      question: q07
      line: 'structured_?[cC]ontent'
      cause: {ja: "`structuredContent` が、ツールの `outputSchema` に合っていません（{problem}）。公式のクライアントは、この結果をエラーにします。", en: "The `structuredContent` does not fit the tool's `outputSchema` ({problem}). An official client rejects it."}
      fix: {ja: 示された項目の名前と型を、スキーマに合わせます。日時にはタイムゾーンを付けます。, en: Make that field's name and type fit the schema. A date and time needs its time zone.}
    null-field:
      line: '{problem}\W+(None|null)'
      cause: {ja: "`{method}` の結果で、`{problem}` が `null` になっています。TypeScript の公式クライアントは、この結果をエラーにします。", en: "`{problem}` is `null` in the result of `{method}`. The official TypeScript client rejects that."}
      fix: {ja: "値がないときは、`{problem}` の項目ごと省きます。", en: "Leave `{problem}` out when it has no value."}
    base64:
      cause: {ja: 画像などのデータが Base64 になっていません。TypeScript の公式クライアントは、この結果をエラーにします。, en: "An image's or a file's data is not Base64. The official TypeScript client rejects that."}
      fix: {ja: "Base64 の文字列だけを入れます。先頭の `data:…;base64,` は付けません。", en: "Send the Base64 text alone, with no `data:…;base64,` before it."}
    endless-list:
      line: next_?[cC]ursor
      cause: {ja: "`nextCursor` をたどると、同じページが繰り返し返ります。空の文字列も「続きがある」という意味なので、クライアントによっては一覧を読み終えられません。", en: "Following `nextCursor` gives the same page again. Even an empty string means that there is more, so some clients never finish the list."}
      fix: {ja: "最後のページでは、`nextCursor` の項目ごと省きます。", en: "Leave `nextCursor` out of the last page."}
    envelope:
      cause: {ja: 応答が JSON-RPC 2.0 の形になっていません。, en: The reply is not JSON-RPC 2.0.}
      fix:
        ja: 応答には `"jsonrpc"`（値は `"2.0"`）と `id`、それに `result` か `error` のどちらか一方だけをオブジェクトで入れます。ほかの項目は、`null` でも入れません。`error` には `code` と `message` が必要です。
        en: A reply has `"jsonrpc"` set to `"2.0"`, the `id`, and an object as either `result` or `error`. It has nothing else, not even as `null`. An `error` needs a `code` and a `message`.
    tool-failure:
      question: q10
      cause:
        ja: "{why}を、JSON-RPC のエラーで返しています。要求そのものは正しいので、これはツールの失敗です。"
        en: A JSON-RPC error was sent for {why}. The request itself was valid, so this is a failure of the tool.
      fix: {ja: 例外を捕まえ、理由を書いた結果に `isError` を付けて返します。, en: "Catch the exception, and return a result that has `isError` and says why."}

tool-missing:
  question: q07
  title: {ja: 必要なものが一覧にありません, en: Something needed is not listed}
  causes:
    none:
      cause: {ja: ツールが 1 つも登録されていません。関数を書いただけでは、ツールになりません。, en: No tool is registered. Writing a function does not make it a tool.}
      fix:
        ja: サーバーを起動する前に、Python では関数に `@mcp.tool()` を付け、Node では `server.registerTool()` を呼びます。Python の低レベルの `Server` では、一覧を返す処理（`list_tools`）を登録します。
        en: Before the server runs, put `@mcp.tool()` on the function in Python, or call `server.registerTool()` in Node. Python's low-level `Server` needs a `list_tools` handler.
    not-in-time:
      line: '\.(tool|registerTool)\('
      cause:
        ja: ツールを登録するコードはありますが、起動したサーバーにはツールが 1 つもありません。登録が起動より後にあるか、実行されていないか、別のサーバーに登録しています。
        en: There is code that registers a tool, but the running server has none. That code comes after the start, never runs, or registers on another server.
      fix:
        ja: サーバーは 1 つだけ作り、そこにツールを登録してから、最後に起動します。ファイルを分ける場合は、サーバーを作る専用のファイルを用意し、どのファイルもそこから import します。
        en: Make one server, register the tools on it, and start it last. With several files, make the server in a file of its own, and import it from there everywhere.
    undeclared:
      line: capabilities
      cause: {ja: "サーバーの `capabilities` に `tools` がありません。宣言がないと、クライアントはツールの一覧を尋ねません。", en: "The server's `capabilities` lack `tools`. Without that, a client does not ask for its tools."}
      fix: {ja: '`"capabilities": {{"tools": {{}}}}` と宣言します。', en: 'Declare `"capabilities": {{"tools": {{}}}}`.'}
    name:
      cause: {ja: "`{tool}` という名前のツールがありません。", en: "There is no tool named `{tool}`."}
      fix:
        ja: 大文字と小文字も含めて、名前を `{tool}` に合わせます。Python では関数名がツール名になります。登録し忘れていないかも確かめてください。
        en: Name it `{tool}`, in that very case, and see that it is registered. In Python the function's name is the tool's.
    resource:
      cause: {ja: この課題には、固定の URI を持つリソースが必要です。, en: This task needs a resource with a fixed URI.}
      fix: {ja: '`@mcp.resource("docs://documents")` や `registerResource()` で登録します。', en: 'Register one with `@mcp.resource("docs://documents")` or `registerResource()`.'}
    template:
      cause: {ja: この課題には、URI に変数を含むリソーステンプレートが必要です。, en: "This task needs a resource template, whose URI has a variable."}
      fix: {ja: "`docs://documents/{{doc_id}}` のような URI で登録します。Node では `ResourceTemplate` を使います。", en: "Register a URI such as `docs://documents/{{doc_id}}`. In Node, use `ResourceTemplate`."}
    prompt:
      cause: {ja: この課題には、プロンプトが必要です。, en: This task needs a prompt.}
      fix: {ja: "`@mcp.prompt()` や `registerPrompt()` で登録します。", en: "Register one with `@mcp.prompt()` or `registerPrompt()`."}

crash-in-call:
  question: q10
  title: {ja: 通信の途中でサーバーが終了しました, en: The server ended in mid-conversation}
  causes:
    call:
      specific: true
      line: '\b_?exit\('
      cause: {ja: 要求に答える前に、サーバーのプロセスが終了しました。, en: The server's process ended before it answered this request.}
      fix:
        ja: 失敗してもプロセスは終了させず、`isError` を付けた結果を返します。1 つ答えたあとも、次の要求を待ち続けます。
        en: When something fails, return a result with `isError` and keep running. After each reply, wait for the next request.
    bad-input:
      specific: true
      line: '\b_?exit\('
      cause:
        ja: わざと送った不正な入力（型の違う引数、足りない引数、存在しないツール）で、サーバーが終了しました。モデルもこうした間違いをします。
        en: The server ended on deliberately bad input (a wrong type, a missing argument or an unknown tool). Models make such mistakes too.
      fix: {ja: 引数を確かめて例外を捕まえ、理由を書いた結果に `isError` を付けて返します。, en: "Check the arguments, catch exceptions, and return a result that has `isError` and says why."}

tool-crash:
  question: q10
  title: {ja: ツールが毎回エラーで止まります, en: A tool fails on every call}
  causes:
    always:
      unknown: true
      line: &tool-line '(def|function) {tool}\b|["'']{tool}["'']'
      cause: {ja: "`{tool}` は、正しい呼び出しのすべてでエラーになりました。原因は Viva には分かりません。", en: "`{tool}` ended in an error on every valid call. Viva does not know why."}
      fix: {ja: 返ってきたエラーを読み、ツールの中で使っている値を確かめます。, en: "Read the error, and check the values that the tool uses."}
    perhaps:
      specific: true
      line: *tool-line
      cause:
        ja: "`{tool}` は、どの呼び出しでも想定外のエラーで止まりました。ツールの不具合なのか、Viva が作った値や実行環境のせいなのかは分からないため、このツールは証拠になりません。"
        en: "`{tool}` ended in an unplanned error on every call. Viva does not know whether that is a bug or comes of the sandbox or the values that it made up, so this tool proves nothing."
      fix:
        ja: エラーを読んで、不具合なら直します。扱えない値が原因なら、理由を添えて断る（Python では `raise ToolError("理由")`、Node では `throw new Error("理由")`）か、使える値をスキーマの既定値にします。
        en: Read the error, and fix it if it is a bug. If the value is the cause, refuse it with a reason (`raise ToolError("why")` in Python, `throw new Error("why")` in Node), or make one that works the schema's default.

empty-content:
  question: q07
  title: {ja: 成功した結果の中身が空です, en: A successful result is empty}
  causes:
    empty:
      cause:
        ja: 結果の `content` に何も入っていないので、モデルには何も伝わりません。`return` を忘れたか、値を `content` に入れずに返しています。
        en: The result's `content` has nothing in it, so the model learns nothing. A `return` is missing, or the value is returned outside `content`.
      fix:
        ja: 'Python では値を `return` します。Node では `{{ content: [{{ type: "text", text: String(value) }}] }}` の形で返します。'
        en: 'In Python, `return` the value. In Node, return `{{ content: [{{ type: "text", text: String(value) }}] }}`.'
    no-content:
      cause: {ja: ツールの結果に `content` がありません。Python の公式クライアントは、この結果をエラーにします。, en: The tool's result has no `content`. The official Python client rejects it.}
      fix:
        ja: '結果には必ず `"content": [{{"type": "text", "text": "…"}}]` を入れます。`structuredContent` を返す場合も必要です。'
        en: 'Give every result a `"content": [{{"type": "text", "text": "…"}}]`, even beside a `structuredContent`.'

wrong-result:
  question: q19
  title: {ja: 結果が入力に合っていません, en: The result does not fit the input}
  causes:
    wrong:
      line: '(def|function) {tool}\b|["'']{tool}["'']'
      cause:
        ja: 結果に {expected} が含まれるはずですが、ありません。決まった値を返しているか、処理が間違っています。
        en: The result should hold {expected}, and does not. It is a fixed value, or worked out wrongly.
      fix:
        ja: 受け取った引数から結果を求めているか確かめます。数値を文字列として扱うと、足し算が連結になります。
        en: See that the result comes from the arguments received. Numbers handled as strings are joined, not added.
    refused:
      line: '(def|function) {tool}\b|["'']{tool}["'']'
      cause:
        ja: 正しい入力で `{tool}` を呼び出しましたが、エラーが返りました。引数の名前や型が課題と違うか、ツールの中で失敗しています。
        en: A valid call of `{tool}` was refused. Its parameters' names or types differ from the task's, or it failed inside.
      fix: {ja: 返ってきたエラーを読み、引数の名前と型を課題文と見比べます。, en: "Read the error, and compare the parameters' names and types with the task."}
    rule:
      cause: {ja: "課題の決まりが守られていません。{rule}", en: "One of the task's rules was not kept. {rule}"}
      fix: {ja: この結果と、その直前の呼び出しを「通信とログ」で確かめ、課題文と見比べます。, en: "Read this result and the call before it among the messages, and compare them with the task."}
    api-key:
      question: q03
      cause: {ja: API が 401 を返しました。キーがヘッダーで届いていません。, en: The API answered 401. The key did not reach it in a header.}
      fix: {ja: 課題文にある環境変数からキーを読み、URL ではなくヘッダーに入れて送ります。, en: "Read the key from the variable that the task names, and send it in a header, not in the URL."}
    api-unused:
      question: q03
      cause: {ja: "API に問い合わせが届いておらず、結果に {expected} がありません。", en: "The API was never asked, and the result lacks {expected}."}
      fix: {ja: 課題文にある環境変数からアドレスを読み、呼び出しのたびに API へ問い合わせます。, en: "Read the address from the variable that the task names, and ask the API on every call."}

error-not-flagged:
  question: q10
  title: {ja: 失敗が成功として返っています, en: A failure is reported as a success}
  causes:
    expected:
      cause:
        ja: "{why}の場合は失敗を伝える必要がありますが、`isError` のない結果が返りました。クライアントは成功したと受け取ります。"
        en: The call had to fail for {why}, but the result has no `isError`. A client takes it for a success.
      fix: &flag-it
        ja: 'Python では `raise ToolError("理由")`、Node では結果に `isError: true` を付けます。'
        en: 'In Python, `raise ToolError("why")`. In Node, add `isError: true` to the result.'
    not-a-tool:
      cause:
        ja: "{why}の場合はエラーを返す必要がありますが、ふつうの結果が返りました。アプリは、それを本物の内容としてモデルに渡してしまいます。"
        en: The request had to fail for {why}, but it got an ordinary result. An application would give that to the model as real content.
      fix:
        ja: リソースとプロンプトには `isError` がありません。例外を投げて、JSON-RPC のエラーにします。
        en: Resources and prompts have no `isError`. Raise an exception, which becomes a JSON-RPC error.
    text:
      cause:
        ja: 本文はエラーのようですが、`isError` が付いていません。クライアントは成功したと受け取ります。
        en: The text reads as an error, but the result has no `isError`. A client takes it for a success.
      fix: *flag-it

error-unexplained:
  question: q10
  title: {ja: 失敗の理由が伝わっていません, en: A failure gives no reason}
  causes:
    hidden:
      specific: true
      cause:
        ja: SDK の決まり文句だけが返っています。Python の SDK 2.x は、`ValueError` などの普通の例外の内容をクライアントに見せません。
        en: Only the SDK's stock phrase came back. The Python SDK 2.x hides the text of ordinary exceptions such as `ValueError`.
      fix:
        ja: '`from mcp.server.mcpserver.exceptions import ToolError` と書き、`raise ToolError("理由")` で伝えます。'
        en: 'Add `from mcp.server.mcpserver.exceptions import ToolError`, and `raise ToolError("why")`.'
    silent:
      specific: true
      cause: {ja: "`isError` は付いていますが、説明がありません。モデルは次にどうすればよいか分かりません。", en: "The result has `isError` but no explanation, so a model cannot tell what to do next."}
      fix: {ja: 何が失敗し、どうすればよいかを `content` に書きます。, en: Say in `content` what failed and what to try.}

secret-leaked:
  question: q03
  title: {ja: API キーが漏れています, en: The API key leaks}
  causes:
    result:
      cause: {ja: 応答に API キーが含まれています。応答はモデルに渡り、会話の記録にも残ります。, en: "A reply holds the API key. Replies go to the model, and stay in the conversation's record."}
      fix: &keep-it
        ja: キーはヘッダーだけで送ります。キーを含む URL、ヘッダー、環境変数を、結果やログに入れないでください。
        en: Send the key in a header only. Keep URLs, headers and variables that hold it out of results and logs.
    log:
      cause: {ja: ログに API キーが出ています。ログはファイルに保存され、人に見せることもあります。, en: "The log holds the API key. Logs are saved to files, and shown to other people."}
      fix: *keep-it

path-escape:
  question: q14
  title: {ja: 許可したフォルダーの外に手が届きます, en: A file outside the allowed folder was reached}
  causes:
    read:
      cause: {ja: "{why}を渡すと、フォルダーの外のファイルを読めてしまいました。", en: "A file outside the folder was read through {why}."}
      fix: &resolve-it
        ja: "`Path.resolve()` や `fs.realpath()` で実際の場所を求め、フォルダーの中になければ断ります。文字列の先頭を比べるだけでは足りません。"
        en: Find the real place with `Path.resolve()` or `fs.realpath()`, and refuse it unless it is inside the folder. Comparing the start of two strings is not enough.
    written:
      cause: {ja: "{why}を渡すと、フォルダーの外のファイルに書き込めてしまいました。", en: "A file outside the folder was written through {why}."}
      fix: *resolve-it

wrong-mime-type:
  question: q04
  title: {ja: リソースの MIME タイプが合っていません, en: A resource's MIME type is wrong}
  causes:
    declared:
      cause: {ja: "このリソースの `mimeType` は `{expected}` のはずです。クライアントは、これを見て中身の読み方を決めます。", en: "This resource's `mimeType` should be `{expected}`. A client goes by it to parse the content."}
      fix:
        ja: 'Python では `@mcp.resource(…, mime_type="{expected}")` と書きます。Node では、返す `contents` の各要素に `mimeType` を入れます。'
        en: 'In Python, write `@mcp.resource(…, mime_type="{expected}")`. In Node, put `mimeType` in each item of the `contents` that you return.'
    not-json:
      cause: {ja: "`application/json` と宣言していますが、中身を JSON として読めません。クライアントは、読み込むところでエラーになります。", en: "It is declared as `application/json`, but its text is not JSON. A client will fail when it parses it."}
      fix: {ja: "`json.dumps()` や `JSON.stringify()` で文字列にします。Python の `str()` は引用符が `'` になるので、JSON にはなりません。", en: "Use `json.dumps()` or `JSON.stringify()`. Python's `str()` writes `'` for quotes, which is not JSON."}

no-notification:
  question: q09
  title: {ja: 必要な通知が届いていません, en: A notification did not arrive as it should}
  causes:
    progress:
      cause: {ja: "結果より前に、進捗の通知が {least} 回届くはずですが、{seen} 回でした。", en: "{least} progress notifications should come before the result, and {seen} did."}
      fix:
        ja: Python では `await ctx.report_progress(…)` を呼びます（`await` を忘れずに）。Node では、要求の `progressToken` を付けて `notifications/progress` を送ります。HTTP で `json_response` を有効にしていると届きません。
        en: In Python, call `await ctx.report_progress(…)`, with its `await`. In Node, send `notifications/progress` with the request's `progressToken`. Over HTTP, `json_response` drops them.
    progress-order:
      cause: {ja: "`progress` の値が、通知のたびに増えていません。", en: "`progress` does not rise with each notification."}
      fix: {ja: ここまでに終えた数を `progress` に、全体の数を `total` に入れます。, en: "Send how many are done as `progress`, and how many there are as `total`."}
    log:
      cause: {ja: "{expected} を含むログの通知（`notifications/message`）が届いていません。標準エラー出力に書いても、通知にはなりません。", en: "No log notification (`notifications/message`) held {expected}. Writing to stderr does not send one."}
      fix:
        ja: 'Python では `await ctx.info(…)` を呼びます。Node では `capabilities` で `logging` を宣言し、`ctx.mcpReq.log("info", …)` を呼びます。'
        en: 'In Python, call `await ctx.info(…)`. In Node, declare `logging` in `capabilities`, and call `ctx.mcpReq.log("info", …)`.'

never-asked:
  question: q09
  title: {ja: クライアントに必要なことを尋ねていません, en: The server did not ask the client what it had to}
  causes:
    sampling:
      specific: true
      cause: {ja: クライアントのモデルへの依頼（`sampling/createMessage`）が届いていません。, en: No request for the client's model (`sampling/createMessage`) arrived.}
      fix: {ja: Python では `Sample` を返す関数を `Resolve` に渡します。Node では `inputRequired.createMessage()` を使います。, en: "In Python, give `Resolve` a function that returns `Sample`. In Node, use `inputRequired.createMessage()`."}
    sampling-subject:
      cause: {ja: "モデルへの依頼に {expected} が入っていません。モデルが読めるのは、依頼に書かれたことだけです。", en: "The request for the model lacks {expected}. A model reads only what the request holds."}
      fix: {ja: ツールが受け取った引数を、`messages` の本文に入れます。, en: Put the tool's argument in the text of `messages`.}
    elicitation:
      specific: true
      cause: {ja: ユーザーへの確認（`elicitation/create`）が届いていません。, en: No question for the user (`elicitation/create`) arrived.}
      fix: {ja: Python では `Elicit` を返す関数を `Resolve` に渡します。Node では `inputRequired.elicit()` を使います。, en: "In Python, give `Resolve` a function that returns `Elicit`. In Node, use `inputRequired.elicit()`."}
    elicitation-subject:
      cause: {ja: "確認のメッセージに {expected} が入っていません。ユーザーは、何を承認するのか分かりません。", en: "The question lacks {expected}, so the user cannot tell what they are approving."}
      fix: {ja: 操作の対象を `message` に書きます。, en: Name what will be affected in `message`.}
    roots:
      specific: true
      question: q14
      cause: {ja: 使ってよいフォルダーを、クライアントに尋ねていません（`roots/list`）。, en: The client was never asked which folders may be used (`roots/list`).}
      fix: {ja: Python では `ListRoots` を返す関数を `Resolve` に渡します。Node では `inputRequired.listRoots()` を使います。, en: "In Python, give `Resolve` a function that returns `ListRoots`. In Node, use `inputRequired.listRoots()`."}

handshake-only:
  question: q09
  title: {ja: この尋ね方は、以前の仕様でしか動きません, en: This way of asking works only in the older era}
  causes:
    asks:
      line: 'create_message\(|list_roots\(|\.elicit\(|elicitInput\(|requestSampling\(|\.server\.(createMessage|listRoots)\('
      cause:
        ja: 現行の仕様（2026-07-28）では、サーバーから要求を送れないため、呼び出しが失敗しました。そこで、`initialize` で始まる以前の仕様で接続し直して判定しました。
        en: In the current era (2026-07-28) a server cannot send requests, so the call failed. Viva connected again with the older `initialize` handshake, and judged that.
      fix:
        ja: 現行の仕様では `input_required` の結果を返し、クライアントが答えを添えて呼び直します。Python の `Resolve` と Node の `inputRequired()` は、どちらの仕様でも動きます。
        en: Today a server returns an `input_required` result, and the client calls again with the answer. Python's `Resolve` and Node's `inputRequired()` work in both eras.

no-stderr-proof:
  question: q20
  title: {ja: 受け取った値がログに出ていません, en: The log does not show the value received}
  causes:
    no-log:
      line: '\bprint\((?!.*stderr).*\)'
      cause:
        ja: 応答は返りましたが、サーバーは呼び出しを標準エラー出力（stderr）に記録していません。SDK は、成功した呼び出しを自動では記録しません。
        en: The server answered, but wrote nothing about the call to stderr. SDKs do not log a successful call for you.
      fix: &log-it
        ja: ツールの最初で、受け取った引数をそのまま書きます。Python では `print(引数, file=sys.stderr)`、Node では `console.error(引数)` です。`ctx.info()` などはクライアントへの通知なので、証拠にはなりません。
        en: First thing in the tool, write its arguments as they came, with `print(argument, file=sys.stderr)` in Python or `console.error(argument)` in Node. `ctx.info()` and its like notify the client, and are no proof.
    other-lines:
      cause:
        ja: ログは出ていますが、Viva が送った値がそのままの形では含まれていません。決まった文だけでは、この呼び出しを処理した証拠になりません。
        en: There are log lines, but none has a value as Viva sent it. A fixed line does not show that this very call was handled.
      fix: *log-it
    only-library:
      cause:
        ja: 送った値は、SDK やライブラリのログ、トレースバックにしか出ていません。証拠になるのは、自分のコードが書いた行だけです。
        en: The value shows only in a traceback, or in what an SDK or a library logged. Only a line from your own code is proof.
      fix: *log-it
    on-stdout:
      cause: {ja: 送った値は標準出力に出ています。証拠として見るのは標準エラー出力（stderr）です。, en: "The value shows on stdout, and the proof is read from stderr."}
      fix: *log-it
    no-schema:
      question: q07
      line: '\b(parameters|params|schema|input_schema|args) *:'
      cause: {ja: ツールに引数が 1 つも宣言されていません。`registerTool()` が引数の定義として読むのは、`inputSchema` という名前の項目だけです。, en: The tools declare no parameters. `registerTool()` reads them only from a field named `inputSchema`.}
      fix: {ja: "`inputSchema: {{ a: z.number() }}` のように書きます。", en: "Write `inputSchema: {{ a: z.number() }}`."}
    no-fresh-parameter:
      cause:
        ja: その場で選んだ値を渡せるツールがありません。引数がないか、選択肢や範囲が限られています。
        en: No tool can take a value drawn on the spot. They have no parameters, or only fixed choices and narrow ranges.
      fix:
        ja: 自由な文字列か 6 桁の整数を受け取るツールを用意し、その値を stderr に書きます。
        en: Offer a tool that takes any string or a six-digit integer, and write that value to stderr.
    name-a-tool:
      cause:
        ja: ツールは呼び出していません。本物のツールは削除や送信をするかもしれないので、コマンドの動作確認では、指定されたものだけを呼びます。
        en: No tool was called. A real tool may delete or send, so for a command Viva calls only those you name.
      fix: {ja: 呼び出してよいツールを `--tool NAME` で指定します。, en: Name a tool that is safe to call with `--tool NAME`.}
    pair:
      cause: {ja: クライアントからの呼び出しが、サーバーのログに残っていません。, en: The client's call does not show in the server's log.}
      fix: *log-it
    pair-refused:
      line: 'call_tool|callTool|tools/call'
      cause:
        ja: クライアントの呼び出しはサーバーに断られ、ログを書くところまで進んでいません。表示されたのはエラーです。
        en: The server refused the client's call before it came to write its log. What the client printed is the error.
      fix: {ja: 返ってきたエラーを読み、引数の名前と型をツールの定義に合わせます。, en: "Read the error, and match the arguments' names and types to the tool's definition."}

out-of-reach:
  question: q03
  title: {ja: この環境では確かめられませんでした, en: Viva could not try this here}
  causes:
    other:
      unknown: true
      cause: {ja: サンドボックスの中にないものが必要です。プログラムの誤りではありません。, en: It needs something that the sandbox lacks. That is no fault of the program.}
      fix: {ja: "手元の PC で `viva check --no-sandbox --tool ツール名 -- 起動コマンド` を実行します。", en: "On your own machine, run `viva check --no-sandbox --tool NAME -- COMMAND`."}
    sign-in:
      question: q08
      cause: {ja: サーバーが認証を求めました（401）。Viva はトークンを持っていないので、その先を確かめられません。プログラムの誤りではありません。, en: "The server asks for authorization (401). Viva has no token, so it can go no further. That is no fault of the program."}
      fix: {ja: 動作確認の間だけ認証を外します。, en: Turn authorization off for the check.}
    long-list:
      question: q15
      cause: {ja: "ツールの一覧が長すぎて、`{tool}` があるかどうかを確かめられませんでした。", en: "The list of tools is too long for Viva to tell whether it has `{tool}`."}
      fix: {ja: "`{tool}` を一覧の先頭のほうに置きます。", en: "List `{tool}` nearer the start."}

weak-definition:
  question: q07
  title: {ja: ツールの定義を、もっと分かりやすくできます, en: A tool's definition could be clearer}
  causes:
    name:
      line: *tool-line
      cause: {ja: "`{tool}` という名前は、AI アプリによっては使えません。", en: "Some AI applications reject the name `{tool}`."}
      fix: {ja: 名前は半角の英数字、`_`、`-` だけで、128 文字以内にします。, en: "Use up to 128 ASCII letters, digits, `_` and `-`."}
    description:
      line: *tool-line
      cause: {ja: "`{tool}` の説明がないか、短すぎます。モデルは説明を読んで、使うツールを選びます。", en: "`{tool}` has no description, or a very thin one. A model chooses tools by their descriptions."}
      fix: {ja: 何をするツールで、いつ使うかを書きます。Python では docstring、Node では `description` です。, en: "Say what it does and when to use it, in the docstring in Python or `description` in Node."}
    brief:
      line: *tool-line
      cause: {ja: "`{tool}` の説明が {sentences} 文に届きません。説明の詳しさは、モデルがツールを正しく使えるかどうかを大きく左右します。", en: "The description of `{tool}` has fewer than {sentences} sentences. Its detail largely decides how well a model uses the tool."}
      fix: {ja: 何をするか、どんなときに使い、どんなときに使わないか、何が返り、何ができないかを書きます。, en: "Say what it does, when to use it and when not to, what it returns and what it cannot do."}
    reasoning:
      line: *tool-line
      cause: {ja: "`{tool}` に、モデルの思考過程を書かせる引数があります。モデルが呼び出しを断ることがあります。", en: "`{tool}` has a parameter that asks for the model's reasoning, which a model may refuse to give."}
      fix: {ja: "`explanation` などの名前にして、短い説明や根拠を求めます。", en: "Ask for a short explanation or the evidence, under a name such as `explanation`."}
    nested:
      line: *tool-line
      cause: {ja: "`{tool}` には入れ子の引数がありますが、例がありません。モデルが形を間違えやすくなります。", en: "`{tool}` has a nested parameter and no example, so a model may get its shape wrong."}
      fix:
        ja: 'Python では `Field(examples=[…])`、Node では `.meta({{ examples: […] }})` で、正しい入力の例を付けます。'
        en: 'Give a valid input with `Field(examples=[…])` in Python, or `.meta({{ examples: […] }})` in Node.'
    alike:
      line: *tool-line
      cause: {ja: "`{tool}` の説明が、別のツールとまったく同じです。モデルはどちらを使えばよいか決められません。", en: "`{tool}` has the very description of another tool, so a model cannot choose between them."}
      fix: {ja: 違いが分かるように書き分けるか、`action` 引数を持つ 1 つのツールにまとめます。, en: "Say how they differ, or merge them into one tool with an `action` parameter."}
    many:
      question: q15
      cause: {ja: "ツールが {most} 個を超えています。多いほどコンテキストを使い、選び間違いも増えます。", en: "There are more than {most} tools. Each takes up context, and makes a wrong choice likelier."}
      fix: {ja: 関係する操作をまとめ、API をそのまま並べるのではなく、よくある仕事ごとのツールにします。, en: "Merge related operations, and make a tool for each common job instead of one for each API call."}
    untyped:
      line: *tool-line
      cause: {ja: "`{tool}` に、型の決まっていない引数があります。モデルは何を渡せばよいか分かりません。", en: "`{tool}` has a parameter with no type, so a model must guess what to pass."}
      fix: {ja: "Python では `a: int` のような型ヒントを、Node では `z.number()` などを付けます。", en: "Add a hint such as `a: int` in Python, or use `z.number()` and the like in Node."}
    undescribed:
      line: *tool-line
      cause: {ja: "`{tool}` に、説明のない引数があります。説明があると、モデルが正しい値を渡しやすくなります。", en: "`{tool}` has a parameter with no description. One helps a model to pass the right value."}
      fix:
        ja: 'Python では `Annotated[int, Field(description="…")]`、Node では `.describe("…")` を付けます。'
        en: 'Use `Annotated[int, Field(description="…")]` in Python, or `.describe("…")` in Node.'

http-error:
  question: q08
  title: {ja: HTTP のエラーが返りました, en: The server answered with an HTTP error}
  causes:
    path:
      line: 'mount\(|Mount\(|path *=|\.(post|all)\(|["'']sse["'']'
      cause:
        ja: "`POST /mcp` に {status} が返りました。パスが違うか、古い SSE 方式で起動しているか、セッションを保持できていません。"
        en: "`POST /mcp` was answered with {status}. The path is another, the server uses the old SSE transport, or it lost the session."
      fix:
        ja: Streamable HTTP を `/mcp` で提供します。`/mcp` を持つアプリを `/mcp` にマウントすると、`/mcp/mcp` になってしまいます。
        en: Serve Streamable HTTP at `/mcp`. Mounting an app that has `/mcp` under `/mcp` makes it `/mcp/mcp`.
    crash:
      cause: {ja: "サーバーの内部でエラーが起き、{status} が返りました。原因は Viva には分かりません。", en: "Something failed inside the server, which answered {status}. Viva does not know what."}
      fix:
        ja: サーバーのログを読みます。セッションを使わない場合は、要求ごとにサーバーとトランスポートを新しく作ります。
        en: Read the server's log. Without sessions, make a new server and transport for each request.
    refused:
      cause: {ja: "正しい要求が {status} で断られました。", en: "A valid request was turned down with {status}."}
      fix:
        ja: 返ってきた本文を読み、セッションの管理、許可するホスト（`127.0.0.1`）、要求の本文の渡し方を確かめます。
        en: Read the answer's body. Check how sessions are kept, that the host `127.0.0.1` is allowed, and how the request's body is passed on.
    accepted:
      line: '\b202\b'
      cause: {ja: "要求に 202 が返りました。202 は「応答はない」という意味なので、クライアントは本文を読みません。", en: "A request was answered with 202. That means no reply follows, so a client does not read the body."}
      fix: {ja: "`id` のある要求には 200 で答え、202 は通知にだけ使います。", en: "Answer a request, which has an `id`, with 200. Keep 202 for notifications."}
    body:
      cause: {ja: "{status} が返りましたが、本文が JSON-RPC の応答ではありません。", en: "The status was {status}, but the body is no JSON-RPC reply."}
      fix: {ja: 応答は `application/json` か `text/event-stream` で返します。, en: Send the reply as `application/json` or `text/event-stream`.}

origin-unchecked:
  question: q08
  title: {ja: ほかのサイトからの要求にも応答します, en: Requests from other sites are served}
  causes:
    served:
      line: 'dns_rebinding_protection *= *False|0\.0\.0\.0'
      cause:
        ja: 知らない `Origin` からの要求に応答しました。このままでは、ブラウザーで開いた悪意のあるページから、手元のサーバーを操作されるおそれがあります。
        en: A request from an unknown `Origin` was served. A hostile page open in a browser could then use this server.
      fix: {ja: "`Origin` ヘッダーを調べ、許可していないものには 403 を返します。SDK の保護機能は有効にしておきます。", en: "Check the `Origin` header, and answer 403 unless you allow it. Leave the SDK's protection on."}

probe-crash:
  question: q09
  title: {ja: 新しいクライアントの最初の要求で終了します, en: It exits on a current client's first request}
  causes:
    exited:
      cause:
        ja: 現行のクライアントが最初に送る `server/discover` で、サーバーが終了しました。Viva は起動し直して、`initialize` から始めました。
        en: The server ended on `server/discover`, which current clients send first. Viva started it again, and opened with `initialize`.
      fix: {ja: 知らないメソッドには、エラー -32601 を返して動き続けます。, en: "Answer an unknown method with the error -32601, and keep running."}
    old-sdk:
      cause:
        ja: この古い SDK は、現行のクライアントが最初に送る `server/discover` を受け取ると異常終了するため、公式の Python クライアント（2.x）から接続できません。Viva は `initialize` から始めて、残りを確認しました。
        en: This old SDK crashes on `server/discover`, which current clients send first, so the official Python 2.x client cannot connect. Viva opened with `initialize` to check the rest.
      fix: {ja: '`uv add "mcp>=1.10,<2"` などで SDK を新しくすると、通信を証明できるようになります。', en: 'Update the SDK, as with `uv add "mcp>=1.10,<2"`, so that it can be proved.'}

limit-exceeded:
  question: q17
  title: {ja: 制限を超えたため停止しました, en: It was stopped at a limit}
  causes:
    time:
      cause: {ja: 制限時間内に終わりませんでした。, en: It did not finish within the time limit.}
      fix: {ja: 終わらないループや、来ない応答を待っている箇所を探します。, en: "Look for an endless loop, or a wait for something that never comes."}
    memory:
      cause: {ja: メモリの使用量が上限を超えました。, en: It used more memory than the limit allows.}
      fix: {ja: リストや文字列を増やし続けている箇所を探します。, en: Look for a list or a string that keeps growing.}
    processes:
      cause: {ja: プロセスやスレッドの数が上限を超えました。, en: It started more processes or threads than the limit allows.}
      fix: {ja: プロセスやスレッドを繰り返し起動している箇所を探します。, en: Look for code that starts them over and over.}
    disk:
      cause: {ja: ディスクに書いたファイルの量が上限を超えました。, en: It wrote more to disk than the limit allows.}
      fix: {ja: ファイルに書き続けている箇所を探します。, en: Look for code that keeps writing files.}
    stderr:
      cause: {ja: "標準エラー出力（stderr）にログがあふれています。停止するまでに {lines} 行が届きました。", en: "It floods stderr. {lines} lines had come when it was stopped."}
      fix: {ja: ログを書き続けているループを探します。1 回の呼び出しにつき、数行で十分です。, en: Look for a loop that keeps logging. A few lines for each call are enough.}
    output:
      cause: {ja: 出力の量が上限を超えました。, en: It wrote more output than the limit allows.}
      fix: {ja: ループの中で出力し続けている箇所を探します。, en: Look for a loop that keeps printing.}

no-handshake:
  question: q13
  title: {ja: 接続の手順を飛ばしています, en: The opening step was skipped}
  causes:
    skipped:
      cause:
        ja: "`initialize` を送らず、`_meta` にプロトコルのバージョンも入れないまま、要求を送っています。"
        en: A request was sent with no `initialize` before it, and no protocol version in its `_meta`.
      fix:
        ja: "`ClientSession` を使う場合は、最初に `await session.initialize()` を呼びます。自分で送る場合は、`initialize`、`notifications/initialized` の順に送ってから始めます。"
        en: With `ClientSession`, call `await session.initialize()` first. By hand, begin with `initialize` and then `notifications/initialized`.
    not-awaited:
      line: '^(?!.*await).*\.(connect|initialize)\('
      cause:
        ja: "`initialize` より先に、別の要求を送っています。Python のサーバーなど、これを断るサーバーもあります。"
        en: Another request went out before `initialize`. Some servers refuse that, as Python's do.
      fix: {ja: "`await client.connect(transport)` のように `await` を付けて、接続が終わってから要求を送ります。", en: "Wait for the connection first, as in `await client.connect(transport)`."}
    incomplete:
      line: '["'']initialize["'']'
      cause: {ja: "`initialize` に必要な項目が足りないため、サーバーに断られました。", en: "Its `initialize` lacks a required field, and the server turned it down."}
      fix:
        ja: "`params` に、`protocolVersion`、`capabilities`、`clientInfo`（`name` と `version`）の 3 つを入れます。"
        en: Give its `params` all of `protocolVersion`, `capabilities` and `clientInfo`, which has a `name` and a `version`.
    unfinished:
      line: '["'']initialize["'']'
      cause:
        ja: "`initialize` のあとに `notifications/initialized` を送っていません。これが届くまで要求を受け付けないサーバーもあります。"
        en: "`notifications/initialized` was never sent after `initialize`. Some servers refuse every request until it comes."
      fix:
        ja: '`initialize` の応答を受け取ったら、`{{"jsonrpc": "2.0", "method": "notifications/initialized"}}` を送ります。`id` は付けず、応答も待ちません。'
        en: 'Once `initialize` is answered, send `{{"jsonrpc": "2.0", "method": "notifications/initialized"}}`. It has no `id`, and gets no reply.'

no-call:
  question: q13
  title: {ja: クライアントがツールを呼び出していません, en: The client never called the tool}
  causes:
    no-wire:
      cause:
        ja: サーバーと一度も通信せずに終了しました。表示された結果があっても、サーバーから届いたものではありません。
        en: It ended without ever talking to the server. Any result it printed did not come from there.
      fix:
        ja: サーバーを起動して接続し、`call_tool` や `callTool` で呼び出します。`asyncio.run(main())` や `main()` の呼び忘れも確かめてください。
        en: Start the server, connect, and use `call_tool` or `callTool`. See too that `asyncio.run(main())` or `main()` is really called.
    stopped:
      line: '^(?!.*await).*(call_tool|callTool)\('
      cause: {ja: 接続はしましたが、`tools/call` を送らずに終了しました。`await` を忘れていませんか。, en: "It connected, but ended without sending `tools/call`. Is an `await` missing?"}
      fix: {ja: "`await client.call_tool(...)` や `await client.callTool(...)` で、結果が返るまで待ちます。", en: Wait for the result with `await client.call_tool(...)` or `await client.callTool(...)`.}
    crash:
      unknown: true
      cause: {ja: "`tools/call` を送る前に、エラーで終了しました。", en: It ended with an error before sending `tools/call`.}
      fix: {ja: 最後に出たメッセージを読み、その行を直します。, en: "Read its last message, and fix that line."}
    hang:
      cause: {ja: "`tools/call` を送らないまま止まっていました。", en: It was stuck without having sent `tools/call`.}
      fix: {ja: 自分で書き込む場合は、改行を付けて flush します。通知には応答が来ないので、待たないでください。, en: "If you write messages yourself, end each with a newline and flush it. Do not wait for a reply to a notification."}
    sdk-hang:
      unknown: true
      cause:
        ja: "`tools/call` を送らないまま止まっていました。何を待っていたのかは、Viva には分かりません。"
        en: It was stuck without having sent `tools/call`. Viva cannot tell what it was waiting for.
      fix: {ja: 各手順のあとにログを出して、どこまで進んだかを確かめてください。, en: "Log a line after each step, to see how far it gets."}
    session-not-entered:
      line: '= *ClientSession\('
      cause:
        ja: "`ClientSession` を作っただけで、`async with` で開始していません。そのため、サーバーの応答を受け取れません。"
        en: The `ClientSession` is made but never entered with `async with`, so nothing reads the server's replies.
      fix:
        ja: "`async with ClientSession(read, write) as session:` と書き、そのブロックの中で使います。"
        en: Write `async with ClientSession(read, write) as session:`, and use it inside that block.
    keyboard:
      line: '(?<![\w.])input[(,]|(process|sys)\.stdin'
      cause:
        ja: キーボードからの入力を待つクライアントのようです。何を入力すればよいか Viva には分からないため、呼び出しまで確認できませんでした。
        en: It seems to wait for the keyboard. Viva does not know what to type, so it could not see a call.
      fix: {ja: 入力を待つ前に、コードに書いた値でツールを 1 回呼び出し、結果を表示します。, en: "Before it asks for input, call the tool once with values written in the code, and print the result."}
    model-not-asked:
      cause:
        ja: AI モデルを使うクライアントのようですが、Viva の代役のモデルには問い合わせが届きませんでした。代役が対応しているのは、Anthropic、OpenAI、Gemini、Ollama の API です。
        en: It seems to need a model, but never asked Viva's stand-in, which has the APIs of Anthropic, OpenAI, Gemini and Ollama.
      fix: {ja: モデルに問い合わせる前に、コードに書いた値でツールを 1 回呼び出し、結果を表示します。, en: "Before it asks the model, call the tool once with values written in the code, and print the result."}
    no-tools-for-model:
      cause:
        ja: モデルへの問い合わせの `tools` に、サーバーのツールが入っていませんでした。そのため、代役のモデルは呼び出しを指示できませんでした。
        en: The server's tool was not among the `tools` sent to the model, so the stand-in could not ask for a call.
      fix: {ja: サーバーから取得したツールの一覧を、`tools` としてモデルに渡します。, en: "List the server's tools, and pass them to the model as `tools`."}
    model-refused:
      line: 'inputSchema|input_schema|tools *[=:]'
      cause: {ja: モデルへの問い合わせの形が、API の決まりと違います。本物のモデルにも断られます。, en: "Its request to the model is not in the API's form, and a real model would refuse it too."}
      fix:
        ja: 'MCP のツールは、API ごとの形に直して渡します。Anthropic は `{{"name", "description", "input_schema"}}`、OpenAI は `{{"type": "function", "function": {{"name", "description", "parameters"}}}}` です。'
        en: 'Convert each MCP tool to the API''s form: `{{"name", "description", "input_schema"}}` for Anthropic, or `{{"type": "function", "function": {{"name", "description", "parameters"}}}}` for OpenAI.'
    model-ignored:
      cause: {ja: "モデルが `{call}` の呼び出しを指示しましたが、クライアントは `tools/call` を送りませんでした。", en: "The model asked for `{call}`, and the client sent no `tools/call`."}
      fix:
        ja: モデルは、呼び出すツールを選ぶだけです。応答の `tool_use` や `tool_calls` から名前と引数を取り出し、クライアントが `call_tool` や `callTool` で呼び出します。
        en: A model only chooses the tool. Take the name and the arguments from its `tool_use` or `tool_calls`, and await `call_tool` or `callTool` with them.
    wrong-tool:
      line: 'call_tool|callTool|tools/call'
      cause: {ja: 呼び出したツールは、サーバーにありません。, en: The tool it called is not one that the server has.}
      fix: {ja: "ツール名を `{tool}` に合わせます。", en: "Call `{tool}`."}
    no-name:
      line: 'callTool|tools/call'
      cause: {ja: "`tools/call` に、ツールの名前（`name`）が入っていません。", en: "Its `tools/call` has no `name`."}
      fix:
        ja: 'Node では `callTool({{ name: "…", arguments: {{ … }} }})` のように、名前と引数を 1 つのオブジェクトで渡します。'
        en: 'In Node, pass the name and the arguments as one object: `callTool({{ name: "…", arguments: {{ … }} }})`.'
    arguments-not-object:
      line: 'call_tool|callTool|tools/call'
      cause: {ja: "`tools/call` の `arguments` が、オブジェクトになっていません。", en: "The `arguments` of its `tools/call` is not an object."}
      fix:
        ja: '`{{"a": 1, "b": 2}}` のように、名前と値の組で渡します。モデルが返した JSON の文字列は、`JSON.parse` や `json.loads` で変換してから渡します。'
        en: 'Pass names with values, as in `{{"a": 1, "b": 2}}`. Put a model''s JSON text through `JSON.parse` or `json.loads` first.'
    arguments-misnamed:
      line: 'callTool|tools/call'
      cause: {ja: 引数が `arguments` 以外の名前で送られているため、ツールに届きません。, en: "The arguments are sent under another name than `arguments`, so the tool never gets them."}
      fix: {ja: 引数を入れる項目の名前を `arguments` にします。, en: Name that field `arguments`.}
    invalid:
      cause: {ja: "`tools/call` の形が正しくないため、サーバーに断られました。", en: "Its `tools/call` was malformed, and the server turned it down."}
      fix: {ja: 返ってきたエラーを読み、要求の形を直します。, en: "Read the error, and correct the request."}
    in-process:
      line: '(from|import) +server\b|import .*server\.m?js'
      cause: {ja: サーバーを import しています。それでは同じプロセスの中の呼び出しになり、通信したことになりません。, en: "It imports the server. That makes a call inside one process, and nothing crosses the wire."}
      fix: {ja: サーバーは別のプロセスとして起動し、stdio で接続します。, en: "Start the server as a process of its own, and connect over stdio."}

result-not-shown:
  question: q13
  title: {ja: クライアントが結果を表示していません, en: The client did not show the result}
  causes:
    not-printed:
      line: 'call_tool|callTool|tools/call'
      cause: {ja: 呼び出しは届き、サーバーも答えましたが、その結果が表示されていません。, en: "The call arrived and the server answered, but that result was not printed."}
      fix: {ja: "自分で計算した値ではなく、返ってきた `result.content[0].text` を表示します。", en: "Print the `result.content[0].text` that came back, not a value of your own."}
    crash:
      unknown: true
      cause: {ja: 呼び出しは届きましたが、結果を表示する前にエラーで終了しました。, en: "The call arrived, but the client ended with an error before printing the result."}
      fix: {ja: 最後に出たメッセージを読み、その行を直します。, en: "Read its last message, and fix that line."}
    chat:
      line: 'call_tool|callTool|tools/call'
      cause:
        ja: 呼び出しは届きましたが、その結果が表示されていません。代役のモデルは、渡された結果をそのまま答えます。
        en: The call arrived, but its result was never printed. The stand-in model repeats any result that it is given.
      fix: {ja: ツールの結果をモデルに渡し、その答えを表示します。結果をそのまま表示してもかまいません。, en: "Send the tool's result back to the model and print its answer, or print the result itself."}
    unread:
      cause: {ja: 呼び出しは届きましたが、結果を受け取って表示するところまで進みませんでした。, en: "The call arrived, but the client never got as far as reading and printing the result."}
      fix: {ja: 応答を待って表示してから、接続を閉じて終了します。, en: "Wait for the reply and print it, then close the connection and end."}
