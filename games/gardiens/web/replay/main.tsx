// revoir.html[?partie=ID | ?fichier#RECORDING][&pas=N]: a recorded game, or the choice of one.

import { effect } from "@preact/signals";
import { NoWebGl } from "games/gardiens/web/game/cards/failures";
import { elementOf, run, show, showFailure, stage } from "games/gardiens/web/game/page";
import { SpectacleContext } from "games/gardiens/web/game/state/spectacle";
import { loadAtlas } from "games/gardiens/web/map/atlas";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import { loadGardiens } from "games/gardiens/web/module/load";
import type { Timeline } from "games/gardiens/web/module/replay_types";
import { BrokenRecording, NoRecording, Winding } from "games/gardiens/web/replay/failures";
import { ReplayInterface } from "games/gardiens/web/replay/interface";
import { listenToReplayKeys } from "games/gardiens/web/replay/keyboard";
import { Lobby } from "games/gardiens/web/replay/lobby";
import { Screening, startParameter } from "games/gardiens/web/replay/screening";
import { findRecording, namesRecording, watch } from "games/gardiens/web/replay/source";
import { texts } from "games/gardiens/web/replay/texts";
import { WatchedGame } from "games/gardiens/web/replay/watched_game";
import { GameSound } from "games/gardiens/web/sound/game_sound";
import type { ComponentChild } from "preact";
import { inLanguage } from "web/language";
import { ReportError } from "web/problems";
import { Loading } from "web/ui/status";
import "./replay.css";

/** Most games are wound in less, and show no progress. */
const quietMilliseconds = 300;

async function wind(gardiens: Gardiens): Promise<Timeline> {
  const start = performance.now();
  for (;;) {
    const { share, timeline } = gardiens.call("windReplay", {});
    if (timeline) return timeline;
    if (performance.now() - start < quietMilliseconds) continue;
    show(<Winding share={share} />);
    await new Promise((resume) => setTimeout(resume));
  }
}

async function openRecording(address: URLSearchParams): Promise<ComponentChild> {
  const [{ gardiens, content, wasmBinary }, found] = await Promise.all([
    loadGardiens(),
    findRecording(address),
  ]);
  if (!content.value) throw new ReportError(content);
  if (found.kind !== "found") return <NoRecording {...found} />;
  const watched = watch(gardiens, found.bytes);
  if (!watched.value) return <BrokenRecording report={watched} />;

  const game = new WatchedGame(gardiens, content.value, watched.value, await wind(gardiens));
  const staging = stage(game);
  if (!staging) return <NoWebGl />;
  const screening = new Screening(game, staging, found.bytes);
  screening.seek(Number(address.get(startParameter)) || 0);
  listenToReplayKeys(screening);
  elementOf("board").addEventListener("click", () => screening.togglePause());
  const sound = new GameSound(screening, wasmBinary);
  run({
    gardiens,
    tick(seconds, draw) {
      screening.tick(seconds, draw);
      sound.tick();
    },
  });
  effect(() => {
    document.title = `${texts.watching(inLanguage(game.level.name))} · Petits Gardiens`;
  });
  return (
    <SpectacleContext.Provider value={screening}>
      <ReplayInterface screening={screening} />
    </SpectacleContext.Provider>
  );
}

async function openLobby(): Promise<ComponentChild> {
  effect(() => {
    document.title = `${texts.title} · Petits Gardiens`;
  });
  return <Lobby atlas={await loadAtlas()} />;
}

const address = new URLSearchParams(location.search);
show(<Loading />);
(namesRecording(address) ? openRecording(address) : openLobby()).then(show, showFailure);
