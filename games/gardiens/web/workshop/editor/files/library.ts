// The levels of the game and of its studio, as they are now.

import { levelPath } from "games/gardiens/web/module/load";
import type { Campaign, Level } from "games/gardiens/web/module/types";
import type { Workshop } from "games/gardiens/web/workshop/module/workshop";
import { DownloadError } from "web/download";
import { fetchData } from "web/module/load";

export const campaignOf = (workshop: Workshop): Campaign => workshop.call("campaign", { won: [] });

/** Null when the server cannot be reached: what was read before must then do. */
async function fetchIfReachable(path: string): Promise<Uint8Array | null> {
  try {
    return await fetchData(path);
  } catch (error) {
    if (error instanceof DownloadError) return null;
    throw error;
  }
}

/** A save changes the campaign, here or in another tab. */
export async function refreshCampaign(workshop: Workshop): Promise<Campaign> {
  workshop.putFile("campaign.json", await fetchIfReachable("campaign.json"));
  workshop.call("loadContent", {});
  return campaignOf(workshop);
}

/** Null for one that is broken. */
export async function fetchLevel(workshop: Workshop, id: string): Promise<Level | null> {
  const path = levelPath(id);
  return workshop.game.checkLevel(path, await fetchIfReachable(path)).value;
}
