# For each explanation, a case that gets it and what following its fix does to that case. fixes.py describes the format.
places:
  - &js-log console.error("add:", a, b);
  - &js-return 'return { content: [{ type: "text", text: String(a + b) }] };'
  - &connect await server.connect(new StdioServerTransport());
  - &schema "{ a: z.number(), b: z.number() }"
  - &described '{ a: z.number().describe("1つ目の数"), b: z.number().describe("2つ目の数") }'
  - &plain-log print("add", a, b, file=sys.stderr)
  - &offline-tool
    *connect : |
      server.registerTool("echo", { description: "言葉をそのまま返します。", inputSchema: { word: z.string() } }, ({ word }) => {
        console.error(word);
        return { content: [{ type: "text", text: word }] };
      });
      await server.connect(new StdioServerTransport());

fixes:
  exited-early/never-run: [sdk1/never-connected]
  exited-early/not-reached: [mcp2/misspelt-main, reported-sdk1/exits-after-connecting]
  exited-early/no-http: [http-mcp2/app-never-served, http-sdk1/never-listens]
  needs-launcher/no-run: [advised-launcher/no-run]
  stdout-noise/print:
    - {case: sdk1/logs-to-stdout, suite: true}
    - {case: mcp2/logs-to-stdout}
  stdout-noise/dropped: [{case: mcp1/buffered-print-in-tool, edit: {'"計算中"': '"計算中", file=sys.stderr'}}]
  stdout-noise/diverted:
    - {case: mcp2/flushed-print-in-tool, edit: {flush=True: file=sys.stderr}}
    - {case: dentaku/logs-to-stdout, edit: {sys.stdout: sys.stderr}}
  stdout-noise/unreached: [{case: reported-sdk1/logs-to-stdout-on-a-rare-path, edit: {console.log: console.error}, suite: true}]
  stdout-noise/repr: [plain-handshake/python-repr]
  bad-framing/multiline: [{case: plain-handshake/pretty-printed, suite: true}, plain-stateless/pretty-printed]
  bad-framing/header: [plain-handshake/content-length]
  bad-framing/no-newline: [plain-handshake/no-newline]
  no-reply/child-stdin: [{case: reported-mcp1/child-inherits-stdin, edit: {capture_output: "stdin=subprocess.DEVNULL, capture_output"}}]
  no-reply/http: [http-sdk1/never-responds]
  no-reply/flush: [plain-handshake/no-flush, plain-handshake/reads-to-the-end]
  no-reply/http-server: [{case: advised-http/checked-over-stdio, transport: http}]
  no-reply/no-port: [advised-http/waits-before-listening]
  wrong-id/notification: [plain-handshake/answers-notifications]
  wrong-id/other: [{case: plain-handshake/fixed-id, suite: true}]
  protocol-error/no-handler: [plain-handshake/misspelt-list]
  protocol-error/definition: [{case: sdk1/unserialisable-definition, edit: {z.date(): z.string()}}]
  protocol-error/return-value: [sdk1/number-as-text]
  protocol-error/malformed: [plain-handshake/no-server-info]
  protocol-error/version: [{case: rejected/made-up-version, edit: {'"1.0"': '"2025-11-25"'}, suite: true}]
  protocol-error/schema: [{case: rejected/python-type-name, suite: true}]
  protocol-error/zod-on-the-wire:
    - {case: reported-sdk1-lowlevel/zod-object-listed, edit: {"z.object({ a: z.number(), b: z.number() })": "z.toJSONSchema(z.object({ a: z.number(), b: z.number() }))"}}
  protocol-error/no-structured:
    - {case: rejected/output-schema-unused, edit: {'{"content":': '{"structuredContent": {"sum": 0 + a + b}, "content":'}, suite: true}
  protocol-error/structured:
    - {case: rejected/output-schema-broken, edit: {'"sum": str(a + b)': '"sum": 0 + a + b'}, suite: true}
    - {case: reported-mcp1/time-without-zone, edit: {now(): now().astimezone()}}
  protocol-error/null-field: [{case: rejected/null-cursor, suite: true}]
  protocol-error/base64: [{case: rejected/image-not-base64, edit: {"data:image/png;base64,": ""}, suite: true}]
  protocol-error/endless-list: [{case: rejected/same-page-for-ever, suite: true}]
  protocol-error/envelope: [{case: rejected/null-error, suite: true}, plain-handshake/no-jsonrpc-field]
  protocol-error/tool-failure:
    - {case: advised-plain/outage-as-a-protocol-error, edit: {'{"error": {"code": -32603, "message": str(error)}}': '{"result": {"isError": True, "content": [{"type": "text", "text": str(error)}]}}'}}
  tool-missing/none: [mcp2/no-decorator, mcp1-lowlevel/no-list-handler]
  tool-missing/not-in-time: [sdk1/no-tools, reported-mcp2/two-servers]
  tool-missing/undeclared: [{case: plain-handshake/no-capability, suite: true}]
  tool-missing/name: [sdk1/capitalised-name]
  tool-missing/resource: [advised-documents/no-resource]
  tool-missing/template: [advised-documents/no-template]
  tool-missing/prompt: [documents/no-prompt]
  crash-in-call/call: [sdk1/exits-in-tool]
  crash-in-call/bad-input: [plain-stateless/exits-on-bad-input]
  tool-crash/perhaps:
    - {case: reported-sdk1/undefined-for-this-value, edit: {"return { content": "if (a !== 0) throw new Error(\"Only 0 has a name\");\nreturn { content"}}
  empty-content/empty: [sdk1/bare-object, mcp2/no-return]
  empty-content/no-content: [{case: rejected/no-content, suite: true}]
  wrong-result/wrong: [sdk1/joins-strings]
  wrong-result/refused: [sdk1/wants-strings]
  wrong-result/rule: [elicitation/never-deletes]
  wrong-result/api-key: [weather-node/key-not-sent]
  wrong-result/api-unused: [weather-node/canned]
  error-not-flagged/expected: [weather-python/error-as-text, {case: weather-node/error-as-text, edit: {"if (!condition) return {": "if (!condition) return { isError: true,"}}]
  error-not-flagged/not-a-tool: [resources/missing-note-as-text]
  error-not-flagged/text: [mcp2-any/error-as-text]
  error-unexplained/hidden: [mcp2-any/value-error]
  error-unexplained/silent: [weather-node/empty-explanation]
  secret-leaked/result: [weather-node/key-in-an-error]
  secret-leaked/log: [weather-node/key-in-the-log]
  path-escape/read: [notes-node/symlinks-unchecked]
  path-escape/written: [notes-node/writes-unchecked]
  wrong-mime-type/declared: [resources/type-only-in-the-listing, resources/default-type]
  wrong-mime-type/not-json: [resources/not-json]
  no-notification/progress: [progress/silent, progress/never-awaited]
  no-notification/progress-order: [progress/stands-still]
  no-notification/log: [progress/logs-to-stderr-only]
  never-asked/sampling: [sampling/summarizes-by-itself]
  never-asked/sampling-subject: [sampling/text-left-out]
  never-asked/elicitation: [elicitation/never-asks]
  never-asked/elicitation-subject: [elicitation/note-unnamed]
  never-asked/roots: [roots/never-asks]
  handshake-only/asks: [sampling/sends-a-request-from-node]
  no-stderr-proof/no-log: [mcp2/no-log, node2/no-log]
  no-stderr-proof/other-lines: [sdk1/fixed-log-line]
  no-stderr-proof/only-library: [mcp2-any/only-the-sdk-repeats-it]
  no-stderr-proof/on-stdout: [http-mcp2/logs-to-stdout]
  no-stderr-proof/no-schema: [{case: reported-sdk1/parameters-for-input-schema, edit: {"parameters:": "inputSchema:"}}]
  no-stderr-proof/no-fresh-parameter: [mcp2-any/enum-only]
  no-stderr-proof/name-a-tool: [{case: advised-plain/run-as-a-command, tools: [add]}]
  no-stderr-proof/pair: [advised-pair/logs-only-large-numbers]
  no-stderr-proof/pair-refused: [advised-pair/client-sends-strings]
  out-of-reach/sign-in: [reported-http/wants-a-token]
  out-of-reach/long-list: [{case: rejected/tool-past-the-last-page-read, edit: {"== 300": "== 30"}, suite: true}]
  weak-definition/name: [advised-definitions/spaced-name]
  weak-definition/description: [advised-definitions/no-description]
  weak-definition/brief: [advised-assistant/one-sentence]
  weak-definition/reasoning: [{case: advised-definitions/asks-for-reasoning, edit: {"reasoning:": "explanation:"}}]
  weak-definition/nested: [{case: advised-definitions/nested, edit: {'.describe("桁数")': '.describe("桁数").meta({ examples: [{ digits: 2 }] })'}}]
  weak-definition/alike: [{case: advised-definitions/alike, edit: {'"plus", { description: "2つの数': '"plus", { description: "符号なしの2つの数'}}]
  weak-definition/many: [{case: advised-definitions/many, edit: {"n < 31": "n < 3"}}]
  weak-definition/untyped: [advised-definitions/untyped]
  weak-definition/undescribed:
    - {case: sdk1/sound, edit: {*schema : *described}}
    - case: mcp2/sound
      edit: {import sys: "import sys\nfrom typing import Annotated\nfrom pydantic import Field", ": int,": ': Annotated[int, Field(description="数")],', ": int)": ': Annotated[int, Field(description="数")])'}
  http-error/path: [http-mcp2/old-sse-transport]
  http-error/crash: [reported-http/one-transport-for-all]
  http-error/refused: [http-sdk1/body-not-passed]
  http-error/accepted: [{case: advised-http/answers-with-202, edit: {"status(202)": "status(200)"}}]
  http-error/body: [reported-http/answers-in-html]
  origin-unchecked/served: [http-sdk1/any-origin, http-mcp2/security-off]
  probe-crash/exited: [advised-plain/exits-on-the-probe]
  probe-crash/old-sdk: [{case: advised-old-sdk/crashes-on-the-probe, files: {requirements.txt: "mcp>=1.10,<2"}}]
  limit-exceeded/time: [client-plain/no-flush]
  limit-exceeded/memory: [sdk1/eats-memory]
  limit-exceeded/processes: [plain-handshake/starts-many-processes]
  limit-exceeded/disk: [plain-handshake/fills-the-disk]
  limit-exceeded/stderr: [{case: plain-handshake/floods-stderr, suite: true}, reported-sdk1/floods-stderr]
  limit-exceeded/output: [plain-handshake/floods-stdout]
  no-handshake/skipped: [client-plain/no-handshake, client-mcp1/no-initialize]
  no-handshake/not-awaited: [client-sdk1/lists-before-it-has-connected]
  no-handshake/incomplete: [client-plain/initialize-without-fields]
  no-handshake/unfinished: [{case: client-plain/never-says-initialized, suite: true, edit: {'reply = ask(2': "send({\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"})\nreply = ask(2"}}]
  no-call/session-not-entered: [client-mcp1/session-not-entered]
  no-call/keyboard: [client-mcp2/asks-the-keyboard]
  no-call/model-not-asked:
    - {case: chat-python/another-provider, edit: {"while (question": "print(await link.call_tool(\"add\", {\"a\": 1, \"b\": 2}))\nwhile (question"}}
  no-call/no-tools-for-model: [chat-node/no-tools-for-the-model]
  no-call/model-refused: [chat-node/tools-as-listed, chat-python/schema-under-its-mcp-name]
  no-call/model-ignored: [chat-node/ignores-the-model]
  no-call/arguments-not-object: [chat-node/arguments-as-text, advised-client/arguments-as-a-list]
  no-call/arguments-misnamed: [client-sdk1/arguments-misnamed]
  no-call/no-wire: [client-mcp2/server-in-process]
  no-call/stopped: [client-mcp1/only-lists]
  no-call/hang: [client-plain/no-flush]
  no-call/wrong-tool: [client-sdk1/another-tool]
  no-call/no-name: [client-sdk1/positional-arguments]
  no-call/invalid: [client-plain/call-of-another-version]
  no-call/in-process: [advised-client/imports-the-server]
  result-not-shown/not-printed: [client-sdk1/prints-its-own-sum]
  result-not-shown/chat: [chat-node/keeps-the-result]
  result-not-shown/unread: [advised-client/never-reads]

  lowlevel-has-no-tool: [reported-mcp2/lowlevel-dot-tool]
  lowlevel-decorators-under-2: [{case: mcp2-lowlevel/old-decorators, runtime: python-v1}]
  lowlevel-run: [reported-lowlevel/run-without-streams]
  handler-not-async: [reported-lowlevel/handler-not-async]
  address-in-constructor:
    - {case: reported-mcp2/port-in-constructor, edit: {', host="127.0.0.1", port=8000': "", '"streamable-http"': 'transport="streamable-http", host="127.0.0.1", port=8000'}}
    - {case: reported-fastmcp/port-in-constructor, edit: {", port=8000": "", '"http"': 'transport="streamable-http", port=8000'}}
  address-in-run: [{case: reported-mcp1/port-in-run, edit: {", port=8000": "", '"calc"': '"calc", port=8000'}}]
  unknown-keyword: [reported-mcp2/unknown-keyword, reported-mcp1/version-keyword]
  unknown-transport: [http-mcp2/unknown-transport]
  class-for-server: [reported-mcp2/class-not-called]
  package-for-server: [reported-mcp2/module-as-server]
  template-parameters: [{case: reported-mcp2/template-mismatch, edit: {"{name}": "{title}"}}]
  type-without-schema: [{case: reported-mcp2/own-class-as-parameter, edit: {"class Pair:": "from pydantic import BaseModel\nclass Pair(BaseModel):"}}]
  type-in-schema: [mcp2-lowlevel/unserialisable-definition]
  open-parameters: [reported-fastmcp/any-keywords]
  return-type: [{case: reported-mcp2/wrong-return-type, edit: {"-> int": "-> str"}}, reported-mcp2/forgotten-return]
  not-content-blocks: [reported-lowlevel/returns-a-string]
  zod-object-in-tool:
    - {case: reported-sdk1/zod-object-in-tool, edit: {z.object(inputSchema): *schema}, suite: true}
    - {case: reported-sdk1/zod-object-in-tool, edit: {z.object(inputSchema): z.object(inputSchema).shape}}
  not-a-shape-in-tool: [{case: reported-sdk1/json-schema-in-tool, edit: {'{ a: { type: "number" }, b: { type: "number" } }': *schema}}]
  hint-inside-shape: [{case: reported-sdk1/hint-inside-shape, edit: {"readOnlyHint: true, ": "", "inputSchema }": "inputSchema, annotations: { readOnlyHint: true } }"}}]
  not-zod-in-shape: [reported-sdk1/zod-type-not-called]
  json-schema-for-zod:
    - {case: sdk1/json-schema-for-zod, edit: {'{ type: "object", properties: { a: { type: "number" }, b: { type: "number" } } }': "z.object({ a: z.number(), b: z.number() })"}}
  handler-misplaced: [reported-sdk1/tool-arguments-in-register-tool]
  output-schema-unmet: [{case: reported-sdk1/output-schema-unused, edit: {"return { content": "return { structuredContent: { sum: a + b }, content"}}]
  registered-twice: [reported-sdk1/registered-twice]
  registered-too-late: [reported-sdk1/registered-after-connecting]
  capability-undeclared: [sdk1-lowlevel/no-capability]
  handler-on-mcp-server: [reported-sdk1/handler-on-mcp-server]
  tool-on-lowlevel-server: [reported-sdk1/register-tool-on-lowlevel]
  tool-under-2: [node2/old-tool-method]
  factory-failed: [node2/factory-returns-nothing]
  run-for-connect: [reported-sdk1/run-for-connect]
  transport-not-made: [reported-sdk1/transport-class-for-instance, typed/transport-not-made]
  method-name-for-schema: [reported-sdk1-lowlevel/method-name-for-schema]
  connected-twice: [reported-http/one-server-for-all]
  session-forgotten: [reported-http/new-session-each-time]

  wrong-server-path: [client-sdk1/wrong-server-path]
  shadowed-sdk: [{case: reported-mcp2/named-mcp-py, saved_as: server.py}]
  server-class-in-mcp: [reported-mcp2/class-from-the-top]
  fastmcp-under-2: [mcp2/old-import, {case: mcp2/old-import, runtime: python-v1}]
  new-names-under-1: [{case: mcp1/new-import, runtime: python}, mcp1/new-import]
  python-package: [mcp2/misspelt-package]
  python-name: [dentaku/wrong-case]
  import-in-commonjs:
    - {case: sdk1/import-in-commonjs, files: {package.json: '{"type": "module"}'}}
    - {case: sdk1/import-in-cjs-file, saved_as: server.mjs}
  require-in-module: [sdk1/require-in-module]
  sdk-path: [sdk1/path-without-js]
  node-package: [sdk1/misspelt-package]
  node-file: [{case: typescript/missing-file, files: {tools.ts: "export {};"}}]
  node-export: [sdk1/wrong-export, node2/old-path]
  out-of-memory: [advised-plain/huge-list]
  full-width-space: [mcp2/full-width-space]
  invisible-character: [reported-mcp2/no-break-space]
  full-width-character: [forecast/full-width-quotes]
  indentation: [reported-mcp2/mixed-tab]
  await-outside-async: [commonjs/top-level-await]
  types-in-javascript: [{case: reported-sdk1/types-in-javascript, saved_as: server.ts}]
  syntax: [mcp2/missing-colon, sdk1/missing-bracket]
  decorator-without-call: [mcp2/decorator-without-parentheses]
  run-inside-async: [{case: mcp2/run-inside-async, edit: {mcp.run(): await mcp.run_stdio_async()}}]
  no-lifespan:
    - case: http-mcp2/mounted-without-lifespan
      edit:
        uvicorn.run(Starlette(: |
          from contextlib import asynccontextmanager
          @asynccontextmanager
          async def lifespan(app):
              async with mcp.session_manager.run():
                  yield
          uvicorn.run(Starlette(lifespan=lifespan,
  camel-case-under-2: [{case: client-mcp2/old-attribute, edit: {isError: is_error}}]
  missing-await:
    - mcp2-lowlevel/never-awaited
    - {case: reported-mcp2/missing-await, edit: {def add: async def add, return plus: return await plus}}
  arguments-in-command: [client-sdk1/arguments-in-the-command]
  no-network: [{case: advised-needs/looks-up-a-name, edit: *offline-tool, remains: true}]
  network-perhaps: [{case: reported-sdk1/needs-the-internet, edit: *offline-tool, remains: true}]
  missing-program: [{case: reported-sdk1/needs-a-program, edit: *offline-tool, remains: true}]
  missing-key: [{case: reported-sdk1/needs-an-unnamed-key, edit: *offline-tool, remains: true}]
  unset-variable:
    - weather-python/wrong-variable
    - {case: reported-sdk1/asks-for-a-key, edit: {<<: *offline-tool, "if (!process.env.RATES_TOKEN) { console.error(\"RATES_TOKEN を設定してください\"); process.exit(1); }": "", *js-log : 'if (!process.env.RATES_TOKEN) throw new Error("RATES_TOKEN を設定してください");'}, remains: true}
  missing-arguments: [{case: reported-sdk1/needs-arguments, edit: {"argv[2]": 'argv[2] ?? "."'}}]
  missing-file:
    - {case: reported-mcp2/data-file-elsewhere, files: {rate.txt: "1"}, edit: {import sys: "import sys\nfrom pathlib import Path", '"rate.txt"': 'Path(__file__).parent / "rate.txt"'}}
  nothing-listens: [advised-needs/api-at-a-fixed-port]
  low-port: [{case: reported-http/low-port, edit: {listen(80): listen(8000)}}]
  no-keyboard: [{case: reported-mcp2/asks-the-keyboard, edit: {"b: int)": "b: int, c: int)", int(input()): c}}]
  nested-event-loop: [{case: reported-mcp2/loop-in-a-loop, edit: {asyncio.run(: await (}}]
  dirname-in-module: [{case: reported-sdk1/dirname-in-a-module, edit: {__dirname: import.meta.dirname}}]
  text-plus-number: [{case: reported-mcp1/text-plus-number, edit: {'"合計: " + (a + b)': 'f"合計: {a + b}"'}}]
  no-such-method: [dentaku/init-misspelt]
  wrong-arguments: [advised-plain/helper-short-of-an-argument]
  undefined-name: [{case: reported-sdk1/reference-error, suite: true}, sdk1/zod-not-imported]

# Programs that are here only to get an explanation which no other case does.
families:
  advised-definitions:
    server: add.mjs
    task: any
    edit: {*schema : *described}
    cases:
      spaced-name: {expect: proved weak-definition, edit: {'"add", {': '"add numbers", {'}}
      no-description: {expect: proved weak-definition, edit: {2つの数を足して、その合計を返します。: 加算}}
      untyped: {expect: proved weak-definition, edit: {"b: z.number()": "b: z.any()"}}
      asks-for-reasoning: {expect: proved weak-definition, edit: {"{ a: z": '{ reasoning: z.string().describe("理由"), a: z'}}
      nested: {expect: proved weak-definition, edit: {"{ a: z": '{ rounding: z.object({ digits: z.number() }).describe("桁数"), a: z'}}
      alike:
        expect: proved weak-definition
        edit: {*connect : "server.registerTool(\"plus\", { description: \"2つの数を足して、その合計を返します。\" }, () => ({ content: [{ type: \"text\", text: \"0\" }] }));\nawait server.connect(new StdioServerTransport());"}
      many:
        expect: proved weak-definition
        edit: {*connect : "for (let n = 0; n < 31; n++) server.registerTool(`get${n}`, { description: `${n} という数を返します。` }, () => ({ content: [{ type: \"text\", text: `${n}` }] }));\nawait server.connect(new StdioServerTransport());"}

  advised-launcher:
    server: add.py
    cases:
      no-run: {expect: proved needs-launcher, suite: true, edit: {'if __name__ == "__main__":': "", "    mcp.run()": ""}}

  advised-old-sdk:
    server: add.py
    edit: {from mcp.server import MCPServer: from mcp.server.fastmcp import FastMCP, MCPServer(: FastMCP(}
    cases:
      crashes-on-the-probe: {expect: unproved probe-crash, files: {requirements.txt: mcp==1.9.1}}

  advised-assistant:
    server: solutions/server.mjs
    task: assistant
    cases:
      one-sentence: {expect: proved weak-definition, edit: {server.registerTool(: "((name, tool, handler) => server.registerTool(name, { ...tool, description: `Does the work of ${name}` }, handler))("}}

  advised-documents:
    server: solutions/server.mjs
    task: documents
    cases:
      no-resource: {expect: failed tool-missing, edit: {server.registerResource(: "((name, at, ...rest) => typeof at === \"string\" || server.registerResource(name, at, ...rest))("}}
      no-template: {expect: failed tool-missing, edit: {server.registerResource(: "((name, at, ...rest) => typeof at === \"string\" && server.registerResource(name, at, ...rest))("}}

  advised-needs:
    cases:
      looks-up-a-name: {expect: unproved out-of-reach, server: add.mjs, task: any, edit: {*js-log : "console.error(a, b);\nawait (await import(\"node:dns/promises\")).lookup(\"rates.example.invalid\");"}}
      api-at-a-fixed-port: {expect: unproved out-of-reach, server: weather.py, task: weather, edit: {'os.environ["WEATHER_API_URL"]': '"http://localhost:8080"'}}

  advised-plain:
    server: plain.py
    cases:
      exits-on-the-probe: {expect: failed probe-crash, suite: true, edit: {'return {"error": {"code": -32601, "message": "Method not found"}}': sys.exit(1)}}
      huge-list: {expect: failed limit-exceeded, edit: {*plain-log : "numbers = [0] * 10**10"}}
      helper-short-of-an-argument: {expect: failed startup-crash, edit: {"**answer(request)": "**answer()"}}
      run-as-a-command: {expect: unproved no-stderr-proof, task: any, as_command: true}
      outage-as-a-protocol-error:
        expect: failed protocol-error
        task: weather
        edit:
          import json: import json, os, urllib.parse, urllib.request
          '{"a": {"type": "number"}, "b": {"type": "number"}}, "required": ["a", "b"]': '{"city": {"type": "string"}}'
          '"name": "add"': '"name": "get_weather"'
          'a, b = params["arguments"]["a"], params["arguments"]["b"]': city = params["arguments"]["city"]
          *plain-log : |
            print(city, file=sys.stderr)
            address = os.environ["WEATHER_API_URL"] + "/weather?city=" + urllib.parse.quote(city)
            asking = urllib.request.Request(address, headers={"X-API-Key": os.environ["WEATHER_API_KEY"]})
          str(a + b): urllib.request.urlopen(asking).read().decode()
          "except (KeyError": |
            except OSError as error:
                return {"error": {"code": -32603, "message": str(error)}}
            except (KeyError

  advised-http:
    server: express.mjs
    transport: http
    cases:
      checked-over-stdio: {expect: failed no-reply, transport: stdio}
      waits-before-listening: {expect: failed no-reply, edit: {app.listen(: "await new Promise((done) => setTimeout(done, 600000));\napp.listen("}}
      answers-with-202:
        expect: failed http-error
        edit:
          "sessionIdGenerator: undefined": "sessionIdGenerator: undefined, enableJsonResponse: true"
          await transport.handleRequest(: |
            const writeHead = res.writeHead.bind(res);
            res.writeHead = (status, headers) => writeHead(status === 200 ? res.status(202).statusCode : status, headers);
            await transport.handleRequest(

  advised-pair:
    server: add.mjs
    client: client.mjs
    cases:
      logs-only-large-numbers: {expect: unproved no-stderr-proof, edit: {*js-log : "if (a > 100) console.error(a, b);"}}
      client-sends-strings: {expect: unproved no-stderr-proof, edit: {"{ a: 1, b: 2 }": '{ a: "1", b: "2" }'}}

  advised-client:
    client: plain_client.py
    cases:
      arguments-as-a-list: {expect: failed no-call, edit: {'{"a": 1, "b": 2}': "[1, 2]"}}
      imports-the-server: {expect: failed no-call, edit: {import json: "import json\nfrom server import add"}}
      never-reads: {expect: failed result-not-shown, may: [limit-exceeded], edit: {print(reply): server.stdout.readline()}}
