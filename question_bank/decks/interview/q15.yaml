id: q15
topic: client
title:
  ja: 複数サーバーの管理
  en: Many servers at once

prompt:
  ja: MCP サーバーをいくつも接続していると、どんな困ったことが起きますか。どう管理すればよいでしょうか。
  en: What can go wrong when several MCP servers are connected at once, and how do you manage it?
spoken:
  ja: エムシーピーサーバーをいくつも接続していると、どんな困ったことが起きますか。どう管理すればよいでしょうか。
  en: What can go wrong when several M C P servers are connected at once, and how do you manage it?
wordings:
  - prompt:
      ja: 便利そうな MCP サーバーを、手当たり次第にアプリにつないだとします。どんな問題が出て、どう対処しますか。
      en: Suppose that you connect every MCP server that looks useful. What problems appear, and what do you do about them?
    spoken:
      ja: 便利そうなエムシーピーサーバーを、手当たり次第にアプリにつないだとします。どんな問題が出て、どう対処しますか。
      en: Suppose that you connect every M C P server that looks useful. What problems appear, and what do you do about them?
  - prompt:
      ja: 接続する MCP サーバーやツールは、多いほどよいのでしょうか。増えたときの影響と、管理のしかたを話してください。
      en: Are more MCP servers and tools always better? Tell me what happens as they grow in number, and how you keep them in hand.
    spoken:
      ja: 接続するエムシーピーサーバーやツールは、多いほどよいのでしょうか。増えたときの影響と、管理のしかたを話してください。
      en: Are more M C P servers and tools always better? Tell me what happens as they grow in number, and how you keep them in hand.

answer:
  ja: 問題は2つあります。1つは、ツールの定義が増えてコンテキストを消費することです。もう1つは、似たツールがあると、モデルが選び間違えることです。対策として、その作業に必要なサーバーだけを有効にします。また、ツールの名前と説明を、違いがはっきり分かるように書きます。
  en: There are two problems. The tool definitions use up the model's context, and the model confuses tools that look alike. So I enable only the servers that the task needs, and I keep tool names and descriptions clearly distinct.

points:
  - id: context
    text:
      ja: ツールが増えると、コンテキストやトークンを消費する。
      en: More tools use up more of the model's context or tokens.
    probe:
      ja: ツールが100個あったら、モデルに送る内容はどうなりますか。
      en: With a hundred tools, what happens to what the model is sent?
  - id: confuse
    text:
      ja: ツールが多かったり似ていたりすると、選び間違える。
      en: With many or similar tools, the model picks the wrong one.
    also:
      - ja: サーバーの間で、ツールの名前がぶつかる。
        en: Tool names clash between servers.
    probe:
      ja: 検索のツールが3つあったら、何が起きそうですか。
      en: What might happen with three different search tools?
  - id: enable
    text:
      ja: 必要なサーバーやツールだけを有効にする。
      en: You enable only the servers or tools that are needed.
    crux: true
    also:
      - ja: ツールの名前や説明を整理して、取り違えを防ぐ。
        en: You organise tool names or descriptions to prevent mix-ups.
    probe:
      ja: どのサーバーをつないでおくかは、どう決めますか。
      en: How do you decide which servers stay connected?
  - id: distinct
    text:
      ja: ツールの名前や説明を区別しやすくする。
      en: You keep tool names and descriptions distinct.
    essential: false
    probe:
      ja: 取り違えを減らすために、ツールを作る側は何ができますか。
      en: What can a tool's author do to prevent mix-ups?

misconceptions:
  - claim:
      ja: ツールは多くつなぐほど、AI の性能が上がる。
      en: Connecting more tools always makes the AI better.
    correction:
      ja: 使わないツールも場所を取り、選択を迷わせます。必要なものに絞るほうが正確になります。
      en: Unused tools take up room and make choosing harder. A smaller set gives better choices.
    contradicts: enable
  - claim:
      ja: 使わないツールは、コンテキストを消費しない。
      en: Tools that are not used take up no context.
    correction:
      ja: ツールの定義は、呼ばれなくてもモデルに送られるのが基本です。増えるほど、会話に使える場所が減ります。
      en: Definitions are normally sent to the model whether or not they are called. The more there are, the less room is left.
    contradicts: context
  - claim:
      ja: 似たツールがあっても、AI は必ず正しく選ぶ。
      en: The AI always picks correctly, even among similar tools.
    correction:
      ja: モデルの手がかりは名前と説明なので、似ていると選び間違えます。違いが分かるように書きます。
      en: The model goes by names and descriptions, so lookalikes mislead it. Make the differences plain.
    contradicts: confuse
  - claim:
      ja: サーバーどうしが直接通信して、干渉し合う。
      en: The servers talk to each other directly and interfere.
    correction:
      ja: サーバーはそれぞれ別にアプリとつながり、互いを知りません。混乱するのは、ツールを選ぶモデルです。
      en: Each server has its own connection to the app and knows nothing of the others. It is the model that gets confused.
    contradicts: confuse
  - claim:
      ja: メモリや回線を増強すれば、問題は解決する。
      en: More memory or a faster network solves the problem.
    correction:
      ja: 足りなくなるのは、モデルのコンテキストと選ぶ精度です。機材ではなく、有効にするサーバーを見直します。
      en: What runs short is the model's context and its accuracy in choosing. Enable fewer servers instead.
    contradicts: enable
  - claim:
      ja: 同時に接続できるサーバーは1つだけである。
      en: Only one server can be connected at a time.
    correction:
      ja: アプリは、複数のサーバーに同時に接続できます。そのうえで、作業に必要なものに絞ります。
      en: An app can connect to many servers at once. You narrow them to those that the task needs.
    contradicts: enable

