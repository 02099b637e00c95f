// A map's folder in the page: made from the draft, zipped, or picked out of what a person hands over.
import { encode } from "fast-png";
import { strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import type { Draft } from "games/gouter/web/editor/draft";
import type { Easel } from "games/gouter/web/editor/easel";
import { asPng } from "games/gouter/web/editor/pictures";
import type { Swatch } from "games/gouter/web/module/editor_types";
import { fromBase64 } from "web/base64";

const fileNames = ["map.json", "terrain.png", "background.png", "thumb.png"] as const;
export type Folder = Partial<Record<(typeof fileNames)[number], Uint8Array<ArrayBuffer>>>;

/** Of what is unpacked or read, to spare the tab and the host. */
export const largestImportMegabytes = 16;
export const largestImportBytes = largestImportMegabytes * 1024 * 1024;
/** Small, since a slice is inflated whole, and may grow a thousandfold. */
const sliceBytes = 4096;

export class TooLarge extends Error {}

function bytesAt(dataAddress: string): Uint8Array<ArrayBuffer> | undefined {
  return fromBase64(dataAddress.slice(dataAddress.indexOf(",") + 1));
}

export async function folderOf(draft: Draft, easel: Easel, swatches: Swatch[]): Promise<Folder> {
  const { text, materials } = draft.write();
  const [width, height] = draft.sheet.peek().size;
  const indices = new Uint8Array(256);
  for (const [index, { id }] of swatches.entries()) indices[id] = index;
  const data = materials.map((material) => indices[material] ?? 0);
  const palette = swatches.map(({ color }) => color);

  const wall = draft.wall.peek().picture;
  const thumb = await easel.thumbnail();
  return {
    "map.json": new Uint8Array(strToU8(text)),
    "terrain.png": new Uint8Array(encode({ width, height, data, channels: 1, palette })),
    ...(wall && { "background.png": bytesAt(await asPng(wall)) }),
    ...(thumb && { "thumb.png": bytesAt(thumb.toDataURL()) }),
  };
}

export function zipOf(id: string, folder: Folder): Blob {
  return new Blob([new Uint8Array(zipSync({ [id]: folder }))], { type: "application/zip" });
}

interface Entry {
  path: string;
  size: number;
}

/** Where endings are hidden, people end up with "map.json.txt" and "terrain.png.png". */
const plainPath = ({ path }: Entry) =>
  path
    .toLowerCase()
    .replaceAll("\\", "/")
    .replace(/(\.json|\.png)(\1|\.txt)$/, "$1");

/** The files beside the shallowest map.json, whatever the case of their names. */
function pick<Each extends Entry>(entries: Each[]): [keyof Folder, Each][] {
  const [sheet] = entries
    .map(plainPath)
    .filter((path) => `/${path}`.endsWith("/map.json"))
    .sort((a, b) => a.split("/").length - b.split("/").length);
  const prefix = sheet?.slice(0, -"map.json".length) ?? "";
  const picked = fileNames.flatMap((name): [keyof Folder, Each][] => {
    const entry = entries.find((each) => plainPath(each) === prefix + name);
    return entry ? [[name, entry]] : [];
  });
  if (picked.reduce((sum, [, { size }]) => sum + size, 0) > largestImportBytes) throw new TooLarge();
  return picked;
}

/** Slice by slice, to stop as soon as a file holds more than its zip says. */
function unpack(zip: Uint8Array, picked: [keyof Folder, Entry][]): Folder {
  const folder: Folder = {};
  let bytesDue = picked.reduce((sum, [, { size }]) => sum + size, 0);
  const stream = new Unzip((file) => {
    const [name, entry] = picked.find(([, { path }]) => path === file.name) ?? [];
    if (!name || !entry || folder[name]) return;
    const bytes = new Uint8Array(entry.size);
    folder[name] = bytes;
    let size = 0;
    file.ondata = (error, part) => {
      if (error) throw error;
      bytes.set(part, size); // Throws past the end.
      size += part.length;
      bytesDue -= part.length;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += sliceBytes)
    stream.push(zip.subarray(start, start + sliceBytes), start + sliceBytes >= zip.length);
  if (bytesDue > 0) throw new Error("the zip holds less than it says");
  return folder;
}

async function unzip(file: File): Promise<Folder> {
  if (file.size > largestImportBytes) throw new TooLarge();
  const zip = new Uint8Array(await file.arrayBuffer());
  const entries: Entry[] = [];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      entries.push({ path: name, size: originalSize });
      return false;
    },
  });
  return unpack(zip, pick(entries));
}

/** From a zip, a folder's files, or the files themselves. Throws `TooLarge`, or an error for a broken zip. */
export async function gatherFolder(files: File[]): Promise<Folder> {
  const [first] = files;
  if (first && files.length === 1 && /\.zip$/i.test(first.name)) return unzip(first);
  const entries = files.map((file) => ({
    path: file.webkitRelativePath || file.name,
    size: file.size,
    file,
  }));
  const folder: Folder = {};
  for (const [name, { file }] of pick(entries)) folder[name] = new Uint8Array(await file.arrayBuffer());
  return folder;
}
