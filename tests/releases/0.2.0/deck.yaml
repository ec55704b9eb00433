id: shell
title:
  ja: シェルの基本
  en: Shell basics
topics:
- id: files
  title:
    ja: ファイル
    en: Files
questions:
- prompt:
    ja: pwd は何をしますか。
    en: What does pwd do?
  answer:
    ja: 今いるフォルダーのパスを表示します。
    en: It prints the path of the current folder.
  points:
  - id: folder
    text:
      ja: pwd は今いるフォルダーを表示する。
      en: pwd prints the current folder.
    probe:
      ja: 入力すると何が表示されますか。
      en: What do you see after typing it?
  misconceptions:
  - claim:
      ja: pwd はパスワードを変える。
      en: pwd changes your password.
    correction:
      ja: それは passwd です。
      en: That is passwd.
    contradicts: folder
  id: pwd
  topic: files
  title:
    ja: 今いる場所
    en: Where am I
