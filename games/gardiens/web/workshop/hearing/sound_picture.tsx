// An effect as it sounds in one era: its waveform, over its spectrogram.
import { eras } from "games/gardiens/web/module/types";
import { eraLabels } from "games/gardiens/web/sound/room/texts";
import { pathThrough, scale, ticksOver } from "games/gardiens/web/workshop/hearing/drawing";
import { numeral } from "games/gardiens/web/workshop/hearing/figures";
import type { PicturedEffect } from "games/gardiens/web/workshop/hearing/studies";
import { words } from "games/gardiens/web/workshop/hearing/texts";

const frame = { left: 40, wave: 80, top: 84, bottom: 176, height: 194 };

interface PictureProps {
  heard: PicturedEffect | undefined;
  behind: PicturedEffect | undefined;
  /** All that share its scales. */
  others: (PicturedEffect | undefined)[];
  index: number;
  width: number;
}

export function SoundPicture({ heard, behind, others, index, width }: PictureProps) {
  const clips = others.flatMap((effect) => effect?.eras ?? []);
  const seconds = Math.max(0.05, ...clips.map((clip) => clip.seconds));
  const peak = Math.max(1e-3, ...clips.flatMap(({ waveform }) => waveform));
  const x = scale([0, seconds], [frame.left, width]);
  const y = scale([-peak, peak], [frame.wave, 0]);
  const [lowest, highest] = heard?.hertz ?? [];
  const outlineOf = (effect: PicturedEffect | undefined) => {
    const { seconds: length = 0, waveform = [] } = effect?.eras[index] ?? {};
    const side = (sign: number) =>
      waveform.map((value, column) => [x((length * column) / waveform.length), y(sign * value)] as const);
    return pathThrough([...side(1), ...side(-1).reverse()]);
  };
  return (
    <svg
      class="sound-chart"
      role="img"
      width={width}
      height={frame.height}
      aria-label={words.pictureOf(eraLabels[eras[index] ?? "pixel"])}
    >
      <rect class="night" x={frame.left} width={width - frame.left} height={frame.wave} />
      <rect
        class="night"
        x={frame.left}
        y={frame.top}
        width={width - frame.left}
        height={frame.bottom - frame.top}
      />
      {behind !== heard && <path class="ghost" d={outlineOf(behind)} />}
      <path class="wave" data-era={eras[index]} d={outlineOf(heard)} />
      {behind !== heard && <path class="ghost-line" d={outlineOf(behind)} />}
      {heard && lowest && highest && (
        <>
          <image
            href={heard.spectrograms[index]}
            preserveAspectRatio="none"
            x={frame.left}
            y={frame.top}
            width={x(heard.eras[index]?.seconds ?? 0) - frame.left}
            height={frame.bottom - frame.top}
          />
          <text class="end small" x={frame.left - 3} y={10}>
            {numeral(20 * Math.log10(peak), 0)} dB
          </text>
          {[100, 1000, 10000].map((hertz) => (
            <text
              key={hertz}
              class="end small"
              x={frame.left - 3}
              y={4 + scale([Math.log(lowest), Math.log(highest)], [frame.bottom, frame.top])(Math.log(hertz))}
            >
              {hertz < 1000 ? `${hertz} Hz` : `${hertz / 1000} kHz`}
            </text>
          ))}
          {ticksOver([0, seconds * 0.92], width / 60).map((tick) => (
            <text key={tick} class="middle small" x={x(tick)} y={frame.height - 4}>
              {numeral(tick, 2)} s
            </text>
          ))}
        </>
      )}
    </svg>
  );
}
