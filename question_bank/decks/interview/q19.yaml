id: q19
topic: verify
title:
  ja: ツールの自動テスト
  en: Automated tests

prompt:
  ja: ツールに自動テストを用意するのは、なぜですか。テストでは、どんな点を確認しますか。
  en: Why write automated tests for your tools, and what should they check?
wordings:
  - prompt:
      ja: 手で動かして確認できるのに、ツールの自動テストを書くのはどうしてですか。どんなケースを試すかも教えてください。
      en: You can try a tool by hand, so why write automated tests for it? Tell me which cases you would test.
  - prompt:
      ja: 自作のツールに自動テストを付けるとします。その目的と、テストする内容を話してください。
      en: Suppose that you are adding automated tests to a tool of yours. What are they for, and what do they cover?

answer:
  ja: 手作業の確認には漏れが出ますが、自動テストなら、変更するたびに同じ確認をやり直せて、壊れた所にすぐ気づけるからです。確認するのは3点です。正常な入力で期待どおりの結果になること。不正な入力には `isError` と分かりやすいメッセージが返ること。そして、外部 API が失敗しても、落ちずにエラーを返せることです。
  en: 'Checking by hand misses things, while automated tests rerun the same checks on every change and catch whatever it broke. I test three things: that valid input gives the right result, that invalid input gives `isError` and a clear message, and that a failure of an outside API is handled without a crash.'

points:
  - id: rerun
    text:
      ja: 自動テストなら、変更で壊れてもすぐ気づける。
      en: Automated tests catch what a change has broken.
    also:
      - ja: 自動テストなら、同じ確認を手間なく繰り返せる。
        en: Automated tests repeat the same checks without manual effort.
    probe:
      ja: 手で試すのと比べて、自動テストは何がよいのですか。
      en: What do automated tests give you that checking by hand does not?
  - id: valid
    text:
      ja: 正しい入力で正しい結果が返ることを確認する。
      en: Tests check that valid input gives the right result.
    probe:
      ja: いちばん基本になるテストでは、何を確かめますか。
      en: What does the most basic test check?
  - id: invalid
    text:
      ja: 不正な入力や失敗を、正しく扱えるか確認する。
      en: Tests check that bad input or a failure is handled properly.
    probe:
      ja: うまくいく場合のほかに、何をテストしますか。
      en: What do you test besides the case where all goes well?
  - id: outage
    text:
      ja: 外部 API が失敗したときの動作を確認する。
      en: Tests check what happens when an outside API fails.
    essential: false
    probe:
      ja: 外部のサービスを使うツールでは、どんな場合も試しますか。
      en: For a tool that relies on an outside service, which other case do you test?

misconceptions:
  - claim:
      ja: 正常な入力のテストだけで十分である。
      en: Testing valid input alone is enough.
    correction:
      ja: モデルは誤った引数も送ってきますし、外部のサービスも止まります。失敗する場合こそテストします。
      en: Models send bad arguments, and outside services go down. Test the failures too.
    contradicts: invalid
  - claim:
      ja: テストは一度通れば、もう実行しなくてよい。
      en: Once the tests pass, they never need to run again.
    correction:
      ja: 自動テストの価値は、変更のたびにやり直せることです。前は動いていた所が壊れたと気づけます。
      en: Their value is in running again after every change. That is how you notice that something has broken.
    contradicts: rerun
  - claim:
      ja: 自動テストは、バグを自動で直してくれる。
      en: Automated tests fix bugs automatically.
    correction:
      ja: テストは、期待と違うことを知らせるだけです。原因を調べて直すのは開発者です。
      en: A test only reports that a result is not as expected. Finding and fixing the cause is up to you.
    contradicts: rerun
  - claim:
      ja: エラーが出なければ、結果の中身は見なくてよい。
      en: If no error occurs, the result itself need not be checked.
    correction:
      ja: エラーなしで、誤った値が返ることもあります。期待する結果と比べて確かめます。
      en: A tool can return a wrong value with no error. Compare the result with what you expect.
    contradicts: valid
  - claim:
      ja: 自動テストの目的は、AI の学習や動作の高速化である。
      en: Tests are there to train the AI or to speed up the tool.
    correction:
      ja: テストは、モデルもツールの速さも変えません。ツールが期待どおりに動くことを、繰り返し確かめるものです。
      en: Tests change neither the model nor the tool's speed. They check, again and again, that the tool behaves as expected.
    contradicts: rerun
  - claim:
      ja: 不正な入力でも、成功が返れば合格である。
      en: A test should expect success even for invalid input.
    correction:
      ja: 不正な入力には、`isError` と原因の説明が返るのが正しい動作です。テストでもそれを確かめます。
      en: The right response to invalid input is `isError` and a clear message. That is what the test should expect.
    contradicts: invalid

