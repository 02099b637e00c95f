import { everyWindow, lookAtOptions, type Tour } from "web/tests/tour";

export const tours: Tour[] = [
  {
    page: "index.html",
    windows: everyWindow,
    async walk(page, look) {
      await page.goto("./");
      await look(".shelf");
      await lookAtOptions(page, look);
    },
  },
  {
    page: "404.html",
    windows: everyWindow,
    async walk(page, look) {
      await page.goto("404.html");
      await look(".lost");
    },
  },
];
