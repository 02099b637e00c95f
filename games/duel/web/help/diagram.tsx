// A corner of the board, seen from above.
import { Icon, type IconName } from "games/duel/web/art/icon";
import type { Cell, Side } from "games/duel/web/module/types";
import { Medallion } from "games/duel/web/scene/portrait";

const grounds: Record<string, { look: string; icon?: IconName }> = {
  "+": { look: "offered" },
  o: { look: "rune", icon: "rune" },
  R: { look: "sanctum rubis", icon: "rubis" },
  M: { look: "sanctum myrtille", icon: "myrtille" },
  "^": { look: "raised", icon: "raised" },
  t: { look: "trapped", icon: "trap" },
  f: { look: "burning", icon: "fire" },
  s: { look: "smoky", icon: "smoke" },
};

export interface Sketch {
  /** Five rows of five signs of `grounds`, or dots, with a space between rows. */
  ground: string;
  pieces: [figure: string, side: Side, at: Cell][];
  /** Each goes through the centres of its cells. */
  arrows?: { through: Cell[]; isBad?: boolean }[];
}

const size = 5;
const headLength = 0.3;
/** An arrow stops short of its last cell's centre, where a figure may stand. */
const clearance = 0.3;

function Arrow({ through, isBad }: NonNullable<Sketch["arrows"]>[number]) {
  const [[fromX, fromY] = [0, 0], [toX, toY] = [0, 0]] = through.slice(-2);
  const angle = Math.atan2(toY - fromY, toX - fromX);
  const before = (gap: number) => `${toX - gap * Math.cos(angle)} ${toY - gap * Math.sin(angle)}`;
  return (
    <g class={isBad ? "bad" : ""}>
      <polyline points={`${through.slice(0, -1).join(" ")} ${before(clearance + headLength / 2)}`} />
      <path
        d={`M0 0l${-headLength} -0.19v0.38Z`}
        transform={`translate(${before(clearance)}) rotate(${(angle * 180) / Math.PI})`}
      />
    </g>
  );
}

export function Diagram({ ground, pieces, arrows = [] }: Sketch) {
  return (
    <div class="diagram">
      {[...ground.replaceAll(" ", "")].map((sign, index) => {
        const { look = "", icon } = grounds[sign] ?? {};
        return (
          <span key={index} class={`square ${look}`}>
            {icon && <Icon name={icon} />}
          </span>
        );
      })}
      <svg class="arrows" viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden="true">
        {arrows.map((arrow, index) => (
          <Arrow key={index} {...arrow} />
        ))}
      </svg>
      {pieces.map(([figure, side, [x, y]]) => (
        <span key={figure} class={`token ${side}`} style={{ "--x": x, "--y": y }}>
          <Medallion figure={figure} side={side} />
        </span>
      ))}
    </div>
  );
}
