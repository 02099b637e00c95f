import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../lib/scratch_folder";
import { breaches } from "../lint/arrows";
import { linkBreaches } from "../lint/links";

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
    '#include "detail/../../view/board.hpp"',
    "  # include <engine/gfx/mesh.hpp>",
    "#include BOARD_HEADER",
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
    'let board: import("games/duel/web/board").Board;',
    'new Worker(new URL("../games/duel/web/worker.ts", import.meta.url));',
    'import.meta.glob("/games/duel/web/*.ts");',
    'import create from "wasm/duel.js";',
  ]) {
    assert.equal(breaches("web/home.ts", line).length, 1, line);
  }
  assert.deepEqual(breaches("games/duel/web/page.tsx", 'import "web/dialog";\nimport "preact";'), []);
});

test("the shelf may look in every game at once, and a game may not", () => {
  const glob = 'import.meta.glob("/games/*/web/box.tsx");';
  assert.deepEqual(breaches("web/home/main.tsx", glob), []);
  assert.equal(breaches("games/duel/web/main.tsx", glob).length, 1);
});

test("sheets and pages follow the arrows too", () => {
  for (const [file, line] of [
    ["web/ui/base.css", '@import "/games/duel/web/theme/theme.css";'],
    ["web/ui/base.css", "@import url(../../games/duel/web/theme/theme.css);"],
    ["games/gouter/web/hud.css", 'a { background: url("../../duel/web/gem.svg"); }'],
    ["games/gouter/web/index.html", '<script type="module" src="/games/duel/web/main.tsx"></script>'],
  ] as const) {
    assert.equal(breaches(file, line).length, 1, line);
  }
  assert.deepEqual(
    breaches("games/duel/web/theme.css", '@import "/web/ui/base.css"; @import "./hud.css";'),
    [],
  );
});

test("a game loads only its own modules", () => {
  const mayLoad = (game: string, module: string) =>
    breaches(`games/${game}/web/load.ts`, `import url from "wasm/${module}.wasm?url";`).length === 0;
  assert.ok(mayLoad("duel", "duel") && mayLoad("gardiens", "workshop"));
  assert.ok(!mayLoad("duel", "camping") && !mayLoad("duel", "workshop"));
});

test("rules know the interface of the search, and not the search", () => {
  assert.ok(mayInclude("games/duel/rules/round.hpp", "engine/search/game.hpp"));
  assert.ok(!mayInclude("games/duel/rules/round.hpp", "engine/search/tree_search.hpp"));
});

test("rules have no clock, file, socket, thread or generator of a library's", () => {
  const headers = ["chrono", "fstream", "thread", "random", "unordered_map", "unistd.h", "boost/asio.hpp"];
  for (const header of headers) {
    assert.equal(breaches("games/duel/rules/step.cpp", `#include <${header}>`).length, 1, header);
    assert.deepEqual(breaches("games/duel/service/match.cpp", `#include <${header}>`), []);
  }
});

test("only tests and benchmarks use the helpers of tests", () => {
  assert.ok(!mayInclude("server/http/listener.cpp", "server/tests/client/tcp_stream.hpp"));
  assert.ok(!mayInclude("app/main.cpp", "engine/bench/measure.hpp"));
  assert.ok(mayInclude("games/duel/bench/bots/main.cpp", "engine/tests/support/problems.hpp"));
});

test("a CMake target links only the folders that it may include", () => {
  const breachesWith = (lines: string) =>
    linkBreaches(
      new Map([
        ["engine/CMakeLists.txt", "recre_library(engine_core core)\nadd_library(engine_gfx INTERFACE)"],
        ["games/camping/CMakeLists.txt", "recre_library(camping_rules rules engine_core)"],
        ["games/duel/CMakeLists.txt", `recre_library(duel_view view engine_gfx fmt::fmt)\n${lines}`],
      ]),
    );
  assert.deepEqual(breachesWith("recre_library(duel_rules rules engine_core) # No engine_gfx."), []);
  for (const lines of [
    "recre_library(duel_rules rules engine_core\n  duel_view)",
    "recre_library(duel_rules rules)\ntarget_link_libraries(duel_rules PRIVATE engine_gfx)",
    "recre_tests(duel_tests tests camping_rules)",
    "recre_module(duel web/module camping_rules)",
  ]) {
    assert.equal(breachesWith(lines).length, 1, lines);
  }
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
