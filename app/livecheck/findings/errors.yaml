# Errors that beginners meet, by what Python or Node prints. The first that matches words the finding.
#   match: a pattern for stderr, which is followed by "source: " and the candidate's line. Its groups fill the {places}.
#   when: a pattern that the program's source must also match. With `about_when`, the finding points to that line.
#   line: a pattern that finds the line, where there is no traceback. In these two and the words, a literal brace is doubled.
#   code: what the error amounts to.
#   bug: it happens whatever the arguments are, so a tool that always ends in it has a fault.
#   variable: it is about an environment variable, which is the program's mistake if the task hands over others.
#   unknown: as in findings.yaml. The entries of sdk_errors.yaml are tried before these.

wrong-server-path:
  question: q13
  match: "can't open file '[^'\\n]*?(?P<name>[^/'\\n]+)'|Cannot find module '[^'\\n]*?(?P<same>[^/'\\n]+)'\\n( +at .*\\n)* +code: .*\\n +requireStack: \\[\\]"
  cause: {ja: "起動しようとしたファイル `{name}{same}` がありません。", en: "The file that it tried to start, `{name}{same}`, does not exist."}
  fix: {ja: コマンドライン引数で渡されるコマンドか、同じフォルダーの `server.py`、`server.mjs` を起動します。, en: "Start the command that comes as the arguments, or `server.py` or `server.mjs` in the same folder."}
shadowed-sdk:
  code: import-error
  match: "'mcp' is not a package|partially initialized module '(mcp|fastmcp)'"
  cause: {ja: 自分のファイルの名前が `mcp.py` などになっていて、SDK の代わりに読み込まれています。, en: "A file of yours has a name such as `mcp.py`, and is loaded in place of the SDK."}
  fix: {ja: ファイル名を `server.py` などに変えます。, en: "Rename it, say to `server.py`."}
server-class-in-mcp:
  code: import-error
  match: "cannot import name '(?P<name>FastMCP|MCPServer)' from 'mcp' "
  cause: {ja: "`{name}` は、パッケージ `mcp` の直下にはありません。", en: "`{name}` is not at the top of the package `mcp`."}
  fix: {ja: "SDK 2.x では `from mcp.server import MCPServer`、1.x では `from mcp.server.fastmcp import FastMCP` と書きます。", en: "Write `from mcp.server import MCPServer` for SDK 2.x, or `from mcp.server.fastmcp import FastMCP` for 1.x."}
fastmcp-under-2:
  code: import-error
  match: "(Error: |No module named ).*mcp\\.server\\.fastmcp|cannot import name 'FastMCP' from 'mcp"
  cause: {ja: "`FastMCP` は SDK 1.x での名前です。この実行環境の 2.x では `MCPServer` に変わりました。", en: "`FastMCP` is the name in SDK 1.x. This runtime has 2.x, where it is `MCPServer`."}
  fix:
    ja: "`from mcp.server import MCPServer` と書き、`FastMCP(...)` を `MCPServer(...)` にします。`host` や `port` は `run()` に移します。1.x のまま試すなら、実行環境 `python-v1`（mcp 1.x）を選びます。"
    en: Write `from mcp.server import MCPServer`, and `MCPServer(...)` for `FastMCP(...)`. Move any `host` or `port` to `run()`. To stay on 1.x, choose the runtime `python-v1`.
new-names-under-1:
  code: import-error
  match: "cannot import name '(MCPServer|Client)' from 'mcp(\\.server)?' |No module named 'mcp\\.server\\.mcpserver'"
  cause: {ja: "`MCPServer` は SDK 2.x の `mcp.server` に、`Client` は 2.x の `mcp` にあります。SDK が 1.x か、import 元が違います。", en: "`MCPServer` is in `mcp.server` and `Client` in `mcp`, in SDK 2.x only. This SDK is 1.x, or the import names the wrong module."}
  fix:
    ja: 実行環境 `python`（mcp 2.x）を選び、`from mcp.server import MCPServer` や `from mcp import Client` と書きます。1.x では `FastMCP` と `ClientSession` を使います。
    en: Choose the runtime `python`, and write `from mcp.server import MCPServer` or `from mcp import Client`. In 1.x, use `FastMCP` and `ClientSession`.
