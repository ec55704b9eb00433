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
    wordings:
      - prompt:
          ja: 設計した AI の回答に、誤りが見つかりました。どこに原因があるかを、どう調べますか。
          en: A mistake is found in an answer from the AI that you designed. How do you find where it came from?
        spoken:
          ja: 設計したエーアイの回答に、誤りが見つかりました。どこに原因があるかを、どう調べますか。
          en: A mistake is found in an answer from the A I that you designed. How do you find where it came from?
      - prompt:
          ja: 使い始めた人から「AI の答えが違う」と連絡がありました。原因を調べる手順を話してください。
          en: A user reports that the AI's answer was wrong. Tell me the steps that you take to find out why.
        spoken:
          ja: 使い始めた人から「エーアイの答えが違う」と連絡がありました。原因を調べる手順を話してください。
          en: A user reports that the A I's answer was wrong. Tell me the steps that you take to find out why.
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

themes:
  own:
    id: documents
    title:
      ja: 社内文書の検索
      en: Company documents
  points:
    - id: purpose
      text:
        ja: 誰の何を助けるかという目的がある。
        en: 'It has a purpose: whom it helps, and with what.'
      probe:
        ja: その AI は、誰のどんな場面で役に立ちますか。
        en: Who would use this AI, and for what?
    - id: data
      text:
        ja: テーマに合ったデータを使う。
        en: It uses data that suits the theme.
      probe:
        ja: 答えのもとになる情報は、どこから持ってきますか。
        en: Where does the information behind its answers come from?
    - id: tools
      text:
        ja: データを扱うツールを用意する。
        en: It has a tool for working with the data.
      probe:
        ja: AI には、どんな操作をできるようにしますか。
        en: What operations do you let the AI carry out?
    - id: verify
      text:
        ja: 回答が正しいかを、正解や出典と比べて確かめる。
        en: Its answers are checked against known answers or their sources.
      also:
        - ja: 結果が合っているかを試して確認する。
          en: You try it and confirm that its results are right.
        - ja: AI の答えが実際と合っているかを確認する。
          en: You confirm that what the AI says is really so.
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
        ja: 勝手な書き換えや、見せてはいけない情報の漏えいは、どう防ぎますか。
        en: How do you keep it from changing things or showing what it should not?
    - id: failure
      text:
        ja: データに答えがない場合の動作も確かめる。
        en: Cases that the data cannot answer are tested too.
      essential: false
      probe:
        ja: うまくいく例のほかに、どんな例で試しますか。
        en: Besides cases that should work, what do you test it with?
  misconceptions:
    - claim:
        ja: 回答が自然な文章なら、正しいと考えてよい。
        en: An answer that sounds natural can be taken as correct.
      correction:
        ja: モデルは、誤った内容も自然な文章で書きます。正解や元のデータと照らし合わせます。
        en: A model writes wrong answers fluently too. Compare them with known answers or the source.
      contradicts: verify
    - claim:
        ja: AI 自身に正しいかを聞けば、検証になる。
        en: Asking the AI whether it is right counts as verification.
      correction:
        ja: モデルは、誤った答えにも自信を示します。正解の分かっている例や、元のデータで確かめます。
        en: A model is confident about wrong answers too. Check against known answers or the source data.
      contradicts: verify
    - claim:
        ja: モデルは必要なデータを最初から知っている。
        en: The model already knows all the data that it needs.
      correction:
        ja: 手元の記録や最新の情報は、モデルの知識にありません。ツールなどで渡す必要があります。
        en: Your own records and the latest facts are not in a model's knowledge. They must be supplied, through tools for example.
      contradicts: data
    - claim:
        ja: 手元のデータを使うには、モデルの再学習が欠かせない。
        en: The model must be retrained in order to use your data.
      correction:
        ja: 再学習はいりません。そのつどツールでデータを取り出して渡せば、更新にもすぐ対応できます。
        en: No retraining is needed. A tool fetches the data each time, which also keeps up with changes.
      contradicts: tools
  others:
    - id: support
      title:
        ja: 問い合わせ対応
        en: Customer support
      prompt:
        ja: ネットショップのお客様からの問い合わせに答える AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that answers an online shop''s customers. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: ネットショップのお客様からの問い合わせに答えるエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that answers an online shop''s customers. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、お客様の問い合わせにすぐ答えて、担当者の負担を減らすことです。データには、注文の記録とよくある質問を使います。ツールは、注文を調べる `get_order` と、よくある質問を検索する `search_faq` です。権限は、本人の注文の読み取りだけに絞ります。検証では、正解が分かっている過去の問い合わせを20件用意して、回答が正解と合っているかを確かめます。存在しない注文番号も試します。
        en: The purpose is to answer customers' enquiries at once and take load off the staff. The data is the order records and the FAQ. The tools are `get_order` to look up an order and `search_faq` to find an answer. Its access is limited to reading that customer's orders. To verify it, I would take twenty past enquiries with known answers and check its replies against them. I would also try an order number that does not exist.
      points:
        purpose:
          ja: 目的は、お客様の問い合わせへの対応を助けることだ。
          en: Its purpose is to help with customers' enquiries.
        data:
          ja: 注文の記録やよくある質問などをデータとして使う。
          en: It uses order records, FAQs or the like as its data.
        tools:
          ja: 注文や質問の答えを調べるツールを用意する。
          en: It has a tool for looking up orders or answers.
    - id: meetings
      title:
        ja: 会議の日程調整
        en: Scheduling meetings
      prompt:
        ja: 会議の日程調整を手伝う AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that helps to schedule meetings. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 会議の日程調整を手伝うエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that helps to schedule meetings. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、会議の日程を決めるやり取りの手間を減らすことです。データには、参加者のカレンダーと会議室の予約表を使います。ツールは、空き時間を調べる `find_slots` と、予定を登録する `book_meeting` です。権限は空き時間の読み取りに絞り、登録の前には人が承認します。検証では、正解が分かっている予定表を用意して、提案された時間が正解と合っているかを確かめます。全員の空きがない場合も試します。
        en: The purpose is to cut the back and forth of arranging a meeting. The data is the participants' calendars and the room bookings. The tools are `find_slots` to find free times and `book_meeting` to book one. Its access is limited to free times, and a person approves each booking. To verify it, I would prepare calendars with known answers and check its suggestions against them. I would also try a week with no free time.
      points:
        purpose:
          ja: 目的は、会議の日程を決める手間を減らすことだ。
          en: Its purpose is to make it easier to arrange meetings.
        data:
          ja: カレンダーの予定などをデータとして使う。
          en: It uses calendars or schedules as its data.
        tools:
          ja: 空き時間を調べたり予定を登録したりするツールを用意する。
          en: It has a tool for finding free times or booking a meeting.
    - id: meals
      title:
        ja: 献立の提案
        en: Meal planning
      prompt:
        ja: 家庭の献立を提案する AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that suggests meals for a household. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 家庭の献立を提案するエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that suggests meals for a household. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、忙しい人が残り物で献立を決められるようにすることです。データには、冷蔵庫の在庫表とレシピ集を使います。ツールは、在庫を調べる `list_stock` と、レシピを検索する `search_recipes` です。権限は読み取り専用にします。検証では、作れる料理の正解が分かっている在庫の例を10通り用意して、提案が正解や元のレシピと合っているかを確かめます。冷蔵庫が空の場合も試します。
        en: The purpose is to help a busy person decide what to cook from leftovers. The data is a fridge inventory and a recipe collection. The tools are `list_stock` to look up ingredients and `search_recipes` to find recipes. Its access is read-only. To verify it, I would prepare ten inventories with known answers, and check its suggestions against those and the recipes. I would also try an empty fridge.
      points:
        purpose:
          ja: 目的は、献立を考える人を助けることだ。
          en: Its purpose is to help people decide what to cook.
        data:
          ja: 食材の在庫やレシピなどをデータとして使う。
          en: It uses ingredients in stock, recipes or the like as its data.
        tools:
          ja: 食材やレシピを調べるツールを用意する。
          en: It has a tool for looking up ingredients or recipes.
    - id: travel
      title:
        ja: 出張の計画
        en: Planning business trips
      prompt:
        ja: 出張の計画を手伝う AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that helps to plan business trips. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 出張の計画を手伝うエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that helps to plan business trips. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、社員が出張の計画にかける時間を減らすことです。データには、時刻表、ホテルの空室情報、旅費の規程を使います。ツールは、経路を検索する `search_routes` と、宿を検索する `search_hotels` です。権限は検索だけに絞り、予約は本人が行います。検証では、正解が分かっている過去の出張を10件入力して、時刻や料金が正解や時刻表と合っているかを確かめます。満室の日も試します。
        en: The purpose is to cut the time that staff spend planning trips. The data is timetables, hotel vacancies and the travel rules. The tools are `search_routes` and `search_hotels`, to search for trains and rooms. Its access is limited to searching, and the traveller books. To verify it, I would enter ten past trips with known answers, and check the times and fares against those and the timetable. I would also try a night when every hotel is full.
      points:
        purpose:
          ja: 目的は、出張の計画や手配を助けることだ。
          en: Its purpose is to help people plan or arrange trips.
        data:
          ja: 時刻表や宿の情報、旅費の規程などをデータとして使う。
          en: It uses timetables, hotel information, travel rules or the like as its data.
        tools:
          ja: 経路や宿を検索するツールを用意する。
          en: It has a tool for searching for routes or hotels.
    - id: stock
      title:
        ja: 在庫の管理
        en: Shop inventory
      prompt:
        ja: 小さな店の在庫管理を手伝う AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that helps a small shop to manage its stock. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 小さな店の在庫管理を手伝うエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that helps a small shop to manage its stock. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、店長が在庫を把握して、品切れの前に発注できるようにすることです。データには、在庫表とレジの販売記録を使います。ツールは、在庫を調べる `get_stock` と、発注の下書きを作る `draft_order` です。権限は読み取りと下書きに絞り、発注は店長が承認します。検証では、実際に数えた在庫を正解として、回答の数が合っているかを確かめます。扱っていない商品も試します。
        en: The purpose is to help the manager keep track of stock and reorder before it runs out. The data is the stock list and the till's sales records. The tools are `get_stock` to look up stock and `draft_order` to draft an order. Its access is limited to reading and drafting, and the manager approves each order. To verify it, I would count the shelves and check its answers against those known numbers. I would also ask about a product that the shop does not sell.
      points:
        purpose:
          ja: 目的は、店の在庫の把握や発注を助けることだ。
          en: Its purpose is to help the shop keep track of stock or reorder.
        data:
          ja: 在庫表や販売の記録などをデータとして使う。
          en: It uses stock lists, sales records or the like as its data.
        tools:
          ja: 在庫を調べたり発注したりするツールを用意する。
          en: It has a tool for looking up stock or placing orders.
    - id: expenses
      title:
        ja: 経費の精算
        en: Expense claims
      prompt:
        ja: 経費の精算を手伝う AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that helps with expense claims. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 経費の精算を手伝うエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that helps with expense claims. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、経費の申請にかかる手間と入力ミスを減らすことです。データには、領収書と経費の規程を使います。ツールは、領収書を読む `read_receipt` と、申請の下書きを作る `draft_claim` です。権限は下書きまでに絞り、支払いはさせません。検証では、経理が確認済みの申請30件を正解として、金額と科目が合っているかを確かめます。読めない領収書も試します。
        en: The purpose is to make expense claims quicker to file, with fewer slips. The data is the receipts and the expense rules. The tools are `read_receipt` to read a receipt and `draft_claim` to prepare a claim. Its access is limited to drafts, so it cannot pay. To verify it, I would take thirty approved claims as known answers, and check its amounts and categories against them. I would also try an unreadable receipt.
      points:
        purpose:
          ja: 目的は、経費の申請や確認の手間を減らすことだ。
          en: Its purpose is to make expense claims easier to file or check.
        data:
          ja: 領収書や経費の規程などをデータとして使う。
          en: It uses receipts, expense rules or the like as its data.
        tools:
          ja: 領収書を読んだり申請を作ったりするツールを用意する。
          en: It has a tool for reading receipts or preparing claims.
    - id: study
      title:
        ja: 学習の支援
        en: A study helper
      prompt:
        ja: 資格試験の勉強を手伝う AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that helps people to study for an exam. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 資格試験の勉強を手伝うエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that helps people to study for an exam. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、受験する人が苦手な分野を効率よく勉強できるようにすることです。データには、教材、過去問、本人の成績を使います。ツールは、問題を取り出す `get_question` と、成績を記録する `save_result` です。権限は、本人の記録だけに絞ります。検証では、正解が分かっている過去問を30問解説させて、公式の解答や教材と合っているかを確かめます。試験の範囲外の質問も試します。
        en: The purpose is to help learners study their weak topics for the exam. The data is the textbook, past questions and the learner's results. The tools are `get_question` to fetch a question and `save_result` to record a result. Its access is limited to that learner's records. To verify it, I would have it explain thirty past questions, and check its answers against the official ones and the textbook. I would also try questions outside the syllabus.
      points:
        purpose:
          ja: 目的は、試験を受ける人の勉強を助けることだ。
          en: Its purpose is to help learners study for the exam.
        data:
          ja: 教材や過去問、学習の記録などをデータとして使う。
          en: It uses textbooks, past questions, study records or the like as its data.
        tools:
          ja: 問題や教材を取り出したり成績を記録したりするツールを用意する。
          en: It has a tool for fetching questions or material, or for recording results.
    - id: sales
      title:
        ja: 売上の分析
        en: Sales analysis
      prompt:
        ja: 売上についての質問に答える AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that answers questions about sales figures. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 売上についての質問に答えるエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that answers questions about sales figures. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、営業の担当者が売上をすぐに集計し、分析できるようにすることです。データには、売上のデータベースを使います。ツールは、期間や商品ごとに集計する `total_sales` と、明細を検索する `find_sales` です。権限は読み取り専用にします。検証では、確定済みの月次報告を正解として、回答の数字が合っているかを確かめます。記録のない期間も試します。
        en: The purpose is to let the sales team total and analyse sales without waiting for a report. The data is the sales database. The tools are `total_sales` to total by period or product, and `find_sales` to query the details. Its access is read-only. To verify it, I would take the finished monthly reports as known answers, and check its figures against them. I would also try a period with no records.
      points:
        purpose:
          ja: 目的は、売上の集計や分析を助けることだ。
          en: Its purpose is to help people total or analyse sales.
        data:
          ja: 売上の記録やデータベースをデータとして使う。
          en: It uses sales records or a sales database as its data.
        tools:
          ja: 売上を検索したり集計したりするツールを用意する。
          en: It has a tool for querying or totalling sales.
    - id: library
      title:
        ja: 図書館の案内
        en: A library guide
      prompt:
        ja: 図書館で本を探す人を案内する AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that helps a library''s visitors to find books. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 図書館で本を探す人を案内するエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that helps a library''s visitors to find books. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、題名をよく覚えていない利用者でも、本を見つけられるようにすることです。データには、蔵書の目録と貸出の状況を使います。ツールは、本を検索する `search_books` と、貸出中かを調べる `get_status` です。権限は目録の読み取りに絞り、誰が借りたかは見せません。検証では、正解の本が分かっている質問を20問用意して、回答が正解や目録と合っているかを確かめます。所蔵していない本も試します。
        en: The purpose is to help visitors find a book even when they have forgotten its title. The data is the catalogue and the loan records. The tools are `search_books` to search and `get_status` to check whether a book is in. Its access is limited to the catalogue, so it never sees who borrowed what. To verify it, I would prepare twenty questions with known answers, and check its replies against those and the catalogue. I would also try a book that the library lacks.
      points:
        purpose:
          ja: 目的は、利用者が本を見つけるのを助けることだ。
          en: Its purpose is to help visitors find books.
        data:
          ja: 蔵書の目録や貸出の状況などをデータとして使う。
          en: It uses the catalogue, loan records or the like as its data.
        tools:
          ja: 本を検索したり貸出の状況を調べたりするツールを用意する。
          en: It has a tool for searching for books or checking whether they are in.
    - id: minutes
      title:
        ja: 議事録の整理
        en: Meeting minutes
      prompt:
        ja: 会議の記録から決定事項と宿題をまとめる AI を作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an AI that draws decisions and action items from meeting records. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      spoken:
        ja: 会議の記録から決定事項と宿題をまとめるエーアイを作るとします。目的、使うデータ、必要なツール、結果の確かめ方を含めて、設計を話してください。
        en: 'Suppose that you are building an A I that draws decisions and action items from meeting records. Describe your design: its purpose, its data, its tools, and how you would verify the results.'
      answer:
        ja: 目的は、会議の内容をまとめる手間と、宿題の抜け漏れを減らすことです。データには、会議の文字起こしと過去の議事録を使います。ツールは、記録を読む `read_transcript` と、タスクを登録する `add_task` です。権限は、本人が出席した会議だけに絞ります。検証では、人が書いた議事録10件を正解として、まとめが正解や元の発言と合っているかを確かめます。何も決まらなかった会議も試します。
        en: The purpose is to save the work of summing up meetings, and to lose no action item. The data is the meeting transcripts and earlier minutes. The tools are `read_transcript` to read a record and `add_task` to add a task. Its access is limited to meetings that the user attended. To verify it, I would take ten sets of minutes written by people as known answers, and check its summaries against those and the transcripts. I would also try a meeting that decided nothing.
      points:
        purpose:
          ja: 目的は、会議の内容をまとめる手間や抜け漏れを減らすことだ。
          en: Its purpose is to make it easier to sum up meetings and miss nothing.
        data:
          ja: 会議の文字起こしや議事録などをデータとして使う。
          en: It uses meeting transcripts, minutes or the like as its data.
        tools:
          ja: 会議の記録を読んだりタスクを登録したりするツールを用意する。
          en: It has a tool for reading meeting records or adding tasks.
