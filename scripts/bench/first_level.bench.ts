// What a new player downloads, from the home page to the first level.
import { report } from "./measure";
import { bytesDownloadedBy } from "./relay";

const bytes = await bytesDownloadedBy(async (page) => {
  for (const address of ["", "gardiens/", "gardiens/jeu.html?niveau=monde1-1"]) {
    const response = await page.goto(address, { waitUntil: "networkidle" });
    if (!response?.ok()) throw new Error(`/${address} did not load.`);
  }
  await page.locator("dialog.start-card").waitFor();
});
report({ measure: "Download from home to the first level", value: bytes / 1000, unit: "kB", atMost: 1000 });