python-package:
  code: import-error
  question: q02
  match: "No module named '(?P<name>[^.']+)'"
  cause: {ja: "`{name}` というパッケージやモジュールは、この実行環境にありません。", en: "This runtime has no package or module named `{name}`."}
  fix:
    ja: 綴りを確かめてください。パッケージなら、インストールして requirements.txt にも書きます。
    en: Check its spelling. If it is a package, install it and add it to requirements.txt.
python-name:
  code: import-error
  match: "((ImportError|ModuleNotFoundError): |(?=No module named '|cannot import name '))(?P<error>[^(\\n]*)"
  cause: {ja: "import する名前か場所が違います（{error}）。", en: "An import names the wrong thing or place ({error})."}
  fix: {ja: 大文字と小文字を含めた綴りと、SDK のバージョン（1.x か 2.x か）を確かめます。, en: "Check the spelling and its case, and which SDK it is written for, 1.x or 2.x."}
import-in-commonjs:
  code: import-error
  question: q01
  match: Cannot use import statement outside a module
  cause: {ja: このファイルは CommonJS として実行されるため、`import` 文を使えません。, en: "This file runs as CommonJS, which has no `import` statement."}
  fix: {ja: '拡張子を `.mjs` にするか、package.json の `"type"` を `"module"` にします。', en: 'Give it the suffix `.mjs`, or set `"type"` to `"module"` in package.json.'}
require-in-module:
  code: import-error
  question: q01
  match: require is not defined|ERR_REQUIRE_(ASYNC|ESM)|ERR_AMBIGUOUS_MODULE_SYNTAX
  cause: {ja: "`require()` と、ES モジュールの書き方（`import` やトップレベルの `await`）が混ざっています。", en: "`require()` is mixed with an ES module's ways, such as `import` or top-level `await`."}
  fix: {ja: "`import` にそろえて、拡張子を `.mjs` にします。", en: "Use `import` throughout, and the suffix `.mjs`."}
sdk-path:
  code: import-error
  question: q01
  match: "Cannot find module '[^'\\n]*@modelcontextprotocol/sdk/(dist/\\w+/)?(?P<name>[^'\\n]+)'"
  line: 'sdk/{name}["'']'
  cause: {ja: "SDK の中に `{name}` が見つかりません。パスの最後の `.js` が抜けているか、綴りが違います。", en: "The SDK has no `{name}`. The path lacks its `.js`, or is misspelt."}
  fix: {ja: "`@modelcontextprotocol/sdk/server/mcp.js` のように、`.js` まで書きます。", en: "Write it in full, as in `@modelcontextprotocol/sdk/server/mcp.js`."}
node-package:
  code: import-error
  question: q01
  match: "Cannot find (package|module) '(?P<name>[^./'][^'\\n]*)'"
  line: '["'']{name}["''/]'
  cause: {ja: "`{name}` というパッケージは、この実行環境にありません。", en: "This runtime has no package named `{name}`."}
  fix:
    ja: 綴りを確かめてください。正しければ、`npm install` で package.json に追加します。
    en: Check its spelling. If that is right, add it to package.json with `npm install`.
node-file:
  code: import-error
  question: q01
  match: "Cannot find module '[^'\\n]*?(?P<name>[^/'\\n]+)'"
  line: '/{name}["'']'
  cause: {ja: "読み込もうとした `{name}` が見つかりません。", en: "The imported file `{name}` was not found."}
  fix: {ja: "`import` のパスには拡張子まで書きます。ファイルが複数あるなら、フォルダーか zip ごと動作確認します。", en: "An `import` needs the file's suffix. If there are several files, check the whole folder or a zip."}
