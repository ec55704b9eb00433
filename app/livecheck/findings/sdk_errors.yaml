# Misuses of the MCP SDKs, by what they print. errors.yaml describes the fields.

lowlevel-has-no-tool:
  question: q07
  match: "'Server' object has no attribute '(?P<name>tool|resource|prompt)'"
  cause: {ja: "低レベルの `Server` には `{name}()` がありません。このデコレーターを持つのは `MCPServer`（SDK 1.x では `FastMCP`）です。", en: "The low-level `Server` has no `{name}()`. That decorator belongs to `MCPServer`, which is `FastMCP` in SDK 1.x."}
  fix:
    ja: "`from mcp.server import MCPServer` と書き、`Server(...)` を `MCPServer(...)` にします。1.x では `from mcp.server.fastmcp import FastMCP` です。"
    en: Write `from mcp.server import MCPServer`, and `MCPServer(...)` for `Server(...)`. In 1.x it is `from mcp.server.fastmcp import FastMCP`.
lowlevel-decorators-under-2:
  match: "'Server' object has no attribute '(?P<name>list_\\w+|call_tool|read_resource|get_prompt)'"
  cause: {ja: "`@server.{name}()` は SDK 1.x の書き方です。2.x の `Server` には、このデコレーターがありません。", en: "`@server.{name}()` is how SDK 1.x does it. The `Server` of 2.x has no such decorator."}
  fix: {ja: "実行環境 `python-v1`（mcp 1.x）を選びます。2.x では `Server(…, on_{name}=関数)` の形で渡します。", en: "Choose the runtime `python-v1`. In 2.x, pass the function as `Server(…, on_{name}=function)`."}
lowlevel-run:
  question: q06
  match: "Server\\.run\\(\\) missing \\d required positional arguments?: .*'initialization_options'"
  cause: {ja: 低レベルの `Server` の `run()` には、読み書きのストリームと初期化オプションが必要です。, en: "The low-level `Server`'s `run()` needs two streams and its initialization options."}
  fix:
    ja: "`async with stdio_server() as (read, write):` の中で `await server.run(read, write, server.create_initialization_options())` を呼び、その関数を `asyncio.run()` で実行します。"
    en: Inside `async with stdio_server() as (read, write):`, call `await server.run(read, write, server.create_initialization_options())`. Run that function with `asyncio.run()`.
handler-not-async:
  bug: true
  match: "object (?P<kind>\\w+) can't be used in 'await' expression|'(?P<same>\\w+)' object can't be awaited"
  cause: {ja: "`async` でない関数の戻り値（{kind}{same}）が `await` されています。低レベルの `Server` は、登録された関数を必ず `await` します。", en: "What an ordinary function returned ({kind}{same}) is awaited. The low-level `Server` awaits every handler."}
  fix: {ja: その関数を `async def` にします。自分で書いた `await` なら、それを外します。, en: "Make that function `async def`. If the `await` is your own, remove it."}
address-in-constructor:
  question: q08
  match: "(?:MCPServer\\.__init__\\(\\) got an unexpected keyword argument '|FastMCP\\(\\) no longer accepts `)(?P<name>host|port|stateless_http|json_response|streamable_http_path|transport_security)\\b"
  cause: {ja: "`{name}` をサーバーの作成時に渡すのは、古い SDK の書き方です。今の SDK では `run()` に渡します。", en: "Older SDKs took `{name}` when the server is made. This one takes it in `run()`."}
  fix: {ja: '`mcp.run(transport="streamable-http", {name}=…)` のように、`host` や `port` を `run()` に移します。', en: 'Move `host`, `port` and their like to `run()`, as in `mcp.run(transport="streamable-http", {name}=…)`.'}
address-in-run:
  question: q08
  match: "FastMCP\\.run\\(\\) got an unexpected keyword argument '(?P<name>host|port|stateless_http|json_response)'"
  cause: {ja: "SDK 1.x の `run()` は `{name}` を受け取りません。", en: "In SDK 1.x, `run()` does not take `{name}`."}
  fix: {ja: '`FastMCP("名前", {name}=…)` のように、`host` や `port` はサーバーの作成時に渡します。', en: 'Give `host` and `port` when the server is made, as in `FastMCP("name", {name}=…)`.'}
