id: debug-node-5
order: 150
title: {ja: 割り算（Node）, en: Dividing (Node)}
summary: {ja: 10 を 4 で割って 2.5 と表示するはずの、サーバーとクライアントです。, en: "This server and client should divide 10 by 4, and print 2.5."}
language: node
task: divide
prints: "2.5"
questions: [q17, q01]
fault:
  - {file: server.mjs, old: '"@modelcontextprotocol/server";', new: '"@modelcontextprotcol/server";'}
hint:
  ja: "`node server.mjs` だけを実行すると、サーバーのエラーだけを読めます。見つからないと言われた名前を、`ls node_modules` の結果と見比べましょう。"
  en: Run `node server.mjs` alone to see only the server's error. Compare the name that it cannot find with what `ls node_modules` shows.
lesson:
  ja: "`ERR_MODULE_NOT_FOUND` の原因は、たいていインストール忘れか、名前のつづりの間違いです。間違った名前のままインストールすると、無関係なパッケージが入る危険もあるので、先につづりを確かめます。"
  en: "`ERR_MODULE_NOT_FOUND` usually means a forgotten install or a misspelt name. Check the spelling first: installing a misspelt name could fetch somebody else's package."
symptom: {ja: パッケージが見つからないというエラーが出た。, en: An error said that a package could not be found.}
cause: {ja: パッケージ名のつづりが間違っていた。, en: The package's name was misspelt.}
fix: {ja: 正しい名前に直した。, en: I corrected the name.}
answer:
  ja: 実行すると、パッケージが見つからないというエラーが出て、サーバーが止まりました。インストールはされていて、原因は import に書いたパッケージ名のつづりが間違っていたことでした。抜けていた o を足して、正しい名前に直しました。もう一度実行して、2.5 と表示されることを確認しました。
  en: When I ran it, the server stopped with an error saying that a package could not be found. It was installed, but the package's name was misspelt in the import. I corrected the name by adding the missing o. I ran it again and confirmed that it prints 2.5.
