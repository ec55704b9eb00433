# The words of `viva doctor`. Under ok, note and broken are the results of that state.
states:
  ok: {ja: "[正常]", en: "[ ok ]"}
  note: {ja: "[情報]", en: "[note]"}
  broken: {ja: "[異常]", en: "[FAIL]"}

parts:
  settings: {ja: 設定, en: Settings}
  python: {ja: Python, en: Python}
  database: {ja: データベース, en: Database}
  cache: {ja: キャッシュ, en: Cache}
  questions: {ja: 問題集, en: Question bank}
  page-files: {ja: 画面のファイル, en: Page files}
  sandbox: {ja: サンドボックス, en: Sandbox}
  node: {ja: Node.js, en: Node.js}
  runtime-python: {ja: 実行環境 python, en: Runtime python}
  runtime-python-v1: {ja: 実行環境 python-v1, en: Runtime python-v1}
  runtime-node: {ja: 実行環境 node, en: Runtime node}
  programs: {ja: ターミナルのコマンド, en: Terminal programs}
  kit: {ja: ターミナルのパッケージ, en: Terminal packages}
  audio: {ja: 録音の読み込み, en: Audio}
  speech: {ja: 文字起こし, en: Speech model}
  grading: {ja: 自動採点, en: Grading model}
  language-model: {ja: 言語モデル, en: Language model}

summary:
  ok:
    ja: すべて正常です。
    en: Everything works.
  note:
    ja: 異常はありません。[情報] の項目もご確認ください。
    en: Nothing is broken. See the notes above.
  broken:
    ja: "{count} 件の異常があります。[異常] の案内に従ってから、もう一度実行してください。"
    en: "Broken parts: {count}. Follow each [FAIL] line, then run this again."

ok:
  python:
    ja: "{version}、{ssl}（{path}）"
    en: "{version} with {ssl} ({path})"
  database:
    ja: "SQLite {version} で開けました。破損はありません（{folder}）"
    en: "opened with SQLite {version}, and found intact ({folder})"
  postgres:
    ja: "PostgreSQL {version} に接続できました"
    en: "connected to PostgreSQL {version}"
  cache:
    ja: "書き込めます。空き容量は {free:.0f} GB です（{folder}）"
    en: "writable, with {free:.0f} GB free ({folder})"
  questions:
    ja: "質問 {questions} 問、課題 {tasks} 件、用語 {terms} 語を読み込めました"
    en: "read {questions} questions, {tasks} tasks and {terms} terms"
  page-files:
    ja: テンプレートとライブラリがそろっています
    en: the templates and browser libraries are in place
  sandbox:
    ja: bubblewrap で起動できました
    en: started with bubblewrap
  node:
    ja: "{version}（{path}）"
    en: "{version} ({path})"
  runtime:
    ja: "見本のサーバーの動作を {seconds:.1f} 秒で確認できました"
    en: "proved a sample server in {seconds:.1f} s"
  programs:
    ja: "{names} があります"
    en: "found {names}"
  kit:
    ja: "取得済みです（{folder}）"
    en: "downloaded ({folder})"
  audio:
    ja: 見本の録音を読み込み、再生用に変換できました
    en: decoded a sample recording and converted it for playback
  speech:
    ja: "見本の音声を「{heard}」と聞き取りました（{model}）"
    en: 'heard the sample as "{heard}" ({model})'
  grading:
    ja: "正しい回答と誤った回答を見分けられました（{model}）"
    en: "told a right answer from a wrong one ({model})"
  no-language-model:
    ja: "設定されていないため、回答はどこにも送られません"
    en: "none is set up, so answers are sent nowhere"
  language-model:
    ja: "{model}（{host}）で見本の回答を採点できました。費用は約 ${cost:.3f} です"
    en: "{model} at {host} marked a sample answer, for about ${cost:.3f}"

