// The page of a build in the user's own terminal.

import "../copy-link.js";
import { refresh } from "../live.js";

const LOOK_AGAIN_MS = 10_000;
const showStatus = () => document.hidden || refresh([document.getElementById("shell-status")]);

showStatus();
// Nothing announces that a code has expired, or that a terminal has gone silent.
setInterval(showStatus, LOOK_AGAIN_MS);
