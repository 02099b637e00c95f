// The packages of what is built, unpacked far from the checkout and used as a person would.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, type TestContext, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { filesUnder, gameNames } from "../../web/build/files";
import { startServer } from "../lib/server";

const scratch = mkdtempSync(join(tmpdir(), "récré paquet "));
const archive = join(scratch, "archive");
const deb = join(scratch, "deb");
const link = join(scratch, "recre");
const farAway = { cwd: "/", env: {} };
let debFile = "";

const output = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: "utf8" });

before(() => {
  const packages = output("bash", "scripts/package/pack.sh", "native", scratch).split("\n");
  debFile = packages.find((file) => file.endsWith(".deb")) ?? "";
  const archiveFile = packages.find((file) => file.endsWith(".tar.gz")) ?? "";
  mkdirSync(archive);
  output("tar", "-xf", archiveFile, "-C", archive, "--strip-components=1");
  output("dpkg-deb", "--extract", debFile, deb);
  output("chmod", "-R", "a-w", archive);
  symlinkSync(join(archive, "bin/recre"), link);
});

after(() => {
  spawnSync("chmod", ["-R", "u+w", scratch]);
  rmSync(scratch, { recursive: true });
});

async function serve(context: TestContext, program: string) {
  const server = await startServer(program, ["serve", "--no-open"], farAway);
  context.after(() => server.stop());
  return server;
}

for (const [name, program] of Object.entries({ archive: link, deb: join(deb, "usr/bin/recre") })) {
  test(`the ${name}'s program serves every game, with its scripts and its data`, async (context) => {
    const { address } = await serve(context, program);
    const fetched = async (path: string, base = address) => {
      const response = await fetch(new URL(path, base));
      assert.equal(response.status, 200, path);
      return response.text();
    };
    for (const game of gameNames(".")) {
      const script = /src="(.+?\.js)"/.exec(await fetched(`${game}/`))?.[1];
      assert.ok(script && (await fetched(script, `${address}${game}/`)));
      const file = filesUnder(`games/${game}/data`).find((path) => path.endsWith(".json"));
      assert.ok(JSON.parse(await fetched(`${game}/data/${file}`)));
    }
    assert.ok(JSON.parse(await fetched("api/gouter")).maps.length > 0);
  });
}

test("the archive's program runs a command of each game", () => {
  const json = (words: string) =>
    JSON.parse(execFileSync(link, [...words.split(" "), "--json"], { ...farAway, encoding: "utf8" }));
  assert.equal(json("gardiens simulate monde1-1").won, true);
  assert.equal(json("gouter match --players 3 --rounds 1 --round 2").scores.length, 3);
  assert.equal(json("duel match --players random,random --games 2").games, 2);
  assert.equal(json("camping match --players random,random --games 2").games, 2);
});

test("what a read-only archive exports is the user's to change", () => {
  const copy = join(scratch, "export");
  execFileSync(link, ["export", "-o", copy], farAway);
  for (const path of ["index.html", "gardiens/data"])
    assert.ok(statSync(join(copy, path)).mode & 0o200, path);
});

test("the archive serves with only the libraries of any Linux: no GL, no libcurl", async (context) => {
  const { pid } = await serve(context, link);
  const loaded = readFileSync(`/proc/${pid}/maps`, "utf8").match(/\/.*\.so.*/g) ?? [];
  const borrowed = loaded.filter((path) => !path.startsWith(archive));
  const names = new Set(borrowed.map((path) => /\/lib([^/]+)\.so[^/]*$/.exec(path)?.[1]).filter(Boolean));
  assert.deepEqual([...names].sort(), ["c", "gcc_s", "m", "stdc++", "z"]);
});

test("the .deb has the archive's files under /usr, and depends on the libraries that it leaves out", () => {
  const isLibrary = (file: string) => file.startsWith("lib/");
  const files = filesUnder(archive);
  assert.deepEqual(
    filesUnder(deb).sort(),
    files.flatMap((file) => (isLibrary(file) ? [] : [`usr/${file}`])).sort(),
  );
  const depends = output("dpkg-deb", "--field", debFile, "Depends");
  for (const library of files.filter(isLibrary)) {
    assert.ok(depends.includes(library.replace(/^.*\/|\.so.*/g, "")), `${library} is not in ${depends}`);
  }
});

test("the desktop entry has its icon, and names options that exist", () => {
  const entry = readFileSync(join(archive, "share/applications/recre.desktop"), "utf8");
  assert.ok(
    existsSync(join(archive, `share/icons/hicolor/scalable/apps/${/^Icon=(.*)/m.exec(entry)?.[1]}.svg`)),
  );
  const help = output(link, "serve", "--help");
  for (const option of entry.match(/--\S+/g) ?? assert.fail()) assert.ok(help.includes(`${option} `), option);
});

test("the manual page has every depth of command, and no path of the machine that built it", () => {
  const page = String(gunzipSync(readFileSync(join(archive, "share/man/man1/recre.1.gz"))));
  for (const command of ["serve", "duel match", "gardiens scores list"]) {
    assert.ok(page.includes(`.SS "recre ${command}"`), command);
  }
  assert.match(page, /\.TP\n\\fB\\-\\-no\\-open\\fR\n\w/);
  assert.doesNotMatch(page, /@[A-Z]+@|\/HOME|build\/site/);
});

test("the site has the licences of what it bundles, and the package adds the program's", () => {
  const site = readFileSync(join(archive, "share/recre/site/notices.txt"), "utf8");
  const all = readFileSync(join(archive, "share/doc/recre/notices.txt"), "utf8");
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of [...Object.keys(dependencies), "workbox-core", "emscripten", "SIL OPEN FONT LICENSE"]) {
    assert.ok(site.includes(name) && all.includes(name), name);
  }
  for (const name of ["libbox2d", "libsodium", "Boost Software License"]) assert.ok(all.includes(name), name);
});

test("a copy for a host of plain files has no twin or dot-file, and its 404 page knows its folder", () => {
  const copy = join(scratch, "pages");
  output("bash", "scripts/package/static_site.sh", "build/site", copy, "/jeux/recre/");
  const isPlain = (file: string) => !/^\.|\.(br|gz)$/.test(file);
  assert.deepEqual(filesUnder(copy).sort(), filesUnder("build/site").filter(isPlain).sort());
  assert.match(readFileSync(join(copy, "404.html"), "utf8"), /<base href="\/jeux\/recre\/"/);
});
