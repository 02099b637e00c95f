import type { MapCard } from "games/gouter/web/module/types";
import { Thumb } from "games/gouter/web/theme/art";
import { Tick } from "games/gouter/web/theme/doodle";
import { inLanguage } from "web/language";

export function MapChoice({
  map,
  isPicked,
  onPick,
}: {
  map: MapCard;
  isPicked: boolean;
  onPick: () => void;
}) {
  return (
    <button type="button" class="choice" aria-pressed={isPicked} onClick={onPick}>
      <Thumb map={map.id} />
      <span>{inLanguage(map.name)}</span>
      {isPicked && <Tick />}
    </button>
  );
}
