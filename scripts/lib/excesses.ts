// Inputs far past the limits of docs/limits.md. A test checks each refusal, and a benchmark its cost.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Excess {
  what: string;
  args: string[];
  refusal: RegExp;
}

const hugePng = "games/gouter/tests/maps/fixtures/png/huge.png";
const fixture = (game: string, name: string) =>
  JSON.parse(readFileSync(`games/${game}/tests/fixtures/${name}.json`, "utf8"));

/** Makes its files in `folder`. They take a few megabytes of disk. */
export function excessesIn(folder: string): Excess[] {
  const file = (name: string, content: unknown) => {
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
    return join(folder, name);
  };
  const mapWith = (name: string, part: string, target: string) => {
    cpSync("games/gouter/data/maps/roule", join(folder, name), { recursive: true });
    rmSync(join(folder, name, part));
    symlinkSync(target, join(folder, name, part));
    return ["gouter", "check", join(folder, name)];
  };
  const cardWith = (name: string, target: string) => {
    mkdirSync(join(folder, name));
    symlinkSync(target, join(folder, name, "bob.png"));
    const card = { title: "Bob", category: "defense", picture: "bob", text: "Chut.", value: 1 };
    return ["camping", "check", file(`${name}/cards.json`, card)];
  };

  const sparse = file("sparse", "");
  truncateSync(sparse, 5 * 2 ** 30);
  const pipe = join(folder, "pipe");
  execFileSync("mkfifo", [pipe]);
  const deep = file("deep", "[".repeat(200_000));
  const keys = (count: number) => `{${Array.from({ length: count }, (_, key) => `"${key}":0`)}}`;
  const [manyKeys, millionKeys] = [file("many-keys", keys(20_000)), file("million-keys", keys(1_000_000))];
  const picture = join(folder, "huge.png");
  cpSync(hugePng, picture);
  const level = fixture("gardiens", "level_format_1");
  const recording = fixture("gardiens", "recording_format_1");

  const readers = [
    ["gardiens", "check"],
    ["gardiens", "replay"],
    ["duel", "check"],
    ["duel", "replay"],
    ["camping", "check"],
    ["camping", "replay"],
  ];
  const anyFiles: [string, string, RegExp][] = [
    ["a 5 GB file", sparse, /over the limit of \d+ KB/],
    ["an endless file", "/dev/zero", /over the limit of \d+ KB/],
    ["a million keys", millionKeys, /over the limit of \d+ KB/],
    ["20,000 keys", manyKeys, /more than 1000 keys/],
    ["200,000 nested lists", deep, /nested more than 1[68] deep/],
  ];
  const list: [string, string[], RegExp][] = [
    ...anyFiles.flatMap(([what, path, refusal], index): [string, string[], RegExp][] => [
      ...readers.map((command): [string, string[], RegExp] => [what, [...command, path], refusal]),
      [what, mapWith(`sheet ${index}`, "map.json", path), refusal],
    ]),
    ["a pipe that nobody writes to", ["gardiens", "check", pipe], /is empty/],
    ["a 5 GB mask", mapWith("sparse mask", "terrain.png", sparse), /over the limit of 32768 KB/],
    ["an endless background", mapWith("endless", "background.png", "/dev/zero"), /limit of 32768 KB/],
    ["a mask that claims to be huge", mapWith("huge mask", "terrain.png", picture), /4096 pixels a side/],
    ["a 5 GB picture", cardWith("sparse picture", sparse), /over the limit of 1024 KB/],
    ["a picture that claims to be huge", cardWith("huge picture", picture), /the limit is 4096/],
    [
      "two billion monsters",
      ["gardiens", "simulate", file("crowd", { ...level, vagues: [[{ type: "gluant", nombre: 2e9 }]] })],
      /nombre: Expected a number from 1 to 2000,/,
    ],
    [
      "a billion steps",
      ["gardiens", "replay", file("long", { ...recording, pas: 1e9 })],
      /pas: Expected a number from 0 to 100000000,/,
    ],
    [
      "100,000 moves",
      [
        "duel",
        "replay",
        file("duel", { ...fixture("duel", "recording_format_1"), moves: Array(1e5).fill(0) }),
      ],
      /moves: There are 100000 items, and the limit is 3000/,
    ],
    ...[
      ["gardiens", "shot", "monde1-1"],
      ["gouter", "shot"],
      ["duel", "shot"],
    ].map((command): [string, string[], RegExp] => [
      "a picture of ten billion pixels",
      [...command, "--size", "99999x99999", "-o", join(folder, "shot.png")],
      /4096/,
    ]),
    ...[
      ["gardiens", "simulate", "monde1-1"],
      ["gouter", "balance"],
      ["duel", "match"],
      ["camping", "match"],
    ].map((command): [string, string[], RegExp] => [
      "two billion games",
      [...command, "--games", "2000000000"],
      /--games: Expected a number from 1 to/,
    ]),
  ];
  return list.map(([what, args, refusal]) => ({ what, args, refusal }));
}
