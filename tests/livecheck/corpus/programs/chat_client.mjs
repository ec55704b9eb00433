import { createInterface } from "node:readline/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const keyboard = createInterface({ input: process.stdin, output: process.stdout });
const link = new Client({ name: "chat", version: "1.0.0" });
await link.connect(new StdioClientTransport({ command: "node", args: ["server.mjs"] }));
const listed = (await link.listTools()).tools;
const tools = listed.map((tool) => ({ type: "function", function: { name: tool.name, parameters: tool.inputSchema } }));

async function ask(messages) {
  const body = JSON.stringify({ model: "some-model", messages, tools });
  const reply = await (await fetch("https://api.openai.com/v1/chat/completions", { method: "POST", body })).json();
  return reply.choices[0].message;
}

const history = [{ role: "user", content: await keyboard.question("質問> ") }];
history.push(await ask(history));
for (const call of history[1].tool_calls ?? []) {
  const result = await link.callTool({ name: call.function.name, arguments: JSON.parse(call.function.arguments) });
  history.push({ role: "tool", tool_call_id: call.id, content: result.content[0].text });
}
console.log((await ask(history)).content);
keyboard.close();
await link.close();