unknown-keyword:
  bug: true
  match: "\\b(?P<call>[\\w.]{1,80}?)(?:\\.__init__)?\\(\\) (?:got (?:an )?unexpected keyword argument(?:\\(s\\):)? '|no longer accepts `)(?P<name>\\w+)"
  line: '\b{name} *='
  cause: {ja: "`{call}()` には `{name}` という引数がありません。別のバージョンや、別のパッケージ（`mcp` と `fastmcp`）の書き方かもしれません。", en: "`{call}()` has no parameter `{name}`. It may come from another version, or from the other of the packages `mcp` and `fastmcp`."}
  fix: {ja: "`{name}=…` を外すか、綴りを直します。", en: "Remove `{name}=…`, or correct its spelling."}
unknown-transport:
  question: q08
  match: "Unknown transport: (?P<name>\\S+)"
  cause: {ja: "`{name}` という通信方式はありません。", en: "There is no transport called `{name}`."}
  fix: {ja: '`"stdio"` か `"streamable-http"` と書きます。', en: 'Write `"stdio"` or `"streamable-http"`.'}
class-for-server:
  question: q06
  match: "(?P<name>MCPServer|FastMCP)\\.\\w+\\(\\) missing 1 required positional argument: 'self'"
  when: '= *{name}\s*$|@{name}\.'
  about_when: true
  cause: {ja: "サーバーを作らずに、クラス `{name}` をそのまま使っています。", en: "The class `{name}` is used as it is, and no server is made from it."}
  fix: {ja: '`mcp = {name}("名前")` のように、かっこを付けて作ります。', en: 'Make one with parentheses, as in `mcp = {name}("name")`.'}
package-for-server:
  question: q06
  match: "module 'mcp' has no attribute '(tool|resource|prompt|run)'"
  cause: {ja: "この行の `mcp` は、サーバーではなく import したパッケージを指しています。", en: "On this line, `mcp` is the imported package, and not your server."}
  fix: {ja: '`import mcp…` の行を消すか先頭に移し、そのあとで `mcp = MCPServer("名前")` と書きます。', en: 'Remove the `import mcp…` line or move it to the top, and write `mcp = MCPServer("name")` after it.'}
template-parameters:
  match: "Mismatch between URI parameters (?P<uri>\\S.*?) and function parameters (?P<function>.+)"
  cause: {ja: "リソースの URI の変数（{uri}）と、関数の引数（{function}）が一致していません。", en: "The variables of a resource's URI ({uri}) are not the function's parameters ({function})."}
  fix: {ja: "URI の `{{…}}` と関数の引数を、同じ名前にそろえます。", en: "Give the URI's `{{…}}` and the function's parameters the same names."}
type-without-schema:
  question: q07
  match: "Cannot generate a JsonSchema for|Unable to generate pydantic-core schema"
  cause: {ja: ツールの型ヒントに、JSON Schema に変換できない型（自作のクラスなど）があります。, en: "A tool's type hint is one that cannot become JSON Schema, such as a plain class of your own."}
  fix: {ja: "`str`、`int`、`list`、`dict` などにするか、そのクラスに pydantic の `BaseModel` を継承させます。", en: "Use `str`, `int`, `list`, `dict` and their like, or derive the class from pydantic's `BaseModel`."}
type-in-schema:
  question: q07
  match: "Unable to serialize unknown type: <class 'type'>"
  line: '["'']type["''] *: *(int|str|float|bool|list|dict)\b'
  cause: {ja: "`int` のような Python の型を、JSON に入れようとしています。", en: "A Python type such as `int` stands where JSON is needed."}
  fix: {ja: 'JSON Schema の型は、`"integer"` や `"string"` のように文字列で書きます。', en: 'Write the types of a JSON Schema as text, such as `"integer"` or `"string"`.'}
open-parameters:
  question: q07
  match: "Functions with (?P<name>\\*\\*kwargs|\\*args) are not supported as tools"
  cause: {ja: "`{name}` を持つ関数は、引数の一覧を作れないため、ツールにできません。", en: "A function with `{name}` cannot be a tool, since its parameters cannot be listed."}
  fix: {ja: 引数を 1 つずつ、名前と型を付けて書きます。, en: "Write out each parameter, with its name and type."}
