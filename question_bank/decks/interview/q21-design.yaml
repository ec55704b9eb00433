id: design
topic: design
title:
  ja: AI アシスタントの設計
  en: Designing an AI assistant

prompt:
  ja: 社内の文書について質問に答える AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
  en: 'Suppose that you are building an AI that answers questions about a company''s documents. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
spoken:
  ja: 社内の文書について質問に答えるエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
  en: 'Suppose that you are building an A I that answers questions about a company''s documents. Describe your design: its purpose, its data, its tools, and how you would verify the results.'

answer:
  ja: 目的は、社員が規程を探す時間を減らすことです。データには、共有フォルダーにある就業規則やマニュアルを使います。ツールは MCP サーバーに2つ用意します。文書を検索する `search_docs` と、本文を読む `read_doc` です。安全のため、権限は読み取り専用にします。検証では、正解が分かっている質問を20問ほど用意して、回答と出典が合っているかを確かめます。文書に答えがない質問も試します。
  en: 'The purpose is to cut the time that staff spend looking for company rules. The data is the staff handbook and manuals in the shared folder. I would give it two tools on an MCP server: `search_docs` to search the documents and `read_doc` to read one. For safety, its access is read-only. To verify it, I would prepare about twenty questions with known answers and check each reply and its source. I would also try questions that the documents cannot answer.'

points:
  - id: purpose
    text:
      ja: 目的は、社員の調べものや問い合わせを助けることだ。
      en: Its purpose is to help staff find the information they need.
    probe:
      ja: その AI は、誰のどんな場面で役に立ちますか。
      en: Who would use this AI, and for what?
  - id: data
    text:
      ja: 規程やマニュアルなどの文書をデータとして使う。
      en: It uses documents such as rules or manuals as its data.
    probe:
      ja: 答えのもとになる情報は、どこから持ってきますか。
      en: Where does the information behind its answers come from?
  - id: tools
    text:
      ja: 文書を検索したり読んだりするツールを用意する。
      en: It has a tool for searching or reading the documents.
    probe:
      ja: AI は、必要な文書にどうやってたどり着きますか。
      en: How does the AI get at the document that it needs?
  - id: verify
    text:
      ja: 回答が正しいかを、正解や出典と比べて確かめる。
      en: Its answers are checked against known answers or their sources.
    crux: true
    probe:
      ja: 回答が正しいかどうかは、どう確かめますか。
      en: How would you check that its answers are right?
  - id: safety
    text:
      ja: AI に与える権限を必要な範囲に絞る。
      en: The AI's access is limited to what it needs.
    essential: false
    probe:
      ja: 文書の書き換えや、見せてはいけない文書の漏えいは、どう防ぎますか。
      en: How do you keep it from changing documents or showing restricted ones?
  - id: failure
    text:
      ja: 文書に答えがない場合の動作も確かめる。
      en: Questions that the documents cannot answer are tested too.
    essential: false
    probe:
      ja: 答えられる質問のほかに、どんな質問で試しますか。
      en: Besides questions that it can answer, what do you test it with?

misconceptions:
  - claim:
      ja: 回答が自然な文章なら、正しいと考えてよい。
      en: An answer that sounds natural can be taken as correct.
    correction:
      ja: モデルは、誤った内容も自然な文章で書きます。正解や元の文書と照らし合わせます。
      en: A model writes wrong answers fluently too. Compare them with known answers or the source.
    contradicts: verify
  - claim:
      ja: モデルは社内の文書を最初から知っている。
      en: The model already knows the company's documents.
    correction:
      ja: 公開されていない文書は、モデルの知識にありません。ツールなどで渡す必要があります。
      en: Private documents are not in a model's knowledge. They must be supplied, through tools for example.
    contradicts: data
  - claim:
      ja: 社内の文書を使うには、モデルの再学習が欠かせない。
      en: The model must be retrained in order to use company documents.
    correction:
      ja: 再学習はいりません。質問のたびにツールで文書を探して渡せば、更新にもすぐ対応できます。
      en: No retraining is needed. A tool finds the documents for each question, which also keeps up with changes.
    contradicts: tools
  - claim:
      ja: AI 自身に正しいかを聞けば、検証になる。
      en: Asking the AI whether it is right counts as verification.
    correction:
      ja: モデルは、誤った答えにも自信を示します。正解の分かっている質問や、元の文書で確かめます。
      en: A model is confident about wrong answers too. Check against known answers or the source documents.
    contradicts: verify
  - claim:
      ja: 社内の質問には、Web 検索で答えられる。
      en: A web search can answer questions about company documents.
    correction:
      ja: 社内の文書は、Web には公開されていません。社内の保管場所を検索するツールが必要です。
      en: Company documents are not on the public web. It needs a tool that searches where they are kept.
    contradicts: data
  - claim:
      ja: AI には、すべての文書への全権限を与えるのがよい。
      en: The AI should have full access to every document.
    correction:
      ja: 権限が広いと、機密の漏えいや誤った書き換えにつながります。必要な文書の読み取りだけに絞ります。
      en: Broad access invites leaks and accidental changes. Let it read only the documents that it needs.
    contradicts: safety

