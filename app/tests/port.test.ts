// A port that is taken. Each test has a network of its own, where nothing else can take one.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { type TestContext, test } from "node:test";
import { lanAddress, type PrivateNetwork, privateNetwork } from "../../scripts/lib/private_network";
import { program } from "../../scripts/lib/program";
import { scratchFolder } from "../../scripts/lib/scratch_folder";

const options = { timeout: 30_000 };
const nextTextOf = async (stream: Readable) => String(await once(stream, "data"));

function start(context: TestContext, network: PrivateNetwork, ...command: string[]) {
  const child = spawn(...network.inside(...command), { env: {} });
  context.after(() => child.kill());
  return child;
}

function serveCommand(context: TestContext, port: string): string[] {
  const folder = scratchFolder(context, { "index.html": "home" });
  return [program, "serve", "--no-open", "--site", folder, "--data", folder, "--port", port];
}

/** Prints the port of its outgoing connection, and gives it back at once when its input ends. */
const borrower = `net.createServer((peer) => peer.on("error", () => {})).listen(2000, "127.0.0.1", () => {
  const client = net.connect(2000, "127.0.0.1", () => console.log(String(client.localPort)));
  process.stdin.resume().on("end", () => client.resetAndDestroy());
});`;

test("a port that is lent to an outgoing connection is waited for", options, async (context) => {
  const network = await privateNetwork(context);
  if (!network) return;
  const other = start(context, network, process.execPath, "-e", borrower);
  const port = (await nextTextOf(other.stdout)).trim();

  const server = start(context, network, ...serveCommand(context, port));
  assert.match(await nextTextOf(server.stderr), new RegExp(`^Nobody listens on port ${port},.*Waiting`));
  other.stdin.end();
  assert.match(await nextTextOf(server.stdout), new RegExp(`http://127.0.0.1:${port}/`));
  server.kill();
  assert.deepEqual(await once(server, "close"), [0, null]);
});

test("a program that listens on the LAN's address alone is not waited for", options, async (context) => {
  const network = await privateNetwork(context);
  if (!network) return;
  const listener = `net.createServer().listen(2000, "${lanAddress}", () => console.log("ready"))`;
  await nextTextOf(start(context, network, process.execPath, "-e", listener).stdout);

  const command = network.inside(...serveCommand(context, "2000"), "--lan");
  const { status, stderr } = spawnSync(...command, { encoding: "utf8", env: {}, ...options });
  assert.equal(status, 2);
  assert.match(stderr, /^Port 2000 is already in use/);
});

test("--reuse does not take the port by its own search for a server", options, async (context) => {
  const network = await privateNetwork(context);
  if (!network) return;
  // With no other port to lend, the system connects the search to itself.
  const lendOnly = "echo 40000 40000 >/proc/sys/net/ipv4/ip_local_port_range";
  if (spawnSync(...network.inside("/bin/sh", "-c", lendOnly)).status !== 0)
    return context.skip("NOT TESTED: the range of lent ports cannot be set here");

  const server = start(context, network, ...serveCommand(context, "40000"), "--reuse");
  const firstText = await Promise.race([server.stdout, server.stderr].map(nextTextOf));
  assert.match(firstText, /http:\/\/127.0.0.1:40000\//);
  server.kill();
  await once(server, "close");
});
