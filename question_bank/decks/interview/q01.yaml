id: q01
topic: commands
title:
  ja: Node.js プロジェクトの始め方
  en: Starting a Node.js project

prompt:
  ja: Node.js のプロジェクトを一から始めます。パッケージを追加してプログラムを動かすまで、ターミナルで何を打ちますか。順を追って話してください。
  en: You are starting a Node.js project from nothing. What do you type in the terminal, step by step, to add a package and run your program?
spoken:
  ja: ノードジェイエスのプロジェクトを一から始めます。パッケージを追加してプログラムを動かすまで、ターミナルで何を打ちますか。順を追って話してください。
  en: You are starting a Node J S project from nothing. What do you type in the terminal, step by step, to add a package and run your program?
wordings:
  - prompt:
      ja: 空のフォルダーから Node.js のプログラムを動かすところまで、使うコマンドを順に教えてください。途中でパッケージも1つ入れます。
      en: Starting from an empty folder, take me through the commands that get a Node.js program running, with one package installed on the way.
    spoken:
      ja: 空のフォルダーからノードジェイエスのプログラムを動かすところまで、使うコマンドを順に教えてください。途中でパッケージも1つ入れます。
      en: Starting from an empty folder, take me through the commands that get a Node J S program running, with one package installed on the way.
  - prompt:
      ja: Node.js が初めての同僚に、プロジェクトの準備、パッケージの導入、実行までを教えます。どのコマンドを、どの順に打ってもらいますか。
      en: A colleague is new to Node.js. Which commands do you have them type, in order, to set up a project, add a package and run it?
    spoken:
      ja: ノードジェイエスが初めての同僚に、プロジェクトの準備、パッケージの導入、実行までを教えます。どのコマンドを、どの順に打ってもらいますか。
      en: A colleague is new to Node J S. Which commands do you have them type, in order, to set up a project, add a package and run it?

answer:
  ja: まず `mkdir my-app` で作業用のフォルダーを作り、`cd my-app` でその中に移動します。次に `npm init -y` でプロジェクトを初期化すると、package.json が作られます。続いて `npm install zod` のようにパッケージを追加すると、本体が node_modules にダウンロードされ、バージョンが package-lock.json に記録されます。最後に index.js にコードを書いて、`node index.js` で実行します。
  en: First I make a folder with `mkdir my-app` and move into it with `cd my-app`. Then I initialise the project with `npm init -y`, which creates package.json. Next I add a package with, say, `npm install zod`, which downloads it into node_modules and records its version in package-lock.json. Finally I write my code in index.js and run it with `node index.js`.

points:
  - id: folder
    text:
      ja: プロジェクト用のフォルダーを作る。
      en: You make a folder for the project.
    essential: false
    probe:
      ja: いちばん最初に、作業する場所はどう用意しますか。
      en: Before anything else, how do you prepare a place to work?
  - id: init
    text:
      ja: npm init でプロジェクトを初期化する。
      en: You initialise the project with npm init.
    literals: [npm init, npm create, yarn init, pnpm init, bun init, npm の init, イニット, npm in it]
    probe:
      ja: 空のフォルダーを Node.js のプロジェクトにするコマンドは何ですか。
      en: Which command turns an empty folder into a Node.js project?
  - id: install
    text:
      ja: npm install でパッケージを追加する。
      en: You add a package with npm install.
    literals: [npm install, npm i, npm add, yarn add, pnpm add, bun add, npm インストール, npm でインストール, npm アイ, ヤーンアド]
    probe:
      ja: 使いたいパッケージを手に入れるコマンドは何ですか。
      en: Which command gets you a package that you want?
  - id: run
    text:
      ja: node コマンドでプログラムを実行する。
      en: You run your program with the node command.
    also:
      - ja: npm start など、登録したスクリプトで実行する。
        en: You run it through a saved script, such as npm start.
    literals: [node, ノード, npm start, npm run, npm スタート, npm ラン, yarn start, yarn dev, pnpm dev, bun run, tsx]
    probe:
      ja: 自分のコードを動かすときは、何と打ちますか。
      en: What do you type to start your own code?
  - id: lock
    text:
      ja: バージョンは package-lock.json に記録される。
      en: Versions are recorded in package-lock.json.
    essential: false
    literals: [package-lock, lock file, ロックファイル, lock ファイル, yarn.lock, pnpm-lock]
    probe:
      ja: 実際に入ったバージョンは、どのファイルに残りますか。
      en: Which file records the exact versions installed?

misconceptions:
  - claim:
      ja: npm install はプログラムを実行するコマンドである。
      en: npm install runs the program.
    correction:
      ja: '`npm install` はパッケージを取ってくるコマンドです。自分のプログラムは `node index.js` で動かします。'
      en: '`npm install` fetches packages. You start your own program with `node index.js`.'
    contradicts: run
  - claim:
      ja: node_modules は自分で書いたコードを置く場所である。
      en: node_modules is where your own source code goes.
    correction:
      ja: node_modules は、ダウンロードしたパッケージを npm が置く場所です。入れ直すと消えるので、自分のコードはその外に書きます。
      en: npm keeps downloaded packages in node_modules. A reinstall can wipe it, so your own code lives outside it.
    contradicts: install
  - claim:
      ja: プロジェクトは node init や node new で作る。
      en: You start a project with node init or node new.
    correction:
      ja: プロジェクトを始めるコマンドは `npm init` です。`node` に、プロジェクトを作る機能はありません。
      en: The command that starts a project is `npm init`. `node` has no command for making one.
    contradicts: init
  - claim:
      ja: パッケージは npm init で入れる。
      en: npm init is what installs packages.
    correction:
      ja: '`npm init` は package.json を作るだけです。パッケージは `npm install` で入れます。'
      en: '`npm init` only writes package.json. Packages are added with `npm install`.'
    contradicts: install
  - claim:
      ja: パッケージはコードに書けば自動で入る。
      en: Packages install themselves once the code imports them.
    correction:
      ja: '`import` は、すでに入っているパッケージを読み込むだけです。先に `npm install` が必要です。'
      en: '`import` only loads a package that is already there. You run `npm install` first.'
    contradicts: install
  - claim:
      ja: 動かす前に、実行ファイルへのコンパイルが必要だ。
      en: You must compile the program into an executable to run it.
    correction:
      ja: JavaScript のファイルは、`node index.js` でそのまま動きます。
      en: A JavaScript file runs as it is, with `node index.js`.
    contradicts: run

