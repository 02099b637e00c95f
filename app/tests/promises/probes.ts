// Requests as a user's program would make them. Between them they use every route, every field of a request and
// every field of an answer. Add to them, and change none.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type } from "./workspace";

/** Sends a request such as "GET /health", checks its status, and gives its JSON. */
export type Probe = (request: string, status: number, body?: unknown) => Promise<Record<string, unknown>>;

const jsonIn = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

export async function probeServer(probe: Probe) {
  await probe("GET /health", 200);
  await probe("GET /server.json", 200);
  await probe("POST /health", 405, {});
  await probe("GET /api/nothing", 404);

  await probe("POST /api/visites", 200, { page: "accueil", source: "example.org" });
  await probe("POST /api/visites", 200, { evenement: "partie", niveau: "monde1-1" });
  await probe("POST /api/visites", 413, { page: "a".repeat(3000) });
  await probe("GET /api/visites?jours=2", 200);
  await probe("GET /api/visites?jours=many", 400);
}

export async function probeGardiens(probe: Probe, folder: string) {
  const line = "recre gardiens simulate arene-pixel --player misplaced --record ranked.json --json";
  const { waves, kills } = JSON.parse((await type(line, folder)).stdout);
  const label = { pseudo: "Léa", navigateur: "Firefox", essai: false, privee: false, cle: "0123456789" };
  const { id } = await probe("POST /api/parties", 200, { ...jsonIn(folder, "ranked.json"), ...label });
  const old = await probe("POST /api/parties", 200, jsonIn(folder, "game.json"));
  await probe("POST /api/parties", 200, { ...jsonIn(folder, "game.json"), zzz: 5 });
  await probe("POST /api/parties", 400, {});
  for (const game of [id, old.id]) await probe(`GET /api/parties?id=${game}`, 200);
  await probe("GET /api/parties?id=nothing", 404);
  await probe("GET /api/parties?combien=5&niveau=arene-pixel&essai=0", 200);

  const claim = { arene: "essai", pseudo: "Léa", vagues: waves, battus: kills, partie: id };
  await probe("POST /api/scores", 400, { ...claim, vagues: waves + 1 });
  await probe("POST /api/scores", 200, claim);
  await probe("POST /api/scores", 400, claim);
  await probe("GET /api/scores?arene=arene-pixel&combien=5&saison=1", 200);
  await probe("GET /api/scores?arene=arene-pixel&saison=99", 404);
  await probe("GET /api/scores?arene=nowhere", 400);

  await probe("GET /api/studio", 200);
  const level = { ...jsonIn(folder, "full-level.json"), survie: false };
  await probe(
    "POST /api/studio?fichier=levels/tous-les-champs.json&monde=1&remplacer=true",
    200,
    JSON.stringify(level),
  );
  await probe("POST /api/studio?fichier=levels/odd.json", 200, '{"id": 5}');
}

export async function probeGouter(probe: Probe, folder: string) {
  await probe("POST /api/gouter/rooms", 200, { name: "Chez Zoé", map: "tous-les-champs" });
  await probe("POST /api/gouter/rooms", 404, { name: "Chez Zoé", map: "nowhere" });
  await probe("GET /api/gouter", 200);
  await probe("POST /api/gouter/lan", 200, { open: false });
  await probe("GET /api/gouter/maps/tous-les-champs/background.png", 200);
  await probe("GET /api/gouter/maps/tous-les-champs/thumb.png", 200);
  await probe("GET /api/gouter/socket", 400);

  const files = ["map.json", "terrain.png", "background.png", "thumb.png"];
  const parcel = Object.fromEntries(
    files.map((name) => [name, readFileSync(join(folder, "my-map", name), "base64")]),
  );
  const odd = {
    ...parcel,
    "map.json": Buffer.from('{"id": 5, "name": 5, "size": 5, "zzz": 5}').toString("base64"),
  };
  await probe("GET /api/gouter/workshop", 200);
  await probe("GET /api/gouter/workshop/map?id=tous-les-champs", 200);
  await probe("GET /api/gouter/workshop/map?id=nowhere", 404);
  await probe("POST /api/gouter/workshop/read", 200, parcel);
  await probe("POST /api/gouter/workshop/read", 200, odd);
  await probe("POST /api/gouter/workshop/trial", 200, parcel);
  await probe("POST /api/gouter/workshop/trial", 400, odd);
  await probe("POST /api/gouter/workshop/install", 400, parcel);
  await probe("POST /api/gouter/workshop/install?replace=true", 200, parcel);
  const sheet = Buffer.from(JSON.stringify({ ...jsonIn(folder, "my-map/map.json"), zzz: 5 }));
  const advised = { ...parcel, "map.json": sheet.toString("base64") };
  await probe("POST /api/gouter/workshop/install?replace=true", 200, advised);
}

/** On a server with no studio, behind a proxy. */
export async function probeRefusals(probe: Probe) {
  await probe("GET /api/studio", 200);
  await probe("POST /api/studio?fichier=looks.json", 403, {});
  await probe("POST /api/gouter/rooms", 403, { name: "Chez Zoé" });
  await probe("POST /api/scores", 400, {});
  await probe("POST /api/scores", 429, {});
}
