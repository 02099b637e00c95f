import { Drawn } from "games/camping/web/art/drawn";
import { campsite, distantGulls, sailboat } from "games/camping/web/art/kit/campsite";
import { cloud, sun } from "games/camping/web/art/kit/scenery";
import type { Svg } from "web/drawing/svg";

/** An <svg> of its own, so that it moves without the campsite being painted again. */
function Sprite({ name, drawing }: { name: string; drawing: Svg }) {
  return (
    <svg class={`art-sprite art-${name}`} viewBox="-32 -32 64 64" aria-hidden="true">
      <Drawn drawing={drawing} />
    </svg>
  );
}

const scene = (
  <div class="art-backdrop">
    <div>
      <svg class="art" viewBox="0 0 640 360" aria-hidden="true">
        <Drawn drawing={campsite} />
      </svg>
      <Sprite name="sun" drawing={sun} />
      <Sprite name="cloud" drawing={cloud()} />
      <Sprite name="gulls" drawing={distantGulls} />
      <Sprite name="boat" drawing={sailboat} />
    </div>
  </div>
);

/** Fills the window, behind everything: sea and buildings in the top fifth, a lawn below. */
export const Backdrop = () => scene;
