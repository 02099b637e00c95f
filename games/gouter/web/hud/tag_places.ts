import type { Pixel, Size } from "games/gouter/web/module/types";

export interface Tag extends Size {
  /** The middle of its lower edge. */
  foot: Pixel;
}

/**
 * Keeps on the screen each tag whose fighter is. One that would overlap an earlier one gets null: its fighter's badge
 * still tells who that is.
 */
export function placeTags(tags: Tag[], screenWidth: number): (Pixel | null)[] {
  const placed: Tag[] = [];
  return tags.map(({ foot: [wanted, y], width, height }) => {
    if (wanted < 0 || wanted > screenWidth) return null;
    const x = Math.min(Math.max(wanted, width / 2), screenWidth - width / 2);
    const overlaps = (other: Tag) =>
      Math.abs(other.foot[0] - x) < (other.width + width) / 2 &&
      y - height < other.foot[1] &&
      other.foot[1] - other.height < y;
    if (placed.some(overlaps)) return null;
    placed.push({ foot: [x, y], width, height });
    return [x, y];
  });
}
