// jeu.html?niveau=ID[&graine=N] or jeu.html?reprise#RECORDING: loads the level, or says why it cannot.

import { effect } from "@preact/signals";
import { BrokenLevel, BrokenLink, NoSuchLevel, NoWebGl } from "games/gardiens/web/game/cards/failures";
import { listenToKeyboard } from "games/gardiens/web/game/input/keyboard";
import { listenToPointer } from "games/gardiens/web/game/input/pointer";
import { Interface } from "games/gardiens/web/game/interface";
import { PedestalButtons } from "games/gardiens/web/game/menu/pedestal_buttons";
import { elementOf, run, show, showFailure, stage } from "games/gardiens/web/game/page";
import { Match } from "games/gardiens/web/game/state/match";
import { Play } from "games/gardiens/web/game/state/play";
import { SpectacleContext } from "games/gardiens/web/game/state/spectacle";
import { levelPath, loadGardiens } from "games/gardiens/web/module/load";
import { keepInTouch } from "games/gardiens/web/online/leaderboard";
import { BrokenRecording } from "games/gardiens/web/replay/failures";
import { GameSound } from "games/gardiens/web/sound/game_sound";
import { InterfaceSounds } from "games/gardiens/web/sound/interface_sounds";
import { carriedRecording, takeOverParameter } from "games/gardiens/web/store/carried_recording";
import { isMadeLevelId, type LevelFile, ownLevel, ownLevelId } from "games/gardiens/web/store/own_level";
import { type ComponentChild, render } from "preact";
import { inLanguage } from "web/language";
import { fetchData } from "web/module/load";
import { ReportError } from "web/problems";
import { Loading } from "web/ui/status";

const firstLevel = "monde1-1";

/** A string says why a link cannot be opened. */
async function levelFile(id: string): Promise<LevelFile | string | undefined> {
  if (id === ownLevelId) return ownLevel();
  if (isMadeLevelId(id)) return (await import("games/gardiens/web/game/made_level")).madeLevel(id);
  const name = levelPath(id);
  const bytes = await fetchData(name);
  return bytes ? { name, bytes } : undefined;
}

function takenOverFile(): LevelFile {
  return { name: "recording.json", bytes: carriedRecording() ?? new Uint8Array() };
}

async function open(address: URLSearchParams): Promise<ComponentChild> {
  const id = address.get("niveau") ?? firstLevel;
  const isTakeOver = address.has(takeOverParameter);
  const [{ gardiens, content, wasmBinary }, file] = await Promise.all([
    loadGardiens(),
    isTakeOver ? takenOverFile() : levelFile(id),
  ]);
  if (!content.value) throw new ReportError(content);
  if (!file) return <NoSuchLevel id={id} />;
  if (typeof file === "string") return <BrokenLink why={file} />;
  gardiens.putFile(file.name, file.bytes);
  const checked = gardiens.call(isTakeOver ? "resume" : "checkLevel", { name: file.name });
  if (!checked.value)
    return isTakeOver ? (
      <BrokenRecording report={checked} />
    ) : (
      <BrokenLevel file={file.name} report={checked} />
    );

  const request = { id, file: file.name, seed: address.get("graine"), isTakeOver };
  const match = new Match(gardiens, content.value, request, checked.value);
  const staging = stage(match);
  if (!staging) return <NoWebGl />;
  const play = new Play(match, staging);
  if (match.isTrial) play.show("playing");
  listenToPointer(play, elementOf("board"));
  listenToKeyboard(play);
  const sound = new GameSound(play, wasmBinary);
  const interfaceSounds = new InterfaceSounds(play);
  run({
    gardiens,
    tick(seconds, draw) {
      play.tick(seconds, draw);
      sound.tick(interfaceSounds.take());
    },
  });
  effect(() => {
    document.title = `${inLanguage(match.level.name)} · Petits Gardiens`;
  });
  const playing = (view: ComponentChild) => (
    <SpectacleContext.Provider value={play}>{view}</SpectacleContext.Provider>
  );
  render(playing(<PedestalButtons />), elementOf("pedestals"));
  return playing(<Interface report={checked} />);
}

show(<Loading />);
open(new URLSearchParams(location.search)).then(show, showFailure);
keepInTouch();
