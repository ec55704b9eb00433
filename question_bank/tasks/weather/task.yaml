id: weather
order: 50
title: {ja: 天気 API, en: A weather API}
statement:
  server:
    ja: |
      天気 API に問い合わせる MCP サーバーを作ってください。ツール名は `get_weather`、引数は文字列の `city` です。

      - API のアドレスは環境変数 `WEATHER_API_URL`、キーは `WEATHER_API_KEY` から読みます。
      - `GET {WEATHER_API_URL}/weather?city=都市名` を送り、キーはヘッダー `X-API-Key` に入れます。
      - 応答は `{"city": "...", "temperature": 21.4, "humidity": 60, "condition": "sunny"}` の形です。気温（`temperature`）をそのまま結果に含めてください。
      - 知らない都市（404）と API の障害（503）は、理由を添えて `isError` で返します。
      - 受け取った `city` を**標準エラー出力**（stderr）に書きます。キーは結果にもログにも出してはいけません。

      API は練習用のもので、都市名と気温は動作確認のたびに変わります。
    en: |
      Write an MCP server that asks a weather API. Its tool `get_weather` takes the string `city`.

      - Read the API's address from the environment variable `WEATHER_API_URL`, and its key from `WEATHER_API_KEY`.
      - Send `GET {WEATHER_API_URL}/weather?city=NAME`, with the key in the header `X-API-Key`.
      - The answer looks like `{"city": "...", "temperature": 21.4, "humidity": 60, "condition": "sunny"}`. Put the `temperature` in your result as it is.
      - Report an unknown city (404) and an outage (503) with `isError` and an explanation.
      - Write the `city` you received to **stderr**. The key must show in no result and no log.

      The API is a stand-in, whose cities and readings change with every check.
  client:
    ja: |
      サーバーのツール `get_weather` を呼び出す MCP クライアントを作ってください。

      - サーバーの起動コマンドは、クライアントのコマンドライン引数として渡されます。同じフォルダーの `server.py`、`server.js`、`server.mjs` を起動してもかまいません。
      - 好きな都市名を `city` に入れて呼び出し、**返ってきた結果をそのまま表示**します。
    en: |
      Write an MCP client that calls a server's tool `get_weather`.

      - The command that starts the server comes as the client's arguments. Starting `server.py`, `server.js` or `server.mjs` in the same folder works too.
      - Call it with any `city`, and **print the result as it comes back**.
hints:
  - ja: 環境変数は `os.environ["WEATHER_API_KEY"]` や `process.env.WEATHER_API_KEY` で読めます。
    en: Read a variable with `os.environ["WEATHER_API_KEY"]` or `process.env.WEATHER_API_KEY`.
  - ja: Python では `httpx.get(url, params=..., headers=...)`、Node では `fetch()` が使えます。本文を読む前にステータスコードを調べましょう。
    en: Use `httpx.get(url, params=..., headers=...)` in Python or `fetch()` in Node. Look at the status before you read the body.
  - ja: "失敗は、Python なら `raise ToolError(\"理由\")`、Node なら `isError: true` を付けた結果で伝えます。"
    en: "Report a failure with `raise ToolError(\"why\")` in Python, or a result with `isError: true` in Node."
client_tool: get_weather
values: {key: word, first: word, second: word, unknown: word, down: word, warm: decimal, cool: decimal, mild: decimal, humidity: small}
env:
  WEATHER_API_URL: "{{ api_url }}"
  WEATHER_API_KEY: "wk-{{ key }}"
api:
  key: "wk-{{ key }}"
  routes:
    - match: "{{ first }}"
      body: {city: "{{ first }}", temperature: "{{ warm }}", humidity: "{{ humidity }}", condition: sunny}
    - match: "{{ second }}"
      body: {city: "{{ second }}", temperature: "{{ cool }}", humidity: "{{ humidity }}", condition: cloudy}
    - match: "{{ down }}"
      status: 503
      body: {error: service unavailable}
    - match: "{{ unknown }}"
      status: 404
      body: {error: unknown city}
    # Any other city has weather, for a candidate's own client and for trying things out.
    - body: {city: "{{ query.city | default('Tokyo') }}", temperature: "{{ mild }}", humidity: "{{ humidity }}", condition: rainy}
steps:
  - tool: get_weather
    arguments: {city: "{{ first }}"}
    numbers: ["{{ warm }}"]
  - tool: get_weather
    arguments: {city: "{{ second }}"}
    numbers: ["{{ cool }}"]
  - tool: get_weather
    arguments: {city: "{{ unknown }}"}
    refused: {ja: API が知らない都市（404）, en: a city that the API does not know (404)}
  - tool: get_weather
    arguments: {city: "{{ down }}"}
    refused: {ja: API の障害（503）, en: an outage of the API (503)}
    tool_failure: true
asks:
  value:
    prompt:
      ja: 動きましたね。では、`city` を「{{ word }}」にして呼び出し、結果とログを見せてください。
      en: That works. Now call it with “{{ word }}” as `city`, and show me the result and the log.
    step:
      tool: get_weather
      values: {word: word}
      arguments: {city: "{{ word }}"}
  bad_input:
    prompt:
      ja: 今度は不正な入力です。`city` に、文字列ではなく数値の 12345 を渡すと、どうなりますか。
      en: Now give it a bad input. What happens when `city` is the number 12345, and not a string?
    step:
      tool: get_weather
      arguments: {city: 12345}
      refused: {ja: 文字列でない値, en: a value that is not a string}
  change:
    prompt:
      ja: 1 つ変更をお願いします。`city` が空の文字列のときは、`get_weather` が理由を添えて `isError` で断るようにしてください。
      en: One small change, please. Make `get_weather` refuse an empty `city`, with `isError` and an explanation.
    step:
      tool: get_weather
      arguments: {city: ""}
      refused: {ja: 空の文字列, en: an empty string}