node-export:
  code: import-error
  match: "(?P<error>(does not provide an export named|Named export) '[^'\\n]+'|Package subpath '[^'\\n]+' is not defined|No \"exports\" main defined|Directory import '[^'\\n]+' is not supported)"
  cause: {ja: "import する名前かパスが違います（{error}）。", en: "An import has the wrong name or path ({error})."}
  fix:
    ja: "`McpServer` は、1.x では `@modelcontextprotocol/sdk/server/mcp.js`、2.x では `@modelcontextprotocol/server` から import します。stdio のトランスポートは別の場所で、1.x では `…/server/stdio.js`、2.x では `…/server/stdio` です。綴りも確かめてください。"
    en: Check the spelling. `McpServer` comes from `@modelcontextprotocol/sdk/server/mcp.js` in 1.x, and `@modelcontextprotocol/server` in 2.x. The stdio transport is apart, in `…/server/stdio.js` and `…/server/stdio`.

out-of-memory:
  code: limit-exceeded
  match: "^\\W*MemoryError|heap out of memory|Array buffer allocation failed|Cannot allocate memory"
  cause: {ja: メモリの使用量が上限を超えました。, en: It used more memory than the limit allows.}
  fix: {ja: 大きなリストや文字列を作っている箇所を探します。, en: Look for a huge list or string.}
out-of-disk:
  code: limit-exceeded
  match: "[Nn]o space left on device|File too large"
  cause: {ja: ディスクに書いたファイルの量が上限を超えました。, en: It wrote more to disk than the limit allows.}
  fix: {ja: ファイルに書き続けている箇所を探します。, en: Look for code that keeps writing files.}
out-of-processes:
  code: limit-exceeded
  match: "can't start new thread|BlockingIOError: \\[Errno 11\\] Resource|spawn\\w* .*EAGAIN"
  cause: {ja: プロセスやスレッドの数が上限を超えました。, en: It started more processes or threads than the limit allows.}
  fix: {ja: プロセスやスレッドを繰り返し起動している箇所を探します。, en: Look for code that starts them over and over.}

full-width-space:
  match: "U\\+3000|SyntaxError[\\s\\S]*^source: [^\"'`\\n]*\u3000"
  cause: {ja: コードに全角スペースが入っています。見た目では分かりにくい、よくある間違いです。, en: "The code has a full-width space (U+3000), which is hard to see."}
  fix: {ja: その行の空白を消し、日本語入力をオフにして半角スペースで入れ直します。, en: "Delete that line's spaces, and type them again with Japanese input turned off."}
invisible-character:
  match: "invalid non-printable character (?P<character>U\\+[0-9A-F]+)"
  cause: {ja: "コードに、目に見えない文字（{character}）が入っています。Web ページや文書からコピーすると、よく紛れ込みます。", en: "The code has an invisible character ({character}), as often comes with text copied from a web page or a document."}
  fix: {ja: その行を消して、キーボードで入力し直します。, en: "Delete that line, and type it again."}
full-width-character:
  match: "SyntaxError[\\s\\S]*^source: [^\"'`#\\n]*?(?P<character>[！-～“”‘’、。「」])|invalid character '(?P<same>.)'"
  cause: {ja: "コードに全角の文字 {character}{same} が入っています。", en: "The code has the full-width or typographic character {character}{same}."}
  fix: {ja: かっこ、引用符、コロンなどは、日本語入力をオフにして半角で入力します。, en: "Type brackets, quotes and colons as plain ASCII."}
indentation:
  match: "^(IndentationError|TabError): (?P<error>.*)"
  cause: {ja: "字下げ（インデント）がそろっていません（{error}）。", en: "The indentation is off ({error})."}
  fix: {ja: 同じブロックの行は、半角スペース 4 つずつで字下げをそろえます。, en: "Indent the lines of a block alike, by four spaces a level."}
