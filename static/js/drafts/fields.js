// Keeps what is typed into each field with data-keep, and each textarea of a form with data-keep-all.
// data-keep="URL" also saves it there, data-pause milliseconds after the last key. data-status names the element that says so.
// A field with data-json holds a whole form, and people are shown its `summary`.
// data-keep-as tells apart the fields of forms that go to the same address.

import { copies, flushQuietly, requireSameUser } from "../outbox.js";
import { showProblem } from "../requests.js";
import { Draft, randomId } from "./store.js";

const PAUSE_MS = 500;
const RETRY_MS = 3000;
const words = document.getElementById("draft-words").dataset;
const drafts = new Map();

export const draftOf = (field) => drafts.get(field);
export const readable = ({ text, isJson }) => (isJson && text ? JSON.parse(text).summary : text);

function nameOf(field) {
  const namesakes = [...(field.form?.elements ?? [])].filter(({ name }) => name === field.name);
  return field.dataset.keep || `${addressOf(field.form)} ${field.name} ${field.dataset.keepAs ?? namesakes.indexOf(field)}`;
}

/** Where the form goes, without a receipt. */
function addressOf(form) {
  const address = new URL(form.action);
  return address.pathname + address.search.replace(/[?&]receipt=[\d-]+$/, "");
}

/** Asks which text to go on with, below the field and without taking the focus. */
function askAboutRivals(field, draft) {
  const anchor = field.closest("label") ?? field;
  if (anchor.nextElementSibling?.matches(".rival-text")) anchor.nextElementSibling.remove();
  if (!draft.rivals.length) return;
  const notice = document.getElementById("rival-text").content.firstElementChild.cloneNode(true);
  notice.querySelector(".verbatim").textContent = readable(draft.rivals[0]);
  notice.querySelector("[value=both]").hidden = draft.about.isJson;
  notice.addEventListener("click", ({ target }) => {
    if (!target.value) return;
    draft.choose(target.value);
    field.value = draft.text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    askAboutRivals(field, draft);
    field.focus();
  });
  anchor.after(notice);
}

/** Release 0.1.0 kept an answer's bare text under its address. */
function takeOverOldCopy(about) {
  const text = about.url ? localStorage.getItem(about.url) : null;
  if (text !== null && copies.write({ ...about, id: randomId(), text, replaces: [""], editedAt: 0 })) localStorage.removeItem(about.url);
}

function keep(field) {
  // On Back, a browser would put an old text into the field, and it would look newly typed.
  field.autocomplete = "off";
  const about = { name: nameOf(field), url: field.dataset.keep, field: field.name, title: document.title };
  Object.assign(about, { page: location.pathname + location.search, isJson: "json" in field.dataset });
  takeOverOldCopy(about);
  const draft = new Draft(copies, about, field.defaultValue, field.value);
  drafts.set(field, draft);
  if (field.value !== draft.text) field.value = draft.text;
  if (!draft.isSaved || draft.rivals.length) field.closest("details")?.setAttribute("open", "");
  askAboutRivals(field, draft);

  let timer = null;
  function saveIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      draft.save().catch(() => {}); // onFailed reports it.
    }, ms);
  }
  const status = document.getElementById(field.dataset.status);
  const showStatus = (text) => status && (status.textContent = text);
  draft.onSaved = (response) => draft.isSaved && showStatus(response?.status === 202 ? words.late : words.saved);
  draft.onFailed = (error, isSubmission) => {
    askAboutRivals(field, draft);
    if (isSubmission) return; // Its form says what went wrong.
    if (!error.lasting) saveIn(RETRY_MS);
    const message = [error.status && error.message, !error.lasting && (draft.isKept ? words.unsaved : words.notKept)];
    showStatus(draft.hasConflict ? "" : message.filter(Boolean).join(" "));
  };
  field.addEventListener("input", () => {
    draft.edit(field.value);
    if (!draft.isKept && !about.url) showProblem(words.notKept);
    showStatus("");
    // For an examiner who is watching, typing goes out as it happens and not at the next pause.
    if (!("watched" in field.dataset && timer)) saveIn(Number(field.dataset.pause ?? PAUSE_MS));
  });
}

export function keepNewFields() {
  for (const field of document.querySelectorAll("[data-keep], [data-keep-all] textarea")) if (!drafts.has(field)) keep(field);
}

const keptIn = (form) => [...drafts].filter(([field]) => field.form === form);

// An ordinary form leaves the page, so Viva confirms its text with a cookie. See app/pages/saved_text.py.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !keptIn(form).length) return;
  try {
    requireSameUser();
  } catch (error) {
    event.preventDefault();
    return showProblem(error.message);
  }
  const address = addressOf(form);
  const receipt = randomId();
  form.action = `${address}${address.includes("?") ? "&" : "?"}receipt=${receipt}`;
  for (const [, draft] of keptIn(form)) draft.expectReceipt(receipt);
});
addEventListener("formdata", ({ target, formData }) => {
  for (const [field, draft] of keptIn(target)) {
    if ("keep" in field.dataset) for (const text of draft.replaces) formData.append("replaces", text);
  }
});
addEventListener("pagehide", () => {
  for (const draft of drafts.values()) if (!draft.receipt) draft.saveAtOnce({ keepalive: true }).catch(() => {});
});

const receipt = document.cookie.match(/(?:^|; )viva_receipt=([\d-]+)/)?.[1];
for (const copy of copies.others()) if (receipt && copy.receipt === receipt) copies.remove(copy);
document.addEventListener("htmx:after:swap", keepNewFields);
keepNewFields();
flushQuietly();
