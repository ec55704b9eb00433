id: debug-node-6
order: 160
title: {ja: 平均（Node）, en: An average (Node)}
summary: {ja: 70、80、96 の平均を 82 と表示するはずの、サーバーとクライアントです。, en: "This server and client should print 82, the average of 70, 80 and 96."}
language: node
task: average
prints: "82"
questions: [q16, q20]
fault:
  - {file: server.mjs, old: "sum + number, 0);", new: 'sum + number, "");'}
hint:
  ja: ログを見ると、引数は正しく届いています。`console.error(total)` を足して、計算の途中の値を見てみましょう。
  en: The log shows that the arguments arrive intact. Add `console.error(total)` to see the value half way through the sum.
lesson:
  ja: JavaScript の `+` は、片方が文字列だと足し算ではなく連結になります。エラーが出なくても正しいとは限らないので、答えの分かっている入力で結果を確かめましょう。
  en: In JavaScript, `+` joins instead of adding when either side is a string. No error does not mean no fault, so try an input whose answer you know.
symptom: {ja: 計算結果が間違っていた。, en: The result was wrong.}
cause: {ja: 数が文字列として連結されていた。, en: The numbers were joined as strings.}
fix: {ja: 初期値を 0 に直した。, en: I changed the starting value to 0.}
answer:
  ja: エラーは出ませんでしたが、82 のはずの計算結果が 236032 と間違っていました。原因は、合計の初期値が空の文字列で、数が文字列として連結されていたことです。初期値を 0 に直しました。もう一度実行して、82 と表示されることを確認しました。
  en: There was no error, but the result was wrong, 236032 instead of 82. The sum started from an empty string, so the numbers were joined as strings. I changed the starting value to 0. I ran it again and confirmed that it prints 82.