await-outside-async:
  match: "await is only valid in async|'(await|async with)' outside"
  cause: {ja: "`await` を、`async` でない場所で使っています。", en: "`await` is used outside an `async` function."}
  fix: {ja: その処理を `async` の関数に入れます。Node では、拡張子を `.mjs` にすると関数の外でも使えます。, en: "Move it into an `async` function. In Node, the suffix `.mjs` allows it at the top level too."}
types-in-javascript:
  question: q01
  match: "SyntaxError[\\s\\S]*^source: .*(\\b(const|let) \\w+: \\w|\\binterface \\w+ |\\w: (string|number|boolean|any)\\b *[,)=]| as (const|string|any)\\b|\\): (Promise<|void\\b))"
  when: '@modelcontextprotocol/'
  cause: {ja: TypeScript の型が書かれていますが、このファイルは JavaScript として実行されます。, en: "It has TypeScript's types, but this file runs as JavaScript."}
  fix: {ja: 拡張子を `.ts` にするか、型を消します。, en: "Give it the suffix `.ts`, or remove the types."}
syntax:
  match: "^SyntaxError: (?!.*JSON)(?P<error>.*)|: ERROR: (?P<same>.*)"
  cause: {ja: "文法の誤りがあります（{error}{same}）。", en: "There is a syntax error ({error}{same})."}
  fix: {ja: 示された行とその直前で、かっこや引用符の閉じ忘れ、コロンやカンマの抜けを探します。, en: "On that line and just before it, look for an unclosed bracket or quote, or a missing colon or comma."}

decorator-without-call:
  question: q07
  match: "The @(?P<name>\\w+) decorator was used incorrectly"
  cause: {ja: "`@mcp.{name}` のあとの `()` が抜けています。", en: "`@mcp.{name}` lacks its parentheses."}
  fix: {ja: "`@mcp.{name}()` と書きます。", en: "Write `@mcp.{name}()`."}
run-inside-async:
  match: "Already running asyncio in this thread"
  cause: {ja: "`async def` の中で `run()` を呼んでいます。`run()` は自分でイベントループを始めるので、二重になります。", en: "`run()` is called inside `async def`. It starts an event loop of its own, and one is running already."}
  fix: {ja: "`mcp.run()` を `async def` の外で呼びます。中で起動するなら `await mcp.run_stdio_async()` を使います。", en: "Call `mcp.run()` outside `async def`, or use `await mcp.run_stdio_async()` inside it."}
no-lifespan:
  question: q08
  match: "[Tt]ask group (is|was) not initialized"
  line: 'mount\(|Mount\('
  cause: {ja: MCP のアプリをマウントしていますが、その lifespan（起動時の処理）が実行されていません。, en: "The MCP app is mounted, but its lifespan never runs."}
  fix: {ja: 外側のアプリの lifespan の中で、`async with mcp.session_manager.run()` を実行します。, en: "In the outer app's lifespan, enter `async with mcp.session_manager.run()`."}
camel-case-under-2:
  bug: true
  match: "has no attribute '(?P<name>isError|structuredContent|inputSchema|outputSchema|serverInfo|protocolVersion|mimeType)'"
  cause: {ja: "`{name}` は SDK 1.x での名前です。2.x の Python では、`is_error` のような小文字とアンダースコアの名前になりました。", en: "`{name}` is the name in SDK 1.x. In 2.x, Python's attributes are in snake case, as `is_error` is."}
  fix: {ja: "`is_error`、`structured_content`、`input_schema` のように書き換えます。", en: "Write `is_error`, `structured_content`, `input_schema` and so on."}
missing-await:
  bug: true
  match: "'coroutine' object|input_type=coroutine|coroutine '[^'\\n]+' was never awaited"
  cause: {ja: "`await` を付けずに非同期の関数を呼んでいるため、その処理は実行されていません。", en: "An async function is called without `await`, so it never runs."}
  fix: {ja: 呼び出しの前に `await` を付けます。関数の外では、`asyncio.run(main())` のように書きます。, en: "Put `await` before the call. Outside a function, write `asyncio.run(main())`."}
