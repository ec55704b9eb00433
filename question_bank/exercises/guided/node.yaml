id: first-node
kind: guided
order: 20
language: node
title: {ja: はじめてのサーバーとクライアント（Node）, en: Your first server and client (Node)}
summary:
  ja: 足し算をする MCP サーバーと、それを呼び出すクライアントを、空のフォルダーから Node.js で作ります。
  en: From an empty folder, build an MCP server that adds two numbers and a client that calls it, in Node.js.
questions: [q01, q07, q13, q20]
help: full
task: add
steps:
  - id: project
    title: {ja: プロジェクトを作る, en: Start a project}
    task:
      ja: いまのフォルダーを、Node.js のプロジェクトにしてください。
      en: Make the current folder a Node.js project.
    outline:
      ja: "`npm` の `init` で `package.json` を作ります。`-y` を付けると、質問を省けます。"
      en: "`npm` makes `package.json` with `init`. Add `-y` to skip its questions."
    walkthrough:
      ja: |
        `package.json` は、プロジェクトの名前や、使うパッケージを記録するファイルです。

        右下の**ターミナル**をクリックし、日本語入力をオフにして入力します。ファイル一覧に `package.json` が現れれば成功です。
      en: |
        `package.json` records the project's name and the packages that it uses.

        Click the **terminal** at the bottom right, and type there. `package.json` then appears in the list of files.
    solution:
      run: npm init -y
    checks:
      - says: {ja: "`package.json` がある。", en: "`package.json` exists."}
        file: package.json
        matches: ['"name"']
  - id: sdk
    title: {ja: SDK をインストールする, en: Install the SDK}
    task:
      ja: "`@modelcontextprotocol/server`、`@modelcontextprotocol/client`、`zod` の 3 つをインストールしてください。"
      en: Install `@modelcontextprotocol/server`, `@modelcontextprotocol/client` and `zod`.
    outline:
      ja: "`npm install` のあとに、パッケージ名を書きます。"
      en: Put the package's name after `npm install`.
    walkthrough:
      ja: 最初の 2 つは MCP の SDK で、通信の細かい決まりを引き受けてくれます。`zod` は、引数の型を書くための部品です。1 行ごとに、`$` がまた表示されるまで待ちます。
      en: The first two are the MCP SDK, which takes care of the protocol's details. `zod` describes the types of arguments. After each line, wait until the `$` comes back.
    solution:
      run: |
        npm install @modelcontextprotocol/server
        npm install @modelcontextprotocol/client zod
    checks:
      - says: {ja: 3 つのパッケージがインストールされている。, en: The three packages are installed.}
        installed: npm
        packages: ["@modelcontextprotocol/server", "@modelcontextprotocol/client", zod]
        advice:
          ja: インストール中なら、終わるまで待ってください。エラーが出ていたら、名前のつづりを確かめます。
          en: If it is still installing, wait for it. If it showed an error, check the spelling.
  - id: server
    title: {ja: 空のサーバーを書く, en: Write an empty server}
    task:
      ja: 起動して接続を待つだけの MCP サーバーを、`server.mjs` に書いてください。
      en: In `server.mjs`, write an MCP server that only starts and waits for a client.
    outline:
      ja: "`McpServer` を作って返す関数を書き、`@modelcontextprotocol/server/stdio` の `serveStdio` に渡します。"
      en: Write a function that makes and returns an `McpServer`, and give it to `serveStdio`, from `@modelcontextprotocol/server/stdio`.
    walkthrough:
      ja: |
        「新しいファイル」を押して `server.mjs` と名前を付け、開いた**エディター**に書きます。保存も、行頭の字下げも自動です。名前を `.mjs` で終えるのは、`import` を使うためです。

        ターミナルで `node server.mjs` を実行すると、何も表示されないまま止まって見えます。接続を待っている正常な状態です。**Ctrl+C** で止めます。
      en: |
        Press “New file”, name it `server.mjs`, and write in the **editor** that opens. It saves and indents by itself. The ending `.mjs` lets the file use `import`.

        If you run `node server.mjs` in the terminal, it shows nothing and seems stuck. That is right: it is waiting for a client. **Ctrl+C** stops it.
    solution:
      files:
        server.mjs: |
          import { McpServer } from "@modelcontextprotocol/server";
          import { serveStdio } from "@modelcontextprotocol/server/stdio";

          function createServer() {
            const server = new McpServer({ name: "calculator", version: "1.0.0" });
            return server;
          }

          serveStdio(createServer);
    checks:
      - says: {ja: "`server.mjs` がある。", en: "`server.mjs` exists."}
        file: server.mjs
      - says: {ja: サーバーが起動して、接続に応じる。, en: The server starts, and answers a client.}
        runtime: node
        given: {folder: greeting}
        run: bash greet.sh node server.mjs
        advice:
          ja: エラーが出ていれば、`Error` を含む行が原因、`server.mjs:` のあとの数が行番号です。何も出ていなければ、`return server;` と最後の行を確かめてください。
          en: If there is an error, the line with `Error` is the cause, and the number after `server.mjs:` is the place. If there is none, check `return server;` and the last line.
  - id: tool
    title: {ja: ツールを加える, en: Add a tool}
    task:
      ja: 数値 `a` と `b` の合計を返すツール `add` を加えてください。呼び出されるたびに、`a` と `b` を標準エラー出力に書きます。
      en: Add a tool `add` that returns the sum of the numbers `a` and `b`. On every call, it writes `a` and `b` to stderr.
    outline:
      ja: "`server.registerTool()` に、名前、定義（`description` と `inputSchema`）、処理の 3 つを渡します。処理は `content` の配列を返します。ログは `console.error` で書きます。"
      en: Give `server.registerTool()` a name, a definition (`description` and `inputSchema`) and a handler. The handler returns a `content` array. Log with `console.error`.
    walkthrough:
      ja: |
        `registerTool` には、ツールの名前、定義、処理の 3 つを渡します。

        - 定義の `description` と `inputSchema` は、使い方としてクライアントに伝わります。
        - 結果は、`content` の配列に文字列として入れます。
        - `console.log` の出力先は通信に使うので、ログは `console.error` で書きます。
      en: |
        `registerTool` takes the tool's name, its definition and its handler.

        - The `description` and `inputSchema` tell clients how to use it.
        - The result goes in the `content` array, as text.
        - `console.log` writes where the protocol does, so the log uses `console.error`.
    solution:
      edits:
        - file: server.mjs
          old: 'import { serveStdio } from "@modelcontextprotocol/server/stdio";'
          new: |-
            import { serveStdio } from "@modelcontextprotocol/server/stdio";
            import { z } from "zod";
        - file: server.mjs
          old: "  return server;"
          new: |2-
              const definition = {
                description: "Add two numbers and return their sum.",
                inputSchema: z.object({ a: z.number(), b: z.number() }),
              };
              server.registerTool("add", definition, ({ a, b }) => {
                console.error("add:", a, b);
                return { content: [{ type: "text", text: String(a + b) }] };
              });
              return server;
    live: {subject: server, server: server.mjs}
  - id: client
    title: {ja: クライアントから接続する, en: Connect a client}
    task:
      ja: "`server.mjs` を起動して接続し、ツールの名前を一覧表示するクライアントを、`client.mjs` に書いてください。"
      en: In `client.mjs`, write a client that starts `server.mjs`, connects to it, and prints the names of its tools.
    outline:
      ja: "`StdioClientTransport` にサーバーの起動コマンドを入れ、`Client` の `connect()` に渡します。一覧は `listTools()` で受け取り、最後に `close()` します。どれも `await` が必要です。"
      en: Put the server's command in a `StdioClientTransport`, and give that to the `connect()` of a `Client`. Get the list with `listTools()`, and `close()` last. Each needs `await`.
    walkthrough:
      ja: |
        ファイル一覧の上の「新しいファイル」ボタンで、`client.mjs` を作ります。

        - サーバーはクライアントが起動します。先に動かしておく必要はありません。
        - `await` は「返事が来るまで待つ」という意味です。
        - `close()` を忘れると、プログラムが終わりません。

        実行して `tool: add` と表示されれば成功です。
      en: |
        Make `client.mjs` with the “New file” button above the list of files.

        - The client starts the server. You need not run it first.
        - `await` means “wait for the reply”.
        - Without `close()`, the program never ends.

        When you run it, it prints `tool: add`.
    solution:
      files:
        client.mjs: |
          import { Client } from "@modelcontextprotocol/client";
          import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

          const client = new Client({ name: "my-client", version: "1.0.0" });
          const server = { command: "node", args: ["server.mjs"] };
          await client.connect(new StdioClientTransport(server));

          const { tools } = await client.listTools();
          for (const tool of tools) console.log("tool:", tool.name);

          await client.close();
      run: node client.mjs
    checks:
      - says: {ja: "`client.mjs` がある。", en: "`client.mjs` exists."}
        file: client.mjs
      - says: {ja: サーバーから受け取ったツール名を表示して、終了する。, en: "It prints the tool names that the server sends, and ends."}
        runtime: node
        given:
          files:
            server.mjs: |
              import { McpServer } from "@modelcontextprotocol/server";
              import { serveStdio } from "@modelcontextprotocol/server/stdio";
              serveStdio(() => {
                const server = new McpServer({ name: "stand-in", version: "1.0.0" });
                for (const name of ["add", "FRESH"]) server.registerTool(name, {}, () => ({ content: [{ type: "text", text: "5" }] }));
                return server;
              });
        run: sed -i.old "s/FRESH/$WORD/" server.mjs && node client.mjs
        prints: ["{{ WORD }}"]
        seconds: 20
        advice:
          ja: Viva は、毎回ちがう名前のツールを持つサーバーで試しています。ターミナルで `node client.mjs` を実行して、表示を確かめてください。終わらないときは、`close()` が抜けています。
          en: Viva tries it on a server with a newly named tool each time. Run `node client.mjs` in the terminal, and read what it shows. If it never ends, `close()` is missing.
  - id: call
    title: {ja: ツールを呼び出す, en: Call the tool}
    task:
      ja: クライアントから `add` を呼び出し、返ってきた結果を表示してください。実行して、結果とサーバーのログの両方を確かめます。
      en: Have the client call `add` and print the result that comes back. Run it, and look for both the result and the server's log.
    outline:
      ja: "`close()` の前で、`callTool()` に `name` と `arguments` を渡します。結果の文字列は `content[0].text` に入っています。"
      en: Before `close()`, give `callTool()` a `name` and `arguments`. The result's text is in `content[0].text`.
    walkthrough:
      ja: |
        実行すると、次の 2 つが表示されます。

        - `add: 2 3` はサーバーのログです。呼び出しが届いた証拠になります。
        - `result: 5` は、クライアントが受け取った結果です。

        面接でも、この 2 つを見せて「本当に通信した」ことを示します。
      en: |
        When you run it, look for two things.

        - `add: 2 3` is the server's log. It shows that the call arrived.
        - `result: 5` is what the client got back.

        In the interview too, these are how you show that the two really communicated.
    solution:
      edits:
        - file: client.mjs
          old: await client.close();
          new: |-
            const result = await client.callTool({ name: "add", arguments: { a: 2, b: 3 } });
            console.log("result:", result.content[0].text);

            await client.close();
      run: node client.mjs
    live: {subject: pair, server: server.mjs, client: client.mjs}
  - id: explain
    title: {ja: 確かめ方を説明する, en: Explain how you know}
    task:
      ja: 面接では、動かしたあとに「どう確かめたか」を聞かれます。何を実行し、どんな結果とログを見たかを、自分の言葉で説明してください。
      en: In the interview you are asked how you verified your work. Say in your own words what you ran, and which result and log you saw.
    explain: verification
