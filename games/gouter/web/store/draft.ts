// How the map editor's draft is kept. Only the module can tell whether a drawing is sound.
import { isRecord, type StoreFormat } from "web/storage";

/** A map as it is stored and as the host sends it. `runs` is its terrain, in Base64. */
export interface Drawing {
  sheet: unknown;
  runs: string;
}

/** A background: its picture as a data address, and the map that lent it, if one did. */
export interface Wall {
  picture: string;
  map: string;
}

export const plainWall: Wall = { picture: "", map: "" };

export function readDrawing(data: unknown): Drawing | undefined {
  if (!isRecord(data) || !isRecord(data.sheet) || typeof data.runs !== "string") return undefined;
  return { sheet: data.sheet, runs: data.runs };
}

function readWall(data: unknown): Wall | undefined {
  if (!isRecord(data) || typeof data.picture !== "string" || typeof data.map !== "string") return undefined;
  // It may come from an imported file, which must not make the page fetch anything.
  const isInline = /^(data:[\w/.+-]*;base64,[\w+/=]*)?$/.test(data.picture);
  return isInline ? { picture: data.picture, map: data.map } : undefined;
}

export const drawingFormat: StoreFormat<Drawing | null> = {
  key: "recre.gouter.draft",
  format: 1,
  initial: null,
  read: readDrawing,
};

export const wallFormat: StoreFormat<Wall> = {
  key: "recre.gouter.draft-wall",
  format: 1,
  initial: plainWall,
  read: readWall,
};
