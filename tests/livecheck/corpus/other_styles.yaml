# Programs in styles that the other families lack: classes, callbacks, CommonJS and Japanese names.
families:
  dentaku:
    server: dentaku.py
    cases:
      sound: {expect: proved}
      over-http: {expect: proved, transport: http, edit: {'transport="stdio"': 'transport="http", port=9123'}}
      logs-to-a-file: {expect: unproved no-stderr-proof, edit: {"level=logging.INFO,": 'level=logging.INFO, filename="app.log",'}}
      level-left-at-warning: {expect: unproved no-stderr-proof, edit: {"level=logging.INFO, ": ""}}
      # logging flushes, and the 2.x SDK sends what a tool flushes to stderr.
      logs-to-stdout: {expect: failed stdout-noise, line: sys.stdout, edit: {import logging: "import logging, sys", "level=logging.INFO,": "level=logging.INFO, stream=sys.stdout,"}}
      running-total: {expect: failed wrong-result, edit: {"kotae = a + b": "kotae = a + b + sum(self.rireki)"}}
      never-registered: {expect: failed tool-missing, edit: {app.tool(Dentaku().add): Dentaku()}}
      run-not-called: {expect: failed exited-early, edit: {'app.run(transport="stdio")': app.run}}
      init-misspelt: {expect: failed wrong-result, may: [no-stderr-proof], edit: {__init__: _init_}}
      wrong-case: {expect: failed import-error, edit: {import FastMCP: import FastMcp}}

  typed:
    server: typed.ts
    cases:
      sound: {expect: proved}
      writes-to-stdout: {expect: failed stdout-noise, may: [no-stderr-proof], edit: {process.stderr: process.stdout}}
      digits-joined: {expect: failed wrong-result, edit: {"${a + b}": "${a}${b}"}}
      reply-not-returned: {expect: failed empty-content|wrong-result|protocol-error, edit: {return reply: reply}}
      never-connected: {expect: failed exited-early, edit: {await server.connect(new StdioServerTransport());: ""}}
      transport-not-made: {expect: failed startup-crash, edit: {new StdioServerTransport(): StdioServerTransport()}}
      exits-after-one: {expect: failed crash-in-call, edit: {return reply: "process.exit(0); return reply"}}

  stack-client:
    client: stack_client.py
    cases:
      sound: {expect: proved}
      on-v1: {expect: proved, runtime: python-v1}
      with-a-server: {expect: proved, server: dentaku.py}
      not-initialized: {expect: failed no-handshake, runtime: python-v1, edit: {await self.session.initialize(): pass}}
      inner-await-missing: {expect: failed no-call, edit: {return await self: return self}}
      not-an-f-string: {expect: failed result-not-shown, edit: {print(f": print("}}
      main-not-run: {expect: failed no-call, edit: {asyncio.run(main()): main()}}

  forecast:
    task: any
    server: forecast.cjs
    cases:
      sound: {expect: proved}
      greets-on-stdout: {expect: failed stdout-noise, edit: {console.warn("起動: console.info("起動}}
      logs-no-argument: {expect: unproved no-stderr-proof, edit: {'調べます:", city': 調べます"}}
      saved-as-a-module: {expect: failed import-error, saved_as: server.mjs}
      full-width-quotes: {expect: failed startup-crash, edit: {'"晴れ"': ”晴れ”}}
