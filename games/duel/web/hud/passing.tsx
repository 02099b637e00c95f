// What passes over the scene. Each animation is held at its thing's age, so it follows the show's own clock.
import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import { CardFace, FaceDown } from "games/duel/web/cards/card";
import { signed } from "games/duel/web/hud/labels";
import { texts } from "games/duel/web/hud/texts";
import type { Entry, Table } from "games/duel/web/module/types";
import { words } from "games/duel/web/texts";
import { inLanguage } from "web/language";
import "./passing.css";

function Thing({ entry, table }: { entry: Entry; table: Table }) {
  const { grimoire } = useApp();
  switch (entry.kind) {
    case "cast":
      return (
        <div class={`flying-card ${entry.side === table.viewer ? "own" : ""}`}>
          {entry.card ? <CardFace id={entry.card} /> : <FaceDown />}
        </div>
      );
    case "turn":
      return (
        <div class={`turn-banner ${entry.side}`}>
          <Icon name={entry.side} />
          {entry.side === table.viewer ? texts.yourTurn : words.turnOf(words[entry.side])}
          {entry.turn === grimoire.content.turns && ` · ${texts.lastTurn}`}
        </div>
      );
    case "hurt":
      if (entry.lifeLost === 0) return <div class="floater word">{texts.blocked}</div>;
      return <div class="floater loss">{signed(-entry.lifeLost)}</div>;
    case "healed":
      return <div class="floater gain">{signed(entry.lifeGained)}</div>;
    case "status":
      return (
        <div class="floater word">
          <Icon name={entry.status} /> {grimoire.statusName(entry.status)}
        </div>
      );
    case "talent":
      return (
        <div class="floater word">{inLanguage(grimoire.figure(entry.actor.figure).talent?.name ?? "")}</div>
      );
    case "die":
      return (
        <div class={`floater word ${entry.isEnough ? "gain" : "loss"}`}>
          <Icon name="die" /> {entry.value} / {entry.threshold}+{" "}
          {entry.isEnough ? texts.avoided : texts.sprung}
        </div>
      );
    default:
      return null;
  }
}

export function PassingThings({ table }: { table: Table }) {
  return (
    <div class="passing" aria-hidden="true">
      {useApp()
        .spectacle.passing.value.filter(({ age }) => age >= 0)
        .map(({ key, entry, pixel: [x, y], age, seconds }) => (
          <div key={key} style={{ "--x": `${x}px`, "--y": `${y}px`, "--progress": age / seconds }}>
            <Thing entry={entry} table={table} />
          </div>
        ))}
    </div>
  );
}
