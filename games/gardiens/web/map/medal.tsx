import { type Color, flat, ink, type Ramp, Sheet } from "games/gardiens/web/map/art/sheet";
import { Painting } from "games/gardiens/web/map/painting";
import type { Standing } from "games/gardiens/web/module/types";
import { useEra } from "games/gardiens/web/theme/era";
import { Icon } from "games/gardiens/web/theme/icon";

const metals: Record<Standing, { rim: Ramp; face: Color }> = {
  locked: { rim: [0x57547a, 0x8a88a8, 0xb4b2c8], face: 0x454068 },
  open: { rim: [0xcf7f22, 0xffc83d, 0xfff0a0], face: 0xd2413b },
  won: { rim: [0xcf7f22, 0xffc83d, 0xfff0a0], face: 0x2f7fc8 },
};

function paintMedal(standing: Standing, width: number, height: number): Sheet {
  const { rim, face } = metals[standing];
  const medal = new Sheet(width - 2, height - 2);
  const radius = medal.width / 2;
  medal.ellipse(radius, medal.height - radius, radius, radius, flat(rim, 0));
  medal.ellipse(radius, radius, radius, radius, (x, y) => flat(rim, 1.05 - (x + y) / (5 * radius)));
  medal.ellipse(radius, radius, radius - 2.5, radius - 2.5, face);
  medal.ellipse(radius, radius, radius - 2.5, radius - 2.5, medal.glaze(ink, 0.45));
  medal.ellipse(radius + 0.4, radius + 0.8, radius - 3.2, radius - 3.4, face);
  return medal.outlined();
}

export function Medal({ standing, number }: { standing: Standing; number: number }) {
  const isPixel = useEra() === "pixel";
  return (
    <span class="medal" aria-hidden="true">
      {isPixel && (
        <Painting
          key={standing}
          class="backdrop"
          paint={(width, height) => paintMedal(standing, width, height)}
        />
      )}
      {standing === "open" ? (
        <span class="display outlined">{number}</span>
      ) : (
        <Icon name={standing === "won" ? "star" : "lock"} />
      )}
    </span>
  );
}