note:
  cache:
    ja: "{folder} の空き容量が {free:.1f} GB しかありません。モデルのダウンロードには約 {roomy} GB 必要です。空きを増やすか、VIVA_CACHE_DIR で別の場所を指定してください。"
    en: "{folder} has only {free:.1f} GB free, and downloading the models takes about {roomy} GB. Free some space, or name another folder in VIVA_CACHE_DIR."
  programs:
    ja: "{names} がないため、ターミナルの練習で使えません。Debian や Ubuntu では `sudo apt install {names}` でインストールできます。"
    en: "the workbench's terminal will lack {names}. On Debian or Ubuntu, run `sudo apt install {names}`."
  kit:
    ja: 未取得の場合は、初めて使うときにダウンロードします。今すぐ確かめるには、--download を付けて実行してください。
    en: fetched on first use if not here yet. To make sure now, run this with --download.
  unconfined:
    ja: --no-sandbox（VIVA_NO_SANDBOX）が指定されているため、自分のコードは隔離せずに実行します。
    en: turned off by --no-sandbox or VIVA_NO_SANDBOX, so your own code runs unconfined.
  needs-sandbox:
    ja: サンドボックスが使えないため、試していません。
    en: not tried, since there is no sandbox.
  no-model:
    ja: "{model} は、初めて使うときにダウンロードします。今すぐ取得するには、--download を付けて実行してください。"
    en: "{model} downloads on first use. To fetch it now, run this with --download."
  language-model-unset:
    ja: "使われていません。Claude を使うには VIVA_ANTHROPIC_API_KEY を、手元のモデルを使うには VIVA_ANTHROPIC_BASE_URL と VIVA_CLAUDE_MODEL の両方を設定してください。"
    en: "not in use. Set VIVA_ANTHROPIC_API_KEY for Claude, or both VIVA_ANTHROPIC_BASE_URL and VIVA_CLAUDE_MODEL for a model of your own."
  language-model-untried:
    ja: "{model}（{host}）で採点する設定です。見本の回答を 1 件送って確かめるには、--claude を付けて実行してください。"
    en: "{model} at {host} is set to mark. To try it with one sample answer, run this with --claude."

