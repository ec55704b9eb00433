// Keeps a live region with data-poll current. It shows what a command wrote to disk, which no event announces.

import { refresh } from "./live.js";

const POLL_MS = 1500;

setInterval(() => document.hidden || refresh([...document.querySelectorAll("[data-poll]")]), POLL_MS);
