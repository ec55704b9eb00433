id: q04
topic: commands
title:
  ja: JSON とは
  en: What JSON is

prompt:
  ja: JSON とはどんなものですか。プログラム間のデータ交換で広く使われている理由を、具体例とあわせて話してください。
  en: What is JSON, and why do programs so often exchange data in it? Give an example.
spoken:
  ja: ジェイソンとはどんなものですか。プログラム間のデータ交換で広く使われている理由を、具体例とあわせて話してください。
  en: What is Jason, and why do programs so often exchange data in it? Give an example.
wordings:
  - prompt:
      ja: プログラム同士のやり取りには、よく JSON が使われます。それがどんなもので、なぜ選ばれるのかを、例を挙げて説明してください。
      en: Programs often talk to each other in JSON. Explain, with an example, what it is and why it is chosen.
    spoken:
      ja: プログラム同士のやり取りには、よくジェイソンが使われます。それがどんなもので、なぜ選ばれるのかを、例を挙げて説明してください。
      en: Programs often talk to each other in Jason. Explain, with an example, what it is and why it is chosen.
  - prompt:
      ja: JSON を初めて見る人に、例を使って説明してください。データの受け渡しに向いているのは、なぜですか。
      en: Explain JSON, with an example, to someone who has never seen it. Why does it suit passing data between programs?
    spoken:
      ja: ジェイソンを初めて見る人に、例を使って説明してください。データの受け渡しに向いているのは、なぜですか。
      en: Explain Jason, with an example, to someone who has never seen it. Why does it suit passing data between programs?

answer:
  ja: 'JSON は、データをキーと値の組で表すテキスト形式です。たとえば `{"city": "Osaka", "temp": 18}` のように書きます。ただの文字なので人が見ても読みやすく、しかも、ほぼすべてのプログラミング言語で扱えます。そのため、Web API の通信や設定ファイル、MCP のメッセージなどに使われています。'
  en: 'JSON is a text format that writes data as keys and values, for example `{"city": "Osaka", "temp": 18}`. It is plain text, so people can read it, and nearly every programming language can handle it. That is why it is used for web APIs, configuration files and MCP messages.'

points:
  - id: format
    text:
      ja: JSON はデータをテキストで表す形式である。
      en: JSON is a format for writing data as text.
    also:
      - ja: JSON はデータをキーと値の組で表す。
        en: JSON represents data as keys and values.
    probe:
      ja: JSON では、データをどんな形で書きますか。
      en: How is data laid out in JSON?
  - id: example
    text:
      ja: JSON には、API の応答や名前と値の組などの例がある。
      en: An example of JSON is an API reply or a record of named values.
    probe:
      ja: 実際の書き方か、使われている場面を1つ挙げてください。
      en: Give one sample of JSON, or one place where it is used.
  - id: readable
    text:
      ja: JSON は人間が読みやすい。
      en: People can read JSON easily.
    essential: false
    probe:
      ja: 中身を確かめたい開発者にとって、JSON はどこが便利ですか。
      en: What makes JSON convenient for a developer who is checking the data?
  - id: languages
    text:
      ja: JSON は多くのプログラミング言語で扱える。
      en: Nearly every programming language can handle JSON.
    also:
      - ja: JSON は単純で軽く、プログラムで処理しやすい。
        en: JSON is simple and light for programs to process.
    probe:
      ja: 作りの違うプログラムどうしでも JSON が通じるのは、なぜですか。
      en: Why does JSON work between programs that are built quite differently?

misconceptions:
  - claim:
      ja: JSON はプログラミング言語である。
      en: JSON is a programming language.
    correction:
      ja: JSON はデータの書き方の決まりです。計算や条件分岐はできません。
      en: JSON is a way to write data. It cannot calculate or make decisions.
    contradicts: format
  - claim:
      ja: JSON は JavaScript でしか使えない。
      en: JSON works only in JavaScript.
    correction:
      ja: 名前の由来は JavaScript ですが、Python をはじめ、ほとんどの言語で読み書きできます。
      en: The name comes from JavaScript, but Python and almost every other language read and write it.
    contradicts: languages
  - claim:
      ja: JSON は圧縮されたバイナリ形式である。
      en: JSON is a compressed binary format.
    correction:
      ja: JSON はただのテキストで、エディターで開いてそのまま読めます。
      en: JSON is plain text, which you can open and read in any editor.
    contradicts: format
  - claim:
      ja: JSON はデータを暗号化して守る。
      en: JSON protects data by encrypting it.
    correction:
      ja: JSON に暗号化の機能はありません。通信を守るのは HTTPS などの役目です。
      en: JSON encrypts nothing. Protecting traffic is the job of something like HTTPS.
    contradicts: format
  - claim:
      ja: JSON はデータベースや通信用のソフトである。
      en: JSON is a database or a program that sends data.
    correction:
      ja: JSON はデータの書き方にすぎません。保存や送信は、別のしくみが行います。
      en: JSON is only a way of writing data. Something else stores it or sends it.
    contradicts: format
  - claim:
      ja: JSON はデータをタグで囲んで書く。
      en: JSON wraps data in tags.
    correction:
      ja: タグで囲むのは XML や HTML です。JSON は、波かっこの中にキーと値を並べます。
      en: Tags belong to XML and HTML. JSON lists keys and values inside braces.
    contradicts: format

