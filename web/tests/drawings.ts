import type { Page } from "@playwright/test";

/**
 * The names of the SVG files that are not well formed, or that use a paint which they do not define.
 * They are also put in the page, where a bad path or length is a console error, which an <img> would keep quiet.
 */
export function brokenDrawings(page: Page, files: Record<string, string>): Promise<string[]> {
  return page.evaluate(
    (drawings) =>
      drawings.flatMap(([name, text]) => {
        const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
        const paints = [...text.matchAll(/url\(#([^)]*)\)/g)].map(([, id = ""]) => id);
        const isBroken =
          parsed.querySelector("parsererror") ||
          /NaN|undefined/.test(text) ||
          paints.some((id) => !parsed.getElementById(id));
        document.createElement("div").innerHTML = text;
        return isBroken ? [name] : [];
      }),
    Object.entries(files),
  );
}
