import { keyName, shortcuts } from "games/gardiens/web/game/input/keys";
import type { Screening } from "games/gardiens/web/replay/screening";
import { hasModifier } from "web/keys";

export const skipSeconds = 10;
export const takeOverKey = "R";

export function listenToReplayKeys(screening: Screening): void {
  const { match, staging } = screening;
  const moves: Record<string, () => void> = {
    ArrowLeft: () => screening.skip(-skipSeconds),
    ArrowRight: () => screening.skip(skipSeconds),
    ArrowUp: () => screening.shiftSpeed(1),
    ArrowDown: () => screening.shiftSpeed(-1),
    PageUp: () => screening.previousWave(),
    PageDown: () => screening.nextWave(),
    Home: () => screening.seek(0),
    End: () => screening.seek(match.lastStep),
  };
  /** Holding one of these down does not repeat it. */
  const switches: Record<string, () => void> = {
    " ": () => screening.togglePause(),
    [shortcuts.pause]: () => screening.togglePause(),
    [shortcuts.speed]: () => screening.nextSpeed(),
    [shortcuts.style]: () => staging.nextStyle(),
    [shortcuts.camera]: () => staging.era.value === "voxel" && staging.nextCamera(),
    [takeOverKey]: () => screening.takeOver(),
  };
  addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    const key = keyName(event);
    if (key === " " && event.target instanceof HTMLButtonElement) return; // It presses that button.
    const act = moves[key] ?? switches[key];
    if (!act) return;
    event.preventDefault();
    if (!(event.repeat && key in switches)) act();
  });
}
