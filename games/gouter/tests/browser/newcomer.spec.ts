// What someone who has read nothing tries first.
import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import { placeTags } from "games/gouter/web/hud/tag_places";
import { expect, screens, test } from "web/tests/fixtures";

test.describe("alone with bots", () => {
  test.use(smallScreen);

  test("they are gentle at first, and the next party has the level last chosen", async ({ page }) => {
    const game = await new PartyPage(page).open();
    const expectLevel = (name: string) =>
      expect(page.getByRole("group", { name: "Robots" }).getByRole("button", { pressed: true })).toHaveText(
        name,
      );
    await game.enter("Zoé");
    await game.press("Réglages");
    await expectLevel("Gentils");
    await game.press("Coriaces");
    await expectLevel("Coriaces");

    await page.goto("gouter/");
    await game.enter("Zoé");
    await expect
      .poll(async () => (await game.room()).settings)
      .toMatchObject({ players: 4, botLevel: "tough" });
  });

  test("a dialog holds the match, the menu has the rules, and a disguised bot keeps its name", async ({
    page,
  }) => {
    const game = await new PartyPage(page).open();
    await game.enter("Zoé");
    const holds = () =>
      page.evaluate(() => sent.commands.flatMap((sent) => (sent.do === "hold" ? [sent.held] : [])));
    const botName = page.locator(".chip[data-own=false] .chip-name").first();
    const name = await botName.innerText();
    const { members } = await game.room();
    const character = members.find(({ isBot }) => !isBot)?.character ?? "";
    await game.pretend({ phase: "round", members: members.map((member) => ({ ...member, character })) });
    await game.expectPhase("round");
    await expect(botName).toHaveText(name);

    await game.press("Menu");
    await expect(page.getByRole("dialog")).toContainText("Jeu en pause");
    await game.press("Aide");
    await expect(page.getByRole("dialog")).toContainText("Frappe qui la tient");
    expect(await holds()).toEqual([false, true]);
    await game.press("Fermer");
    await expect.poll(holds).toEqual([false, true, false]);
  });
});

test("name tags stay on the screen, and one gives way rather than overlap another", () => {
  const at = (x: number, y: number) => ({ foot: [x, y] satisfies [number, number], width: 100, height: 20 });
  expect(placeTags([at(790, 100), at(700, 110), at(700, 130), at(900, 300)], 800)).toEqual([
    [750, 100],
    null,
    [700, 130],
    null,
  ]);
});

test.describe("the editor, on a phone", () => {
  test.use(screens.phone);

  test("two fingers zoom and leave no mark, and one paints", async ({ page }) => {
    await page.goto("gouter/editeur.html");
    const spawn = (index: number) =>
      page.getByRole("button", { name: `Point d’apparition ${index}` }).boundingBox();
    const span = async () => ((await spawn(4))?.x ?? 0) - ((await spawn(3))?.x ?? 0);
    const undo = page.getByRole("button", { name: "Annuler" });
    const session = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...xs: number[]) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x) => ({ x, y: 200 })) });
    const before = await span();
    await touch("touchStart", 320);
    await touch("touchStart", 320, 400);
    await touch("touchMove", 300, 420);
    await touch("touchEnd");
    await expect.poll(async () => (await span()) / before).toBeCloseTo(1.5, 1);
    await expect(undo).toBeDisabled();
    await page.touchscreen.tap(360, 150);
    await expect(undo).toBeEnabled();
  });
});
