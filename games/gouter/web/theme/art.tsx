// Pictures drawn by the module's felt pen.

import { useApp } from "games/gouter/web/app";
import type { Drawing, IconId, Mood } from "games/gouter/web/module/types";
import { mapPicture } from "games/gouter/web/party/host";
import { useEffect, useRef } from "preact/hooks";
import { watchSize } from "web/ui/size";

/** Sides are rounded up to a multiple of it, so that frames of near sizes share a picture. */
const sideStep = 32;
const largestSide = 512;

const drawn = new Map<string, ImageData>();

/** As large as the style sheets' `--size` says. It is only an ornament: words must say what it shows. */
export function Art({ drawing }: { drawing: Drawing }) {
  const { gouter } = useApp();
  const element = useRef<HTMLCanvasElement>(null);
  const subject = JSON.stringify(drawing);

  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    return watchSize(canvas, () => {
      const side = Math.min(
        largestSide,
        Math.ceil((canvas.offsetWidth * devicePixelRatio) / sideStep) * sideStep,
      );
      if (side === 0) return;
      const pixels = drawn.get(subject + side) ?? gouter.draw(drawing, side);
      drawn.set(subject + side, pixels);
      Object.assign(canvas, { width: side, height: side }).getContext("2d")?.putImageData(pixels, 0, 0);
    });
  }, [subject]);

  return <canvas ref={element} class={`art ${drawing.kind}`} />;
}

interface PortraitProps {
  character: string;
  mood?: Mood;
  /** It then wears that seat's colour. */
  seat?: number | null;
}

export function Portrait({ character, mood = "calm", seat = null }: PortraitProps) {
  return <Art drawing={{ kind: "portrait", id: character, mood, seat }} />;
}

export function Icon({ id }: { id: IconId }) {
  return <Art drawing={{ kind: "icon", id }} />;
}

/** The shape that tells a seat apart without its colour. */
export function Badge({ seat }: { seat: number }) {
  return <Art drawing={{ kind: "badge", seat }} />;
}

/** A map with no thumbnail shows a patch of blue. */
export function Thumb({ map }: { map: string }) {
  return <span class="thumb" style={{ backgroundImage: `url("${mapPicture(map, "thumb")}")` }} />;
}
