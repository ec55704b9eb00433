id: strict
topic: implementation
title:
  ja: 必須の引数が抜ける
  en: A required argument goes missing

prompt:
  ja: ごくまれに、必須の引数が抜けたり、数値が文字列で届いたりします。スキーマに合わない呼び出しを API の側で止めるには、どうしますか。
  en: Now and then a required argument is missing, or a number arrives as text. How do you have the API stop calls that do not fit the schema?

choices:
  - text:
      ja: '`tool_choice` を `any` にする'
      en: Set `tool_choice` to `any` on the request
    reason:
      ja: どれかのツールを呼ばせる設定で、入力の形は保証しません。
      en: That forces some call, and promises nothing about its input.
  - text:
      ja: 引数の説明を大文字で強調する
      en: Stress the argument's description in capital letters
    reason:
      ja: 減ることはあっても、保証にはなりません。
      en: It may help, but it guarantees nothing.
  - text:
      ja: 'ツールの定義に `strict: true` を付ける'
      en: 'Set `strict: true` on the tool''s definition'
    correct: true
    reason:
      ja: スキーマに合わない呼び出しは破棄され、停止理由が `schema_enforcement_failed` になります。値が妥当かどうかは、引き続き自分で検査します。
      en: A call that does not fit the schema is dropped, with the stop reason `schema_enforcement_failed`. Whether the values make sense is still yours to check.
  - text:
      ja: すべての引数を省略可能にする
      en: Make every one of the arguments optional
    reason:
      ja: 抜けが違反でなくなるだけで、値は届きません。
      en: The gap stops being a violation, and the value is still missing.

explanation:
  ja: 停止理由が `schema_enforcement_failed` の応答は捨てて、その中のツール呼び出しは実行しません。必要ならリクエストを送り直します。Anthropic の Python SDK 2.25.0 の説明に基づきます。
  en: When the stop reason is `schema_enforcement_failed`, discard the response and run none of its tool calls. Send the request again if you need to. This follows the documentation in Anthropic's Python SDK 2.25.0.
