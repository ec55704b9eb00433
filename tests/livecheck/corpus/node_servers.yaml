# Servers on the Node SDKs, over stdio.
places:
  - &schema "{ a: z.number(), b: z.number() }"
  - &log console.error("add:", a, b);
  - &return 'return { content: [{ type: "text", text: String(a + b) }] };'
  - &connect await server.connect(new StdioServerTransport());
  - &log2 "console.error(`add called: a=${a} b=${b}`);"
  - &serve serveStdio(createServer);

families:
  sdk1:
    server: add.mjs
    cases:
      sound: {expect: proved, suite: true}
      json-log-with-an-id:
        expect: failed stdout-noise
        edit: {*log : "console.error(a, b);\nconsole.log(JSON.stringify({ id: 1, method: \"add\", a, b }));"}
      pretty-json-log-with-an-id:
        expect: failed stdout-noise
        edit: {*log : "console.error(a, b);\nconsole.log(JSON.stringify({ id: 1, method: \"add\", a, b }, null, 2));"}
      tool-method-and-main:
        expect: proved
        edit:
          'registerTool("add", { description:': tool("add",
          ", inputSchema }": ", inputSchema"
          *connect : |
            async function main() {
              await server.connect(new StdioServerTransport());
              console.error("サーバーを起動しました");
            }
            main().catch((error) => { console.error(error); process.exit(1); });
      equation-in-japanese: {expect: proved, edit: {String(a + b): "`${a}＋${b}＝${a + b}です`"}}
      thousands-separators: {expect: proved, edit: {String(a + b): (a + b).toLocaleString("ja-JP")}}
      two-decimals: {expect: proved, edit: {String(a + b): (a + b).toFixed(2)}}
      sum-in-second-block: {expect: proved, edit: {"content: [": 'content: [{ type: "text", text: "計算しました" }, '}}
      structured-only:
        expect: proved
        edit:
          "inputSchema }": "inputSchema, outputSchema: { sum: z.number() } }"
          *return : "return { content: [], structuredContent: { sum: a + b } };"
      json-log: {expect: proved, edit: {*log : "console.warn(JSON.stringify({ time: Date.now(), tool: 'add', a, b }));"}}
      coloured-log: {expect: proved, edit: {*log : 'process.stderr.write(`\x1b[32m${a}\x1b[0m \x1b[32m${b}\x1b[0m\n`);'}}
      indented-log: {expect: proved, edit: {*log : "console.error(JSON.stringify({ a, b }, null, 2));"}}
      comma-separated-log: {expect: proved, edit: {*log : "console.error(`add(${a},${b})`);"}}
      log-that-starts-with-at: {expect: proved, edit: {*log : "console.error(`  at ${new Date().toISOString()} add ${a} ${b}`);"}}
      logs-after-replying: {expect: proved, edit: {*log : 'setTimeout(() => console.error("done", a, b), 100);'}}
      console-log-redirected: {expect: proved, edit: {*log : 'console.log("add:", a, b);', "const server": "console.log = console.error;\nconst server"}}
      stays-alive: {expect: proved, edit: {*connect : "setInterval(() => {}, 1000);\nawait server.connect(new StdioServerTransport());"}}
      slow-tool: {expect: proved, edit: {*log : "console.error(a, b);\nawait new Promise((done) => setTimeout(done, 1500));"}}
      coerces: {expect: proved, edit: {*schema : "{ a: z.coerce.number(), b: z.coerce.number() }"}}
      js-without-package: {expect: proved, saved_as: index.js}
      js-as-module: {expect: proved, saved_as: src/index.js, files: {package.json: '{"type": "module", "main": "src/index.js"}'}}
      saved-on-windows: {expect: proved, windows: true}
      bounded-number-under-any: {expect: proved, task: any, edit: {*schema : "{ a: z.number().int().min(0).max(100), b: z.string().max(8) }"}}
      array-under-any: {expect: proved, task: any, edit: {*schema : "{ a: z.array(z.string()).min(2), b: z.boolean() }"}}
      email-under-any: {expect: proved, task: any, edit: {*schema : "{ a: z.string().email(), b: z.string() }"}}
      date-under-any: {expect: proved, task: any, edit: {*schema : "{ a: z.iso.date(), b: z.string() }"}}
      pattern-under-any: {expect: proved, task: any, edit: {*schema : '{ a: z.string().regex(/^\d{3}-\d{4}$/).default("100-0001"), b: z.string() }'}}
      spaced-name-under-any: {expect: proved weak-definition, task: any, suite: true, edit: {'"add", {': '"足し算 ツール", {'}}
      no-description: {expect: proved weak-definition, edit: {'description: "2つの数を足して、その合計を返します。", ': ""}}
      bare-object-under-any: {expect: proved empty-content, task: any, edit: {*return : "return { sum: a + b };"}}
      logs-before-a-stack:
        expect: proved
        task: any
        edit: {*log : 'console.error(`Error: cannot add ${a}`, new Error("too large"));'}
      logs-an-error-line-then-a-stack:
        expect: proved
        task: any
        edit: {*log : "console.error(`add ${a}`);\nconsole.trace();"}
      image-under-any: {expect: proved, task: any, edit: {'type: "text", text: String(a + b)': 'type: "image", data: "AAAA", mimeType: "image/png"'}}
      only-a-stack-repeats-it: {expect: unproved no-stderr-proof, task: any, edit: {*log : "console.error(new Error(`cannot add ${a}`));"}}
      only-a-labelled-stack-repeats-it: {expect: unproved no-stderr-proof, task: any, edit: {*log : 'console.error("失敗:", new Error(`cannot add ${a}`));'}}
      dies-after-replying: {expect: failed crash-in-call, edit: {*log : "console.error(a, b);\nsetImmediate(() => saveHistory());"}}

      fixed-log-line: {expect: unproved no-stderr-proof, suite: true, edit: {*log : console.error("add が呼ばれました");}}
      quotes-for-backticks: {expect: unproved no-stderr-proof, edit: {*log : 'console.error("add: ${a} ${b}");'}}
      logs-an-object-as-text: {expect: unproved no-stderr-proof, edit: {*log : 'console.error("add: " + { a, b });'}}
      logs-only-the-sum: {expect: unproved no-stderr-proof, edit: {*log : 'console.error("sum", a + b);'}}
      logs-to-a-file: {expect: unproved no-stderr-proof, edit: {*log : '(await import("node:fs")).appendFileSync("log.txt", `${a} ${b}\n`);'}}

      import-in-commonjs: {expect: failed import-error, suite: true, saved_as: server.js, files: {package.json: '{"type": "commonjs"}'}}
      import-in-cjs-file: {expect: failed import-error, saved_as: server.cjs}
      require-in-module: {expect: failed import-error, line: require, edit: {'import { z } from "zod";': 'const { z } = require("zod");'}}
      path-without-js: {expect: failed import-error, line: server/mcp", edit: {server/mcp.js: server/mcp}}
      wrong-export: {expect: failed import-error, edit: {McpServer: MCPServer}}
      misspelt-package: {expect: failed import-error, line: dotnev, edit: {'from "zod";': "from \"zod\";\nimport dotenv from \"dotnev\";"}}
      json-schema-for-zod:
        expect: failed startup-crash
        edit: {*schema : '{ type: "object", properties: { a: { type: "number" }, b: { type: "number" } } }'}
      zod-not-imported: {expect: failed startup-crash, line: z.number, edit: {'import { z } from "zod";': ""}}
      missing-bracket: {expect: failed startup-crash, edit: {"String(a + b) }]": "String(a + b) ]"}}
      never-connected: {expect: failed exited-early, suite: true, edit: {*connect : const transport = new StdioServerTransport();}}
      start-up-log:
        expect: failed stdout-noise
        line: console.log
        edit: {*connect : "await server.connect(new StdioServerTransport());\nconsole.log(\"起動しました\");"}
      logs-to-stdout: {expect: failed stdout-noise, may: [no-stderr-proof], edit: {console.error: console.log}}
      json-on-stdout: {expect: failed stdout-noise, edit: {*return : "console.log(JSON.stringify({ a, b }));\nreturn { content: [{ type: \"text\", text: String(a + b) }] };"}}
      indented-json-on-stdout: {expect: failed stdout-noise, edit: {*log : "console.error(a, b);\nconsole.log(JSON.stringify({ a, b }, null, 2));"}}
      number-on-stdout: {expect: failed stdout-noise, edit: {*log : "console.error(a, b);\nconsole.info(a + b);"}}
      glued-to-the-reply: {expect: failed stdout-noise, suite: true, edit: {*log : "console.error(a, b);\nprocess.stdout.write(\"計算中...\");"}}
      farewell-on-stdout: {expect: failed stdout-noise, edit: {const server: "process.on(\"exit\", () => console.log(\"bye\"));\nconst server"}}
      library-banner:
        expect: failed stdout-noise
        files: {config.mjs: 'console.log("[config] loaded 0 variables from .env");'}
        edit: {'from "zod";': "from \"zod\";\nimport \"./config.mjs\";"}
      never-resolves: {expect: failed no-reply, edit: {*return : "await new Promise(() => {});"}}
      endless-loop-in-tool: {expect: failed no-reply|limit-exceeded, edit: {*return : "while (true) {}"}}
      unserialisable-definition: {expect: failed protocol-error, suite: true, edit: {*schema : "{ a: z.number(), b: z.number(), when: z.date().optional() }"}}
      capitalised-name: {expect: failed tool-missing, suite: true, edit: {'"add", {': '"Add", {'}}
      no-tools: {expect: failed tool-missing, edit: {server.registerTool(: const register = () => server.registerTool(}}
      exits-in-tool: {expect: failed crash-in-call, edit: {*return : process.exit(1);}}
      exits-on-bad-input:
        expect: failed crash-in-call
        suite: true
        edit:
          *schema : "{ a: z.any(), b: z.any() }"
          *log : "console.error(a, b);\nif (typeof a !== \"number\" || typeof b !== \"number\") process.exit(1);"
      bare-object: {expect: failed empty-content, suite: true, edit: {*return : "return { result: a + b };"}}
      misspelt-content: {expect: failed empty-content, edit: {"{ content:": "{ contents:"}}
      bare-number: {expect: failed empty-content|protocol-error|wrong-result, edit: {*return : return a + b;}}
      number-as-text: {expect: failed protocol-error|wrong-result, edit: {String(a + b): a + b}}
      canned: {expect: failed wrong-result, suite: true, edit: {String(a + b): '"3"'}}
      joins-strings: {expect: failed wrong-result, edit: {String(a + b): '"合計: " + a + b'}}
      negated: {expect: failed wrong-result, edit: {String(a + b): String(-a - b)}}
      remembers-the-first-sum: {expect: failed wrong-result, edit: {String(a + b): "String((globalThis.sum ??= a + b))"}}
      wants-strings: {expect: failed wrong-result, may: [no-stderr-proof], edit: {*schema : "{ a: z.string(), b: z.string() }"}}
      no-destructuring: {expect: failed wrong-result, edit: {"async ({ a, b })": "async (a, b)"}}
      sum-flagged-as-error: {expect: failed wrong-result, edit: {"return { content": "return { isError: true, content"}}
      floods-stderr: {expect: failed limit-exceeded, edit: {*log : 'for (;;) await new Promise((done) => process.stderr.write("x".repeat(9999) + "\n", done));'}}
      eats-memory: {expect: failed limit-exceeded, edit: {*return : "for (const kept = []; kept.length < 300; ) kept.push(Buffer.alloc(1e7, 1));\nawait new Promise(() => {});"}}

  sdk1-lowlevel:
    server: lowlevel.mjs
    cases:
      sound: {expect: proved}
      no-capability: {expect: failed startup-crash, edit: {"{ capabilities: { tools: {} } }": "{}"}}
      list-without-wrapper: {expect: failed protocol-error|tool-missing, edit: {"tools: [": "tool: ["}}
      no-input-schema: {expect: failed protocol-error, edit: {", inputSchema }": " }"}}
      list-throws: {expect: failed protocol-error, edit: {", inputSchema }": ", inputSchema: schema }"}}
      arguments-misread: {expect: failed wrong-result, edit: {= request.params.arguments: = request.params}}

  commonjs:
    server: add.mjs
    saved_as: server.cjs
    edit: {"import {": "const {", '} from "': '} = require("', '.js";': '.js");', '"zod";': '"zod");', await server: server}
    cases:
      sound: {expect: proved, suite: true}
      after-npm-init: {expect: proved, saved_as: index.js, files: {package.json: '{"type": "commonjs", "main": "index.js"}'}}
      js-without-package: {expect: proved, saved_as: server.js}
      top-level-await: {expect: failed startup-crash|import-error, edit: {server.connect: await server.connect}}
      path-without-js: {expect: failed import-error, edit: {server/stdio.js: server/stdio}}

  typescript:
    server: add.mjs
    saved_as: server.ts
    edit:
      const server: "interface Pair { a: number; b: number }\nenum Kind { Text = \"text\" }\nconst server: McpServer"
      "({ a, b })": "({ a, b }: Pair)"
      'type: "text"': "type: Kind.Text"
    cases:
      sound: {expect: proved, suite: true}
      project:
        expect: proved
        saved_as: src/index.ts
        files:
          package.json: '{"type": "module", "bin": {"calc": "./build/index.js"}, "scripts": {"build": "tsc"}}'
          tsconfig.json: '{"compilerOptions": {"module": "Node16", "outDir": "build", "strict": true}}'
          src/maths.ts: "export const plus = (a: number, b: number): number => a + b;"
        edit: {'from "zod";': "from \"zod\";\nimport { plus } from \"./maths.js\";", a + b: "plus(a, b)"}
      syntax-error: {expect: failed startup-crash, line: const inputSchema, edit: {inputSchema =: inputSchema = =}}
      missing-file: {expect: failed import-error, edit: {'from "zod";': "from \"zod\";\nimport \"./tools.js\";"}}
      logs-to-stdout: {expect: failed stdout-noise, may: [no-stderr-proof], edit: {console.error: console.log}}

  node2:
    server: solutions/server.mjs
    cases:
      connect:
        expect: proved
        suite: true
        edit: {"{ serveStdio }": "{ StdioServerTransport }", *serve : await createServer().connect(new StdioServerTransport());}
      current-era-only: {expect: proved, edit: {*serve : 'serveStdio(createServer, { legacy: "reject" });'}}
      one-shared-server: {expect: proved, edit: {*serve : "const server = createServer();\nserveStdio(() => server);"}}
      no-log: {expect: unproved no-stderr-proof, edit: {*log2 : ""}}
      old-path: {expect: failed import-error, edit: {server/stdio: server/stdio.js}}
      never-served: {expect: failed exited-early, edit: {*serve : createServer();}}
      factory-returns-nothing: {expect: failed protocol-error|startup-crash, edit: {return server;: ""}}
      old-tool-method: {expect: failed protocol-error|startup-crash, edit: {registerTool: tool}}
      logs-to-stdout: {expect: failed stdout-noise, may: [no-stderr-proof], edit: {console.error: console.log}}
      bare-object: {expect: failed empty-content, edit: {*return : "return { sum: a + b };"}}
      multiplies: {expect: failed wrong-result, edit: {a + b: a * b}}
