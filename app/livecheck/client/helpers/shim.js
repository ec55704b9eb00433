#!/usr/bin/env node
// Stands in for the server: it joins its stdin and stdout to the real one, which runs in another sandbox.
// import() works in both CommonJS and ESM.
import("node:net").then((net) => {
  const wire = net.connect({ path: "WIRE_PATH", allowHalfOpen: true });
  process.stdin.pipe(wire).pipe(process.stdout);
  wire.on("end", () => process.stdout.write("", () => process.exit(0)));
  wire.on("error", () => process.exit(1));
});
