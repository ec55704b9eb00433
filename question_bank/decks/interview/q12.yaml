id: q12
topic: client
title:
  ja: ツール呼び出しの流れ
  en: The tool-calling loop

prompt:
  ja: 利用者が質問してから、LLM がツールを使って答えるまでに、何が起きていますか。順に話してください。
  en: A user asks a question, and an LLM answers with the help of a tool. Describe what happens from start to finish.
spoken:
  ja: 利用者が質問してから、エルエルエムがツールを使って答えるまでに、何が起きていますか。順に話してください。
  en: A user asks a question, and an L L M answers with the help of a tool. Describe what happens from start to finish.
wordings:
  - prompt:
      ja: LLM のツール呼び出しの流れを、質問を受け取ってから回答するまで、誰が何をするのかが分かるように説明してください。
      en: Explain an LLM's tool call from the question to the answer, making clear who does what.
    spoken:
      ja: エルエルエムのツール呼び出しの流れを、質問を受け取ってから回答するまで、誰が何をするのかが分かるように説明してください。
      en: Explain an L L M's tool call from the question to the answer, making clear who does what.
  - prompt:
      ja: 「今日の天気は」と聞かれた LLM が、ツールを使って答えました。その裏側で起きたことを、順を追って話してください。
      en: Asked about today's weather, an LLM used a tool to answer. Take me through what happened behind the scenes.
    spoken:
      ja: 「今日の天気は」と聞かれたエルエルエムが、ツールを使って答えました。その裏側で起きたことを、順を追って話してください。
      en: Asked about today's weather, an L L M used a tool to answer. Take me through what happened behind the scenes.

answer:
  ja: まずアプリが、利用者の質問とツールの定義をモデルに送ります。モデルは、使いたいツールの名前と引数を返すだけで、自分では実行しません。それを受けて、アプリがツールを実行します。MCP の場合は、アプリがサーバーに呼び出しを送り、サーバーが処理します。最後にアプリが結果をモデルに渡し、モデルがそれをもとに回答を作ります。
  en: First the app sends the model the user's question together with the tool definitions. The model only returns a request with a tool's name and arguments; it runs nothing itself. The app then executes the tool. With MCP, it forwards the call to the server, which does the work. Finally the app sends the result back, and the model writes its answer from it.

points:
  - id: send
    text:
      ja: モデルは、使えるツールの情報を渡される。
      en: The model is told which tools are available.
    probe:
      ja: どんなツールが使えるかを、モデルはどうやって知りますか。
      en: How does the model learn which tools it has?
  - id: request
    text:
      ja: モデルは、使いたいツールの呼び出しを依頼する。
      en: The model asks for the tool call that it wants.
    probe:
      ja: ツールが必要だと判断したモデルは、何を出力しますか。
      en: When the model decides that it needs a tool, what does it produce?
  - id: execute
    text:
      ja: ツールを実行するのは、アプリやサーバーの側である。
      en: The app or its server is what runs the tool.
    crux: true
    probe:
      ja: ツールを実際に動かすのは、誰ですか。
      en: Who actually runs the tool?
  - id: answer
    text:
      ja: モデルはツールの結果をもとに回答を作る。
      en: The model writes its answer from the tool's result.
    probe:
      ja: ツールの結果は、どうやって利用者への返事になりますか。
      en: How does the tool's result become the reply to the user?

misconceptions:
  - claim:
      ja: モデルが自分でツールを実行する。
      en: The model executes the tool itself.
    correction:
      ja: モデルが出すのは依頼だけです。実行するのはアプリで、MCP ならアプリから頼まれたサーバーです。
      en: The model only writes a request. The app executes it or, with MCP, passes it to the server.
    contradicts: execute
  - claim:
      ja: 使うツールは、アプリがキーワードで選ぶ。
      en: The app picks the tool by matching keywords.
    correction:
      ja: ツールと引数を選ぶのはモデルです。アプリは、その依頼を受けて実行します。
      en: The model chooses the tool and its arguments. The app carries out that request.
    contradicts: request
  - claim:
      ja: ツールの結果は、モデルを通さず利用者に返る。
      en: The tool's result goes to the user without passing through the model.
    correction:
      ja: 結果は、いったんモデルに渡されます。モデルがそれを読んで回答を作ります。
      en: The result goes back to the model first. The model reads it and writes the answer.
    contradicts: answer
  - claim:
      ja: モデルは、使えるツールを学習で最初から知っている。
      en: The model already knows the available tools from its training.
    correction:
      ja: 使えるツールは、アプリが質問といっしょに定義を送って知らせます。
      en: The app tells the model its tools, by sending their definitions with the question.
    contradicts: send
  - claim:
      ja: アプリは先に全部のツールを実行しておく。
      en: The app runs every tool first, before asking the model.
    correction:
      ja: 先に送るのはツールの定義だけです。実行するのは、モデルが依頼したツールに限られます。
      en: Only the definitions are sent first. A tool runs only when the model asks for it.
    contradicts: request
  - claim:
      ja: モデルは、ツールの結果で再学習してから答える。
      en: The model is retrained on the tool's result before it answers.
    correction:
      ja: 学習は起きません。結果は会話の続きとして渡され、モデルはそれを読んで答えます。
      en: No training happens. The result is added to the conversation, and the model reads it.
    contradicts: answer

