// Command lines as a user's program would have them, each with its exit status. Between them they show every
// field of every --json, on the smallest inputs. Add to them, and change none.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { alter, copyInto } from "./workspace";

/** "verdict" is 0 or 1, by how today's data is tuned. */
export type Status = 0 | 1 | 2 | "verdict";

export const calls: [string, Status][] = [
  ["recre --version", 0],
  ["recre backup copy --data my-data --json", 0],
  ["recre backup copy --data nowhere --json", 2],
  ["recre export --studio my-studio --site small-site -o site --json", 0],
  ["recre export --studio nowhere --site small-site -o site --json", 2],

  ["recre gardiens check full-level.json my-level.json --json", 0],
  ["recre gardiens check odd.json --json", 2],
  ["recre gardiens check poor-level.json my-studio --json", 0],
  ["recre gardiens simulate my-level.json --player good --seed 3 --games 2 --record new.json --json", 0],
  ["recre gardiens simulate lost-level.json --record lost.json --json", 0],
  ["recre gardiens simulate odd.json --json", 2],
  ["recre gardiens replay new.json --json", 0],
  ["recre gardiens replay new.json --numbers my-studio/numbers.json --json", 0],
  ["recre gardiens replay altered-game.json --json", 1],
  ["recre gardiens replay odd.json --json", 2],
  ["recre gardiens story game.json new.json lost.json --json", 0],
  ["recre gardiens story game.json new.json lost.json --numbers my-studio/numbers.json --json", 0],
  [
    "recre gardiens shot my-level.json --style pixel --ambiance nuit --wave 1 --size 64x64 -o a.png --json",
    0,
  ],
  ["recre gardiens readability monde1-1 --style pixel --json", "verdict"],
  ["recre gardiens exposure monde1-1 --style pixel --json", "verdict"],
  ["recre gardiens textures --style pixel --json", "verdict"],
  ["recre gardiens sound-report --json", "verdict"],
  [
    "recre gardiens balance my-level.json poor-level.json full-level.json --games 1 --jobs 1 --json",
    "verdict",
  ],
  ["recre gardiens tune poor-level.json --target didacticiel -o tuned.json --json", 0],
  ["recre gardiens tune lost-level.json --target didacticiel -o tuned.json --json", 1],
  ["recre gardiens dummy --json", 0],
  ["recre gardiens manual numbers --json", 0],
  ["recre gardiens scores list arene-pixel --season 1 --data my-data --json", 0],
  ["recre gardiens scores remove 1 --data my-data --json", 0],
  ["recre gardiens scores remove 1 --data my-data --json", 2],
  ["recre gardiens scores forget Zoé --json", 0],
  ["recre gardiens scores new-season --json", 0],

  ["recre gouter check my-map --json", 0],
  ["recre gouter check odd-map --json", 2],
  ["recre gouter match --map my-map --players 3 --rounds 1 --round 2 --pause 1 --seed 2 --json", 0],
  ["recre gouter balance my-map --games 1 --round 10 --players 3 --json", "verdict"],

  ["recre duel check my-duel --json", 0],
  ["recre duel check odd.json --json", 2],
  ["recre duel cards my-duel --json", 0],
  [
    "recre duel match --players random,greedy --games 1 --sorcerers 1 --board 6 --record round.json --json",
    0,
  ],
  ["recre duel replay round.json --json", 0],
  ["recre duel replay altered-match.json --json", 1],
  ["recre duel shot --recording round.json --quality economy --size 64x64 -o a.png --json", 0],
  ["recre duel balance --players random,random --games 1 --json", 1],

  ["recre camping check my-cards.json --json", 0],
  ["recre camping check odd.json --json", 2],
  ["recre camping match --players search,easy --games 1 --iterations 5 --record summer.json --json", 0],
  ["recre camping replay summer.json --json", 0],
  ["recre camping replay camping.json --json", 0],
  ["recre camping replay altered-camping.json --json", 1],
  ["recre camping balance --games 1 --cards my-cards.json --json", 1],
];

/** What these lines name, beyond a `workspace`. */
export function addFilesOfCalls(folder: string) {
  const at = (name: string) => join(folder, name);
  writeFileSync(
    at("odd.json"),
    '{"format": 1, "id": 5, "name": 5, "size": 5, "title": 5, "cards": 5, "zzz": 5}',
  );
  for (const name of ["odd-map/map.json", "small-site/index.html", "small-site/service_worker.js"])
    copyInto(folder, { [name]: at("odd.json") });
  alter(at("my-level.json"), '"or": 200', '"or": 0', at("poor-level.json"));
  alter(at("my-level.json"), '"nombre": 4', '"nombre": 1, "force": 9000', at("lost-level.json"));
  alter(at("game.json"), '"graine":1', '"graine":2', at("altered-game.json"));
  for (const name of ["match.json", "camping.json"])
    alter(at(name), /"hash": ?"\w+"/, '"hash":"0000000000000000"', at(`altered-${name}`));
}

/** Lines that end where an id goes. Asked for one that it does not know, the program lists them all. */
export const idQuestions = [
  "recre gardiens simulate",
  "recre gardiens audio -o a.wav --effect",
  "recre gardiens scores list",
  "recre gouter match --map",
  "recre gouter audio -o a.wav --effect",
  "recre duel shot -o a.png --spells",
];
