id: debug-node-3
order: 130
title: {ja: あいさつ（Node）, en: A greeting (Node)}
summary: {ja: Sakura さんへのあいさつを表示するはずの、サーバーとクライアントです。, en: This server and client should print a greeting for Sakura.}
language: node
task: greet
prints: "Hello, Sakura!"
questions: [q07, q09]
fault:
  - {file: server.mjs, old: 'return { content: [{ type: "text", text: `Hello, ${name}!` }] };', new: "return `Hello, ${name}!`;"}
hint:
  ja: サーバーのログは出ているので、呼び出しは届いています。おかしいのはそのあとです。クライアントは、結果のどの項目を読もうとしていますか。
  en: The server logged the call, so it arrived. The trouble comes after that. Which fields of the result does the client read?
lesson:
  ja: ツールの結果は、`content` という配列を持つオブジェクトです。Python の SDK は戻り値を自動で包みますが、Node では自分で包みます。
  en: A tool's result is an object with an array named `content`. Python's SDK wraps the return value for you. In Node you wrap it yourself.
symptom: {ja: 結果が正しくないというエラーが出た。, en: An error said that the result was invalid.}
cause: {ja: ツールが文字列をそのまま返していた。, en: The tool returned a plain string.}
fix: {ja: content に入れて返すようにした。, en: I wrapped it in content.}
answer:
  ja: サーバーのログは出るのに、結果の形が正しくないというエラーが出ました。原因は、ツールが文字列をそのまま返していたことです。文字列を `content` の配列に入れて返すように直しました。もう一度実行して、あいさつが表示されることを確認しました。
  en: The server logged the call, but an error said that the result was invalid. The cause was that the tool returned a plain string. I wrapped the string in a `content` array. I ran it again and confirmed that the greeting is shown.
