import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * The files of a built site that are worth an offline copy: all but the folders of `onlineGames`, and the
 * assets that only they name. An asset's name has a hash in it, so it is never written by chance.
 */
export function offlineFiles<File extends { url: string }>(
  site: string,
  files: File[],
  onlineGames: string[],
): File[] {
  const isIn = ({ url }: File, folder: string) => url.startsWith(`${folder}/`);
  const assets = files.filter((file) => isIn(file, "assets"));
  const kept = new Set(
    files.filter((file) => !["assets", ...onlineGames].some((folder) => isIn(file, folder))),
  );
  // A set's iterator also visits what is added meanwhile.
  for (const { url } of kept) {
    if (!/\.(css|html|js)$/.test(url)) continue;
    const text = readFileSync(join(site, url), "utf8");
    for (const asset of assets) if (text.includes(basename(asset.url))) kept.add(asset);
  }
  return files.filter((file) => kept.has(file));
}
