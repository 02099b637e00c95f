// The Windows installer and its program, from installing to uninstalling.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import { Wine } from "games/gouter/tests/windows/wine";
import { filesUnder } from "web/build/files";
import { expect, test } from "web/tests/fixtures";
import { startServer } from "../../../../scripts/lib/server";

const linuxProgram = "build/bin/recre";
const program = "C:\\Récré\\bin\\recre.exe";
const address = "http://127.0.0.1:47100/";
const lanAddress = "http://192.168.77.1:47100/";

let wine: Wine;
let host: Awaited<ReturnType<Wine["start"]>>;

const filesLike = (folder: string, pattern: RegExp) =>
  filesUnder(join(wine.driveC, folder)).filter((file) => pattern.test(file));
const shortcuts = () => filesLike("ProgramData", /Récré\/.*\.lnk$/).map((file) => file.split("/").at(-1));
const databases = () => filesLike("users", /AppData\/Local\/recre\/\w+\.sqlite$/);
const onLinux = (...args: string[]) => execFileSync(linuxProgram, args, { encoding: "utf8" });

test.describe.configure({ mode: "serial" });
test.use({ ...smallScreen, baseURL: address });
test.beforeAll(() => {
  wine = new Wine();
});
test.afterAll(() => wine.close());

test("it installs silently, with its shortcuts", () => {
  const installer = readdirSync("build/packages").findLast((file) => file.endsWith(".exe"));
  wine.run(`build/packages/${installer}`, "/S", "/D=C:\\Récré");
  expect(wine.run(program, "--version").trim()).toBe(onLinux("--version").trim());
  expect(shortcuts()).toEqual(expect.arrayContaining(["Récré.lnk", "Goûtermageddon (LAN).lnk"]));
});

test("a recording made on Linux replays to the same hash, whatever its file's name", () => {
  const file = "partie d’été 遊.json";
  const record = ["gardiens", "simulate", "monde2-2", "--json", "--record", join(wine.driveC, file)];
  const { hash } = JSON.parse(onLinux(...record));
  const replay = JSON.parse(wine.run(program, "gardiens", "replay", `C:\\${file}`, "--json"));
  expect(replay).toMatchObject({ hash, diverged: false });
});

test("the card games' bots play as they do on Linux, and the brawler's cake stays the same for all", () => {
  for (const game of ["duel", "camping"]) {
    const match = [game, "match", "--games", "2", "--json"];
    const { wins, medianTurns, maxTurns } = JSON.parse(onLinux(...match));
    expect(JSON.parse(wine.run(program, ...match))).toMatchObject({ wins, medianTurns, maxTurns });
  }
  const brawl = JSON.parse(wine.run(program, "gouter", "match", "--rounds=1", "--round=20", "--json"));
  expect(brawl.ops).toBeGreaterThan(0);
  expect(brawl.desyncs).toBe(0);
});

test("a command that draws says what it lacks", () => {
  expect(() => wine.run(program, "duel", "shot", "-o", "C:\\duel.png")).toThrow(/that takes Linux/);
});

test("it hosts on the network, where it and a Linux host find each other", async ({ request }) => {
  const party = ["--lan", "--no-open", "--rounds=2", "--round=8", "--pause=2"];
  host = await wine.start(program, "serve", "--reuse", ...party, "--name", "Chez Zoé");
  await expect.poll(host.printed).toContain(lanAddress);
  expect(databases()).toHaveLength(2);

  const neighbour = await startServer(linuxProgram, ["serve", ...party, "--name", "Chez Léa"]);
  const heardBy = async (at: string) => (await (await request.get(`${at}api/gouter`)).json()).nearby;
  try {
    await expect.poll(() => heardBy(neighbour.address)).toMatchObject([{ name: "Chez Zoé" }]);
    await expect.poll(() => heardBy(address)).toMatchObject([{ name: "Chez Léa" }]);
  } finally {
    await neighbour.stop();
  }
});

test("a second start opens the browser on the first, and never shares its port", async () => {
  writeFileSync(join(wine.driveC, "browser.bat"), "@echo %1>C:\\opened.txt\r\n");
  const opener = "HKCR\\http\\shell\\open";
  wine.run("reg", "delete", opener, "/f");
  wine.run("reg", "add", `${opener}\\command`, "/d", "cmd /c C:\\browser.bat %1", "/f");
  expect(wine.run(program, "serve", "--reuse", "--page", "gouter/")).toContain("Récré is already running");
  const opened = join(wine.driveC, "opened.txt");
  await expect
    .poll(() => existsSync(opened) && readFileSync(opened, "utf8").trim())
    .toBe(`${address}gouter/`);
  expect(() => wine.run(program, "serve", "--lan", "--no-open")).toThrow(/already in use/);
});

test("a guest plays a match of Goûtermageddon to its trophies", async ({ page }) => {
  const guest = await new PartyPage(page).open(`${lanAddress}gouter/`);
  await guest.enter("Tom");
  await guest.press("C’est parti");
  await guest.expectPhase("round");
  expect(await guest.colorsDrawn()).toBeGreaterThan(100);
  await guest.expectPhase("trophies");
});

for (const game of ["gardiens", "duel", "camping"]) {
  test(`${game} opens`, async ({ page }) => {
    await page.goto(`${game}/`, { waitUntil: "networkidle" });
    await expect(page.getByRole("button", { name: /Options/ })).toBeVisible();
  });
}

test("it keeps a recording, and fetches it again with libcurl", async ({ request }) => {
  const recording = readFileSync(join(wine.driveC, "partie d’été 遊.json"), "utf8");
  const answer = await request.post("api/parties", { data: JSON.parse(recording) });
  expect(answer.ok(), await answer.text()).toBe(true);
  expect(wine.run(program, "gardiens", "story", "--server", address, "--json")).toContain(
    (await answer.json()).id,
  );
});

test("an address that Windows cannot name is only a missing page", async ({ request }) => {
  for (const path of ["%FF", "NUL", "aux.html"]) expect((await request.get(path)).status()).toBe(404);
});

test("an export and a backup can be made again over the last", () => {
  for (const _time of ["first", "second"]) {
    wine.run(program, "export", "-o", "C:\\site d’été");
    wine.run(program, "backup", "C:\\copie d’été");
  }
  expect(filesLike("site d’été", /^index\.html$/)).toHaveLength(1);
  expect(filesLike("copie d’été", /\.sqlite$/)).toHaveLength(2);
});

test("Ctrl-C stops it cleanly", async () => {
  host.child.kill("SIGINT");
  await expect.poll(() => host.child.exitCode).toBe(0);
  expect(host.printed()).toContain("Récré has stopped.");
});

test("uninstalling leaves the user's data, and nothing else", async () => {
  wine.run("C:\\Récré\\Uninstall.exe", "/S");
  await expect.poll(() => [...filesLike("Récré", /./), ...shortcuts()]).toEqual([]);
  expect(databases()).toHaveLength(2);
});