return-type:
  bug: true
  question: q07
  match: "validation errors? for (?P<name>\\w+?)(?:Dict)?Output\\b(?![\\s\\S]*input_type=coroutine)(?:[\\s\\S]*?input_type=(?P<kind>\\w+))?"
  line: 'def {name}\b'
  cause: {ja: "`{name}` が返した値（{kind}）が、`->` のあとの型ヒントと合わないため、SDK がエラーにしました。", en: "What `{name}` returned ({kind}) does not fit the hint after its `->`, so the SDK sent an error."}
  fix: {ja: 型ヒントと戻り値をそろえます。`NoneType` なら、`return` を書き忘れたか、失敗したときに `None` を返しています。, en: "Make the hint and the value agree. `NoneType` means that a `return` is missing, or that a failure returns `None`."}
not-content-blocks:
  bug: true
  question: q07
  match: "validation errors? for CallToolResult|Unexpected return type from tool"
  line: 'def \w*call_tool'
  cause: {ja: 低レベルの `Server` では、ツールは文字列などをそのまま返せません。, en: "With the low-level `Server`, a tool cannot return a bare string or number."}
  fix: {ja: '`[types.TextContent(type="text", text=…)]` のように、ブロックのリストにします。`text` は文字列です。', en: 'Give a list of blocks, as in `[types.TextContent(type="text", text=…)]`. The `text` is a string.'}

zod-object-in-tool:
  question: q07
  match: &unrecognized "expected a Zod schema or ToolAnnotations"
  when: '(?s)\A(?=.*z\.object\()(?!.*inputSchema *:)'
  line: '\.tool\('
  cause: {ja: "`tool()` が受け取るのは、`z.object()` ではなく、その中身（shape）だけです。", en: "`tool()` takes the bare shape, and not a `z.object()` around it."}
  fix: {ja: "`z.object(` と `)` を外して `{{ a: z.number() }}` だけを渡すか、`スキーマ.shape` を渡します。", en: "Pass `{{ a: z.number() }}` with nothing around it, or pass `yourSchema.shape`."}
not-a-shape-in-tool:
  question: q07
  match: *unrecognized
  line: '\.tool\('
  cause: {ja: "`tool()` の引数の定義が、zod の型を並べたもの（shape）になっていません。JSON Schema や、`registerTool()` 用の `{{ description, inputSchema }}` は渡せません。", en: "What `tool()` got for its parameters is not a shape of zod types. It takes neither JSON Schema nor the `{{ description, inputSchema }}` of `registerTool()`."}
  fix: {ja: '`tool("名前", "説明", {{ a: z.number() }}, 関数)` と書きます。', en: 'Write `tool("name", "description", {{ a: z.number() }}, handler)`.'}
hint-inside-shape:
  bug: true
  question: q07
  match: &mixed-shape "Mixed Zod versions detected|keyValidator\\._parse is not a function|expected a Zod schema$"
  when: '\b(readOnly|destructive|idempotent|openWorld)Hint *:[^{{}}]{{0,300}}\bz\.|\bz\.[^{{}}]{{0,300}}\b(readOnly|destructive|idempotent|openWorld)Hint *:'
  about_when: true
  line: 'Hint *:'
  cause: {ja: "`readOnlyHint` などの注釈が、引数の定義の中に入っています。そこに書けるのは zod の型だけです。", en: "An annotation such as `readOnlyHint` stands among the parameters, where only zod types may."}
  fix: {ja: "`registerTool()` では `annotations: {{ readOnlyHint: true }}` に移します。`tool()` では、引数の定義の次の引数にします。", en: "Move it to `annotations: {{ readOnlyHint: true }}` in `registerTool()`. In `tool()`, make it the argument after the parameters."}
