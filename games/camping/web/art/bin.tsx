import { Drawn } from "games/camping/web/art/drawn";
import { eyes } from "games/camping/web/art/kit/faces";
import {
  at,
  box,
  groundShadow,
  oval,
  panel,
  shape,
  slate,
  steel,
  tube,
  white,
  yellow,
} from "games/camping/web/art/kit/pen";
import { all, line } from "web/drawing/svg";

const can = all(
  groundShadow(50, 94, 36),
  tube("M22 52q-11 2-7 12l8 1M78 52q11 2 7 12l-8 1", 1.6, steel),
  shape("M20 38 26 90q24 9 48 0l6-52Z", steel),
  line("M31 56l3 29M44 58l1 30M57 58l-1 30M69 56l-3 29", 2, slate),
  oval(50, 38, 31, 8, "#4a2540"),
  at([50, 39, 1.15], eyes("sly", slate)),
  panel("M19 38q31 14 62 0v7q-31 14-62 0Z", white),
  shape("M66 43q9-4 13 2 7 6 5 17-6-5-8-11 0 9-5 15-3-8-1-15-4 3-9 3 1-7 5-11Z", yellow),
);

const lid = at(
  [50, 27, 1, -5],
  tube("M-8-12v-7H8v7", 2, steel),
  shape("M-31-1C-22-17 22-17 31-1Z", steel),
  box(-34, -3, 68, 6, white, 3),
);

/** Square. Somebody lives in it. */
export function Bin({ isOpen = false }: { isOpen?: boolean }) {
  return (
    <svg class="art art-bin" viewBox="0 0 100 100" aria-hidden="true">
      <Drawn drawing={can} />
      <Drawn class={isOpen ? "art-lid art-open" : "art-lid"} drawing={lid} />
    </svg>
  );
}
