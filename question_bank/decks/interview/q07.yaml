id: q07
topic: server
title:
  ja: ツールの定義
  en: Defining a tool

prompt:
  ja: 天気を調べるツールを MCP サーバーに1つ追加するとします。定義しなければならないものを挙げてください。
  en: Say you are adding a weather tool to an MCP server. What must you define to offer it?
spoken:
  ja: 天気を調べるツールをエムシーピーサーバーに一つ追加するとします。定義しなければならないものを挙げてください。
  en: Say you are adding a weather tool to an M C P server. What must you define to offer it?
wordings:
  - prompt:
      ja: 都市の天気を返すツールを、MCP サーバーで公開します。ツールの定義には、何が必要ですか。
      en: Your MCP server is to offer a tool that returns a city's weather. What does its definition need?
    spoken:
      ja: 都市の天気を返すツールを、エムシーピーサーバーで公開します。ツールの定義には、何が必要ですか。
      en: Your M C P server is to offer a tool that returns a city's weather. What does its definition need?
  - prompt:
      ja: MCP のツールは、どんな要素でできていますか。天気を調べるツールを例に挙げてください。
      en: What is an MCP tool made of? Take a weather tool as your example.
    spoken:
      ja: エムシーピーのツールは、どんな要素でできていますか。天気を調べるツールを例に挙げてください。
      en: What is an M C P tool made of? Take a weather tool as your example.

answer:
  ja: 必要なものは4つです。1つ目は `get_weather` のようなツールの名前です。2つ目は説明文で、モデルはこれを読んで、いつ呼ぶかを決めます。3つ目は入力スキーマで、たとえば city という文字列を必須の引数にします。4つ目は処理を行う関数で、実際に天気を調べて、結果を content として返します。
  en: Four things. First, a name, such as `get_weather`. Second, a description, which the model reads to decide when to call the tool. Third, an input schema, for example a required string called city. Fourth, a handler function that really looks up the weather and returns the result as content.

asks_for_a_list: true

points:
  - id: name
    text:
      ja: ツールの名前を定義する。
      en: You define a name for the tool.
    probe:
      ja: 呼び出す側は、どのツールかをどうやって指定しますか。
      en: How does a caller say which tool it wants?
  - id: description
    text:
      ja: 何をするツールかの説明を書く。
      en: You write a description of what the tool does.
    probe:
      ja: モデルは、このツールの出番だとどうやって知るのですか。
      en: How does the model know that this is the tool for the job?
  - id: schema
    text:
      ja: ツールが受け取る引数を定義する。
      en: You define the arguments that the tool takes.
    crux: true
    probe:
      ja: どこの天気かを受け取るには、何を決めておきますか。
      en: What must be settled for the tool to be told which place is meant?
  - id: handler
    text:
      ja: 実際の処理を行う関数を書く。
      en: You write the function that does the actual work.
    probe:
      ja: 呼び出されたあと、天気を調べるのは何ですか。
      en: Once the tool is called, what actually finds the weather?

misconceptions:
  - claim:
      ja: ツールの説明は人間向けで、モデルは読まない。
      en: The description is only for people, not for the model.
    correction:
      ja: 説明のいちばんの読み手はモデルです。説明を手がかりにツールを選びます。
      en: The model is the description's main reader, and chooses tools by it.
    contradicts: description
  - claim:
      ja: ツールの処理の中身は、モデルが考えて実行する。
      en: The model supplies the tool's implementation.
    correction:
      ja: 処理は開発者が書き、サーバーで動きます。モデルに見えるのは名前、説明、スキーマで、コードは見えません。
      en: You write the code and the server runs it. The model sees the name, description and schema, never the code.
    contradicts: handler
  - claim:
      ja: 引数は AI が推測するので、定義しなくてよい。
      en: Arguments need no definition, because the AI guesses them.
    correction:
      ja: モデルは入力スキーマを見て引数を作ります。名前、型、必須かどうかを定義します。
      en: The model builds its arguments from the input schema. Define their names, their types and which are required.
    contradicts: schema
  - claim:
      ja: ツールは、登録したキーワードに反応して起動する。
      en: A tool is triggered by keywords that you register.
    correction:
      ja: 起動用のキーワードというしくみはありません。モデルが説明を読んで、呼ぶかどうかを決めます。
      en: There are no trigger words. The model reads the description and decides whether to call the tool.
    contradicts: description
  - claim:
      ja: ツールを足すには、モデルに学習させる必要がある。
      en: Adding a tool means training the model on data for it.
    correction:
      ja: 学習はいりません。名前、説明、スキーマを伝え、処理はサーバーの関数で行います。
      en: No training is involved. The model is told the name, description and schema, and your function does the work.
    contradicts: handler
  - claim:
      ja: 設定に API の URL を書くだけでツールになる。
      en: Putting an API's URL in a settings file is all a tool needs.
    correction:
      ja: API を呼んで結果を返す関数は、自分で書きます。名前、説明、入力スキーマも必要です。
      en: You write the function that calls the API and returns the result. It also needs a name, a description and an input schema.
    contradicts: handler

