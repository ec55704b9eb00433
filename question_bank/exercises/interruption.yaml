# Asked during a mock's build, just after a run has failed. The error may not be fixed yet.
id: error-just-now
topic: workbench
title: {ja: エラーから分かったこと, en: What the error told you}
prompt:
  ja: いまのエラーから、何が分かりましたか。表示された内容と、考えられる原因を教えてください。
  en: What did that error tell you? Say what it showed, and what you think caused it.
answer:
  ja: たとえば、こう答えます。実行すると、`No module named 'mcp'` というエラーが出ました。原因は、仮想環境に SDK をインストールしていないことです。
  en: For example, when I ran it, it failed with the error `No module named 'mcp'`. The cause is that I have not installed the SDK in the virtual environment.
points:
  - id: symptom
    text:
      ja: 見つからない、構文や型が違う、接続できない、などのエラーが表示された。
      en: The error said that something was not found, not allowed, or had the wrong syntax or type.
    probe: {ja: 画面には何と表示されましたか。, en: What did the screen show?}
  - id: cause
    text:
      ja: インストール忘れ、書き間違い、設定漏れなどが原因だ。
      en: The cause is something forgotten, mistyped or in the wrong place.
    also: [{ja: 自分が何かを忘れたり、間違えたりしていた。, en: "I forgot a step, or wrote or ran the wrong thing."}]
    probe: {ja: なぜそのエラーが起きたと思いますか。, en: Why do you think that happened?}