arguments-in-command:
  match: "(No such file or directory: '|spawn )(?P<command>\\S+ (--stdio|\\S*server\\.\\w+( --stdio)?))('| ENOENT)"
  cause: {ja: "`{command}` 全体が、1 つのプログラムの名前として扱われています。", en: "All of `{command}` is taken as one program's name."}
  fix: {ja: "`command` にはプログラム名だけを書き、残りは `args` のリストに入れます。", en: "Give `command` the program's name alone, and put the rest in the list `args`."}
no-network:
  code: out-of-reach
  match: "Temporary failure in name resolution|Name or service not known|Network is unreachable|EAI_AGAIN|ENOTFOUND|ENETUNREACH|nodename nor servname|NameResolutionError"
  line: &outside-address '["''`]https?://(?!localhost|127\.0\.0\.1)'
  cause: {ja: インターネットへの接続が必要ですが、サンドボックスの中からは外部に接続できません。プログラムの誤りではありません。, en: "It needs the internet, and the sandbox has no network. That is no fault of the program."}
  fix: &try-it-outside
    ja: 外部に頼らないツールを 1 つ加えると、ここで証明できます。このまま試すには、手元の PC で `viva check --no-sandbox --tool ツール名 -- 起動コマンド` を実行します。API を使う課題では、環境変数で渡されるアドレスを使います。
    en: One more tool that needs nothing outside would prove the server here. To try it as it is, run `viva check --no-sandbox --tool NAME -- COMMAND` on your own machine. In a task with an API, use the address that comes in its environment variable.
missing-program:
  code: out-of-reach
  match: "(?:No such file or directory: '|spawn(?:Sync)? |sh: (?:\\d+: |line \\d+: )?)(?P<name>[\\w./-]+)(?:'$| ENOENT|: (?:command )?not found)"
  when: '(\[|(run|Popen|call|output|exec|system|spawn|File)(Sync)?\()\s*["''`]{name}["''` ]'
  about_when: true
  cause: {ja: "`{name}` というプログラムを起動しようとしましたが、サンドボックスの中にはありません。プログラムの誤りとは限りません。", en: "It starts the program `{name}`, which the sandbox does not have. That need be no fault of yours."}
  fix: *try-it-outside
unset-variable:
  code: out-of-reach
  variable: true
  question: q03
  match: "(?:KeyError: '|tool \\S+: '|^(?![ \\t]|NameError|ReferenceError|source: )(?=.*(?i:\\bset\\b|required|missing|not (?:defined|found|configured|provided)|undefined|設定|必要|ありません|見つかりません)).*?(?<![A-Za-z0-9_]))(?P<name>[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+|TOKEN)(?![A-Za-z0-9_])"
  when: '(env|environ|environ\.get)\W\W?\W?{name}\b|\b{name}\b.{{0,80}}= *process\.env|(import|from|require)\W+(@anthropic|anthropic|openai)'
  line: '\b{name}\b'
  cause: {ja: "環境変数 `{name}` が設定されていません。動作確認では、課題文にある変数だけが渡されます。", en: "The environment variable `{name}` is not set. A check passes only those that the task names."}
  fix:
    ja: 課題文にある変数なら、名前を見比べます。自分のキーなら、それを使うツールの中で読むようにして、キーの要らないツールを 1 つ加えます。このまま試すには、変数を設定した手元の PC で `viva check --no-sandbox --tool ツール名 -- 起動コマンド` を実行します。
    en: If the task names it, compare the names. If it is a key of your own, read it only inside the tool that uses it, and add a tool that needs none. To try it as it is, set it on your own machine and run `viva check --no-sandbox --tool NAME -- COMMAND`.
