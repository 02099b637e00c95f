// One era's orchestra: its stage, and the music it can play.

import { jingles, themes } from "games/gardiens/web/module/sound_types";
import type { Studio } from "games/gardiens/web/module/studio";
import type { Era } from "games/gardiens/web/module/types";
import type { Jukebox } from "games/gardiens/web/sound/room/jukebox";
import { roomTexts as texts } from "games/gardiens/web/sound/room/texts";
import { EraContext } from "games/gardiens/web/theme/era";
import { Icon, type IconName } from "games/gardiens/web/theme/icon";
import { Portrait } from "games/gardiens/web/theme/portrait";
import { useEffect, useId, useRef } from "preact/hooks";
import { sampleRate } from "web/audio/clip";
import { isMotionReduced } from "web/options/options";

const musicians: Record<Era, string[]> = {
  pixel: ["givrine", "braise", "grondin"],
  cartoon: ["bourrasque", "braise", "etincelle"],
  voxel: ["pepite", "braise", "prisme"],
};
const musicianSize = 108;
const moodIcons = {
  calm: "moon",
  wave: "flag",
  boss: "skull",
  victory: "trophy",
  defeat: "warning",
} satisfies Record<string, IconName>;
/** The edges of the lights' bands: half an octave each, from 70 Hz. */
const bandEdges = Array.from({ length: 16 }, (_, index) => 70 * 2 ** (index / 2));

/** Columns of lights that follow the music, while there is an analyser. */
function Lights({ analyser }: { analyser: AnalyserNode | null }) {
  const wall = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!analyser || isMotionReduced.peek()) return undefined;
    const columns = [...(wall.current?.querySelectorAll("i") ?? [])];
    const bins = new Uint8Array(analyser.frequencyBinCount);
    const binOf = (edge: number) => Math.round(((bandEdges[edge] ?? 0) * analyser.fftSize) / sampleRate);
    let request = requestAnimationFrame(function follow() {
      analyser.getByteFrequencyData(bins);
      columns.forEach((column, index) => {
        const level = Math.max(...bins.subarray(binOf(index), binOf(index + 1) + 1)) / 255;
        column.style.setProperty("--lit", `${Math.round(level * 10) * 10}%`);
      });
      request = requestAnimationFrame(follow);
    });
    return () => {
      cancelAnimationFrame(request);
      for (const column of columns) column.style.removeProperty("--lit");
    };
  }, [analyser]);
  return (
    <div ref={wall} class="lights">
      {bandEdges.slice(1).map((hertz) => (
        <i key={hertz} />
      ))}
    </div>
  );
}

export function Bandstand({ era, jukebox, studio }: { era: Era; jukebox: Jukebox; studio: Studio }) {
  const titleId = useId();
  const music = jukebox.music.value;
  const playing = music?.era === era ? music.mood : undefined;
  return (
    <EraContext.Provider value={era}>
      <section class="bandstand" data-era={era} data-playing={playing} aria-labelledby={titleId}>
        <header class="plate era">
          <h2 id={titleId} class="outlined">
            {texts[era]}
          </h2>
          <p>{texts[`${era}Players`]}</p>
        </header>
        <div class="stage" aria-hidden="true">
          <Lights analyser={playing ? jukebox.analyser.value : null} />
          {musicians[era].map((character) => (
            <span key={character} class="musician">
              <Portrait
                film={studio.film({ kind: "portrait", character, level: 2 }, era, musicianSize)}
                size={musicianSize}
                scale={3}
              />
            </span>
          ))}
        </div>
        <div class="programme">
          {[...themes, ...jingles].map((mood) => (
            <button
              key={mood}
              type="button"
              class="button stone"
              aria-pressed={playing === mood}
              onClick={() => jukebox.toggleMusic(era, mood)}
            >
              <Icon name={playing === mood ? "pause" : moodIcons[mood]} /> {texts[mood]}
            </button>
          ))}
        </div>
      </section>
    </EraContext.Provider>
  );
}
