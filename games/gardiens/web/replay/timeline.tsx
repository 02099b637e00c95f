// The whole game as a slider, with a mark where each wave ends.

import type { Screening } from "games/gardiens/web/replay/screening";
import { texts } from "games/gardiens/web/replay/texts";
import type { WatchedGame } from "games/gardiens/web/replay/watched_game";
import { useWidth } from "web/ui/size";
import "./timeline.css";

/** In CSS pixels: what a wave's number needs. */
const numberWidth = 22;
const numberings = [1, 2, 5, 10, 20, 50, 100];

const shareOf = ({ lastStep }: WatchedGame, step: number) => (lastStep > 0 ? step / lastStep : 0);

function Waves({ game }: { game: WatchedGame }) {
  const { element, width } = useWidth();
  const { waveEnds, divergedAt } = game.timeline;
  const bounds = [...new Set([0, ...waveEnds, game.lastStep])].map((step) => shareOf(game, step));
  const waves = bounds.slice(1).map((end, index) => {
    const start = bounds[index] ?? 0;
    return { number: index + 1, end, middle: (start + end) / 2 };
  });
  const fits = (every: number) =>
    waves
      .filter(({ number }) => number % every === 0)
      .every(
        ({ middle }, index, shown) => (middle - (shown[index - 1]?.middle ?? -1)) * width >= numberWidth,
      );
  const every = numberings.find(fits) ?? Infinity;
  return (
    <div ref={element} class="timeline-waves" aria-hidden="true">
      {divergedAt !== null && (
        <i class="timeline-doubt" style={{ "--at": Math.min(shareOf(game, divergedAt), 1) }} />
      )}
      {waves.map(({ number, end, middle }) => (
        <span key={number}>
          {end < 1 && <i class="timeline-mark" style={{ "--at": end }} />}
          {number % every === 0 && <b style={{ "--at": middle }}>{number}</b>}
        </span>
      ))}
    </div>
  );
}

function Knob({ screening }: { screening: Screening }) {
  const game = screening.match;
  const step = game.step.value;
  const hold = () => {
    screening.isScrubbing.value = true;
    const held = new AbortController();
    const release = () => {
      held.abort();
      screening.isScrubbing.value = false;
    };
    for (const type of ["pointerup", "pointercancel", "blur"])
      addEventListener(type, release, { signal: held.signal });
  };
  return (
    <>
      <i class="timeline-seen" style={{ "--at": shareOf(game, step) }} />
      <input
        type="range"
        max={game.lastStep}
        value={step}
        aria-label={texts.timeline}
        aria-valuetext={texts.moment(game.wave.value, game.timeAt(step))}
        onPointerDown={({ button }) => button === 0 && hold()}
        onInput={({ currentTarget }) => screening.seek(currentTarget.valueAsNumber)}
      />
    </>
  );
}

export function Timeline({ screening }: { screening: Screening }) {
  return (
    <div class="timeline">
      <Knob screening={screening} />
      <Waves game={screening.match} />
    </div>
  );
}
