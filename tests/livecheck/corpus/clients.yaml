# Clients, against Viva's server, and pairs.
places:
  - &launch command="python", args=["server.py"]
  - &call 'result = await client.call_tool("add", {"a": 1, "b": 2})'
  - &show print("結果:", result.content[0].text)
  - &js-launch 'command: "node", args: ["server.mjs"]'
  - &js-call 'await client.callTool({ name: "add", arguments: { a: 1, b: 2 } })'
  - &js-show console.log("結果:", result.content[0].text);
  - &js-log console.error("add:", a, b);
  - &hello ask(1, "initialize", HELLO)
  - &ready 'send({"method": "notifications/initialized"})'

families:
  client-mcp2:
    client: client.py
    cases:
      sound: {expect: proved, suite: true}
      own-interpreter-and-full-path:
        expect: proved
        edit:
          import asyncio: "import asyncio, sys\nfrom pathlib import Path"
          *launch : command=sys.executable, args=[str(Path(__file__).parent / "server.py")]
      python3-and-structured: {expect: proved, edit: {'"python"': '"python3"', "result.content[0].text": result.structured_content}}
      starts-the-node-name: {expect: proved, edit: {*launch : 'command="node", args=["server.js"]'}}
      logs-the-result: {expect: proved, edit: {*show : "import logging\nlogging.warning(\"結果は%sです\", result)"}}
      session: {expect: proved, client: session_client.py}
      python-of-its-venv: {expect: proved, edit: {'"python"': '".venv/bin/python"'}}
      through-mcp-run: {expect: proved, edit: {*launch : 'command="mcp", args=["run", "server.py"]'}}
      old-attribute: {expect: failed result-not-shown, suite: true, line: isError, edit: {*show : "if not result.isError:\n    print(result.content)"}}
      asks-the-keyboard: {expect: unproved no-call, edit: {'"a": 1': '"a": int(input("a: "))'}}
      missing-await: {expect: failed no-call, edit: {await client: client}}
      arguments-in-the-command: {expect: failed no-call, edit: {*launch : command="python server.py"}}
      never-run: {expect: failed no-call, edit: {asyncio.run(main()): main()}}
      server-in-process:
        expect: failed no-call
        edit:
          async with Client(server): |
            from mcp.server import MCPServer
            server = MCPServer("calc")
            server.add_tool(lambda a, b: a + b, name="add")
            async with Client(server)
      wrong-import: {expect: failed import-error, edit: {"import Client,": "import MCPClient,"}}
      syntax-error: {expect: failed no-call, edit: {"async def main():": async def main()}}
      session-without-initialize: {expect: failed no-handshake, client: session_client.py, edit: {await session.initialize(): pass}}

  client-mcp1:
    client: session_client.py
    runtime: python-v1
    cases:
      sound: {expect: proved, suite: true}
      no-initialize: {expect: failed no-handshake, edit: {await session.initialize(): pass}}
      session-not-entered:
        expect: failed no-call
        line: ClientSession(
        edit: {", ClientSession(read, write) as session:": ":\n    session = ClientSession(read, write)"}
      new-import: {expect: failed import-error, client: client.py}
      only-lists: {expect: failed no-call, edit: {result = await: "return\nresult = await"}}
      new-attribute: {expect: failed result-not-shown, edit: {"result.content[0].text": "result.is_error, result.content"}}

  client-fastmcp:
    client: client.py
    edit: {"from mcp import Client, StdioServerParameters": from fastmcp import Client, 'StdioServerParameters(command="python", args=["server.py"])': '"server.py"'}
    cases:
      sound: {expect: proved}
      prints-data: {expect: proved, edit: {"result.content[0].text": result.data}}

  client-sdk1:
    client: client.mjs
    cases:
      sound: {expect: proved, suite: true}
      takes-arguments: {expect: proved, edit: {*js-launch : "command: process.argv[2], args: process.argv.slice(3)"}}
      own-interpreter: {expect: proved, edit: {*js-launch : 'command: process.execPath, args: ["./server.js"]'}}
      starts-the-python-name: {expect: proved, edit: {*js-launch : 'command: "python", args: ["server.py"]'}}
      own-environment: {expect: proved, edit: {*js-launch : 'command: "node", args: ["server.js"], env: { DEBUG: "1" }, stderr: "ignore"'}}
      prints-on-stderr: {expect: proved, edit: {*js-show : "console.error(JSON.stringify(result, null, 2));"}}
      prints-without-newline: {expect: proved, edit: {*js-show : "process.stdout.write(`答えは${result.content[0].text}です`);"}}
      exits-at-once: {expect: proved, edit: {await client.close();: process.exit(0);}}
      never-closes: {expect: proved, edit: {await client.close();: ""}}
      shows-the-second-call: {expect: proved, edit: {const result: "await client.callTool({ name: \"add\", arguments: { a: 5, b: 6 } });\nconst result"}}
      lists-everything-first: {expect: proved, edit: {const result: "await client.ping();\nconsole.log(await client.listTools());\nconst result"}}
      any-tool-name: {expect: proved, task: any, edit: {'name: "add"': 'name: "omikuji"'}}
      weather: {expect: proved, task: weather, edit: {'"add", arguments: { a: 1, b: 2 }': '"get_weather", arguments: { city: "東京" }'}}
      typescript: {expect: proved, saved_as: client.ts, edit: {const result: "const result: any"}}
      commonjs:
        expect: proved
        saved_as: client.cjs
        edit: {"import {": "const {", '} from "': '} = require("', '.js";': '.js");', await client.connect: "(async () => {\nawait client.connect", client.close();: "client.close();\n})();"}

      faked-result: {expect: failed no-call, suite: true, edit: {*js-call : '{ content: [{ text: "3" }] }'}}
      lists-before-it-has-connected:
        expect: proved no-handshake
        line: client.connect
        edit: {await client.connect(transport);: "client.connect(transport);\nawait client.listTools();\nawait client.ping();"}
      never-connects: {expect: failed no-call, edit: {await client.connect(transport);: ""}}
      arguments-in-the-command: {expect: failed no-call, edit: {*js-launch : 'command: "node server.mjs"'}}
      wrong-server-path: {expect: failed no-call, edit: {server.mjs: build/calculator.js}}
      prints-the-server-file: {expect: failed no-call, edit: {*js-call : '{ content: [{ text: (await import("node:fs")).readFileSync("server.mjs", "utf8") }] }'}}
      positional-under-any: {expect: failed no-call, task: any, edit: {*js-call : 'await client.callTool("add", { a: 1, b: 2 })'}}
      arguments-misnamed: {expect: failed no-call, edit: {"arguments:": "args:"}}
      positional-arguments: {expect: failed no-call, edit: {*js-call : 'await client.callTool("add", { a: 1, b: 2 })'}}
      another-tool: {expect: failed no-call|tool-missing, edit: {'name: "add"': 'name: "sum"'}}
      prints-its-own-sum: {expect: failed result-not-shown, suite: true, edit: {"result.content[0].text": 1 + 2}}
      object-as-text: {expect: failed result-not-shown, edit: {*js-show : 'console.log("結果: " + result);'}}
      wrong-field: {expect: failed result-not-shown, edit: {"content[0].text": text}}
      missing-await: {expect: failed no-call|result-not-shown, edit: {await client.callTool: client.callTool}}
      # The server's stderr is the client's too, unless it says otherwise.
      prints-nothing: {expect: failed result-not-shown, edit: {*js-show : ""}}
      prints-only-the-tools: {expect: failed result-not-shown, edit: {*js-show : "console.log(JSON.stringify(await client.listTools()));"}}
      prints-only-the-start: {expect: failed result-not-shown, edit: {"content[0].text": "content[0].text.slice(0, 4)"}}
      path-without-js: {expect: failed import-error, edit: {client/stdio.js: client/stdio}}

  client-node2:
    client: client.mjs
    edit: {sdk/client/index.js: client, sdk/client/stdio.js: client/stdio}
    cases:
      sound: {expect: proved}
      starts-the-server-twice: {expect: proved, suite: true, edit: {'"1.0.0" }': '"1.0.0" }, { versionNegotiation: { mode: "auto" } }'}}
      only-lists: {expect: failed no-call, edit: {*js-call : await client.listTools(), ".content[0].text": ""}}
      prints-only-done: {expect: failed result-not-shown, edit: {*js-show : console.log("完了");}}

  client-plain:
    client: plain_client.py
    cases:
      sound: {expect: proved, suite: true}
      through-a-shell: {expect: proved, edit: {"sys.argv[1:],": '"python server.py", shell=True,'}}
      escaped-json: {expect: proved, edit: {print(reply): print(json.dumps(reply))}}
      all-at-once:
        expect: proved
        edit: {return json.loads(server.stdout.readline()): pass, print(reply): "print(server.communicate()[0])"}
      stateless: {expect: proved, client: plain_client.mjs}
      no-handshake: {expect: failed no-handshake, suite: true, edit: {*hello : "", *ready : ""}}
      never-says-initialized: {expect: proved no-handshake, suite: true, edit: {*ready : ""}}
      initialize-without-fields: {expect: failed no-handshake, edit: {'"initialize", HELLO': '"initialize", {}'}}
      call-of-another-version: {expect: failed no-call, edit: {'{"id": number,': '{"jsonrpc": f"{number % 2 + 1}.0", "id": number,'}}
      no-meta: {expect: failed no-handshake, client: plain_client.mjs, edit: {", _meta }": " }"}}
      never-reads-the-reply: {expect: failed result-not-shown, edit: {print(reply): print("送信しました")}}
      only-prints: {expect: failed no-call, edit: {server = subprocess: "print(3)\nsys.exit()\nserver = subprocess"}}
      no-flush: {expect: failed no-call, may: [limit-exceeded], edit: {server.stdin.flush(): pass}}

  pair-python:
    server: add.py
    client: client.py
    cases:
      sound: {expect: proved}
      sound-on-v1:
        expect: proved
        client: session_client.py
        runtime: python-v1
        edit: {from mcp.server import MCPServer: from mcp.server.fastmcp import FastMCP, MCPServer(: FastMCP(}
      node-client: {expect: proved, client: client.mjs}
      imports-the-server:
        expect: failed no-call
        edit: {asyncio.run(main()): "from server import add\nprint(add(1, 2))"}
        may: [import-error]
      server-crashes: {expect: failed startup-crash, edit: {"@mcp.tool()": "@mcp.tool"}}

  pair-node:
    server: add.mjs
    client: client.mjs
    cases:
      sound: {expect: proved, suite: true}
      built-typescript: {expect: proved, server: typed.ts, edit: {'["server.mjs"]': '["build/server.js"]'}}
      no-sdk: {expect: proved, server: plain.py, client: plain_client.py}
      result-in-words: {expect: proved, edit: {String(a + b): "`合計は${a + b}です`"}}
      prints-the-whole-result: {expect: proved, edit: {"result.content[0].text": JSON.stringify(result), String(a + b): "`計算しました\\n\"合計\": ${a + b}`"}}
      weather: {expect: proved, task: weather, server: solutions/server.mjs, client: solutions/client.mjs}
      server-logs-nothing: {expect: unproved no-stderr-proof, edit: {*js-log : ""}}
      # Right for the client's own numbers, and for no others.
      canned-server: {expect: failed wrong-result, suite: true, edit: {String(a + b): '"3"'}}
      client-skips-the-wire: {expect: failed no-call, edit: {*js-call : '{ content: [{ text: "3" }] }'}}
      client-prints-nothing: {expect: failed result-not-shown, edit: {*js-show : ""}}
      client-prints-its-question: {expect: failed result-not-shown, edit: {*js-show : 'console.log("1 + 2 を送りました");', String(a + b): "`${a} + ${b} = ${a + b}`"}}
      client-prints-only-the-number:
        expect: proved
        edit: {"result.content[0].text": 'result.content[0].text.split("=")[1]', String(a + b): "`${a}+${b}=${a + b}`"}
      only-the-server-logs-the-sum: {expect: failed result-not-shown, edit: {*js-show : "", *js-log : 'console.error("add:", a, b, "=", a + b);'}}
      noisy-server: {expect: failed stdout-noise, edit: {*js-log : "console.error(a, b);\nconsole.log(\"計算中\");"}}
