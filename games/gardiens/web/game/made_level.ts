// The levels that come from the editor. Only their players download this.
import { storedDraft } from "games/gardiens/web/store/editor_draft";
import { fileOf, keptFile } from "games/gardiens/web/store/kept_levels";
import { unpackLevel } from "games/gardiens/web/store/level_link";
import { linkTroubles } from "games/gardiens/web/store/link_troubles";
import { draftLevelId, type LevelFile, linkLevelId } from "games/gardiens/web/store/own_level";

/** A string says why a link cannot be opened. */
export async function madeLevel(id: string): Promise<LevelFile | string | undefined> {
  if (id === draftLevelId && !location.hash) {
    return storedDraft.value ? fileOf({ id, level: storedDraft.value.level }) : undefined;
  }
  if (id !== draftLevelId && id !== linkLevelId) return keptFile(id);
  addEventListener("hashchange", () => location.reload());
  const bytes = await unpackLevel(location.hash.slice(1));
  return typeof bytes === "string" ? linkTroubles[bytes] : { name: `${id}.json`, bytes };
}