broken:
  setting:
    ja: "環境変数 {name} の値が正しくありません。値を直すか、`unset {name}` で取り消してください。"
    en: "{name} has a wrong value. Correct it, or run `unset {name}`."
  installation:
    ja: インストールが壊れているようです。Viva のフォルダーにある .venv を削除して、`scripts/run` を実行してください。pip で入れた場合は、インストールし直してください。
    en: the installation seems damaged. Delete .venv in Viva's folder and run `scripts/run`, or reinstall Viva if you used pip.
  page-files:
    ja: 次のファイルが見つからないか、空になっています。Viva のフォルダーにある static/vendor を削除して、`scripts/run` を実行してください。直らない場合は、Viva を入れ直してください。
    en: these files are missing or empty. Delete static/vendor in Viva's folder and run `scripts/run`, or reinstall Viva.
  data-folder:
    ja: "{folder} を使えません。書き込み権限と空き容量を確認するか、--data-dir（VIVA_DATA_DIR）で別の場所を指定してください。"
    en: "{folder} cannot be used. Check its permissions and free space, or name another folder with --data-dir or VIVA_DATA_DIR."
  damaged-database:
    ja: "{folder} のデータベースが壊れています。Viva を終了し、フォルダーを別の場所にコピーしてから、バックアップで置き換えてください。フォルダーの名前を変えると、新しいデータベースで始められます。"
    en: "the database in {folder} is damaged. Stop Viva, keep a copy of the folder, and restore a backup. Or rename the folder to start afresh."
  newer-database:
    ja: このデータベースは、これより新しい Viva で作られています。Viva を更新してください。
    en: the database was written by a newer Viva. Update Viva.
  postgres:
    ja: PostgreSQL を使えません。起動しているか、VIVA_DATABASE_URL が正しいかを確認してください。
    en: PostgreSQL cannot be used. Check that it is running, and that VIVA_DATABASE_URL is right.
  cache:
    ja: "{folder} に書き込めません。書き込み権限と空き容量を確認するか、VIVA_CACHE_DIR で別の場所を指定してください。"
    en: "{folder} cannot be written. Check its permissions and free space, or name another folder in VIVA_CACHE_DIR."
  questions:
    ja: 問題集のファイルに誤りがあります。次の箇所を直してください。
    en: its files have mistakes. Correct these places.
  runtime:
    ja: "見本のサーバーが正しく動きませんでした。{folder} を削除すると、次回に作り直します。"
    en: "a sound sample server was not proved. Delete {folder}, and it will be prepared anew."
  model:
    ja: "モデルを読み込めません。インターネット接続と {setting} の値を確認してください。Hugging Face に接続できない環境では、HF_ENDPOINT でミラーを指定するか、モデルのファイルを入れたフォルダーを {setting} で指定できます。ファイルが壊れている場合は、{folder} を削除すると取得し直します。録音と自己採点は、このままでも使えます。"
    en: "the model cannot be loaded. Check the connection and {setting}, which can also name a folder that holds the model. If its files are damaged, delete {folder} to fetch them anew. Recording and self-marking work without it."
  poor-model:
    ja: "{model} は、簡単な見本で正しい結果を出せませんでした。{setting} で別のモデルを指定するか、指定を取り消してください。"
    en: "{model} got a simple sample wrong. Name another model in {setting}, or unset it."
  # One for each reason why a language model gives no mark.
  bad_key:
    ja: "{host} が API キーを受け付けませんでした。VIVA_ANTHROPIC_API_KEY の値と、キーの有効期限や権限を確認してください。"
    en: "{host} did not accept the API key. Check VIVA_ANTHROPIC_API_KEY, and the key's expiry and permissions."
  no_credit:
    ja: "API のクレジットが不足しているか、支払いに問題があります。Claude Console の Billing を確認してください。"
    en: "the API account has no credit left, or a problem with its payment. See Billing in the Claude Console."
  spend_limit:
    ja: "API の利用額が、アカウント側の上限に達しています。Claude Console で上限を引き上げるか、翌月までお待ちください。"
    en: "the API account has reached its spend limit. Raise it in the Claude Console, or wait for the next month."
  cap_reached:
    ja: "1 件の採点で 1 日の上限額を超えるおそれがあるため、送信しませんでした。VIVA_CLAUDE_DAILY_CAP_USD を引き上げてください。"
    en: "nothing was sent, since one answer could cost more than the daily cap. Raise VIVA_CLAUDE_DAILY_CAP_USD."
  unknown_model:
    ja: "{host} に {model} が見つかりません。VIVA_CLAUDE_MODEL を確認してください。VIVA_ANTHROPIC_BASE_URL を設定する場合、末尾の /v1 は不要です。"
    en: "{host} does not have {model}. Check VIVA_CLAUDE_MODEL, and that any VIVA_ANTHROPIC_BASE_URL does not end in /v1."
  too_large:
    ja: "{model} には、リクエストが長すぎます。サーバーのコンテキスト長を 8192 トークン以上にしてください。"
    en: "the request is too long for {model}. Give its server a context of 8192 tokens or more."
  bad_request:
    ja: "{host} がリクエストを受け付けませんでした。次の説明を確認し、必要なら VIVA_CLAUDE_MODEL で別のモデルを指定してください。"
    en: "{host} rejected the request, for the reason below. Another model in VIVA_CLAUDE_MODEL may accept it."
  rate_limit:
    ja: "{host} が利用を一時的に制限しています。1 分ほど待ってから、もう一度お試しください。"
    en: "{host} is limiting requests. Try again in a minute."
  overloaded:
    ja: "{host} が混み合っているか、障害が起きています。しばらくしてから、もう一度お試しください。"
    en: "{host} is overloaded or has a fault. Try again later."
  timeout:
    ja: "{model} から時間内に返事がありませんでした。もう一度試すか、VIVA_CLAUDE_MODEL でより速いモデルを指定してください。"
    en: "{model} did not reply in time. Try again, or name a faster model in VIVA_CLAUDE_MODEL."
  unavailable:
    ja: "{host} に接続できません。ネットワークを確認してください。手元のモデルの場合は、サーバーが起動しているか、VIVA_ANTHROPIC_BASE_URL が http://127.0.0.1:8080 のような形かを確認してください。"
    en: "{host} could not be reached. Check the connection. For a model of your own, check that its server is running, and that VIVA_ANTHROPIC_BASE_URL is like http://127.0.0.1:8080."
  malformed:
    ja: "{host} から返事はありましたが、採点結果として読み取れませんでした。小さなモデルでは、指定の形式で答えられないことがあります。VIVA_CLAUDE_MODEL で別のモデルをお試しください。"
    en: "{host} replied, but not with marks. A small model may be unable to keep to the format. Try another in VIVA_CLAUDE_MODEL."
  refusal:
    ja: "{model} が見本の採点を断りました。もう一度試すか、VIVA_CLAUDE_MODEL で別のモデルを指定してください。"
    en: "{model} declined to mark the sample. Try again, or name another model in VIVA_CLAUDE_MODEL."
