id: node-project
kind: shell
order: 20
language: node
title: {ja: Node.js のプロジェクトを始める, en: Start a Node.js project}
summary:
  ja: フォルダーを作り、パッケージを入れて、プログラムを動かすまでを通して打ちます。
  en: Make a folder, add a package and run a program.
questions: [q01]
help: outline
steps:
  - id: init
    title: {ja: プロジェクトを作る, en: Make the project}
    task:
      ja: フォルダー `my-app` を作り、その中を Node.js のプロジェクトにしてください。
      en: Make a folder `my-app`, and start a Node.js project in it.
    outline:
      ja: "`mkdir` で作り、`cd` で中に入ってから、`npm init` を実行します。"
      en: Make it with `mkdir`, go in with `cd`, and run `npm init`.
    walkthrough:
      ja: "`npm` は、いまいるフォルダーに対して働きます。どこにいるかは `pwd` で分かります。`-y` は、質問にすべて既定の値で答えます。"
      en: "`npm` works on the folder that you are in, which `pwd` shows. `-y` takes the default answer to every question."
    solution:
      run: |
        mkdir my-app
        cd my-app
        npm init -y
    checks:
      - says: {ja: "`my-app/package.json` がある。", en: "`my-app/package.json` exists."}
        file: my-app/package.json
        matches: ['"name"']
        advice: {ja: 先に `cd my-app` で中に入りましたか。, en: "Did you go in first, with `cd my-app`?"}
  - id: install
    title: {ja: パッケージを入れる, en: Add a package}
    task:
      ja: このプロジェクトに `zod` を追加してください。
      en: Add `zod` to the project.
    outline:
      ja: "`npm install` のあとに名前を書きます。終わったら `package.json` の変化を見てみましょう。"
      en: Put its name after `npm install`. Then see what changed in `package.json`.
    walkthrough:
      ja: 本体は `node_modules` に入り、名前が `package.json` に、正確なバージョンが `package-lock.json` に記録されます。
      en: The package goes in `node_modules`, its name in `package.json`, and its exact version in `package-lock.json`.
    solution:
      run: npm install zod
    checks:
      - says: {ja: "`zod` がインストールされている。", en: "`zod` is installed."}
        installed: npm
        packages: [zod]
      - says: {ja: "`my-app/package.json` に記録されている。", en: It is recorded in `my-app/package.json`.}
        file: my-app/package.json
        matches: ['"zod"\s*:']
  - id: run
    title: {ja: プログラムを動かす, en: Run a program}
    task:
      ja: |
        次の内容で `my-app/index.js` を作り、`npm start` で動くようにしてください。

        ```
        import { z } from "zod";
        console.log(z.string().parse("hello"));
        ```
      en: |
        Make `my-app/index.js` with these lines, and have `npm start` run it.

        ```
        import { z } from "zod";
        console.log(z.string().parse("hello"));
        ```
    outline:
      ja: "`package.json` の `scripts` に `start` を加えます。`import` を使うには、`type` を `module` にします。"
      en: Add `start` to the `scripts` of `package.json`. For `import` to work, its `type` must be `module`.
    walkthrough:
      ja: "`Cannot use import statement outside a module` は、`type` が `module` でないときのエラーです。`npm pkg set` の代わりに、エディターで `package.json` を書き換えてもかまいません。"
      en: "`Cannot use import statement outside a module` means that `type` is not `module`. You may edit `package.json` in place of using `npm pkg set`."
    solution:
      files:
        my-app/index.js: |
          import { z } from "zod";
          console.log(z.string().parse("hello"));
      run: |
        npm pkg set type=module
        npm pkg set scripts.start="node index.js"
        npm start
    checks:
      - says: {ja: "`my-app/index.js` がある。", en: "`my-app/index.js` exists."}
        file: my-app/index.js
      - says: {ja: 別の場所でも、`npm install` と `npm start` で `index.js` が動く。, en: "Elsewhere too, `npm install` and `npm start` run `index.js`."}
        runtime: workbench
        run: cd my-app && printf '\nconsole.log("%s");\n' "$WORD" >> index.js && npm install --silent && npm start
        prints: [hello, "{{ WORD }}"]