explanation:
  ja: |
    モデルが一度に読める量には限りがあり、これを**コンテキスト**と呼びます。机の広さのようなものです。ツールの名前、説明、スキーマもこの机に載るので、増えるほど会話や資料の場所が減ります。

    さらに、`search`、`find`、`lookup` のような似たツールが並ぶと、モデルは選び間違えます。

    - 今の作業に使うサーバーだけを有効にします。
    - `search_issues`、`search_docs` のように対象が分かる名前にし、説明に使いどころを書きます。
    - 同名のツールは、`github__search` のようにサーバー名を前に付けて区別します。

    必要になるまで定義を読み込まないアプリもありますが、その場合も、分かりやすい名前と説明が選ぶ手がかりになります。
  en: |
    A model can read only so much at once. That space is its **context**, and it is like a desk. Every tool's name, description and schema lies on the desk, leaving less room for the conversation and your documents.

    And faced with lookalikes such as `search`, `find` and `lookup`, the model picks the wrong one.

    - Enable only the servers that the present task needs.
    - Use names that say what they act on, such as `search_issues` and `search_docs`, and say in each description when to use it.
    - Tell same-named tools apart with the server's name in front, as in `github__search`.

    Some apps load a definition only when it is needed. They still depend on clear names and descriptions to find it.

follow_ups:
  - prompt:
      ja: 別々のサーバーに同名のツールがある場合、どうやって区別しますか。
      en: How do you tell apart two tools of the same name from different servers?
    wordings:
      - prompt:
          ja: 2つのサーバーが、どちらも「検索」という名前のツールを持っています。取り違えないために、どうしますか。
          en: Two servers each have a tool called search. How do you keep them from being confused?
      - prompt:
          ja: 複数のサーバーの間でツールの名前が重なったら、どう解決しますか。
          en: When tool names clash between servers, how do you resolve it?
    answer:
      ja: ツール名の前にサーバー名を付けて区別します。たとえば `github__search` と `docs__search` のようにして、呼び出すときは、その名前を見て該当するサーバーに振り分けます。
      en: I qualify each with its server's name, as a prefix or namespace, such as `github__search` and `docs__search`. Each call is then routed to the right server by that name.
    points:
      - id: prefix
        text:
          ja: ツール名にサーバー名を付けて区別する。
          en: Each tool's name is qualified with its server's name.
        also:
          - ja: ツールに、重ならない別の名前を付け直す。
            en: The tools are renamed so that their names differ.
        probe:
          ja: 2つのサーバーに search があるとき、モデルにはどんな名前で見せますか。
          en: If two servers both have search, what names does the model see?
      - id: route
        text:
          ja: 呼び出しは、名前をもとに正しいサーバーへ送る。
          en: Calls are routed to the right server by that name.
        essential: false
        probe:
          ja: モデルが選んだあと、アプリは送り先をどう決めますか。
          en: Once the model has chosen, how does the app know where to send the call?
    misconceptions:
      - claim:
          ja: 同名のツールは同じものなので、どちらでもよい。
          en: Tools with the same name are the same tool, so either will do.
        correction:
          ja: 名前が重ならないのは、1つのサーバーの中だけです。同名でも、処理はまったく別かもしれません。
          en: Names are unique only within one server. Two tools of one name may do quite different things.
        contradicts: prefix
      - claim:
          ja: 同名のままでも、AI が自動で見分けてくれる。
          en: The AI tells them apart by itself, even under one name.
        correction:
          ja: モデルは名前でツールを指定するので、同名では送り先が決まりません。サーバー名を前に付けて区別します。
          en: The model asks for a tool by name, so one name cannot pick between two. Put the server's name in front.
        contradicts: prefix
      - claim:
          ja: 登録した順番で、使うツールを決めればよい。
          en: The order of registration should decide which one is used.
        correction:
          ja: 順番で決めると、片方のツールが使えなくなります。サーバー名を付ければ、両方を呼び分けられます。
          en: Going by order hides one of the tools. With the server's name in front, both can be called.
        contradicts: prefix
