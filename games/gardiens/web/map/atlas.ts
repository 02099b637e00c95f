import type { Gardiens } from "games/gardiens/web/module/gardiens";
import { levelIdsOf, loadGardiens, loadLevel } from "games/gardiens/web/module/load";
import { Studio } from "games/gardiens/web/module/studio";
import type { Content, Level, Loaded } from "games/gardiens/web/module/types";
import { GlCanvas } from "web/module/gl_canvas";
import { ReportError } from "web/problems";

/** All that the map of eras and the gallery show, but the player's progress. */
export interface Atlas {
  gardiens: Gardiens;
  content: Content;
  studio: Studio;
  /** By id. One broken level does not keep the others from being played. */
  levels: Map<string, Loaded<Level>>;
}

export async function loadAtlas(): Promise<Atlas> {
  const { gardiens, content } = await loadGardiens();
  if (!content.value) throw new ReportError(content);
  const ids = levelIdsOf(gardiens.call("campaign", { won: [] }));
  const levels = await Promise.all(ids.map(async (id) => [id, await loadLevel(gardiens, id)] as const));
  return {
    gardiens,
    content: content.value,
    studio: new Studio(GlCanvas.unseen(gardiens)),
    levels: new Map(levels),
  };
}
