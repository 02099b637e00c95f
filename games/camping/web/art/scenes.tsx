import { Drawn } from "games/camping/web/art/drawn";
import { sitters, type Who } from "games/camping/web/art/kit/moods";
import { cardBack, defeat, specials, victory } from "games/camping/web/art/kit/postcards";
import type { Svg } from "web/drawing/svg";

function Scene({ drawing, size = "160 120" }: { drawing: Svg; size?: string }) {
  return (
    <svg
      class="art art-scene"
      viewBox={`0 0 ${size}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Drawn drawing={drawing} />
    </svg>
  );
}

/** 4:3. */
export function SpecialPicture({ special }: { special: keyof typeof specials }) {
  return <Scene drawing={specials[special]} />;
}

/** 4:3, with only sky in its top fifth, for a title. */
export function Postcard({ outcome, opponent }: { outcome: "victory" | "defeat"; opponent: Who }) {
  return <Scene drawing={outcome === "victory" ? victory : defeat(sitters[opponent].camper)} />;
}

/** 5:7. */
export function CardBack() {
  return <Scene drawing={cardBack} size="100 140" />;
}
