id: testing
kind: testing
language: python
title: {ja: 壊れたサーバーを見抜くテスト, en: Tests that catch a broken server}
summary:
  ja: ドルを円に換えるツールに、pytest でテストを書きます。正常な入力、不正な入力、外部 API の失敗の 3 つを確かめます。
  en: Write pytest tests for a tool that turns dollars into yen. They cover valid input, invalid input and the failure of an outside API.
brief:
  ja: |
    `server.py` は正しく動くサーバーです。Viva はこれを、わざと壊したものに差し替えてテストを実行します。正しいサーバーでは成功し、壊れたサーバーでは失敗するのが、よいテストです。

    `source .venv/bin/activate` のあと、`pytest` で実行できます。
  en: |
    `server.py` is sound. Viva swaps it for broken ones and runs your tests. Good tests pass on the sound server, and fail on a broken one.

    Type `source .venv/bin/activate`, and then `pytest`.
questions: [q19, q10]
help: outline
start:
  folder: exchange
  installed: {pip: [mcp, pytest]}
  files:
    test_server.py: |
      import asyncio

      from mcp import Client

      import server


      def call(dollars):
          """Call the tool through a real client. The result has is_error and content[0].text."""

          async def ask():
              async with Client(server.mcp) as client:
                  return await client.call_tool("to_yen", {"dollars": dollars})

          return asyncio.run(ask())


      def test_it_answers():
          assert call(1).content
helpers:
  tests.sh: |
    # The comment differs each time, so a test cannot tell the servers apart by a checksum.
    echo "# $WORD" >> server.py
    python -m pytest -q -x --tb=short -p no:cacheprovider