explanation:
  ja: |
    **自動テスト**は、「この入力なら、この結果になるはず」をコードにしたものです。一度書けば、変更のたびにコマンド1つで全部を確かめ直せます。

    ```python
    async def test_unknown_city(client):   # client は接続済みの MCP クライアント
        result = await client.call_tool("get_weather", {"city": "???"})
        assert result.is_error
    ```

    少なくとも、次の3種類を用意します。

    - **正常な入力**で、期待した結果が返る。
    - **不正な入力**で、`isError` と原因の説明が返る。
    - **外部 API の失敗**でも、サーバーが落ちない。

    本物の天気は毎日変わるので、テストでは API を**モック**（決まった返事をする代役）に差し替えます。モックなら、タイムアウトも好きなときに起こせます。
  en: |
    An **automated test** is "this input should give that result", written as code. Once it exists, one command checks everything again after each change.

    ```python
    async def test_unknown_city(client):   # client is a connected MCP client
        result = await client.call_tool("get_weather", {"city": "???"})
        assert result.is_error
    ```

    Cover at least three cases.

    - **Valid input** gives the expected result.
    - **Invalid input** gives `isError` and says why.
    - **A failing outside API** does not crash the server.

    Real weather changes daily, so tests swap the API for a **mock**, a stand-in with fixed replies. A mock can also time out whenever you want it to.

follow_ups:
  - prompt:
      ja: 天気の API に問い合わせるツールをテストするとき、その API はどうしますか。
      en: How do your tests deal with a tool that calls an outside weather API?
    spoken:
      ja: 天気のエーピーアイに問い合わせるツールをテストするとき、そのエーピーアイはどうしますか。
      en: How do your tests deal with a tool that calls an outside weather A P I?
    wordings:
      - prompt:
          ja: 外部の天気 API に頼っているツールを、安定してテストするには、どうすればよいですか。
          en: How can you reliably test a tool that depends on an outside weather API?
        spoken:
          ja: 外部の天気エーピーアイに頼っているツールを、安定してテストするには、どうすればよいですか。
          en: How can you reliably test a tool that depends on an outside weather A P I?
      - prompt:
          ja: ツールの中で、外部の天気 API を呼んでいます。自動テストでは、その部分をどう扱いますか。
          en: Your tool calls an outside weather API. What do you do about that call in automated tests?
        spoken:
          ja: ツールの中で、外部の天気エーピーアイを呼んでいます。自動テストでは、その部分をどう扱いますか。
          en: Your tool calls an outside weather A P I. What do you do about that call in automated tests?
    answer:
      ja: API を、決まった応答を返すモックに置き換えます。そうすれば、実際の天気やネットワークに左右されず、テストの結果が安定します。タイムアウトなどの失敗も、モックで再現して確かめます。
      en: I replace the API with a mock that gives fixed replies. The tests are then stable, whatever the real weather or the network is doing. I also make the mock fail, with a timeout for example, to test that case.
    points:
      - id: mock
        text:
          ja: 本物の API の代わりに、モックなどの偽物を使う。
          en: A mock or other stand-in replaces the real API.
        probe:
          ja: 天気は毎日変わります。期待する結果を、どうやって決めますか。
          en: The weather changes daily. How can a test know what to expect?
      - id: stable
        text:
          ja: テストが外部の状況に左右されず安定する。
          en: The tests are stable, whatever happens outside.
        essential: false
        probe:
          ja: 本物の API を呼ばないと、テストにはどんな利点がありますか。
          en: What do the tests gain by not calling the real API?
      - id: failures
        text:
          ja: API の失敗もモックで再現する。
          en: The mock also simulates the API's failures.
        essential: false
        probe:
          ja: API が止まった場合は、どうやって試しますか。
          en: How do you test the API being down?
    misconceptions:
      - claim:
          ja: テストでは、毎回本物の API を呼ぶべきである。
          en: Tests should always call the live API.
        correction:
          ja: 結果が毎回変わり、障害も思いどおりに起こせません。ふだんはモックを使い、本物での確認は別に少しだけ行います。
          en: Its replies change, and you cannot make it fail on demand. Use a mock, and keep a few live checks separate.
        contradicts: mock
      - claim:
          ja: API を使う部分は、テストしなくてよい。
          en: Code that uses an API need not be tested.
        correction:
          ja: 応答の読み取りや失敗への対応は、自分のコードです。API をモックに替えてテストします。
          en: Reading the reply and handling failures is your own code. Test it with a mock in place of the API.
        contradicts: mock
      - claim:
          ja: モックとは、本物の API を呼び出すしくみである。
          en: A mock is something that calls the real API.
        correction:
          ja: モックは、決めておいた応答を返す代役です。本物の API には接続しません。
          en: A mock is a stand-in that returns replies you chose. It never contacts the real API.
        contradicts: mock
