// What has happened this round, as the viewer saw it.
import { useApp } from "games/duel/web/app";
import type { Grimoire } from "games/duel/web/grimoire";
import { harms, lines } from "games/duel/web/hud/log_texts";
import { texts } from "games/duel/web/hud/texts";
import type { Entry, Side } from "games/duel/web/module/types";
import { words } from "games/duel/web/texts";
import { inLanguage } from "web/language";
import { Dialog } from "web/ui/dialog";
import "./log.css";

type Of<Kind> = Extract<Entry, { kind: Kind }>;

function castLine({ card, occasion, at }: Of<"cast">, grimoire: Grimoire): string {
  return card ? lines[occasion](grimoire.cardName(card), at?.toUpperCase() ?? "") : lines.secret;
}

function hurtLine({ lifeLost, blocked, harm }: Of<"hurt">): string {
  const causes = [harms[harm], blocked > 0 && lines.blocked(blocked)].filter(Boolean).join(", ");
  return lifeLost > 0 ? lines.hurt(lifeLost, causes && ` (${causes})`) : lines.unhurt;
}

function predicateOf(entry: Entry, grimoire: Grimoire): string {
  switch (entry.kind) {
    case "turn":
      return lines.turn(entry.turn);
    case "discarded":
      return lines.discarded(grimoire.cardName(entry.card));
    case "points":
      return entry.change > 0 ? lines.gainsPoints(entry.change) : lines.losesPoints(-entry.change);
    case "moved":
      return lines[entry.gait](entry.to.toUpperCase());
    case "cast":
      return castLine(entry, grimoire);
    case "struck":
    case "disarm":
    case "summoned":
      return lines[entry.kind](entry.at.toUpperCase());
    case "talent":
      return lines.talent(inLanguage(grimoire.figure(entry.actor.figure).talent?.name ?? ""));
    case "hurt":
      return hurtLine(entry);
    case "healed":
      return lines.healed(entry.lifeGained);
    case "status":
      return lines.status(grimoire.statusName(entry.status), entry.count);
    case "transformed":
      return entry.form ? lines.transformed(grimoire.figureName(entry.form)) : lines.restored;
    case "fell":
      return lines.fell;
    case "die":
      return lines[entry.isEnough ? "dieHolds" : "dieFails"](
        entry.value,
        entry.threshold,
        grimoire.cardName(entry.card),
      );
    case "ended":
      return entry.winner ? lines.won : lines.drawn;
  }
}

function sideOf(entry: Entry): Side | null {
  if (entry.kind === "ended") return entry.winner;
  return "side" in entry ? entry.side : entry.actor.side;
}

export function Line({ entry }: { entry: Entry }) {
  const { grimoire } = useApp();
  const side = sideOf(entry);
  const actor = "actor" in entry ? entry.actor : null;
  return (
    <>
      {side && (
        <span class={`side-name ${side}`}>{actor ? grimoire.figureName(actor.figure) : words[side]} </span>
      )}
      {predicateOf(entry, grimoire)}
    </>
  );
}

/** A walk is one line, not one for each cell. */
function goesOn(entry: Entry, next: Entry | undefined): boolean {
  if (entry.kind !== "moved" || next?.kind !== "moved") return false;
  return entry.actor.piece === next.actor.piece && entry.gait === next.gait;
}

/** It is laid out from the bottom, so it stays on its last line. */
function Lines({ isDetailed = false }) {
  const { play, grimoire } = useApp();
  const entries = play.log.value;
  const ruleOf = (entry: Entry) =>
    entry.kind === "cast" && entry.card ? inLanguage(grimoire.card(entry.card).rule) : undefined;
  return (
    <div class="log" role="log" aria-label={texts.log}>
      <ol>
        {entries.map(
          (entry, index) =>
            !goesOn(entry, entries[index + 1]) && (
              <li key={index} class={`log-${entry.kind}`} title={ruleOf(entry)}>
                <Line entry={entry} />
                {isDetailed && <span class="hint"> {ruleOf(entry)}</span>}
              </li>
            ),
        )}
      </ol>
    </div>
  );
}

export function SideLog() {
  return (
    <section class="plate side-log">
      <Lines />
    </section>
  );
}

export function LogDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={texts.log} onClose={onClose} class="log-dialog">
      <Lines isDetailed />
    </Dialog>
  );
}
