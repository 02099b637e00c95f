// The two sides recruit in turn.

import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import { Book } from "games/duel/web/draft/book";
import { texts } from "games/duel/web/draft/texts";
import { isSuspended } from "games/duel/web/input/keyboard";
import { isCrowded } from "games/duel/web/module/table";
import { type Draft, type Side, sides, type Table } from "games/duel/web/module/types";
import { BoardRoom } from "games/duel/web/scene/board_room";
import { Medallion } from "games/duel/web/scene/portrait";
import { words } from "games/duel/web/texts";
import { IconButton } from "games/duel/web/theme/fields";
import { useFirstFocus } from "games/duel/web/theme/use_first_focus";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { arrowOf } from "web/keys";
import { useKeyDown } from "web/ui/use_key_down";
import "./draft.css";

interface DraftProps {
  table: Table;
  draft: Draft;
}

function Recruits({ side, table, draft }: DraftProps & { side: Side }) {
  const team = draft.teams[side];
  return (
    <section class={`recruits ${side} ${table.decider === side ? "at-play" : ""}`} aria-label={words[side]}>
      <header class="banner">
        <h2>
          <Icon name={side} />
          {words[side]}
        </h2>
        <small>{draft.first === side ? texts.playsFirst : texts.playsSecond}</small>
      </header>
      <ul>
        {Array.from({ length: table.setup.teamSize }, (_, index) => (
          <li key={index}>{team[index] && <Medallion figure={team[index]} side={side} />}</li>
        ))}
      </ul>
    </section>
  );
}

export function DraftScreen({ table, draft }: DraftProps) {
  const app = useApp();
  const { sorcerers } = app.grimoire.content;
  const ownerOf = (id: string) => sides.find((side) => draft.teams[side].includes(id));
  const [wanted, setWanted] = useState({ index: 0, moves: -1 });
  const around = (step: number) =>
    sorcerers.map((_, count) => (wanted.index + step * count + sorcerers.length) % sorcerers.length);
  const isFree = (index: number) => !ownerOf(sorcerers[index] ?? "");
  // Once the sorcerer on show is recruited, the book turns to the next that is free.
  const index = wanted.moves === table.moves ? wanted.index : (around(1).find(isFree) ?? 0);
  const shown = sorcerers[index] ?? "";
  const owner = ownerOf(shown);

  const open = (at: number) => {
    setWanted({ index: (at + sorcerers.length) % sorcerers.length, moves: table.moves });
    app.sound.play("card-pick");
  };
  useKeyDown((event) => {
    const step = arrowOf(event)?.x;
    if (step && !isSuspended(event)) open(index + step);
  });

  const roster = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    roster.current?.children[index]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [index]);

  return (
    <div class={`draft ${isCrowded(table) ? "crowded" : ""}`}>
      <BoardRoom />
      <h1 class={table.decider} aria-live="polite">
        {table.bot && !table.isComputerToDecide ? texts.yourPick : texts.recruits(words[table.decider])}
      </h1>
      {sides.map((side) => (
        <Recruits key={side} side={side} table={table} draft={draft} />
      ))}
      <Book
        key={shown}
        sheet={app.grimoire.figure(shown)}
        side={owner ?? (table.bot ? "rubis" : table.decider)}
      />
      <div class="draft-actions">
        <IconButton icon="left" label={texts.previous} onClick={() => open(index - 1)} />
        <button
          ref={useFirstFocus()}
          type="button"
          class="button primary"
          aria-disabled={owner !== undefined || table.isComputerToDecide}
          onClick={() => app.play.recruit(shown)}
        >
          {owner ? texts.taken(words[owner]) : texts.recruit}
        </button>
        <IconButton icon="right" label={texts.next} onClick={() => open(index + 1)} />
      </div>
      <ul ref={roster} class="roster" aria-label={texts.grimoire}>
        {sorcerers.map((id, at) => (
          <li key={id} class={ownerOf(id)}>
            <button
              type="button"
              tabIndex={-1}
              aria-label={app.grimoire.figureName(id)}
              title={app.grimoire.figureName(id)}
              aria-pressed={at === index}
              onClick={() => open(at)}
            >
              <Medallion figure={id} side={ownerOf(id) ?? "rubis"} />
            </button>
          </li>
        ))}
      </ul>
      <IconButton icon="home" label={words.menu} onClick={() => app.open("menu")} />
    </div>
  );
}
