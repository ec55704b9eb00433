// Talking to Viva from a script, and showing what went wrong.

const RETRY_MS = 3000;
const headers = { Accept: "application/json" };

/** Has a busy Viva serve this page's requests as soon as it serves pages (app/web/request_queue.py). */
export function makeRequestsUrgent() {
  headers.Priority = "u=0";
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A request that failed. `status` is 0 if Viva did not answer. `lasting` means that sending the same again would not help. */
export class RequestFailed extends Error {
  constructor(message, status = 0, savedText = undefined) {
    super(message);
    this.status = status;
    this.savedText = savedText; // What Viva has, if a save would have replaced it unseen.
    this.lasting = status >= 400 && status < 500 && ![401, 408, 429].includes(status);
  }
}

/** Like `fetch`, but it also fails if the connection is lost halfway through the reply. */
export async function fetchWhole(url, options) {
  const response = await fetch(url, options);
  await response.clone().arrayBuffer();
  return response;
}

export async function send(method, url, body, options = {}) {
  const unreachable = () => {
    throw new RequestFailed(document.body.dataset.offline);
  };
  const response = await fetchWhole(url, { method, body, headers, ...options }).catch(unreachable);
  if (response.ok) {
    noteConnected();
    return response;
  }
  const { detail, saved_text } = await response.json().catch(unreachable);
  throw new RequestFailed(detail, response.status, saved_text);
}

/** Calls `attempt` until it works, or fails for good. `onFailure` hears of each failure that may pass. */
export async function keepTrying(attempt, onFailure, mayPass = (error) => !error.lasting) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof RequestFailed) || !mayPass(error)) throw error;
      onFailure(error);
    }
    await sleep(RETRY_MS);
  }
}

let isHoldingAForm = false;

/** Holds the event's form back, with its button busy, until `work` is done. Presses meanwhile are ignored. */
export async function submitAfter(event, work) {
  event.preventDefault();
  if (isHoldingAForm) return;
  isHoldingAForm = true;
  const { target: form, submitter } = event;
  if (submitter) submitter.ariaBusy = true;
  await work().finally(() => (isHoldingAForm = false));
  if (form.isConnected) form.submit();
  else location.reload(); // A live update took the form away.
}

const toast = document.getElementById("toast");

export function showProblem(message) {
  toast.hidden = false;
  toast.querySelector("p").textContent = message;
}

export function hideProblem() {
  toast.hidden = true;
}

/** Takes back "cannot connect", and leaves any other problem showing. */
export function noteConnected() {
  if (toast.querySelector("p").textContent === document.body.dataset.offline) hideProblem();
}

toast.querySelector("button").addEventListener("click", hideProblem);
