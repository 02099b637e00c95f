import { readFileSync } from "node:fs";
import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import { expect, test } from "web/tests/fixtures";
import { haveNoServer } from "web/tests/stored";

test.use(smallScreen);

const host = { protocol: 1, enabled: true, lan: false, isLocal: true, addresses: [], rooms: [], nearby: [] };

test("a page that cannot play says why: rooms off, no server, no WebGL 2", async ({ page }) => {
  await page.route("**/api/gouter", (route) => route.fulfill({ json: { ...host, enabled: false } }));
  await new PartyPage(page).open();
  await expect(page.getByRole("alert")).toContainText("Ce site est sur Internet");
  await haveNoServer(page);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("n’a pas de serveur");
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("WebGL 2");
});

test("the host's button shows its address and QR code, and a typed address is checked", async ({ page }) => {
  // The routes are played here: a test never opens a real machine to its network.
  let facts = { ...host, addresses: [] as string[] };
  await page.route("**/api/gouter", (route) => route.fulfill({ json: facts }));
  await page.route("**/api/gouter/lan", (route) => {
    facts = { ...host, lan: route.request().postDataJSON().open, addresses: ["http://salon.test:47100/"] };
    return route.fulfill({ json: facts });
  });
  await page.route("http://salon.test:47100/**", (route) => route.fulfill({ body: "" }));
  const game = await new PartyPage(page).open("gouter/?coin");
  await expect(page.getByText("pare-feu")).toBeVisible();
  await game.press("Ouvrir au réseau local");
  await expect(page.getByRole("img", { name: "Code QR de http://salon.test:47100/gouter/" })).toBeVisible();

  const field = page.getByRole("textbox", { name: "Rejoindre par adresse" });
  for (const slip of ["", "192.168", "chez zoé", "javascript:alert(1)"]) {
    await field.fill(slip);
    await game.press("Y aller");
    await expect(page.getByRole("alert")).toContainText("pas une adresse");
  }
  await field.fill(" Salon.test ");
  await game.press("Y aller");
  await expect(page).toHaveURL("http://salon.test:47100/gouter/");
});

declare global {
  var line: { socket?: WebSocket; isCut: boolean };
  var loseContext: WEBGL_lose_context | null | undefined;
}

test("a lost connection and a lost context both come back by themselves", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket connection/);
  await page.addInitScript(() => {
    globalThis.line = { isCut: false };
    globalThis.WebSocket = class extends WebSocket {
      constructor(address: string | URL) {
        super(line.isCut ? `${address}-cut` : address);
        line.socket = this;
      }
    };
  });
  const game = await new PartyPage(page).open();
  await game.enter("Zoé");
  const [before] = await game.own();

  await page.evaluate(() => Object.assign(line, { isCut: true }).socket?.close());
  await expect(page.getByRole("dialog")).toContainText("On le rappelle");
  await page.keyboard.press("Space");
  await page.evaluate(() => Object.assign(line, { isCut: false }).isCut);
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await game.own()).toMatchObject([{ id: before?.id }]);

  await page.evaluate(() => {
    globalThis.loseContext = document
      .querySelector("canvas")
      ?.getContext("webgl2")
      ?.getExtension("WEBGL_lose_context");
    loseContext?.loseContext();
  });
  await expect(page.getByRole("dialog")).toContainText("L’image s’est effacée");
  await page.evaluate(() => loseContext?.restoreContext());
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await game.colorsDrawn()).toBeGreaterThan(100);
});

test("whoever is sent away is told why: no such room, removed, replaced", async ({ page, context }) => {
  const owner = await new PartyPage(page).open();
  await owner.enter("Zoé");
  const guest = await new PartyPage(await context.newPage()).open("gouter/?salle=nulle-part");
  await guest.press("Rejoindre");
  await expect(guest.page.getByRole("alert")).toContainText("n’existe plus");

  await guest.page.goto(page.url());
  await guest.enter("Zoé bis", "Reprendre ma place");
  await expect(guest.page.locator(".chip[data-own=true]")).toContainText("Zoé bis");
  await expect(page.getByRole("alert")).toContainText("autre onglet");
  await owner.press("Retour au menu");
  await page.goto(guest.page.url());
  await owner.enter("Tom", "Rejoindre");
  await guest.press("Menu");
  await guest.press("Faire sortir Tom");
  await expect(page.getByRole("alert")).toContainText("sortir de table");
});

test("the offline copy has Gardiens, and nothing of this game but its box", () => {
  const worker = readFileSync("build/site/service_worker.js", "utf8");
  expect(worker).toMatch(/assets\/gardiens-[\w-]+\.wasm/);
  expect(worker).not.toMatch(/gouter|grandstander/);
});
