// What the desktop entry and the Start menu rely on.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { scratchFolder } from "../../scripts/lib/scratch_folder";
import { startServer } from "../../scripts/lib/server";

const program = "build/bin/recre";
const files = { "index.html": "home", browser: '#!/bin/sh\nprintf %s "$1" >"$0.opened"' };

function startAgain(folder: string, port: number | string) {
  const args = ["serve", "--reuse", "--page", "gouter/", "--port", `${port}`];
  return promisify(execFile)(program, [...args, "--site", folder, "--data", join(folder, "data")], {
    env: { BROWSER: join(folder, "browser") },
    timeout: 30_000,
  });
}

test("a second start opens the page on the first one's server, and leaves it running", async (context) => {
  const folder = scratchFolder(context, files);
  const { address, stop } = await startServer(program, ["serve", "--reuse", "--no-open", "--site", folder]);
  context.after(() => stop());
  const { stdout } = await startAgain(folder, new URL(address).port);
  assert.match(stdout, /already running/);
  assert.equal(readFileSync(join(folder, "browser.opened"), "utf8"), `${address}gouter/`);
  assert.ok((await fetch(address)).ok);
});

test("another program on the port is not taken for Récré", async (context) => {
  const folder = scratchFolder(context, files);
  const other = createServer((_, response) => response.end("{}")).listen(0, "127.0.0.1");
  context.after(() => other.close());
  await once(other, "listening");
  await assert.rejects(startAgain(folder, (other.address() as AddressInfo).port), {
    code: 2,
    stderr: /already in use/,
  });
  assert.ok(!existsSync(join(folder, "browser.opened")));
});

test("the data goes to the user's usual folder, and never to a relative one", () => {
  const cases: [NodeJS.ProcessEnv, string][] = [
    [{ HOME: "/home/zoé" }, "/home/zoé/.local/share/recre"],
    [{ HOME: "/home/zoé", XDG_DATA_HOME: "/jeux" }, "/jeux/recre"],
    [{ HOME: "/home/zoé", XDG_DATA_HOME: "jeux" }, "/home/zoé/.local/share/recre"],
    [{}, join(userInfo().homedir, ".local/share/recre")],
  ];
  for (const [env, folder] of cases) {
    const help = execFileSync(program, ["serve", "--help"], { env, encoding: "utf8" });
    assert.ok(help.split(/[\s=()]/).includes(folder), `${folder} is not in ${help}`);
  }
});
