// The whole site on somebody else's web server, in a sub-folder.
import { filesUnder } from "web/build/files";
import { expect } from "web/tests/fixtures";
import { test } from "web/tests/plain_host";

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 844, height: 390 } });

/** What a page says of the server that it lacks. The others work without one. */
const needsServer: Record<string, RegExp> = {
  "gouter/index.html": /n’a pas de serveur/,
  "gardiens/visites.html": /server\.json/,
  "gardiens/revoir.html": /pas de serveur/,
};

const pages = filesUnder("build/site").filter((path) => path.endsWith(".html") && path !== "404.html");

for (const path of pages) {
  test(`${path} asks for nothing that is not a file of its folder`, async ({ page, plainHost }) => {
    const strays: string[] = [];
    page.on("response", (response) => response.ok() || strays.push(response.url()));
    // The scene never runs: without a GPU, that is most of a page's time.
    await page.addInitScript("globalThis.duelClock = globalThis.gardiensClock = () => {}");
    await page.goto(plainHost.address + path.replace("jeu.html", "jeu.html?niveau=monde1-1"));
    await expect(page.locator("a, button").first()).toBeAttached();
    await expect(page.locator(".status-loading")).toHaveCount(0);
    const words = needsServer[path];
    if (words) await expect(page.locator("body")).toContainText(words);
    else await expect(page.getByRole("alert")).toHaveCount(0);

    const links = await page.evaluate(() =>
      [...document.links].map(({ href }) => href.replace(/[?#].*/, "")),
    );
    for (const link of new Set(links)) if (!(await page.request.get(link)).ok()) strays.push(link);
    expect(strays).toEqual([]);
  });
}
