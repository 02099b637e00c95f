// The shell scripts, with functions standing in for the system: nothing is installed here.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { scratchFolder } from "../lib/scratch_folder";

function shell(script: string, ...args: string[]) {
  const prelude = `
    source scripts/lib/common.sh
    sudo() { echo "sudo $*"; }
    apt-get() { echo "apt-get $*"; }
    env() { "\${@:2}"; }
    is_root() { false; }
    is_debian_12() { true; }
    all_installed_but() {
      declared_packages build test lint | awk '{ print "installed " $1 ", " }' | grep -vE " ($1),"
    }`;
  return spawnSync("bash", ["-c", `${prelude}\n${script}`, "bash", ...args], { encoding: "utf8" });
}

test("playing installs only what it needs and lacks, through sudo", () => {
  const { stderr } = shell(`
    dpkg-query() { all_installed_but 'ccache|chromium'; echo 'config-files ccache, '; }
    require_packages build`);
  assert.match(stderr, /Installing 1 missing .*: ccache\n/);
  assert.match(stderr, /^sudo .*apt-get install .*=120 ccache$/m);
});

test("root needs no sudo", () => {
  const { stderr } = shell(`
    is_root() { true; }
    dpkg-query() { all_installed_but chromium-headless-shell; }
    require_packages build test`);
  assert.match(stderr, /^apt-get install .* chromium-headless-shell$/m);
  assert.doesNotMatch(stderr, /sudo/);
});

test("a package that another provides is not missing", () => {
  const { status, stderr } = shell(`
    dpkg-query() { all_installed_but npm; echo 'installed nodejs, nodejs-doc, npm (= 10)'; }
    require_packages build`);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
});

test("a failed install gives the command to run by hand", () => {
  const { status, stderr } = shell(`
    sudo() { false; }
    dpkg-query() { all_installed_but ccache; }
    require_packages build`);
  assert.match(stderr, /apt-get install --no-install-recommends ccache/);
  assert.equal(status, 2);
});

test("another system gets a list, and no install", () => {
  const { status, stderr } = shell(`
    is_debian_12() { false; }
    command() { [[ $2 != emcmake ]]; }
    require_packages build`);
  assert.match(stderr, /emscripten +Emscripten[\s\S]*not found: emcmake\./);
  assert.doesNotMatch(stderr, /apt-get|chromium/);
  assert.equal(status, 2);
});

test("a step runs again when its inputs' content changes, and not their date", (context) => {
  const { stderr } = shell(
    `cd "$1"
    make_output() { mkdir -p output; cat input; }
    step() { unless_done output "$(printf 'input\\0' | fingerprint)" make_output; }
    step; touch input; step; echo second >input; step; rm -r output; step`,
    scratchFolder(context, { input: "first\n" }),
  );
  assert.equal(stderr, "first\nsecond\nsecond\n");
});

test("a failed check fails the job, after the others have run", () => {
  const { status, stdout, stderr } = shell("check First false; check Second echo ran; conclude_checks");
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "ran\n" });
  assert.match(stderr, /Failed: First\n$/);
});

test("an unknown command or suite is bad usage", () => {
  assert.equal(spawnSync("./run", ["tset"]).status, 2);
  assert.equal(spawnSync("./run", ["test", "everything"]).status, 2);
  assert.equal(spawnSync("./run", ["fuzz", "--seconds", "ten"]).status, 2);
});
