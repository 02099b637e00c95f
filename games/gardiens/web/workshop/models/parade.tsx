// The parade, with the chosen model's silhouette over it and its portraits beside it.
import { type Signal, useSignal } from "@preact/signals";
import { Measures } from "games/gardiens/web/workshop/frame/measures";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { versions } from "games/gardiens/web/workshop/frame/workbook";
import type { Readings } from "games/gardiens/web/workshop/models/readings";
import { texts } from "games/gardiens/web/workshop/models/texts";
import { type Vision, visions } from "games/gardiens/web/workshop/module/pictures/calls";
import { compared } from "games/gardiens/web/workshop/scene/figures";
import { Chooser, Copy, SceneView, Toggle } from "games/gardiens/web/workshop/scene/scene_view";
import { useMemo } from "preact/hooks";

const enlargedBy = 3;
const outlinePixels = 3;

/** A gold line just outside it. */
function outlineOf(silhouette: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = silhouette;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  const shifts = [-outlinePixels, 0, outlinePixels];
  for (const x of shifts) for (const y of shifts) pen.drawImage(silhouette, x, y);
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = getComputedStyle(document.body).getPropertyValue("--changed");
  pen.fillRect(0, 0, width, height);
  pen.globalCompositeOperation = "destination-out";
  pen.drawImage(silhouette, 0, 0);
  return canvas;
}

/** The point to enlarge from, for that share of the picture to come as near to the middle as it can. */
function originCentring(share: number): string {
  return `${100 * Math.min(1, Math.max(0, (enlargedBy * share - 0.5) / (enlargedBy - 1)))}%`;
}

export function Parade({ readings, vision }: { readings: Readings; vision: Signal<Vision> }) {
  const { scene, book, sightings } = readings;
  const showsSilhouette = useSignal(true);
  const isEnlarged = useSignal(false);
  const shown = sightings?.[book.shownVersion.value];
  const outline = useMemo(() => shown && outlineOf(shown.silhouette), [shown]);
  const across = (pixels: number) => `${(100 * pixels) / scene.facts.width}%`;
  const down = (pixels: number) => `${(100 * pixels) / scene.facts.height}%`;
  const box = shown?.box ?? { x: 0, y: 0, ...scene.facts };
  const place = { left: across(box.x), top: down(box.y), width: across(box.width) };
  const origin = `${originCentring((box.x + box.width / 2) / scene.facts.width)} ${originCentring((box.y + box.height / 2) / scene.facts.height)}`;
  return (
    <>
      <div class="parade">
        <SceneView
          scene={scene}
          overlay={
            showsSilhouette.value && outline && <Copy picture={outline} class="silhouette" style={place} />
          }
          enlargement={isEnlarged.value ? { scale: String(enlargedBy), transformOrigin: origin } : undefined}
        >
          {readings.job.isBusy.value && (
            <progress aria-label={frameTexts.working} value={readings.job.progress.value} />
          )}
          <Toggle isOn={isEnlarged}>{texts.enlarge}</Toggle>
          <Toggle isOn={showsSilhouette} title={texts.silhouetteHelp}>
            {texts.silhouette}
          </Toggle>
          <Chooser name={texts.vision} chosen={vision} options={visions.map((id) => [id, texts[id]])} />
        </SceneView>
        <div class="pairs">
          {versions.map((version) => (
            <figure key={version}>
              <Copy picture={sightings?.[version].portrait} />
              <figcaption>{frameTexts[version]}</figcaption>
            </figure>
          ))}
        </div>
      </div>
      <Measures
        measures={sightings ? compared(sightings, (one) => readings.measuresOf(one)) : []}
        isBusy={readings.job.isBusy.value}
      />
    </>
  );
}
