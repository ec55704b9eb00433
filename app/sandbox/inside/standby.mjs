// Imports the SDKs, waits to be told which file to run, and then runs it as `node FILE` would.
// app/sandbox/warm/box.py is the other end of the channel.

import { closeSync, readFileSync, writeSync } from "node:fs";
import Module from "node:module";
import { resolve } from "node:path";

import "@modelcontextprotocol/client";
import "@modelcontextprotocol/client/stdio";
import "@modelcontextprotocol/sdk/client/index.js";
import "@modelcontextprotocol/sdk/client/stdio.js";
import "@modelcontextprotocol/sdk/server/mcp.js";
import "@modelcontextprotocol/sdk/server/stdio.js";
import "@modelcontextprotocol/server";
import "@modelcontextprotocol/server/stdio";
import "zod";

const CHANNEL = 3;
const [READY, ACCEPTED] = "ra";

writeSync(CHANNEL, READY);
const order = JSON.parse(readFileSync(CHANNEL, "utf8"));
const [file, ...rest] = order.arguments;
process.chdir(order.cwd);
Object.assign(process.env, order.env);
// In place, because `import { argv } from "node:process"` already has this array.
process.argv.splice(1, Infinity, resolve(file), ...rest);
writeSync(CHANNEL, ACCEPTED);
closeSync(CHANNEL);
// From the event loop, so that no stack trace has a frame of this file.
setImmediate(Module.runMain, process.argv[1]);