not-zod-in-shape:
  bug: true
  question: q07
  match: *mixed-shape
  line: '\bz\.\w+ *[,}}]'
  cause: {ja: "引数の定義に、zod の型でない値（`()` のない `z.number` など）か、別のバージョンの zod が混ざっています。", en: "Among the parameters is something that is no zod type, such as `z.number` without its `()`, or one from another version of zod."}
  fix: {ja: "どの引数も、同じ `z` を使って `z.number()` のように書きます。古い SDK は zod 3 でしか動かないので、その場合は SDK を更新します。", en: "Write every parameter like `z.number()`, all from the same `z`. An old SDK works only with zod 3, so update it if it is one."}
json-schema-for-zod:
  question: q07
  match: "must be a Zod schema|Standard Schema"
  line: inputSchema
  cause: {ja: "`inputSchema` が zod で書かれていません。`registerTool()` には、JSON Schema を直接は渡せません。", en: "`inputSchema` is not written with zod. `registerTool()` does not take raw JSON Schema."}
  fix: {ja: "`inputSchema: z.object({{ a: z.number() }})` のように zod で書きます。", en: "Write it with zod, as in `inputSchema: z.object({{ a: z.number() }})`."}
handler-misplaced:
  bug: true
  question: q07
  match: "\\b(typedHandler|cb|handler) is not a function"
  when: '\.(registerTool|tool)\('
  line: '\.(registerTool|tool)\('
  cause: {ja: ツールを登録するときの引数の並びが違うため、処理の関数が SDK に渡っていません。, en: "The tool is registered with its arguments in the wrong places, so the SDK never got its handler."}
  fix: {ja: '`registerTool("名前", {{ description, inputSchema }}, 関数)` の 3 つにします。', en: 'Give three: `registerTool("name", {{ description, inputSchema }}, handler)`.'}
output-schema-unmet:
  bug: true
  question: q07
  match: "Output validation error: (?P<error>.*)"
  line: '[oO]utput_?[sS]chema'
  cause: {ja: "結果が、ツールの `outputSchema` に合っていません（{error}）。", en: "The result does not fit the tool's `outputSchema` ({error})."}
  fix: {ja: "スキーマに合う `structuredContent` を返すか、`outputSchema` を外します。", en: "Return a `structuredContent` that fits the schema, or drop the `outputSchema`."}
registered-twice:
  question: q07
  match: "(?:Tool|Prompt|Resource(?: template)?) (?P<name>\\S+) is already registered"
  cause: {ja: "`{name}` という名前を 2 回登録しています。", en: "The name `{name}` is registered twice."}
  fix: {ja: 片方を消すか、別の名前にします。, en: "Remove one, or give it another name."}
registered-too-late:
  question: q06
  match: "Cannot register capabilities after connecting"
  cause: {ja: "`connect()` のあとで、最初のツールなどを登録しています。", en: "The first tool, resource or prompt is registered after `connect()`."}
  fix: {ja: "`connect()` を、すべての登録のあとに移します。", en: "Move `connect()` after everything that you register."}
capability-undeclared:
  match: "Server does not support (?P<name>tools|resources|prompts|logging) \\(required for"
  cause: {ja: "`capabilities` で `{name}` を宣言せずに、その機能を使っています。", en: "It uses `{name}` without declaring them in its `capabilities`."}
  fix: {ja: "サーバーを作るとき、2 番目の引数を `{{ capabilities: {{ {name}: {{}} }} }}` にします。", en: "Make the server with `{{ capabilities: {{ {name}: {{}} }} }}` as its second argument."}
handler-on-mcp-server:
  match: "\\.setRequestHandler is not a function"
  when: 'new McpServer\('
  cause: {ja: "`setRequestHandler()` は低レベルの `Server` のもので、`McpServer` にはありません。", en: "`setRequestHandler()` belongs to the low-level `Server`, and `McpServer` lacks it."}
  fix: {ja: "`registerTool()` で登録するか、`Server` に切り替えます。", en: "Use `registerTool()`, or change to `Server`."}
tool-on-lowlevel-server:
  match: "\\.(?P<name>registerTool|registerResource|registerPrompt|tool|resource|prompt|addTool) is not a function"
  when: 'new Server\('
  cause: {ja: "低レベルの `Server` には `{name}()` がありません。", en: "The low-level `Server` has no `{name}()`."}
  fix: {ja: "`McpServer` に切り替えて、`registerTool()` などで登録します。SDK 1.x では `@modelcontextprotocol/sdk/server/mcp.js` から import します。", en: "Change to `McpServer`, and use `registerTool()` and its like. In SDK 1.x it comes from `@modelcontextprotocol/sdk/server/mcp.js`."}