explanation:
  ja: |
    **Node.js** は JavaScript をパソコン上で動かすソフトで、**npm** はほかの人が作った部品（パッケージ）を取ってくる道具です。流れは「場所を作る、設定を作る、部品を入れる、動かす」の4段階です。

    ```sh
    mkdir my-app      # フォルダーを作る
    cd my-app         # その中に移動する
    npm init -y       # package.json を作る
    npm install zod   # パッケージを入れる
    node index.js     # 自分で書いた index.js を動かす
    ```

    - **package.json** は、必要なパッケージを書いた買い物リストです。
    - **package-lock.json** は、実際に入ったバージョンの控えです。
    - **node_modules** は、届いたパッケージの置き場です。上の2つから作り直せるので、Git には入れません。

    `import` の行でエラーになったら、package.json の `"type"` を `"module"` にするか、拡張子を `.mjs` にします。
  en: |
    **Node.js** runs JavaScript on your computer, and **npm** fetches parts that other people wrote, called packages. There are four steps: make a place, describe the project, add the parts, run it.

    ```sh
    mkdir my-app      # make a folder
    cd my-app         # move into it
    npm init -y       # create package.json
    npm install zod   # add a package
    node index.js     # run the index.js that you wrote
    ```

    - **package.json** is the shopping list of packages that the project needs.
    - **package-lock.json** is the receipt, with the exact versions installed.
    - **node_modules** holds the packages themselves. It can be rebuilt from those two files, so it stays out of Git.

    If an `import` line fails, set `"type"` to `"module"` in package.json, or name the file `.mjs`.

follow_ups:
  - prompt:
      ja: node_modules を Git で管理しないのは、どうしてでしょうか。
      en: Why do you keep node_modules out of Git?
    spoken:
      ja: ノードモジュールズをギットで管理しないのは、どうしてでしょうか。
      en: Why do you keep node modules out of Git?
    wordings:
      - prompt:
          ja: node_modules フォルダーは、ふつうリポジトリに含めません。なぜ含めなくてよいのですか。
          en: The node_modules folder is usually left out of a repository. Why can it be left out?
        spoken:
          ja: ノードモジュールズフォルダーは、ふつうリポジトリに含めません。なぜ含めなくてよいのですか。
          en: The node modules folder is usually left out of a repository. Why can it be left out?
      - prompt:
          ja: 同僚が node_modules をコミットしようとしています。やめたほうがよい理由を説明してください。
          en: A colleague is about to commit node_modules. Explain why they should not.
        spoken:
          ja: 同僚がノードモジュールズをコミットしようとしています。やめたほうがよい理由を説明してください。
          en: A colleague is about to commit node modules. Explain why they should not.
    answer:
      ja: package.json と package-lock.json があれば、`npm install` でいつでも作り直せるからです。それに、ファイルが多くて容量が大きく、OS によって中身が変わる部分もあります。
      en: Because `npm install` can rebuild it at any time from package.json and the lock file. It is also very large, and parts of it differ from one operating system to another.
    points:
      - id: rebuild
        text:
          ja: node_modules はあとから入れ直せる。
          en: node_modules can be reinstalled at any time.
        also:
          - ja: node_modules は大きすぎて Git の管理に向かない。
            en: node_modules is too large to keep in Git.
        probe:
          ja: リポジトリを受け取った人は、パッケージをどうやってそろえますか。
          en: How does someone who clones the repository get the packages?
      - id: bulky
        text:
          ja: node_modules は容量が大きい。
          en: node_modules is very large.
        essential: false
        probe:
          ja: node_modules をコミットすると、リポジトリはどうなりますか。
          en: What would committing node_modules do to the repository?
      - id: platform
        text:
          ja: node_modules の中身は環境によって違う。
          en: What is in node_modules differs between machines.
        essential: false
        probe:
          ja: node_modules を別のパソコンにコピーすると、動かないことがあるのはなぜですか。
          en: Why might a copied node_modules fail on another computer?
    misconceptions:
      - claim:
          ja: node_modules を除くのは、秘密の情報が入っているからだ。
          en: node_modules is left out because it holds secrets.
        correction:
          ja: 中身はダウンロードしたパッケージです。除くのは、作り直せるうえに大きいからです。
          en: It holds downloaded packages. It is left out because it is large and can be rebuilt.
        contradicts: rebuild
      - claim:
          ja: Git はしくみ上、node_modules を扱えない。
          en: Git is technically unable to track node_modules.
        correction:
          ja: Git には入れられます。作り直せるので、自分で .gitignore に書いて除きます。
          en: Git can track it. You leave it out yourself, with .gitignore, because it can be rebuilt.
        contradicts: rebuild
      - claim:
          ja: node_modules は実行に不要な一時ファイルである。
          en: node_modules is temporary data that the program does not need.
        correction:
          ja: node_modules は実行に必要です。Git に入れない代わりに、各自が `npm install` で入れ直します。
          en: The program needs it to run. Each person rebuilds it with `npm install` instead of getting it from Git.
        contradicts: rebuild