missing-key:
  code: out-of-reach
  variable: true
  question: q03
  match: "^(?![ \\t]|NameError|ReferenceError|source: ).*(?i:(api[ _-]?key|API ?キー|access token|アクセストークン|environment variable|環境変数).{0,40}(not set|be set|required|missing|not (found|configured)|設定|必要)|(missing|no) (required )?(api[ _-]?key|environment variable))|validation errors? for \\w*Settings"
  when: 'environ|getenv|process\.env|BaseSettings'
  line: 'environ|getenv|process\.env|BaseSettings'
  cause: {ja: API キーなどの設定が必要ですが、動作確認で渡されるのは課題文にある環境変数だけです。, en: "It needs a key or another setting, and a check passes only the environment variables that the task names."}
  fix: *try-it-outside
missing-arguments:
  code: out-of-reach
  match: "error: the following arguments are required|^(?i:usage): |^使い方[:：]|Error: Missing (option|argument) '"
  when: 'argv|argparse|click|typer'
  line: 'argv|add_argument'
  cause: {ja: 起動するときにコマンドライン引数が必要ですが、Viva は何を渡せばよいか分かりません。, en: "It needs command-line arguments to start, and Viva does not know which."}
  fix:
    ja: 引数に既定値を付けます。このまま試すには、手元の PC で `viva check --no-sandbox --tool ツール名 -- 起動コマンド 引数` を実行します。
    en: Give them defaults. To try it as it is, run `viva check --no-sandbox --tool NAME -- COMMAND ARGUMENTS` on your own machine.
missing-file:
  match: "(No such file or directory: |ENOENT: no such file or directory, \\w+ )'(?P<name>[^/'\\n][^'\\n]*)'"
  cause: {ja: "`{name}` が見つかりません。相対パスは、プログラムを起動したフォルダーを基準に探されます。", en: "`{name}` was not found. A relative path starts from the folder that the program was launched in."}
  fix:
    ja: パスは環境変数や `Path(__file__).parent` から組み立てます。ファイルがない場合は、理由を添えたエラー（Python では `ToolError`）で伝えます。
    en: Build the path from a variable or `Path(__file__).parent`. Where a file may be absent, report that with a reason, by `ToolError` in Python.
network-perhaps:
  code: out-of-reach
  match: "(?i:fetch failed|connection error|(unable|failed|could not|couldn't|cannot) (to )?(fetch|retrieve|connect|reach))|(取得|接続|通信)(でき(ません|な)|に失敗)"
  when: *outside-address
  line: *outside-address
  cause:
    ja: 外部からデータを取得できなかったようです。このプログラムはインターネット上のアドレスを使いますが、サンドボックスの中からは外部に接続できません。
    en: It seems to have failed to fetch something. It uses an address on the internet, and the sandbox has no network.
  fix: *try-it-outside
nothing-listens:
  code: out-of-reach
  match: "All connection attempts failed|Connection refused|ECONNREFUSED|^fetch failed$"
  cause: {ja: 接続しようとしたアドレスでは、何も待ち受けていません。サンドボックスの中からは、手元で動かしているサーバーは見えません。, en: "Nothing listens at the address that it tried. The sandbox cannot see a server that runs on your machine."}
  fix: {ja: クライアントは、URL ではなく stdio でサーバーを起動して接続します。API を使う課題では、環境変数で渡されるアドレスを使います。手元のデータベースなどを使うサーバーは、`viva check --no-sandbox --tool ツール名 -- 起動コマンド` で試せます。, en: "A client starts its server over stdio, not by URL. In a task with an API, use the address that comes in its environment variable. A server that uses a service on your machine can be tried with `viva check --no-sandbox --tool NAME -- COMMAND`."}
low-port:
  question: q08
  match: "bind on address .*permission denied|listen EACCES"
  cause: {ja: 1024 より小さいポート番号は、管理者しか使えません。, en: Only an administrator may use a port below 1024.}
  fix: {ja: 8000 など、1024 以上の番号にします。, en: "Choose a higher one, such as 8000."}