explanation:
  ja: |
    設計の質問に、ただ1つの正解はありません。本番ではテーマが指定されますが、どんなテーマでも次の順に話すと筋が通ります。

    1. **目的**：誰の、どんな困りごとを解決するか。
    2. **データ**：何を根拠にするか。それはどこにあり、使ってよいものか。
    3. **ツール**：AI にどんな操作をさせるか。名前、入力、出力を挙げます。
    4. **検証**：何ができたら成功か。正解の分かる例と、失敗しそうな例で試します。

    たとえばテーマが「献立」なら、こう話せます。

    > 目的は、残り物で夕食を決めることです。データは冷蔵庫の在庫表とレシピ集です。ツールは `list_stock` と `search_recipes` です。在庫の例を10通り用意し、ない食材を使う提案が出ないか確かめます。

    最後に、権限の絞り方や人の承認など、安全への配慮をひとこと添えましょう。
  en: |
    A design question has no single right answer. The examiner sets the theme, but the same order works for any theme.

    1. **Purpose:** whose problem does it solve, and what is the problem?
    2. **Data:** what are its answers based on, where is that kept, and may you use it?
    3. **Tools:** what may the AI do? Give names, inputs and outputs.
    4. **Verification:** what counts as success? Try cases with known answers, and cases likely to fail.

    If the theme were meal planning, you might say:

    > The purpose is to choose dinner from leftovers. The data is a fridge inventory and a recipe collection. The tools are `list_stock` and `search_recipes`. I would try ten sample inventories, and check that no suggestion needs a missing ingredient.

    Finish with a word on safety, such as limited permissions or a person's approval.

follow_ups:
  - prompt:
      ja: その AI が間違った答えを返しました。原因をどうやって突き止めますか。
      en: Your AI gives a wrong answer. How do you track down the cause?
    spoken:
      ja: そのエーアイが間違った答えを返しました。原因をどうやって突き止めますか。
      en: Your A I gives a wrong answer. How do you track down the cause?
    answer:
      ja: ログでツールの呼び出しと結果をたどり、データ、ツール、モデルのどの段階で間違えたのかを切り分けます。ツールは、AI を通さずに直接呼んで確かめます。直したら、その質問をテストに加えて、再発を防ぎます。
      en: 'I follow the tool calls and results in the log, to find which stage went wrong: the data, the tool or the model. I check the tool by calling it directly, without the AI. After the fix, I add that question to my tests so that it cannot come back.'
    points:
      - id: stage
        text:
          ja: どの段階で間違えたのかを切り分ける。
          en: You work out which stage went wrong.
        also:
          - ja: ログで、ツールの呼び出しや参照した文書を調べる。
            en: You check the logs for the tool calls or documents that it used.
        probe:
          ja: 原因の候補がいくつもあるとき、どうやって絞り込みますか。
          en: With several possible causes, how do you narrow them down?
      - id: direct
        text:
          ja: ツールを直接呼び出して確かめる。
          en: You call the tool directly to check it.
        essential: false
        probe:
          ja: ツールそのものが正しいかは、どう確かめますか。
          en: How do you know whether the tool itself is right?
      - id: regression
        text:
          ja: 間違えた質問をテストに追加する。
          en: You add the failed question to the tests.
        essential: false
        probe:
          ja: 同じ間違いの再発には、どうやって気づけるようにしますか。
          en: How will you notice if the same mistake returns?
    misconceptions:
      - claim:
          ja: 原因は調べずに、大きなモデルに替えればよい。
          en: You just switch to a bigger model without looking for the cause.
        correction:
          ja: 文書が古かったり、検索が外れていたりすれば、どのモデルでも間違えます。先に原因を切り分けます。
          en: With an outdated document or a bad search result, any model goes wrong. Find the cause first.
        contradicts: stage
      - claim:
          ja: AI に理由を聞けば、本当の原因が分かる。
          en: Asking the AI why reveals the real cause.
        correction:
          ja: モデルは、もっともらしい理由をあとから作ることがあります。ログで、実際の呼び出しと結果を調べます。
          en: A model can make up a plausible reason afterwards. Read the actual calls and results in the log.
        contradicts: stage
      - claim:
          ja: 誤答の原因は、いつもモデルの側にある。
          en: A wrong answer is always the model's fault.
        correction:
          ja: 文書が古いことも、検索が外れていることもあります。データ、ツール、モデルの順に切り分けます。
          en: The document may be outdated, or the search may have missed. Check the data, the tool and the model in turn.
        contradicts: stage