tool-under-2:
  match: "\\.(tool|resource|prompt) is not a function|^Internal server error$"
  when: '(?s)\A(?=.*@modelcontextprotocol/server["''])(?=.*\.(tool|resource|prompt)\()'
  line: '\.(tool|resource|prompt)\('
  cause: {ja: "`tool()`、`resource()`、`prompt()` は SDK 1.x のもので、2.x にはありません。", en: "`tool()`, `resource()` and `prompt()` belong to SDK 1.x. In 2.x they are gone."}
  fix: {ja: '`registerTool("名前", {{ description, inputSchema }}, 関数)` などに書き換えます。', en: 'Write `registerTool("name", {{ description, inputSchema }}, handler)`, and so on.'}
factory-failed:
  question: q06
  match: "^Internal server error$"
  when: 'serveStdio\('
  about_when: true
  cause: {ja: "`serveStdio()` に渡した関数が、エラーになったか、サーバーを返していません。SDK がエラーの内容を隠すため、Viva にはどちらか分かりません。", en: "The function given to `serveStdio()` threw an error, or returned no server. The SDK hides the error, so Viva does not know which."}
  fix: {ja: その関数の最後に `return server` があるか確かめます。`serveStdio()` の前で一度直接呼び出すと、隠れたエラーが表示されます。, en: "See that it ends with `return server`. Call it once yourself before `serveStdio()`, and the hidden error shows."}
run-for-connect:
  question: q06
  match: "\\b[sS]erver\\.(?P<name>run|start|listen|serve) is not a function"
  when: 'new (Mcp)?Server\('
  cause: {ja: "Node の SDK のサーバーには `{name}()` がありません。", en: "The Node SDK's server has no `{name}()`."}
  fix: {ja: "`await server.connect(new StdioServerTransport())` で起動します。", en: "Start it with `await server.connect(new StdioServerTransport())`."}
transport-not-made:
  question: q06
  match: "_transport\\.start is not a function|Class constructor \\w+Transport cannot be invoked without 'new'"
  cause: {ja: "`connect()` に渡しているものが、`new` で作ったトランスポートではありません。", en: "What `connect()` gets is not a transport made with `new`."}
  fix: {ja: "`connect(new StdioServerTransport())` と書きます。", en: "Write `connect(new StdioServerTransport())`."}
method-name-for-schema:
  match: "Schema is missing a method literal"
  cause: {ja: "SDK 1.x の `setRequestHandler()` の最初の引数は、メソッド名の文字列ではなく、要求のスキーマです。", en: "In SDK 1.x, the first argument of `setRequestHandler()` is the request's schema, and not the method's name."}
  fix: {ja: "`@modelcontextprotocol/sdk/types.js` の `ListToolsRequestSchema` や `CallToolRequestSchema` を渡します。", en: "Pass `ListToolsRequestSchema` or `CallToolRequestSchema`, from `@modelcontextprotocol/sdk/types.js`."}
connected-twice:
  question: q08
  match: "Already connected to a transport"
  when: 'ServerTransport'
  cause: {ja: 1 つのサーバーを、2 回以上 `connect()` しています。, en: "One server is given to `connect()` more than once."}
  fix: {ja: HTTP では、トランスポートごとにサーバーを新しく作ります。stdio では、`connect()` を 1 回だけ呼びます。, en: "Over HTTP, make a new server for each transport. Over stdio, call `connect()` once."}
session-forgotten:
  question: q08
  match: "Bad Request: Server not initialized"
  line: sessionIdGenerator
  cause: {ja: セッション ID を発行していますが、次の要求を、そのセッションを知らない新しいトランスポートで処理しています。, en: "It hands out a session id, but gives the next request to a new transport that does not know it."}
  fix: {ja: "`sessionIdGenerator: undefined` にするか、トランスポートをセッション ID ごとに保存して使い回します。", en: "Set `sessionIdGenerator: undefined`, or keep each transport under its session id and use it again."}
