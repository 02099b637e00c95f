// The real program, as a person at a terminal meets it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { program, runProgram } from "../../scripts/lib/program";
import { scratchFolder } from "../../scripts/lib/scratch_folder";
import { startServer } from "../../scripts/lib/server";

const smallSite = (context: TestContext) => scratchFolder(context, { "index.html": "home" });

async function serve(context: TestContext, args: string[], env: NodeJS.ProcessEnv = {}) {
  const server = await startServer(program, ["serve", "--site", smallSite(context), ...args], { env });
  context.after(() => server.stop());
  return server;
}

test("--help and --version are results", () => {
  assert.match(runProgram(["--help"]).stdout, /serve/);
  assert.match(runProgram(["--version"]).stdout, /^recre \d+\.\d+\.\d+\n$/);
  assert.equal(runProgram(["--help"]).status, 0);
});

test("bad usage exits with 2, and says so on standard error", () => {
  for (const args of [
    [],
    ["sreve"],
    ["serve", "--port", "65536"],
    ["serve", "--port", "-1"],
    ["serve", "--lna"],
  ]) {
    const { status, stdout, stderr } = runProgram(args);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, args.join(" "));
    assert.notEqual(stderr, "");
  }
});

test("data goes to the user's usual folder", () => {
  assert.match(
    runProgram(["serve", "--help"], { HOME: "/home/zoé" }).stdout,
    /\/home\/zoé\/\.local\/share\/recre/,
  );
  assert.match(runProgram(["serve", "--help"], { XDG_DATA_HOME: "/data" }).stdout, /\/data\/recre/);
});

for (const signal of ["SIGINT", "SIGTERM"] as const) {
  test(`the server answers at the address it prints, and stops cleanly on ${signal}`, async (context) => {
    const server = await serve(context, ["--no-open"]);
    assert.equal(await (await fetch(server.address)).text(), "home");
    assert.equal(await server.stop(signal), 0);
  });
}

test("a busy port gets one line, in the terminal's language", async (context) => {
  const { port } = new URL((await serve(context, ["--no-open"])).address);
  const args = ["serve", "--site", smallSite(context), "--data", scratchFolder(context), "--port", port];
  assert.equal(runProgram(args).status, 2);
  assert.match(runProgram(args).stderr, new RegExp(`^Port ${port} is already in use.*--port.\n$`));
  assert.match(runProgram(args, { LANG: "fr_FR.UTF-8" }).stderr, /déjà pris/);
});

test("a wrong folder is named", (context) => {
  const site = smallSite(context);
  assert.match(runProgram(["serve", "--site", join(site, "nowhere")]).stderr, /no site in .*nowhere/);
  assert.match(
    runProgram(["serve", "--site", site, "--data", join(site, "index.html")]).stderr,
    /html is not a folder/,
  );
});

test("the browser is given the address", { timeout: 30_000 }, async (context) => {
  const folder = scratchFolder(context, { browser: '#!/bin/sh\nprintf %s "$1" >"$0.pipe"' });
  const pipe = join(folder, "browser.pipe");
  spawnSync("mkfifo", [pipe]);
  const server = await serve(context, [], { BROWSER: join(folder, "browser") });
  assert.equal(await readFile(pipe, "utf8"), server.address);
});

test("a missing or failing browser gets one line, and serving goes on", {
  timeout: 30_000,
}, async (context) => {
  for (const env of [{}, { BROWSER: "/bin/false" }]) {
    const server = await serve(context, [], env);
    assert.equal(await server.complaint, `No browser could be started: open ${server.address} yourself.\n`);
    assert.ok((await fetch(server.address)).ok);
  }
});

test("a backup holds the host's maps, replaces each one whole, and removes none", (context) => {
  const data = scratchFolder(context, {
    "gouter/maps/été/map.json": "new",
    "gouter/maps/été/drafts/a.xcf": "art",
  });
  const copy = scratchFolder(context, {
    "gouter/maps/été/stale.png": "",
    "gouter/maps/gone/map.json": "old",
  });
  const { stdout } = runProgram(["backup", copy, "--data", data, "--json"]);
  const maps = join(copy, "gouter", "maps");
  assert.deepEqual(JSON.parse(stdout), { files: [join(maps, "été")] });
  assert.deepEqual(readdirSync(maps), ["gone", "été"]);
  assert.deepEqual(readdirSync(join(maps, "été")), ["drafts", "map.json"]);
  assert.equal(readFileSync(join(maps, "été", "drafts", "a.xcf"), "utf8"), "art");
  assert.equal(runProgram(["backup", join(data, "gouter", "maps", "été", "copy"), "--data", data]).status, 2);
});
