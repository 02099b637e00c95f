import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../lib/scratch_folder";
import { breaches } from "../lint/arrows";

const mayInclude = (file: string, header: string) => breaches(file, `#include "${header}"`).length === 0;

test("includes along the arrows pass", () => {
  assert.ok(mayInclude("app/main.cpp", "games/duel/service/commands.hpp"));
  assert.ok(mayInclude("games/duel/service/routes.cpp", "server/http/message.hpp"));
  assert.ok(mayInclude("games/duel/view/deep/board.cpp", "games/duel/rules/game.hpp"));
  assert.deepEqual(breaches("engine/core/text.cpp", "#include <vector>\n#include <glm/glm.hpp>"), []);
});

test("the engine and the server know no game", () => {
  assert.ok(!mayInclude("engine/gfx/mesh.cpp", "games/duel/rules/game.hpp"));
  assert.ok(!mayInclude("server/site/site.cpp", "games/duel/service/routes.hpp"));
});

test("no game includes another, even from its tests", () => {
  assert.ok(!mayInclude("games/duel/bots/greedy.cpp", "games/camping/rules/game.hpp"));
  assert.ok(!mayInclude("games/duel/tests/game_test.cpp", "games/duel2/rules/game.hpp"));
});

test("rules neither draw nor read files", () => {
  for (const header of ["games/duel/view/board.hpp", "engine/gfx/mesh.hpp", "engine/platform/files.hpp"]) {
    assert.ok(!mayInclude("games/duel/rules/step.cpp", header), header);
  }
});

test("another spelling of an include hides nothing", () => {
  for (const line of [
    '#include "../view/board.hpp"',
    '#include "engine/core/../gfx/mesh.hpp"',
    "  # include <engine/gfx/mesh.hpp>",
  ]) {
    assert.equal(breaches("games/duel/rules/step.cpp", line).length, 1, line);
  }
});

test("what all pages share imports no game, in any way", () => {
  for (const line of [
    'import { board } from "games/duel/web/board";',
    'import type {\n  Board,\n} from "../games/duel/web/board";',
    'export * from "games/duel/web/board";',
    'const board = await import("games/duel/web/board");',
  ]) {
    assert.equal(breaches("web/home.ts", line).length, 1, line);
  }
  assert.deepEqual(breaches("games/duel/web/page.tsx", 'import "web/dialog";\nimport "preact";'), []);
});

test("a new folder must be given its arrows", () => {
  assert.equal(breaches("engine/physics/body.cpp", "").length, 1);
});

test("the check fails on a breach, and names both files", (context) => {
  const cwd = scratchFolder(context, { "engine/core/text.cpp": '#include "app/serve.hpp"' });
  const args = [resolve("scripts/lint/check_arrows.ts"), "./engine/core/text.cpp"];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/tsx"), args, { cwd, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stdout, /^engine\/core\/text.cpp: uses app\/serve.hpp/);
});
