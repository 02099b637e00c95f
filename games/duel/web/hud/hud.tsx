// All that floats over a round.
import { useApp } from "games/duel/web/app";
import { controlNames } from "games/duel/web/help/texts";
import { Deeds, Purse } from "games/duel/web/hud/docks";
import { Goal } from "games/duel/web/hud/goal";
import { Hand } from "games/duel/web/hud/hand";
import { Labels } from "games/duel/web/hud/labels";
import { SideLog } from "games/duel/web/hud/log";
import { PassingThings } from "games/duel/web/hud/passing";
import { Prompt } from "games/duel/web/hud/prompt";
import { Tip } from "games/duel/web/hud/reading";
import { Team } from "games/duel/web/hud/team";
import { texts } from "games/duel/web/hud/texts";
import { boardId } from "games/duel/web/input/keyboard";
import { isCrowded } from "games/duel/web/module/table";
import type { Round, Table } from "games/duel/web/module/types";
import { BoardRoom } from "games/duel/web/scene/board_room";
import { words } from "games/duel/web/texts";
import { IconButton } from "games/duel/web/theme/fields";
import { isCompact } from "web/device";
import { MuteButton } from "web/options/sound_controls";
import "./hud.css";

export interface RoundProps {
  table: Table;
  round: Round;
}

/** Stands for the canvas, for the keyboard and for screen readers. */
function BoardControl() {
  const { play } = useApp();
  const confirm = () => {
    const cell = play.reading.peek()?.cell;
    if (cell) play.choose(cell);
    else play.moveCursor([0, -1]);
  };
  return (
    <button
      type="button"
      id={boardId}
      class="board-room board-control"
      aria-label={texts.board}
      aria-describedby="reading"
      onClick={confirm}
      onFocus={() => play.reading.peek() || play.moveCursor([0, -1])}
      onBlur={() => play.pointAt(null)}
    />
  );
}

function TopBar({ table, round }: RoundProps) {
  const app = useApp();
  return (
    <header class="top-bar">
      <IconButton icon="home" label={words.menu} onClick={() => app.open("menu")} />
      <IconButton icon="options" label={words.options} onClick={() => app.open("options")} />
      <MuteButton shape="round" shortcut={controlNames.mute} />
      <h1 class={`plate turn-plate ${round.active}`}>
        <span class="turn-count">{texts.turn(round.turn, app.grimoire.content.turns)}</span>
        <small>{words.round(table.roundNumber)}</small>
      </h1>
      <IconButton icon="camera" label={texts.camera} onClick={() => app.duel.call("resetCamera", {})} />
      {isCompact.value ? (
        <IconButton icon="log" label={texts.log} onClick={() => app.open("log")} />
      ) : (
        <IconButton icon="help" label={words.help} onClick={() => app.open("help")} />
      )}
    </header>
  );
}

export function Hud({ table, round }: RoundProps) {
  const { command } = table;
  const active = round.pieces.find((piece) => piece.id === command?.piece);
  return (
    <div class={`hud ${isCrowded(table) ? "crowded" : ""}`} data-phase={table.phase}>
      <Labels round={round} active={command?.piece} />
      <BoardRoom />
      <div class="wing left">
        <Team side="rubis" table={table} round={round} />
        <Goal table={table} round={round} />
      </div>
      <div class="wing right">
        <Team side="myrtille" table={table} round={round} />
        {!isCompact.value && <SideLog />}
      </div>
      {command && active && (
        <>
          <Deeds table={table} command={command} piece={active} />
          <Hand command={command} piece={active} />
        </>
      )}
      <Prompt table={table} round={round} />
      <BoardControl />
      <Purse table={table} round={round} />
      <TopBar table={table} round={round} />
      <Tip />
      <PassingThings table={table} />
    </div>
  );
}
