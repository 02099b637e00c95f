import { Drawn } from "games/camping/web/art/drawn";
import { glassColour } from "games/camping/web/art/kit/gear";
import { at, cream, panel, pastis, shape, white } from "games/camping/web/art/kit/pen";
import { line } from "web/drawing/svg";

const icons = {
  defense:
    shape("M12 3Q9 13 1.5 21h21Q15 13 12 3Z", cream) +
    panel("M12 12 8.5 21h7Z", "#5a2438") +
    line("M10 1l2 2 2-2"),
  attaque: at(
    [12, 12, 1, 35],
    shape("M-2-3h4v15h-4Z", cream),
    shape("M-9-11H9v10H-9Z", white),
    line("M-5-11v10M5-11v10", 1.2),
  ),
  bibine: panel("M4 3H20L17 22H7Z", glassColour) + panel("M5 9H19L17 22H7Z", pastis) + line("M12 17 15 1h5"),
};

/** A tent, a mallet or a glass, 1em square. */
export function CategoryIcon({ category }: { category: keyof typeof icons }) {
  return (
    <svg class="art-icon" viewBox="0 0 24 24" width="1em" height="1em" aria-hidden="true">
      <Drawn drawing={icons[category]} />
    </svg>
  );
}
