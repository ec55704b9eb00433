# Servers on the Python SDKs, over stdio.
places:
  - &import from mcp.server import MCPServer
  - &create mcp = MCPServer("calc")
  - &tool "@mcp.tool()"
  - &def "def add(a: int, b: int) -> int:"
  - &log 'print(f"add: {a} {b}", file=sys.stderr)'
  - &return return a + b
  - &run mcp.run()
  - &city-log 'print(f"都市{city}の天気を調べます", file=sys.stderr)'
  - &refuse raise ToolError(f"{city} は登録されていません")

families:
  mcp2:
    server: add.py
    cases:
      sound: {expect: proved}
      catches-its-import-error:
        runtime: python
        expect: failed import-error
        edit:
          *import : |
            try:
                from mcp.server.fastmcp import FastMCP as MCPServer
            except ImportError as error:
                sys.exit(f"MCP が入っていません: {error}")
      floats-in-japanese:
        expect: proved
        suite: true
        edit:
          *def : "def add(a: float, b: float) -> str:"
          *log : print(f"{a}と{b}を足します", file=sys.stderr)
          *return : return f"合計は{a + b}です。"
      logging-module:
        expect: proved
        edit: {import sys: import logging, *log : 'logging.getLogger(__name__).info("add a=%s b=%s", a, b)'}
      logger-named-mcp:
        expect: proved
        edit:
          import sys: |
            import logging
            logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s:%(name)s:%(message)s")
          *log : logging.getLogger("mcp-server").info(f"Tool 'add' called with {a}, {b}")
      debug-logging:
        expect: proved
        edit:
          import sys: "import logging\nlogging.basicConfig(level=logging.DEBUG)"
          *log : logging.debug("a=%d b=%d", a, b)
      log-without-newline: {expect: proved, edit: {*log : 'sys.stderr.write(f"[{a}+{b}]")'}}
      logs-only-one-argument: {expect: proved, edit: {*log : 'print("b =", b, file=sys.stderr)'}}
      structured-output:
        expect: proved
        edit:
          *create : |
            from pydantic import BaseModel
            class Sum(BaseModel):
                total: int
            mcp = MCPServer("calc")
          *def : "def add(a: int, b: int) -> Sum:"
          *return : return Sum(total=a + b)
      lifespan-and-context:
        expect: proved
        edit:
          *create : |
            from contextlib import asynccontextmanager
            from mcp.server.mcpserver import Context
            @asynccontextmanager
            async def lifespan(server):
                print("起動しました", file=sys.stderr)
                yield {}
                print("終了します", file=sys.stderr)
            mcp = MCPServer("calc", lifespan=lifespan)
          *def : "async def add(a: int, b: int, ctx: Context) -> int:"
          *return : "await ctx.report_progress(1, 1)\nreturn a + b"
      # The SDK points descriptor 1 at stderr while it serves.
      flushed-print-in-tool: {expect: failed stdout-noise, suite: true, line: flush, edit: {*log : 'print("add", a, b, flush=True)'}}
      saved-on-windows: {expect: proved, windows: true, saved_as: 足し算 サーバー.py}
      project:
        expect: proved
        saved_as: calc/main.py
        files: {calc/maths.py: "def plus(a, b):\n    return a + b\n", calc/README.md: "# calc\n"}
        edit: {*import : "from mcp.server import MCPServer\nfrom maths import plus", *return : "return plus(a, b)"}
      untyped-under-any: {expect: proved weak-definition, task: any, edit: {*def : "def add(a, b):"}}
      general-format: {expect: proved, edit: {*def : "def add(a: float, b: float) -> str:", *return : 'return f"{a:g} + {b:g} = {a + b:g}"'}}
      logger-named-like-the-sdk:
        expect: proved
        edit:
          import sys: "import logging\nlogging.basicConfig(level=logging.INFO)"
          *log : logging.getLogger("mcp.server.calc").info("add %s %s", a, b)

      no-log: {expect: unproved no-stderr-proof, edit: {*log : pass}}
      log-below-its-level:
        expect: unproved no-stderr-proof
        edit: {import sys: import logging, *log : 'logging.debug("add %s %s", a, b)'}
      forgotten-f-prefix: {expect: unproved no-stderr-proof, edit: {print(f": print("}}
      only-sdk-debug-lines:
        expect: unproved no-stderr-proof
        edit: {import sys: "import logging\nlogging.basicConfig(level=logging.DEBUG)", *log : pass}
      logs-to-the-client:
        expect: unproved no-stderr-proof
        edit:
          *import : from mcp.server.mcpserver import Context, MCPServer
          *def : "async def add(a: int, b: int, ctx: Context) -> int:"
          *log : await ctx.info(f"add {a} {b}")

      old-import:
        runtime: python
        expect: failed import-error
        suite: true
        line: mcp.server.fastmcp
        edit: {*import : from mcp.server.fastmcp import FastMCP, MCPServer(: FastMCP(}
      misspelt-package: {expect: failed import-error, line: reqests, edit: {import sys: "import sys\nimport reqests"}}
      decorator-without-parentheses: {expect: failed startup-crash, line: "@mcp.tool", edit: {*tool : "@mcp.tool"}}
      run-inside-async:
        expect: failed startup-crash
        edit: {*run : "import asyncio\nasync def main():\n    mcp.run()\nasyncio.run(main())"}
      unset-variable:
        expect: unproved out-of-reach
        line: MY_TOKEN
        edit: {import sys: "import os, sys\nTOKEN = os.environ['MY_TOKEN']"}
      full-width-space: {expect: failed startup-crash, suite: true, line: return, edit: {*return : "return\u3000a + b"}}
      missing-colon: {expect: failed startup-crash, line: def add, edit: {"-> int:": "-> int"}}
      never-run: {expect: failed exited-early, edit: {*run : mcp.run}}
      misspelt-main: {expect: failed exited-early, edit: {'"__main__"': '"main"'}}
      prints-and-never-runs: {expect: failed exited-early, may: [stdout-noise], edit: {*run : 'print("起動しました")'}}
      buffered-print-in-tool:
        expect: failed stdout-noise
        suite: true
        line: print("
        edit: {*return : "print(\"計算中\")\nreturn a + b"}
      logs-to-stdout: {expect: failed stdout-noise, may: [no-stderr-proof], edit: {", file=sys.stderr": ""}}
      start-up-print: {expect: failed stdout-noise, edit: {*run : "print(\"サーバーを起動します\")\nmcp.run()"}}
      glued-print: {expect: failed stdout-noise, edit: {*run : "print(\"起動中...\", end=\"\", flush=True)\nmcp.run()"}}
      logging-to-stdout:
        expect: failed stdout-noise
        edit: {import sys: "import logging, sys\nlogging.basicConfig(stream=sys.stdout)\nlogging.warning('starting')"}
      hangs-in-tool: {expect: failed no-reply, edit: {*return : "import time\ntime.sleep(600)"}}
      no-decorator: {expect: failed tool-missing, edit: {*tool : ""}}
      misspelt-name: {expect: failed tool-missing, edit: {def add(: def ad(}}
      runs-before-the-tool-exists: {expect: failed tool-missing, edit: {*tool : "mcp.run()\n@mcp.tool()", 'if __name__ == "__main__":': "if False:"}}
      exits-in-tool: {expect: failed crash-in-call, edit: {*return : sys.exit(1)}}
      no-return: {expect: failed empty-content, edit: {" -> int:": ":", *return : a + b}}
      canned: {expect: failed wrong-result, edit: {*return : return 5}}
      joins-strings: {expect: failed wrong-result, edit: {*def : "def add(a, b) -> str:", *return : return str(a) + str(b)}}
      wrong-return-type: {expect: failed wrong-result|error-unexplained, edit: {*return : 'return f"合計は{a + b}です"'}}
      name-error-in-tool: {expect: failed wrong-result|error-unexplained, may: [no-stderr-proof], edit: {import sys: ""}}
      other-parameter-names:
        expect: failed wrong-result|tool-missing
        may: [no-stderr-proof]
        edit: {*def : "def add(x: int, y: int) -> int:", *log : "a, b = x, y\nprint(a, b, file=sys.stderr)"}

  mcp2-any:
    server: cities.py
    task: any
    cases:
      refuses-and-logs: {expect: proved}
      logs-only-its-failure:
        expect: proved
        edit: {*city-log : pass, *refuse : "print(f\"Error executing tool get_weather for {city}\", file=sys.stderr)\nraise ToolError(\"不明です\")"}
      logs-an-exception:
        expect: proved
        edit:
          *city-log : |
            import logging
            try:
                WEATHER[city]
            except KeyError:
                logging.exception("%s を調べられません", city)
      indented-log-after-a-refusal:
        expect: proved
        edit: {*city-log : 'print(f"  -> city={city}", file=sys.stderr)', "city: str)": 'city: str = "京都")'}
      only-its-own-traceback-repeats-it:
        expect: unproved no-stderr-proof
        edit:
          *city-log : |
            import traceback
            try:
                raise ValueError(f"見つかりません\n都市: {city}")
            except ValueError:
                traceback.print_exc()
      nested-model:
        expect: proved
        edit:
          *tool : |
            from pydantic import BaseModel
            class Query(BaseModel):
                city: str
                days: int = 1
            @mcp.tool()
          "city: str) -> str:": "query: Query) -> str:\n    city = query.city"
      optional-parameter: {expect: proved, edit: {"city: str)": "city: str | None = None)"}}
      default-value: {expect: proved, edit: {"city: str)": 'city: str = "東京")'}}
      value-error: {expect: proved error-unexplained, edit: {raise ToolError: raise ValueError}}
      error-as-text: {expect: proved error-not-flagged, edit: {*refuse : 'return f"エラー: {city} は登録されていません"'}}
      only-the-sdk-repeats-it: {expect: unproved no-stderr-proof, suite: true, edit: {*city-log : pass}}
      only-a-traceback-repeats-it:
        expect: unproved no-stderr-proof
        may: [error-unexplained]
        suite: true
        edit: {*city-log : pass, *refuse : pass}
      only-a-long-traceback-repeats-it:
        expect: unproved no-stderr-proof
        may: [error-unexplained]
        edit: {*city-log : pass, *refuse : 'raise ValueError(f"見つかりません。\n都市: {city}\n別の都市を指定してください")'}
      only-a-two-line-refusal-repeats-it:
        expect: unproved no-stderr-proof
        edit: {*city-log : pass, *refuse : 'raise ToolError(f"見つかりません。\n都市: {city}")'}
      enum-only:
        expect: unproved
        may: [no-stderr-proof]
        edit: {import sys: "import sys\nfrom typing import Literal", "city: str)": 'city: Literal["東京", "大阪"])'}
      no-parameters: {expect: unproved, may: [no-stderr-proof], edit: {"city: str) -> str:": ") -> str:\n    city = '東京'"}}
      no-tools: {expect: failed tool-missing, edit: {*tool : ""}}

  mcp2-lowlevel:
    server: lowlevel_v2.py
    cases:
      sound: {expect: proved}
      unserialisable-definition:
        expect: failed protocol-error
        edit: {'"a": {"type": "number"}': '"a": {"type": int}'}
      old-decorators: {expect: failed startup-crash, runtime: python, server: lowlevel_v1.py, line: "@server.list_tools()"}
      never-awaited: {expect: failed exited-early, edit: {asyncio.run(main()): main()}}

  fastmcp:
    server: add.py
    edit: {*import : from fastmcp import FastMCP, MCPServer(: FastMCP(}
    cases:
      sound: {expect: proved, suite: true, edit: {*tool : "@mcp.tool"}}
      its-own-logger:
        expect: proved
        edit:
          import sys: from fastmcp.utilities.logging import get_logger
          *log : get_logger("calc").info(f"add {a} {b}")
      dictionary: {expect: proved, edit: {"-> int:": "-> dict:", *return : 'return {"a": a, "b": b, "sum": a + b}'}}
      no-log: {expect: unproved no-stderr-proof, edit: {*log : pass}}
      only-a-traceback-repeats-it:
        expect: unproved no-stderr-proof
        task: any
        edit: {*log : pass, *return : 'raise ValueError(f"{a} は大きすぎます")'}
      only-a-refusal-repeats-it:
        expect: unproved no-stderr-proof
        task: any
        edit: {*log : from fastmcp.exceptions import ToolError, *return : 'raise ToolError(f"{a} は大きすぎます")'}
      start-up-print: {expect: failed stdout-noise, edit: {*run : "print(\"起動\", flush=True)\nmcp.run()"}}
      subtracts: {expect: failed wrong-result, edit: {*return : return a - b}}
      never-run: {expect: failed exited-early, edit: {*run : pass}}

  mcp1:
    server: add.py
    runtime: python-v1
    edit: {*import : from mcp.server.fastmcp import FastMCP, MCPServer(: FastMCP(}
    cases:
      sound: {expect: proved, suite: true}
      logging-module:
        expect: proved
        edit: {import sys: import logging, *log : 'logging.info(f"足し算: {a} + {b}")', *run : mcp.run(transport="stdio")}
      # Its text never leaves the buffer.
      buffered-print-in-tool: {expect: failed stdout-noise, line: 計算中, edit: {*return : "print(\"計算中\")\nreturn a + b"}}
      no-log: {expect: unproved no-stderr-proof, edit: {*log : pass}}
      only-sdk-debug-lines:
        expect: unproved no-stderr-proof
        suite: true
        edit: {FastMCP("calc"): 'FastMCP("calc", log_level="DEBUG")', *log : pass}
      only-plain-sdk-debug-lines:
        expect: unproved no-stderr-proof
        edit: {import sys: "import logging\nlogging.basicConfig(level=logging.DEBUG, format='%(message)s')", *log : pass}
      new-import:
        expect: failed import-error
        line: MCPServer
        edit: {from mcp.server.fastmcp import FastMCP: *import, FastMCP(: MCPServer(}
      flushed-print-in-tool: {expect: failed stdout-noise, edit: {*return : "print(\"計算中\", flush=True)\nreturn a + b"}}
      decorator-without-parentheses: {expect: failed startup-crash, edit: {*tool : "@mcp.tool"}}
      no-decorator: {expect: failed tool-missing, edit: {*tool : ""}}
      off-by-one: {expect: failed wrong-result, edit: {*return : return a + b + 1}}
      exits-in-tool: {expect: failed crash-in-call, edit: {*return : "import os\nos._exit(1)"}}

  mcp1-lowlevel:
    server: lowlevel_v1.py
    runtime: python-v1
    cases:
      sound: {expect: proved}
      no-call-handler: {expect: failed protocol-error|wrong-result, edit: {"@server.call_tool()": ""}}
      unserialisable-definition:
        expect: failed protocol-error|crash-in-call|no-reply
        edit: {'"a": {"type": "number"}': '"a": {"type": int}'}
      no-list-handler: {expect: failed tool-missing, edit: {"@server.list_tools()": ""}}
      empty-list: {expect: failed empty-content, edit: {"return [types.TextContent": "return []  # [types.TextContent"}}