explanation:
  ja: |
    **JSON** は、データを文字で書き表すための共通の書式です。項目名（**キー**）と中身（**値**）を組にして並べます。

    ```json
    {"city": "Osaka", "temp": 18, "rain": false, "days": ["Mon", "Tue"]}
    ```

    値にできるのは、文字列、数値、`true` と `false`、`null`、`[ ]` で囲む配列、`{ }` で囲むオブジェクトです。

    ただの文字なので、人が目で確かめられます。どの言語にも読み書きの機能があるため、Python のサーバーと JavaScript のクライアントでも話が通じます。

    文法は厳格です。キーと文字列は必ず `"` で囲み、項目の間には `,` を置き、最後の項目のあとには置きません。1文字でも違うと、全体が構文エラーになります。
  en: |
    **JSON** is a common way to write data as text. It pairs each label (a **key**) with its contents (a **value**).

    ```json
    {"city": "Osaka", "temp": 18, "rain": false, "days": ["Mon", "Tue"]}
    ```

    A value is a string, a number, `true` or `false`, `null`, a list in `[ ]`, or another object in `{ }`.

    Being plain text, it can be checked by eye. Nearly every language reads and writes it, so a Python server and a JavaScript client understand each other.

    The grammar is strict: double quotes around keys and strings, a comma between items and none after the last. One wrong character makes the whole document a syntax error.

follow_ups:
  - prompt:
      ja: 引用符やカンマが1か所だけ抜けた JSON を読み込むと、どうなりますか。
      en: What happens when one quote or comma is missing?
    spoken:
      ja: 引用符やカンマが一か所だけ抜けたジェイソンを読み込むと、どうなりますか。
    wordings:
      - prompt:
          ja: JSON のファイルで、カンマを1つ書き忘れました。プログラムがそれを読むと、何が起きますか。
          en: You left one comma out of a JSON file. What happens when a program reads it?
        spoken:
          ja: ジェイソンのファイルで、カンマを1つ書き忘れました。プログラムがそれを読むと、何が起きますか。
          en: You left one comma out of a Jason file. What happens when a program reads it?
      - prompt:
          ja: 閉じる引用符が1つ足りない JSON を渡されたプログラムは、どうなるでしょうか。
          en: A program is given JSON that lacks one closing quote. What is the result?
        spoken:
          ja: 閉じる引用符が1つ足りないジェイソンを渡されたプログラムは、どうなるでしょうか。
          en: A program is given Jason that lacks one closing quote. What is the result?
    answer:
      ja: JSON として正しくないので、構文エラーになって読み込みに失敗します。その部分だけでなく、データ全体が読めません。エラーに出る行や位置を手がかりに直します。
      en: The text is no longer valid JSON, so parsing fails with a syntax error. None of the document loads, not just that part. I use the position in the error message to find the slip.
    points:
      - id: fails
        text:
          ja: JSON の読み込みがエラーで失敗する。
          en: Parsing the JSON fails with an error.
        probe:
          ja: その JSON を受け取ったプログラムは、どう反応しますか。
          en: How does a program react when it is given that JSON?
      - id: whole
        text:
          ja: 1か所の誤りでデータ全体が読めなくなる。
          en: One slip makes the whole document unreadable.
        essential: false
        probe:
          ja: 正しく書けている部分は、どうなりますか。
          en: What happens to the parts that are written correctly?
    misconceptions:
      - claim:
          ja: 小さな書き間違いは自動で直されて、そのまま読み込める。
          en: The parser repairs small slips and loads the data anyway.
        correction:
          ja: 標準の JSON パーサーは推測で直しません。1文字の誤りでもエラーになります。
          en: A standard JSON parser does not guess. One wrong character is an error.
        contradicts: fails
      - claim:
          ja: 誤りのある部分だけ飛ばして、残りは読み込める。
          en: Only the faulty part is skipped, and the rest loads.
        correction:
          ja: 1か所でも文法が違うと、全体が構文エラーになります。一部だけ読み込まれることはありません。
          en: One slip makes the whole document a syntax error. No part of it is loaded.
        contradicts: fails
      - claim:
          ja: エラーにはならず、その値が空になる。
          en: There is no error, and the value just comes out empty.
        correction:
          ja: パーサーは値を補わず、その場で構文エラーを出して止まります。
          en: The parser fills in nothing. It stops there with a syntax error.
        contradicts: fails