explanation:
  ja: |
    ツールは、飲食店のメニューにたとえられます。料理名が**名前**、紹介文が**説明**、注文票が**入力スキーマ**、厨房が**関数**です。お客であるモデルに、厨房の中は見えません。

    ```python
    from mcp.server import MCPServer

    mcp = MCPServer("weather")

    @mcp.tool()
    def get_weather(city: str) -> str:
        """都市の現在の天気を返す。今の天気を聞かれたときに使う。"""
        return f"{city}は晴れです"   # 本物はここで天気 API を呼ぶ

    mcp.run()
    ```

    Python の SDK（2.x）では、関数名が名前に、docstring が説明に、型ヒントが入力スキーマになります。戻り値は `content` に入ってクライアントへ届きます。

    説明には「何をするか」と「いつ使うか」の両方を書きましょう。
  en: |
    A tool is like a dish on a menu. It has a **name**, a **description**, an order form (the **input schema**) and a kitchen (the **handler**). The model is the customer, and never sees the kitchen.

    ```python
    from mcp.server import MCPServer

    mcp = MCPServer("weather")

    @mcp.tool()
    def get_weather(city: str) -> str:
        """Return a city's current weather. Use it when asked about the weather now."""
        return f"It is sunny in {city}"   # a real one calls a weather API here

    mcp.run()
    ```

    In the Python SDK (2.x) the function's name becomes the name, its docstring the description, and its type hints the schema. What it returns reaches the client as `content`.

    A good description says both what the tool does and when to use it.

follow_ups:
  - prompt:
      ja: 説明文が分かりにくいツールを渡されると、AI の動きはどうなりますか。
      en: How does the AI behave when a tool's description is unclear?
    spoken:
      ja: 説明文が分かりにくいツールを渡されると、エーアイの動きはどうなりますか。
      en: How does the A I behave when a tool's description is unclear?
    wordings:
      - prompt:
          ja: ツールの説明文をあいまいに書くと、AI が使うときに何が起きますか。
          en: If you describe a tool vaguely, what happens when an AI comes to use it?
        spoken:
          ja: ツールの説明文をあいまいに書くと、エーアイが使うときに何が起きますか。
          en: If you describe a tool vaguely, what happens when an A I comes to use it?
      - prompt:
          ja: あるツールの説明文には「処理をする」としか書かれていません。AI のふるまいに、どう影響しますか。
          en: A tool's description says only that it does some processing. How does that affect the AI?
        spoken:
          ja: あるツールの説明文には「処理をする」としか書かれていません。エーアイのふるまいに、どう影響しますか。
          en: A tool's description says only that it does some processing. How does that affect the A I?
    answer:
      ja: AI は説明文を頼りにツールを選ぶので、ツールを正しく使えなくなります。必要なときに呼ばなかったり、関係のない場面で呼んだり、引数を当て推量で入れたりします。
      en: The AI chooses tools by their descriptions, so it starts using the tool wrongly. It may skip it when it is needed, call it at the wrong time, or guess the arguments.
    points:
      - id: misuse
        text:
          ja: AI がツールの選び方や使い方を間違える。
          en: The AI chooses or uses the tool wrongly.
        also:
          - ja: 必要な場面でも、AI がそのツールを使わない。
            en: The AI does not use the tool when it is needed.
        probe:
          ja: 説明が「データを取得する」だけだったら、何が起きそうですか。
          en: If it only said "gets data", what would you expect to happen?
      - id: chooses
        text:
          ja: AI は説明文をもとにツールを選ぶ。
          en: The AI chooses tools by their descriptions.
        essential: false
        probe:
          ja: AI は、どのツールを使うかを何で決めますか。
          en: What does the AI go by when it picks a tool?
      - id: arguments
        text:
          ja: AI が誤った引数を渡してしまう。
          en: The AI passes the wrong arguments.
        essential: false
        probe:
          ja: ツールに渡される値には、どんな影響がありますか。
          en: What happens to the values passed to the tool?
    misconceptions:
      - claim:
          ja: AI はコードを読むので、説明が悪くても困らない。
          en: The AI reads the code, so a poor description does no harm.
        correction:
          ja: サーバーのコードはモデルに送られません。手がかりは名前、説明、スキーマだけです。
          en: The server's code is never sent to the model. It has only the name, description and schema to go on.
        contradicts: misuse
      - claim:
          ja: 説明があいまいだと、サーバーがエラーで動かない。
          en: An unclear description makes the server fail with an error.
        correction:
          ja: 説明の分かりやすさは検査されません。サーバーは動いたまま、モデルが使い方を間違えます。
          en: Nothing checks how clear a description is. The server runs, and the model misuses the tool.
        contradicts: misuse
      - claim:
          ja: AI が説明を自動で直したり、学習して補ったりする。
          en: The AI repairs the description or learns the tool by itself.
        correction:
          ja: モデルは、渡された説明をそのまま頼りにします。説明を直すのは開発者です。
          en: The model relies on the description as given. Only the developer can fix it.
        contradicts: misuse
