// Runs static/js/drafts/store.js as several tabs on several devices, for test_no_lost_text.py.
// Each line of stdin is a command. Each line of stdout is the state after it, with the requests that the tabs have made.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const source = readFileSync(new URL("../../static/js/drafts/store.js", import.meta.url), "utf8");
const { Draft, LocalCopies } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

let devices, tabs, requests, unanswered;
let clock = 0;
Date.now = () => ++clock;
const quietly = (promise) => promise.catch((error) => error.lasting ?? Promise.reject(error));

function request(tab, { url, text, replaces }) {
  return new Promise((resolve, reject) => {
    requests.push({ id: unanswered.push({ tab, resolve, reject }) - 1, user: tab.user, url, text, replaces });
  });
}

const commands = {
  reset() {
    [devices, tabs, unanswered] = [{}, {}, []];
  },
  open({ name, device, user, url, saved }) {
    const tab = (tabs[name] = { user });
    tab.copies = new LocalCopies((devices[device] ??= new Storage()), user, (copy) => request(tab, copy));
    if (url) tab.draft = new Draft(tab.copies, { name: url, url }, saved);
  },
  close({ name, crashes }) {
    if (!crashes && tabs[name].draft) quietly(tabs[name].draft.saveAtOnce());
    tabs[name].isClosed = true;
    delete tabs[name];
  },
  edit: ({ name, text }) => tabs[name].draft.edit(text),
  choose: ({ name, choice }) => tabs[name].draft.choose(choice),
  flush: ({ name }) => quietly(tabs[name].copies.flush()),
  submit({ name, url }) {
    const tab = tabs[name];
    quietly(tab.draft.submit((copy) => request(tab, { ...copy, url })));
  },
  reply({ id, status, savedText }) {
    const { tab, resolve, reject } = unanswered[id];
    if (tab.isClosed) return;
    if (status && status < 400) resolve({ status });
    else reject({ message: "refused", lasting: status >= 400, savedText });
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { command, ...details } = JSON.parse(line);
  requests = [];
  commands[command](details);
  await new Promise(setImmediate);
  const fields = Object.entries(tabs).filter(([, tab]) => tab.draft);
  console.log(
    JSON.stringify({
      requests,
      fields: Object.fromEntries(fields.map(([name, { draft }]) => [name, { text: draft.text, rivals: draft.rivals }])),
      copies: Object.values(devices).flatMap((storage) => Object.values(storage).map((copy) => JSON.parse(copy))),
    }),
  );
}
