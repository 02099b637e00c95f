import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import { lanHost } from "web/build/chromium";
import { expect, test } from "web/tests/fixtures";
import { startServer } from "../../../../scripts/lib/server";

test.use(smallScreen);

const markup = "<b>Léa</b><img>";

test("three friends and two bots play from the lobby to the trophies, through a reload", async ({
  context,
}) => {
  const flags = ["--rounds=2", "--round=6", "--pause=2"];
  const server = await startServer("build/bin/recre", ["serve", "--no-open", ...flags]);
  try {
    const address = `${server.address.replace(/127\.0\.0\.1|localhost/, lanHost)}gouter/`;
    const arrive = async (at: string) => new PartyPage(await context.newPage()).open(at);

    const zoe = await new PartyPage(await context.newPage()).open(address, { hasSound: true });
    await zoe.page.getByRole("textbox").fill("Zoé");
    expect(await zoe.page.evaluate(() => isSecureContext)).toBe(false);
    await zoe.press("Jouer entre amis");
    await zoe.page.getByRole("textbox", { name: "Nom du goûter" }).fill("<i>Mercredi</i>");
    await zoe.press("Créer");
    await zoe.press("Réglages");
    for (const players of ["4", "5"]) {
      await zoe.press("robots compris : plus");
      await expect(zoe.page.getByRole("status", { name: "robots compris" })).toHaveText(players);
    }
    await zoe.press("Fermer");

    // One comes by the link of the QR code, the other by the list.
    const lea = await arrive(zoe.page.url());
    await lea.press("Mamie Tricot");
    await lea.enter(markup, "Rejoindre");
    const tom = await arrive(`${address}?coin`);
    await expect(tom.page.getByRole("listitem")).toContainText("<i>Mercredi</i>");
    await tom.press("Rejoindre");
    await tom.enter("Tom", "Rejoindre en plus");

    const chips = zoe.page.getByRole("list", { name: "Les invités" }).getByRole("listitem");
    await expect(chips).toHaveCount(5);
    await expect(chips.filter({ hasText: markup })).toHaveCount(1);
    await expect(zoe.page.locator("main :is(b, i, img)")).toHaveCount(0);

    const friends = [zoe, lea, tom];
    for (const friend of friends) await friend.press("C’est parti");
    await lea.expectPhase("round");
    const [before] = await lea.own();
    expect(before).toMatchObject({ name: markup, character: "mamie-tricot" });
    await lea.page.reload();
    await expect(lea.page.locator(".overlay, .results")).toBeVisible();
    expect(await lea.own()).toMatchObject([{ id: before?.id, seat: before?.seat, isAway: false }]);

    for (const friend of friends) await friend.expectPhase("trophies");
    const standings = await zoe.page.getByRole("region", { name: "Classement" }).innerText();
    for (const { page } of friends) {
      await expect(page.getByRole("region", { name: "Classement" })).toHaveText(standings, {
        useInnerText: true,
      });
      await expect(page.getByRole("list", { name: "Trophées" }).getByRole("listitem")).toHaveCount(6);
    }
    expect(standings).toContain(markup);
    expect(await lea.colorsDrawn()).toBeGreaterThan(100);

    await tom.press("On en refait une");
    await expect(zoe.page.getByRole("timer")).toContainText("Manche 1/2");
  } finally {
    for (const page of context.pages()) await page.close();
    await server.stop();
  }
});
