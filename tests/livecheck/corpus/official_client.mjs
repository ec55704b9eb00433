// Drives a server with an official TypeScript client, as it comes, and prints what that client threw.
const { version, url, command, args, calls, seconds } = JSON.parse(process.argv[1]);

const answers = {
  "sampling/createMessage": { role: "assistant", model: "none", content: { type: "text", text: "A reply" } },
  "roots/list": { roots: [] },
  "elicitation/create": { action: "decline" },
};
const info = { name: "official", version: "1" };
const capabilities = { sampling: {}, roots: {}, elicitation: {} };

async function first() {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const types = await import("@modelcontextprotocol/sdk/types.js");
  const client = new Client(info, { capabilities });
  for (const schema of [types.CreateMessageRequestSchema, types.ListRootsRequestSchema, types.ElicitRequestSchema]) {
    client.setRequestHandler(schema, () => answers[schema.shape.method.value]);
  }
  return [client, await import(`@modelcontextprotocol/sdk/client/${url ? "streamableHttp" : "stdio"}.js`)];
}

async function second() {
  const sdk = await import("@modelcontextprotocol/client");
  const client = new sdk.Client(info, { capabilities, versionNegotiation: { mode: "auto" } });
  for (const [method, answer] of Object.entries(answers)) client.setRequestHandler(method, () => answer);
  return [client, url ? sdk : await import("@modelcontextprotocol/client/stdio")];
}

const [client, transports] = await (version === 1 ? first() : second());
const thrown = [];
let step = "connect";

function finish() {
  console.log(JSON.stringify(thrown));
  process.exit(0);
}

async function attempt(name, action) {
  step = name;
  await action().catch((error) => thrown.push([name, error.message]));
}

setTimeout(() => finish(thrown.push([step, "no reply in time"])), seconds * 1000);
const transport = url
  ? new transports.StreamableHTTPClientTransport(new URL(url))
  : new transports.StdioClientTransport({ command, args, stderr: "ignore" });
await attempt("connect", () => client.connect(transport));
if (thrown.length === 0) {
  const declared = client.getServerCapabilities();
  if (declared.tools) await attempt("tools/list", () => client.listTools());
  if (declared.resources) await attempt("resources/list", () => client.listResources());
  if (declared.prompts) await attempt("prompts/list", () => client.listPrompts());
  for (const call of calls) await attempt("tools/call", () => client.callTool(call));
}
finish();