explanation:
  ja: |
    LLM（大規模言語モデル）にできるのは、文章を出力することだけです。ツールを使うときも、**依頼を書くのがモデル、動くのがアプリ**という分担になります。

    1. アプリ → モデル：「大阪の天気は？」と、使えるツールの定義
    2. モデル → アプリ：「`get_weather` を `{"city": "Osaka"}` で呼んでください」
    3. アプリ → MCP サーバー：`tools/call` を送り、「晴れ、18度」を受け取る
    4. アプリ → モデル：その結果
    5. モデル → 利用者：「大阪は晴れで、18度です」

    モデルがさらにツールを求めたら、2〜4 を繰り返します。

    間にアプリが入るからこそ、実行の前に引数を検証したり、人に許可を求めたりできます。
  en: |
    All that an LLM (a large language model) can do is write text. So with tools, **the model writes the request and the app acts on it**.

    1. App to model: "What is the weather in Osaka?", plus the tool definitions.
    2. Model to app: "Please call `get_weather` with `{"city": "Osaka"}`."
    3. App to MCP server: `tools/call`, which returns "sunny, 18 degrees".
    4. App to model: that result.
    5. Model to user: "It is sunny and 18 degrees in Osaka."

    If the model asks for another tool, steps 2 to 4 repeat.

    Because the app stands in the middle, it can validate the arguments or ask a person before anything runs.

follow_ups:
  - prompt:
      ja: モデルの依頼に、ないはずのツール名や誤った引数が入っていました。アプリはどう対応しますか。
      en: What should the app do if the model asks for an unknown tool, or gives bad arguments?
    wordings:
      - prompt:
          ja: モデルが、存在しないツールを呼ぼうとしたり、おかしな引数を渡してきたりしたら、アプリ側ではどうしますか。
          en: The model tries to call a tool that does not exist, or passes odd arguments. How does your app handle it?
      - prompt:
          ja: モデルが指定するツール名や引数は、正しいとは限りません。間違っていたとき、アプリはどうすべきでしょうか。
          en: The tool name and arguments that a model gives are not always right. What should the app do when they are wrong?
    answer:
      ja: 実行する前に名前と引数を検証して、正しくなければ実行しません。そして、何が間違っていたかをエラーとしてモデルに返し、やり直してもらいます。いつまでも繰り返さないよう、回数には上限を設けます。
      en: It validates the name and arguments first, and refuses to run a bad call. It sends the model an error that says what was wrong, so that it can try again, with a limit on the number of retries.
    points:
      - id: refuse
        text:
          ja: アプリは誤った呼び出しを実行しない。
          en: The app does not run the bad call.
        also:
          - ja: アプリは誤りをエラーとしてモデルに返す。
            en: The app sends the mistake back to the model as an error.
        probe:
          ja: 誤った依頼を受け取ったアプリは、それをどう扱いますか。
          en: What does the app do with the faulty request?
      - id: retry
        text:
          ja: 誤りをモデルに伝えて、やり直させる。
          en: The app tells the model what was wrong so that it can retry.
        essential: false
        probe:
          ja: 正しい依頼を出してもらうには、どうしますか。
          en: How do you get a correct request out of the model?
      - id: limit
        text:
          ja: やり直しの回数に上限を設ける。
          en: The number of retries is limited.
        essential: false
        probe:
          ja: 同じ間違いが何度も続いたら、どうしますか。
          en: What do you do if the same mistake keeps coming?
    misconceptions:
      - claim:
          ja: アプリが推測で直して実行すればよい。
          en: The app should guess what was meant and run that.
        correction:
          ja: 推測で実行すると、意図しない削除や送信につながります。実行せず、誤りをモデルに伝えます。
          en: A guess could delete or send something that nobody intended. Refuse, and tell the model why.
        contradicts: refuse
      - claim:
          ja: モデルの依頼は正しいので、そのまま実行してよい。
          en: The model's request can be trusted and run unchecked.
        correction:
          ja: モデルは、ないツール名や誤った引数も出します。実行の前に、アプリが検証します。
          en: Models do produce unknown names and bad arguments. The app validates each call before running it.
        contradicts: refuse
      - claim:
          ja: 誤った依頼は、モデルに知らせず無視すればよい。
          en: A bad request should be ignored without telling the model.
        correction:
          ja: 黙って捨てると、モデルは誤りに気づけません。何が違うかをエラーで返して、やり直させます。
          en: A model that is told nothing cannot correct itself. Return an error that says what was wrong.
        contradicts: refuse
