// jeu.html?niveau=ID[&graine=N]: loads the level, or says why it cannot.

import { effect } from "@preact/signals";
import { BrokenLevel, MapLink, NoSuchLevel, NoWebGl } from "games/gardiens/web/game/cards/failures";
import { listenToKeyboard } from "games/gardiens/web/game/input/keyboard";
import { listenToPointer } from "games/gardiens/web/game/input/pointer";
import { Interface } from "games/gardiens/web/game/interface";
import { PedestalButtons } from "games/gardiens/web/game/menu/pedestal_buttons";
import { Board } from "games/gardiens/web/game/state/board";
import { startClock } from "games/gardiens/web/game/state/clock";
import { Match } from "games/gardiens/web/game/state/match";
import { Play, PlayContext } from "games/gardiens/web/game/state/play";
import { Staging } from "games/gardiens/web/game/state/staging";
import { GlCanvas } from "games/gardiens/web/module/gl_canvas";
import { fetchData, levelPath, loadGardiens } from "games/gardiens/web/module/load";
import { keepInTouch } from "games/gardiens/web/online/leaderboard";
import { GameSound } from "games/gardiens/web/sound/game_sound";
import { type LevelFile, ownLevel, ownLevelId } from "games/gardiens/web/store/own_level";
import { type ComponentChild, render } from "preact";
import { inLanguage } from "web/language";
import { ReportError } from "web/problems";
import { Failure, Loading } from "web/ui/status";
import "games/gardiens/web/problems";
import "./game.css";
import "./curtain.css";

const firstLevel = "monde1-1";

function elementOf<Type extends HTMLElement>(id: string): Type {
  const element = document.querySelector<Type>(`#${id}`);
  if (!element) throw new Error(`jeu.html has no #${id}`);
  return element;
}

function show(view: ComponentChild): void {
  render(view, elementOf("interface"));
}

function showFailure(error: unknown): void {
  show(
    <Failure error={error}>
      <MapLink />
    </Failure>,
  );
}

async function levelFile(id: string): Promise<LevelFile | undefined> {
  if (id === ownLevelId) return ownLevel();
  const name = levelPath(id);
  const bytes = await fetchData(name);
  return bytes ? { name, bytes } : undefined;
}

async function open(address: URLSearchParams): Promise<ComponentChild> {
  const id = address.get("niveau") ?? firstLevel;
  const [{ gardiens, content, wasmBinary }, file] = await Promise.all([loadGardiens(), levelFile(id)]);
  if (!content.value) throw new ReportError(content);
  if (!file) return <NoSuchLevel id={id} />;
  const checked = gardiens.checkLevel(file.name, file.bytes);
  if (!checked.value) return <BrokenLevel file={file.name} report={checked} />;

  const request = { id, file: file.name, seed: address.get("graine") };
  const match = new Match(gardiens, content.value, request, checked.value);
  const gl = new GlCanvas(gardiens, elementOf("picture"));
  if (gl.state.value === "missing") return <NoWebGl />;
  const board = new Board(gl, elementOf("clear-area"), () => [
    ...match.level.pedestals,
    ...match.level.bonusPedestals,
  ]);
  const play = new Play(match, board, new Staging(board, elementOf("curtain"), match.level.era));
  listenToPointer(play, elementOf("board"));
  listenToKeyboard(play);
  const sound = new GameSound(play, wasmBinary);
  const tick = (seconds: number, draw: boolean) => {
    try {
      play.tick(seconds, draw);
      sound.tick();
    } catch (error) {
      showFailure(error);
      throw error; // Which stops the clock.
    }
  };
  startClock({ gardiens, tick });
  effect(() => {
    document.title = `${inLanguage(match.level.name)} · Petits Gardiens`;
  });
  const playing = (view: ComponentChild) => <PlayContext.Provider value={play}>{view}</PlayContext.Provider>;
  render(playing(<PedestalButtons />), elementOf("pedestals"));
  return playing(<Interface report={checked} />);
}

show(<Loading />);
open(new URLSearchParams(location.search)).then(show, showFailure);
keepInTouch();