steps:
  - id: valid
    title: {ja: 正常な入力, en: Valid input}
    task:
      ja: いまのテストは、何かが返れば通ってしまいます。`test_server.py` にテストを加えて、金額が正しいことを確かめてください。境目の 0 ドルも試します。
      en: The test that is there passes on any reply at all. Add tests to `test_server.py` that the amount is right. Try the boundary too, 0 dollars.
    outline:
      ja: 名前が `test_` で始まる関数を書き、`call(2).content[0].text` を、期待する文字列と `assert` で比べます。
      en: Write a function whose name starts with `test_`, and `assert` that `call(2).content[0].text` is the text that you expect.
    walkthrough:
      ja: 1 ドルだけで試すと、掛け算を忘れたサーバーを見逃します。また、不具合は「0 以上」のような境目によく潜んでいます。
      en: Trying 1 dollar alone would miss a server that forgets to multiply. Faults also gather at boundaries, such as “0 or more”.
    solution:
      edits:
        - file: test_server.py
          old: "def test_it_answers():"
          new: |-
            def test_it_converts():
                assert call(2).content[0].text == "300"
                assert call(0).content[0].text == "0"


            def test_it_answers():
      run: |
        source .venv/bin/activate
        pytest
    checks:
      - says: {ja: 正しいサーバーでは成功する。, en: The tests pass on the sound server.}
        given: {folder: exchange}
        run: bash "$HELPERS/tests.sh"
      - says: {ja: 掛け算を忘れたサーバーでは失敗する。, en: They fail on a server that forgets to multiply.}
        given: {folder: exchange, edits: [{file: server.py, old: dollars * rate, new: rate if dollars else 0}]}
        run: bash "$HELPERS/tests.sh"
        status: 1
        advice: {ja: 壊れたサーバーでも、テストが通ってしまいました。0 と 1 以外の金額で、答えを比べてください。, en: Your tests passed on the broken server. Compare the answer for an amount other than 0 or 1.}
      - says: {ja: 0 ドルを断るサーバーでは失敗する。, en: They fail on a server that refuses 0 dollars.}
        given: {folder: exchange, edits: [{file: server.py, old: dollars < 0, new: dollars <= 0}]}
        run: bash "$HELPERS/tests.sh"
        status: 1
        advice: {ja: 壊れたサーバーでも、テストが通ってしまいました。`call(0)` の答えを確かめてください。, en: Your tests passed on the broken server. Check the answer to `call(0)`.}
  - id: invalid
    title: {ja: 不正な入力, en: Invalid input}
    task:
      ja: 負の金額には、`isError` と、直し方の分かるメッセージが返ることを確かめてください。
      en: Test that a negative amount gets `isError`, and a message that says how to put it right.
    outline:
      ja: 結果の `is_error` と、メッセージの中身の両方を確かめます。文字列を含むかどうかは `in` で分かります。
      en: Check both the result's `is_error` and the words of its message. `in` tests whether a text contains another.
    walkthrough:
      ja: モデルは `isError` で失敗に気づき、メッセージを読んでやり直します。どちらが欠けても困るので、両方をテストします。
      en: A model notices the failure by `isError`, and reads the message to try again. It needs both, so test both.
    solution:
      edits:
        - file: test_server.py
          old: "def test_it_answers():"
          new: |-
            def test_it_refuses_a_negative_amount():
                result = call(-1)
                assert result.is_error
                assert "0 or more" in result.content[0].text


            def test_it_answers():
      run: pytest
    checks:
      - says: {ja: 正しいサーバーでは成功する。, en: The tests pass on the sound server.}
        given: {folder: exchange}
        run: bash "$HELPERS/tests.sh"
      - says: {ja: "`isError` を付け忘れるサーバーでは失敗する。", en: They fail on a server that leaves out `isError`.}
        given:
          folder: exchange
          edits:
            - {file: server.py, old: "-> int:", new: "-> int | str:"}
            - {file: server.py, old: 'raise ToolError("dollars must be 0 or more.")', new: 'return "dollars must be 0 or more."'}
        run: bash "$HELPERS/tests.sh"
        status: 1
        advice: {ja: 壊れたサーバーでも、テストが通ってしまいました。`is_error` を確かめてください。, en: Your tests passed on the broken server. Check `is_error`.}
      - says: {ja: 理由を伝えないサーバーでは失敗する。, en: They fail on a server that gives no reason.}
        given: {folder: exchange, edits: [{file: server.py, old: dollars must be 0 or more., new: Failed.}]}
        run: bash "$HELPERS/tests.sh"
        status: 1
        advice: {ja: 壊れたサーバーでも、テストが通ってしまいました。メッセージの中身を確かめてください。, en: Your tests passed on the broken server. Check the words of the message.}
  - id: outage
    title: {ja: 外部 API の失敗, en: A failing API}
    task:
      ja: "`fetch_rate` が `ConnectionError` を起こしたとき、でたらめな金額ではなく、理由の分かるエラーが返ることを確かめてください。"
      en: Test that when `fetch_rate` raises `ConnectionError`, the reply is an error that says why, and never a made-up amount.
    outline:
      ja: テスト関数の引数に `monkeypatch` と書くと、`monkeypatch.setattr(server, "fetch_rate", 関数)` で、そのテストの間だけ関数を差し替えられます。
      en: Give the test an argument `monkeypatch`. Then `monkeypatch.setattr(server, "fetch_rate", FUNCTION)` swaps the function for that test alone.
    walkthrough:
      ja: 本物の API が止まるのを待つわけにはいかないので、必ず失敗する代役に差し替えます。
      en: You cannot wait for the real API to go down, so you swap in one that always fails.
    solution:
      edits:
        - file: test_server.py
          old: "def test_it_answers():"
          new: |-
            def test_it_reports_an_outage(monkeypatch):
                def down():
                    raise ConnectionError

                monkeypatch.setattr(server, "fetch_rate", down)
                result = call(2)
                assert result.is_error
                assert "unavailable" in result.content[0].text


            def test_it_answers():
      run: pytest
    checks:
      - says: {ja: 正しいサーバーでは成功する。, en: The tests pass on the sound server.}
        given: {folder: exchange}
        run: bash "$HELPERS/tests.sh"
      - says: {ja: API の失敗を処理しないサーバーでは失敗する。, en: They fail on a server that does not handle the failure.}
        given: {folder: exchange, edits: [{file: server.py, old: except ConnectionError, new: except KeyError}]}
        run: bash "$HELPERS/tests.sh"
        status: 1
        advice: {ja: 壊れたサーバーでも、テストが通ってしまいました。API を失敗させて、メッセージの中身まで確かめてください。, en: "Your tests passed on the broken server. Make the API fail, and check the words of the message."}
      - says: {ja: 失敗を隠して 0 円と答えるサーバーでは失敗する。, en: They fail on a server that hides it and answers 0 yen.}
        given: {folder: exchange, edits: [{file: server.py, old: 'raise ToolError("The rate is unavailable. Try again later.") from None', new: rate = 0}]}
        run: bash "$HELPERS/tests.sh"
        status: 1