no-keyboard:
  bug: true
  match: "EOF when reading a line"
  cause: {ja: "`input()` で入力を待ちましたが、動作確認ではキーボードから入力できません。", en: "It waited on `input()`, and nobody types during a check."}
  fix: {ja: サーバーでは、値をツールの引数で受け取ります。クライアントでは、渡す値をコードに直接書きます。, en: "In a server, take the value as a tool's parameter. In a client, write the values in the code."}
nested-event-loop:
  bug: true
  match: "cannot be called from a running event loop|This event loop is already running"
  line: 'asyncio\.run\(|run_until_complete'
  cause: {ja: イベントループが動いている中で、`asyncio.run()` などでもう 1 つ始めようとしています。, en: "It starts an event loop, as `asyncio.run()` does, where one is running already."}
  fix: {ja: "その関数を `async def` にして、`asyncio.run(…)` の代わりに `await …` と書きます。", en: "Make that function `async def`, and write `await …` in place of `asyncio.run(…)`."}
dirname-in-module:
  bug: true
  question: q01
  match: "(?P<name>__dirname|__filename) is not defined"
  line: '{name}'
  cause: {ja: "`{name}` は CommonJS だけのもので、ES モジュールにはありません。", en: "`{name}` belongs to CommonJS. An ES module does not have it."}
  fix: {ja: "`import.meta.dirname` や `import.meta.filename` を使います。", en: "Use `import.meta.dirname` or `import.meta.filename`."}
text-plus-number:
  bug: true
  match: 'can only concatenate str \(not "(?!NoneType)(?P<kind>\w+)"\) to str'
  cause: {ja: "文字列に、文字列でない値（{kind}）を `+` でつないでいます。", en: "A value that is not text ({kind}) is joined to text with `+`."}
  fix: {ja: '`f"合計: {{total}}"` のような f 文字列か、`str()` を使います。数値の引数には `a: int` のような型ヒントを付けます。', en: 'Use an f-string such as `f"Sum: {{total}}"`, or `str()`. Give a numeric parameter a hint such as `a: int`.'}
no-such-method:
  bug: true
  match: "(?P<error>(?:'(?!NoneType)\\w+' object|module '[\\w.]+') has no attribute '\\w+'|\\b[\\w.]{1,80} is not a (?:function|constructor)|'\\w+' object is not callable)"
  cause: {ja: "存在しないメソッドや属性を使っています（{error}）。", en: "It uses a method or an attribute that does not exist ({error})."}
  fix: {ja: 綴りと、その値が思ったとおりの型かどうかを確かめます。, en: "Check its spelling, and that the value has the type you expect."}
wrong-arguments:
  bug: true
  match: "(?P<error>\\b[\\w.]{1,80}\\(\\) (?:missing \\d+ required|takes \\d+ positional|got multiple values).*)"
  cause: {ja: "関数に渡す引数が、その定義と合っていません（{error}）。", en: "A function is called with arguments that do not fit its definition ({error})."}
  fix: {ja: 呼び出しと定義を見比べて、引数をそろえます。, en: "Compare the call with the definition, and make their arguments agree."}
undefined-name:
  bug: true
  match: "(?:name '|local variable '|^(?:\\w*Error: )?|Cannot access ')(?P<name>\\w+)(?:'? is not defined|' where it is not associated|' before initialization)"
  line: '(?<![\w"''.]){name}\b(?!["''])'
  cause: {ja: "`{name}` という名前が定義されていません。", en: "The name `{name}` is not defined."}
  fix: {ja: 綴りの間違いと、import のし忘れを確かめます。, en: Look for a misspelling or a forgotten import.}
general:
  general: true
  unknown: true
  match: "^[ |]*(?P<error>[\\w.]*(Error|Exception)( \\[\\w+\\])?: .+)"
  cause: {ja: "プログラムの中でエラーが起きました（{error}）。原因は Viva には分かりません。", en: "The program raised an error ({error}). Viva does not know its cause."}
  fix: {ja: エラーの種類とメッセージを読み、示された行で使っている値を確かめます。, en: "Read the error's type and message, and check the values used on that line."}
