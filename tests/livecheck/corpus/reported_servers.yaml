# Mistakes of the kinds that public bug reports show. Most are checked under `any`, as people check their own projects.
places:
  - &import from mcp.server import MCPServer
  - &create MCPServer("calc")
  - &tool "@mcp.tool()"
  - &def "def add(a: int, b: int) -> int:"
  - &log 'print(f"add: {a} {b}", file=sys.stderr)'
  - &return return a + b
  - &run mcp.run()
  - &schema "{ a: z.number(), b: z.number() }"
  - &register 'registerTool("add", { description: "2つの数を足して、その合計を返します。", inputSchema },'
  - &js-log console.error("add:", a, b);
  - &js-return 'return { content: [{ type: "text", text: String(a + b) }] };'
  - &connect await server.connect(new StdioServerTransport());
  - &content '{"content": [{"type": "text", "text": str(a + b)}]}'
  - &listed '"inputSchema": SCHEMA'
  - &sum-schema '"inputSchema": SCHEMA, "outputSchema": {"type": "object", "properties": {"sum": {"type": "number"}}, "required": ["sum"]}'

families:
  reported-mcp2:
    server: add.py
    task: any
    cases:
      lowlevel-dot-tool: {expect: failed startup-crash, edit: {MCPServer: Server}}
      port-in-constructor: {expect: failed startup-crash, transport: http, edit: {*create : 'MCPServer("calc", host="127.0.0.1", port=8000)', *run : mcp.run("streamable-http")}}
      unknown-keyword: {expect: failed startup-crash, edit: {*tool : '@mcp.tool(tags={"maths"})'}}
      class-from-the-top: {expect: failed import-error, edit: {from mcp.server import: from mcp import}}
      two-servers: {expect: failed tool-missing, edit: {*run : "mcp = MCPServer(\"calc\")\nmcp.run()"}}
      class-not-called: {expect: failed startup-crash, edit: {*create : MCPServer}}
      module-as-server: {expect: failed startup-crash, edit: {*tool : "import mcp.types\n@mcp.tool()"}}
      named-mcp-py: {expect: failed import-error, saved_as: mcp.py}
      template-mismatch: {expect: failed startup-crash, edit: {*tool : "@mcp.resource(\"notes://{name}\")\ndef note(title: str) -> str:\n    return title\n@mcp.tool()"}}
      own-class-as-parameter: {expect: failed startup-crash, edit: {*tool : "class Pair:\n    a: int\n@mcp.tool()\ndef total(pair: Pair) -> int:\n    return pair.a\n@mcp.tool()"}}
      mixed-tab: {expect: failed startup-crash, edit: {"    return a + b": "\treturn a + b"}}
      no-break-space: {expect: failed startup-crash, edit: {*return : "return\u00a0a + b"}}
      asks-the-keyboard: {expect: failed tool-crash, edit: {*return : 'return a + b + int(input())'}}
      name-error: {expect: failed tool-crash, line: tax, edit: {*return : return a + b + tax}}
      wrong-return-type: {expect: failed tool-crash, edit: {*return : 'return f"合計は{a + b}です"'}}
      forgotten-return: {expect: failed tool-crash, edit: {*return : a + b}}
      missing-await: {expect: failed tool-crash, edit: {*tool : "async def plus(a, b):\n    return b + a\n@mcp.tool()", *return : "return plus(a, b)"}}
      loop-in-a-loop: {expect: failed tool-crash, edit: {def add: async def add, *return : "import asyncio\nreturn asyncio.run(asyncio.sleep(0, a + b))"}}
      key-error-of-its-own: {expect: unproved tool-crash, edit: {*return : 'return a + b + {"tax": 1}["rate"]'}}
      data-file-elsewhere: {expect: unproved tool-crash, edit: {*return : 'return a + b + int(open("rate.txt").read())'}}
      needs-the-internet: {expect: unproved out-of-reach, edit: {*return : "import httpx\nreturn httpx.get(\"https://rates.example.invalid\").json()"}}
      needs-a-program: {expect: unproved out-of-reach, edit: {*return : "import subprocess\nreturn subprocess.run([\"osascript\"]).returncode"}}
      needs-a-key: {expect: unproved out-of-reach, edit: {*return : "import os\nreturn len(os.environ[\"RATES_API_KEY\"])"}}

  reported-mcp1:
    server: add.py
    task: any
    runtime: python-v1
    edit: {*import : from mcp.server.fastmcp import FastMCP, MCPServer(: FastMCP(}
    cases:
      version-keyword: {expect: failed startup-crash, edit: {'"calc"': '"calc", version="1.0"'}}
      port-in-run: {expect: failed startup-crash, transport: http, edit: {*run : 'mcp.run("streamable-http", port=8000)'}}
      start-up-print: {expect: failed stdout-noise, suite: true, line: 起動, edit: {*run : "print(\"起動します\")\nmcp.run()"}}
      print-through-a-new-wrapper:
        expect: failed stdout-noise
        line: 起動
        edit: {*run : "import io\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding=\"utf-8\")\nprint(\"起動します\")\nmcp.run()"}
      print-sent-to-stderr:
        expect: proved
        edit: {*log : "import contextlib\nwith contextlib.redirect_stdout(sys.stderr):\n    print(a, b)"}
      child-prints-into-a-pipe:
        expect: proved
        edit: {*return : "import subprocess\nreturn int(subprocess.check_output([sys.executable, \"-c\", f\"print({a} + {b})\"]))"}
      child-inherits-stdin:
        expect: failed no-reply
        line: subprocess.run
        edit: {*return : "import subprocess\nsubprocess.run([\"cat\"], capture_output=True)\nreturn a + b"}
      name-error: {expect: failed tool-crash, line: tax, edit: {*return : return a + b + tax}}
      text-plus-number: {expect: failed tool-crash, edit: {"-> int": "-> str", *return : 'return "合計: " + (a + b)'}}
      wrong-return-type: {expect: failed tool-crash, edit: {*return : 'return {"sum": a + b}'}}
      joins-an-unset-key: {expect: unproved tool-crash, edit: {*return : "import os\nreturn len(\"Bearer \" + os.getenv(\"KEY\"))"}}
      time-without-zone:
        expect: failed protocol-error
        edit: {import sys: "import sys\nfrom datetime import datetime", "-> int": "-> dict[str, datetime]", *return : 'return {"at": datetime.now()}'}
      needs-the-internet: {expect: unproved out-of-reach, edit: {*return : "import requests\nreturn requests.get(\"https://rates.example.invalid\").json()"}}
      needs-a-key: {expect: unproved out-of-reach, edit: {*return : "import os\nreturn len(os.environ[\"RATES_API_KEY\"])"}}

  reported-lowlevel:
    server: lowlevel_v1.py
    task: any
    runtime: python-v1
    cases:
      run-without-streams: {expect: failed startup-crash, edit: {asyncio.run(main()): server.run()}}
      returns-a-string: {expect: failed tool-crash, edit: {"return [types.TextContent": "return [\"答え\"]  # [types.TextContent"}}
      handler-not-async: {expect: failed protocol-error, edit: {async def list_tools: def list_tools}}

  reported-fastmcp:
    server: add.py
    task: any
    edit: {*import : from fastmcp import FastMCP, MCPServer(: FastMCP(}
    cases:
      port-in-constructor: {expect: failed startup-crash, transport: http, edit: {'"calc"': '"calc", port=8000', *run : mcp.run("http")}}
      any-keywords: {expect: failed startup-crash, edit: {"b: int)": "b: int, **options)"}}
      name-error: {expect: failed tool-crash, edit: {*return : return a + b + tax}}

  reported-sdk1:
    server: add.mjs
    task: any
    cases:
      zod-object-in-tool: {expect: failed startup-crash, line: z.object, edit: {*register : 'tool("add", "2つの数を足します。", z.object(inputSchema),'}}
      json-schema-in-tool: {expect: failed startup-crash, edit: {*register : 'tool("add", "2つの数を足します。", { a: { type: "number" }, b: { type: "number" } },'}}
      options-in-tool: {expect: failed startup-crash, edit: {registerTool: tool}}
      hint-inside-shape: {expect: failed startup-crash, line: readOnlyHint, edit: {"{ a: z": "{ readOnlyHint: true, a: z"}}
      zod-type-not-called: {expect: failed startup-crash, edit: {"a: z.number()": "a: z.number"}}
      tool-arguments-in-register-tool: {expect: failed tool-crash, may: [no-stderr-proof], edit: {*register : 'registerTool("add", "2つの数を足します。", inputSchema,'}}
      parameters-for-input-schema: {expect: unproved no-stderr-proof, edit: {"inputSchema }": "parameters: inputSchema }", "{ a, b })": "{ a, b } = {})"}}
      registered-twice: {expect: failed startup-crash, edit: {*connect : "server.registerTool(\"add\", {}, () => ({ content: [] }));\nawait server.connect(new StdioServerTransport());"}}
      registered-after-connecting: {expect: failed startup-crash, edit: {*connect : "", const inputSchema: "await server.connect(new StdioServerTransport());\nconst inputSchema"}}
      handler-on-mcp-server: {expect: failed startup-crash, edit: {server.registerTool: server.setRequestHandler}}
      register-tool-on-lowlevel: {expect: failed startup-crash, edit: {McpServer: Server, server/mcp.js: server/index.js}}
      exits-after-connecting: {expect: failed exited-early, edit: {*connect : "await server.connect(new StdioServerTransport());\nprocess.exit(0);"}}
      run-for-connect: {expect: failed startup-crash, edit: {*connect : server.run();}}
      transport-class-for-instance: {expect: failed startup-crash, edit: {new StdioServerTransport(): StdioServerTransport}}
      server-info-as-a-string: {expect: failed protocol-error, edit: {'{ name: "calc", version: "1.0.0" }': '"calc"'}}
      dirname-in-a-module: {expect: failed startup-crash, edit: {const server: "const here = __dirname;\nconst server"}}
      types-in-javascript: {expect: failed startup-crash, edit: {"const server =": "const server: McpServer ="}}
      loads-dotenv: {expect: proved, edit: {const server: "import dotenv from \"dotenv\";\ndotenv.config();\nconst server"}}
      reference-error: {expect: failed tool-crash, suite: true, line: tax, edit: {String(a + b): String(a + b + tax)}}
      caught-reference-error:
        expect: failed tool-crash
        edit: {*js-return : 'try { return { content: [{ type: "text", text: String(a + tax) }] }; } catch (error) { return { content: [{ type: "text", text: `Error: ${error.message}` }] }; }'}
      undefined-for-this-value: {expect: unproved tool-crash, suite: true, edit: {String(a + b): "[{ name: \"one\" }][a].name"}}
      output-schema-unused: {expect: failed tool-crash, edit: {"inputSchema }": "inputSchema, outputSchema: { sum: z.number() } }"}}
      returns-nothing: {expect: failed protocol-error, edit: {*js-return : ""}}
      evaluates-its-argument: {expect: proved, suite: true, edit: {*schema : "{ a: z.string(), b: z.string() }", String(a + b): String(eval(a))}}
      throws-on-purpose: {expect: proved, edit: {*js-return : "throw new Error(`${a} is too small`);"}}
      logs-to-stdout-on-a-rare-path: {expect: proved stdout-noise, line: console.log, edit: {*js-log : "console.error(a, b);\nif (a < 0) {\n  console.log(\"negative\");\n}"}}
      two-logs: {expect: failed stdout-noise, line: console.log(a), edit: {*js-log : "console.error(a, b);\nconsole.log(a);\nconsole.log(b);"}}
      needs-the-internet: {expect: unproved out-of-reach, edit: {*js-return : 'return (await fetch("https://rates.example.invalid")).json();'}}
      needs-the-internet-for-a-task: {expect: unproved out-of-reach, suite: true, task: add, edit: {*js-return : 'return (await fetch("https://rates.example.invalid")).json();'}}
      hides-that-it-needs-the-internet:
        expect: unproved out-of-reach
        edit: {*js-return : 'return { content: [{ type: "text", text: await fetch("https://rates.example.invalid").then(String, () => "Failed to retrieve the rates") }] };'}
      needs-the-internet-to-start: {expect: unproved out-of-reach, edit: {const server: "await fetch(\"https://rates.example.invalid\");\nconst server"}}
      needs-a-program: {expect: unproved out-of-reach, edit: {*js-log : "console.error(a, b);\n(await import(\"node:child_process\")).execFileSync(\"osascript\");"}}
      needs-a-database:
        expect: unproved out-of-reach
        edit: {*js-log : "console.error(a, b);\nconst net = await import(\"node:net\");\nawait new Promise((done, fail) => net.connect(5432, \"127.0.0.1\", done).on(\"error\", fail));"}
      needs-an-unnamed-key: {expect: unproved out-of-reach, edit: {*js-log : "console.error(a, b);\nif (!process.env.KEY) throw new Error(\"APIキーが設定されていません\");"}}
      needs-arguments: {expect: unproved out-of-reach, edit: {const server: "const folder = process.argv[2];\nif (!folder) { console.error(\"Usage: calc FOLDER\"); process.exit(2); }\nconst server"}}
      floods-stderr: {expect: failed limit-exceeded, edit: {*js-log : 'for (;;) console.error("adding", a, b);'}}
      floods-stderr-and-answers: {expect: failed limit-exceeded, edit: {*js-log : 'for (let n = 0; n < 100000; n++) console.error("adding", a, b);'}}
      asks-for-a-key:
        expect: unproved out-of-reach
        edit: {const server: "if (!process.env.RATES_TOKEN) { console.error(\"RATES_TOKEN を設定してください\"); process.exit(1); }\nconst server"}
      asks-for-a-key-on-stdout:
        suite: true
        expect: failed stdout-noise out-of-reach
        line: console.log
        edit: {const server: "if (!process.env.RATES_TOKEN) { console.log(\"Please set RATES_TOKEN\"); process.exit(1); }\nconst server"}

  reported-sdk1-lowlevel:
    server: lowlevel.mjs
    task: any
    edit: {const server: "import { z } from \"zod\";\nconst server"}
    cases:
      zod-object-listed: {expect: failed protocol-error, edit: {", inputSchema }": ", inputSchema: z.object({ a: z.number(), b: z.number() }) }"}}
      zod-shape-listed: {expect: failed protocol-error, edit: {", inputSchema }": ", inputSchema: { a: z.number(), b: z.number() } }"}}
      method-name-for-schema: {expect: failed startup-crash, edit: {(ListToolsRequestSchema: ("tools/list"}}

  reported-node2:
    server: solutions/server.mjs
    cases:
      json-schema-for-zod: {expect: failed protocol-error, edit: {"z.object({": '({ type: "object", properties: {', "}),": "}}),"}}

  reported-http:
    server: express.mjs
    transport: http
    cases:
      one-transport-for-all:
        expect: failed http-error
        edit: {"const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });": "", await createServer().connect(transport);: "", app.post(: "const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });\nawait createServer().connect(transport);\napp.post("}
      one-server-for-all: {expect: failed http-error, edit: {await createServer(): await shared, app.post(: "const shared = createServer();\napp.post("}}
      new-session-each-time: {expect: failed http-error, edit: {"sessionIdGenerator: undefined": "sessionIdGenerator: () => crypto.randomUUID()"}}
      low-port: {expect: failed startup-crash, edit: {"listen(3000, () =>": "listen(80).on(\"listening\", () =>"}}
      accepts-and-never-answers: {expect: failed http-error, edit: {"await transport.handleRequest(req, res, req.body);": "res.status(202).json({ jsonrpc: \"2.0\", id: req.body.id, result: {} });"}}
      answers-in-html: {expect: failed http-error, edit: {"await transport.handleRequest(req, res, req.body);": 'res.send("OK");'}}
      wants-a-token: {expect: unproved out-of-reach, edit: {app.post(: "app.use((req, res) => res.sendStatus(401));\napp.post("}}

  rejected:
    server: plain.py
    task: any
    cases:
      no-content: {expect: failed empty-content, edit: {*content : '{"sum": a + b}'}}
      only-structured: {expect: failed empty-content, edit: {*content : '{"structuredContent": {"sum": a + b}}'}}
      output-schema-unused: {expect: failed protocol-error, edit: {*listed : *sum-schema}}
      output-schema-broken: {expect: failed protocol-error, edit: {*listed : *sum-schema, '{"content":': '{"structuredContent": {"sum": str(a + b)}, "content":'}}
      python-type-name: {expect: failed protocol-error, edit: {'"number"': '"float"'}}
      null-cursor: {expect: failed protocol-error, edit: {'{"tools": TOOLS}': '{"tools": TOOLS, "nextCursor": None}'}}
      null-error: {expect: failed protocol-error, edit: {'"jsonrpc": "2.0",': '"jsonrpc": "2.0", "error": None,'}}
      image-not-base64: {expect: failed protocol-error, edit: {'"type": "text", "text": str(a + b)': '"type": "image", "mimeType": "image/png", "data": "data:image/png;base64,AAAA"'}}
      made-up-version: {expect: failed protocol-error, edit: {"2025-06-18": "1.0"}}
      empty-cursor:
        suite: true
        expect: proved
        edit: {'{"tools": TOOLS}': '{"tools": TOOLS} if "cursor" in request.get("params", {}) else {"tools": [], "nextCursor": ""}'}
      same-page-for-ever: {expect: proved protocol-error, edit: {'{"tools": TOOLS}': '{"tools": TOOLS, "nextCursor": ""}'}}
      tool-on-page-thirty:
        expect: proved
        task: add
        edit: {'return {"result": {"tools": TOOLS}}': &pages "page = int(request.get(\"params\", {}).get(\"cursor\", 0))\nreturn {\"result\": {\"tools\": TOOLS} if page == 30 else {\"tools\": [TOOLS[0] | {\"name\": f\"t{page}\"}], \"nextCursor\": str(page + 1)}}"}
      tool-past-the-last-page-read: {expect: unproved out-of-reach, task: add, edit: {'return {"result": {"tools": TOOLS}}': *pages, "== 30": "== 300"}}
