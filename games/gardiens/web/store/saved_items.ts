// How each store joins the one of an imported file.
import { storedDraft } from "games/gardiens/web/store/editor_draft";
import { keptLevels } from "games/gardiens/web/store/kept_levels";
import { options } from "games/gardiens/web/store/options";
import { outbox } from "games/gardiens/web/store/outbox";
import { lastOwnLevel } from "games/gardiens/web/store/own_level";
import { progress } from "games/gardiens/web/store/progress";
import { savedGames } from "games/gardiens/web/store/saved_game";
import { mergedScores, scores } from "games/gardiens/web/store/scores";
import { unsavedEdits } from "games/gardiens/web/store/unsaved_edits";
import type { Edit } from "web/json_edits";
import { joinByName, labelsOf, type Merge, type SavedItem, savedItem } from "web/saves/saved_item";

const label = labelsOf("Petits Gardiens");
const union = (first: string[], second: string[]) => [...new Set([...first, ...second])];

const joinEdits: Merge<Record<string, Edit[]>> = (winner, other) => {
  const join = joinByName<Edit>(({ keys }) => JSON.stringify(keys));
  const [ours, theirs] = [new Map(Object.entries(winner)), new Map(Object.entries(other))];
  const files = union([...ours.keys()], [...theirs.keys()]).map((path) => ({
    path,
    ...join(ours.get(path) ?? [], theirs.get(path) ?? []),
  }));
  return {
    value: Object.fromEntries(files.map(({ path, value }) => [path, value])),
    clashes: files.some(({ clashes }) => clashes),
  };
};

export const savedItems: SavedItem[] = [
  savedItem(progress.format, label("progression", "progress"), (winner, other) => ({
    value: { won: union(winner.won, other.won), seen: union(winner.seen, other.seen) },
    clashes: false,
  })),
  savedItem(scores.format, label("meilleurs scores", "best scores"), (winner, other) => ({
    value: mergedScores(winner, other),
    clashes: false,
  })),
  savedItem(
    savedGames.format,
    label("parties en cours", "unfinished games"),
    joinByName(({ level }) => level),
  ),
  savedItem(
    outbox.format,
    label("parties à envoyer", "games to send"),
    joinByName(({ key }) => key),
  ),
  savedItem(
    keptLevels.format,
    label("tes niveaux", "your levels"),
    joinByName(({ id }) => id),
  ),
  savedItem(storedDraft.format, label("brouillon de l’éditeur", "the editor’s draft")),
  savedItem(lastOwnLevel.format, label("dernier fichier ouvert", "last file opened")),
  savedItem(unsavedEdits.format, label("réglages des ateliers", "workshop edits"), joinEdits),
  savedItem(options.format, label("options", "options")),
];
