// The player's own level file, on its way from the map to the game. Its bytes are never decoded here.
import { fromBase64, toBase64 } from "web/base64";
import { isRecord, Store } from "web/storage";

export interface LevelFile {
  name: string;
  bytes: Uint8Array;
}

/** Stands for that file in jeu.html?niveau= */
export const ownLevelId = "fichier";

/** These stand for what the editor makes: its draft, the level after the "#", and one kept in the browser. */
export const draftLevelId = "editeur";
export const linkLevelId = "lien";
export const keptLevelId = (id: string) => `perso.${id}`;
export const isMadeLevelId = (id: string) =>
  id === draftLevelId || id === linkLevelId || id.startsWith(keptLevelId(""));

/** Relative to gardiens/. The page offers to resume the level's saved game. */
export function levelAddress(niveau: string): string {
  return `jeu.html?${new URLSearchParams({ niveau })}`;
}

/** Opens in the editor what `niveau` plays. */
export function editorAddress(niveau: string): string {
  const isCarried = niveau === draftLevelId || niveau === linkLevelId;
  return `editeur.html${isCarried ? location.hash : `?${new URLSearchParams({ niveau })}`}`;
}

/** What a file's unfinished game and scores are kept under. */
export const ownLevelKey = (fingerprint: number) => `${ownLevelId}:${fingerprint}`;
export const isOwnLevelKey = (key: string) => key.startsWith(`${ownLevelId}:`);

export const lastOwnLevel = new Store<{ name: string; base64: string } | null>({
  key: "recre.gardiens.own-level",
  format: 1,
  initial: null,
  read: (data) =>
    isRecord(data) && typeof data.name === "string" && typeof data.base64 === "string"
      ? { name: data.name, base64: data.base64 }
      : undefined,
});

/** Keeps the file and returns the address that plays it, which carries the file if the browser will not. */
export function keepOwnLevel({ name, bytes }: LevelFile): string {
  const file = { name, base64: toBase64(bytes) };
  lastOwnLevel.set(file);
  return `${levelAddress(ownLevelId)}${lastOwnLevel.isKept ? "" : `#${new URLSearchParams(file)}`}`;
}

export function ownLevel(): LevelFile | undefined {
  const carried = new URLSearchParams(location.hash.slice(1));
  const name = carried.get("name") ?? lastOwnLevel.value?.name;
  const base64 = carried.get("base64") ?? lastOwnLevel.value?.base64;
  const bytes = base64 === undefined ? undefined : fromBase64(base64);
  return name !== undefined && bytes ? { name, bytes } : undefined;
}
