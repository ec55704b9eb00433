id: debug-python-2
order: 20
title: {ja: 割り算（Python）, en: Dividing (Python)}
summary: {ja: 10 を 4 で割って 2.5 と表示するはずの、サーバーとクライアントです。, en: "This server and client should divide 10 by 4, and print 2.5."}
language: python
task: divide
prints: "2.5"
questions: [q17, q02]
fault:
  - {file: server.py, old: from mcp.server import MCPServer, new: from mcp.server.fastmcp import FastMCP}
  - {file: server.py, old: mcp = MCPServer(, new: mcp = FastMCP(}
hint:
  ja: 長いエラーの後半は、サーバーに切断されたクライアントのものです。上へスクロールして、最初のエラーを読みましょう。`pip show mcp` で SDK のバージョンも分かります。
  en: Most of that long error is the client's, after the server left. Scroll up and read the first error. `pip show mcp` tells you the SDK's version.
lesson:
  ja: "`FastMCP` は SDK 1.x での名前で、2.x では `MCPServer` です。記事のコードを参考にするときは、どのバージョン向けかを確かめましょう。"
  en: "`FastMCP` is the name in SDK 1.x, and 2.x calls it `MCPServer`. When you follow an article, check which version it was written for."
symptom: {ja: モジュールが見つからないというエラーが出た。, en: An error said that a module was not found.}
cause: {ja: 古いバージョンの書き方をしていた。, en: The code was written for an older version.}
fix: {ja: MCPServer に書き換えた。, en: I changed it to MCPServer.}
answer:
  ja: 実行すると、`mcp.server.fastmcp` というモジュールが見つからないというエラーが出ました。原因は、SDK は 2 系なのに、古いバージョンの `FastMCP` という書き方をしていたことです。import の行とサーバーを作る行を `MCPServer` に書き換えました。もう一度実行して、2.5 と表示されることを確認しました。
  en: When I ran it, an error said that the module `mcp.server.fastmcp` was not found. The code used `FastMCP`, from an older version, while SDK 2 is installed. I changed the import and the line that creates the server to `MCPServer`. I ran it again and confirmed that it prints 2.5.
