import { useApp } from "games/gouter/web/app";
import type { Bounds, MapCard, Room, Settings } from "games/gouter/web/module/types";
import { isOwner } from "games/gouter/web/party/members";
import { clockText, texts } from "games/gouter/web/room/texts";
import { Thumb } from "games/gouter/web/theme/art";
import { DoodleButton, Tick } from "games/gouter/web/theme/doodle";
import { inLanguage } from "web/language";
import { Dialog } from "web/ui/dialog";

/** In seconds. The host takes any length, but these are the ones worth a click. */
const roundLengths = [30, 60, 90, 120, 180, 240, 300];

function between({ min, max }: Bounds): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

interface StepperProps {
  name: string;
  value: number;
  /** Rising. `value` need not be one of them. */
  steps: number[];
  word?: (value: number) => string;
  onChange: (value: number) => void;
}

function Stepper({ name, value, steps, word = String, onChange }: StepperProps) {
  const stepTo = (next: number | undefined) => ({
    disabled: next === undefined,
    onClick: () => onChange(next ?? value),
  });
  return (
    <div class="setting">
      {name}
      <div class="row">
        <DoodleButton
          name="minus"
          label={texts.less(name)}
          {...stepTo(steps.filter((step) => step < value).at(-1))}
        />
        <output aria-label={name}>{word(value)}</output>
        <DoodleButton name="plus" label={texts.more(name)} {...stepTo(steps.find((step) => step > value))} />
      </div>
    </div>
  );
}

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

export function SettingsDialog({ room, onClose }: { room: Room; onClose: () => void }) {
  const app = useApp();
  const { settings, limits } = room;
  const change = (changed: Partial<Settings>) => app.command({ do: "settings", ...changed });
  const played = room.maps.filter(({ isInRotation }) => isInRotation).map(({ id }) => id);
  const toggle = (map: string) => {
    const maps = played.includes(map) ? played.filter((id) => id !== map) : [...played, map];
    if (maps.length > 0) change({ rotation: "some", maps });
    else app.sound.play("refuse");
  };
  return (
    <Dialog title={texts.settings} class="settings" onClose={onClose}>
      <fieldset class="columns" disabled={!isOwner(room)}>
        <div class="stack">
          <Stepper
            name={texts.rounds}
            value={settings.rounds}
            steps={between(limits.rounds)}
            onChange={(rounds) => change({ rounds })}
          />
          <Stepper
            name={texts.length}
            value={settings.roundSeconds}
            steps={roundLengths}
            word={clockText}
            onChange={(roundSeconds) => change({ roundSeconds })}
          />
          <Stepper
            name={texts.seats}
            value={settings.players}
            steps={between(limits.players)}
            onChange={(players) => change({ players })}
          />
          {!isOwner(room) && <p class="hint">{texts.ownerOnly}</p>}
        </div>
        <div class="stack">
          <div class="setting">
            {texts.cakes}
            <div class="row">
              {(["all", "some", "random"] as const).map((rotation) => (
                <button
                  key={rotation}
                  type="button"
                  class="button"
                  aria-pressed={rotation === settings.rotation}
                  onClick={() => change({ rotation, maps: played })}
                >
                  {texts[rotation]}
                </button>
              ))}
            </div>
          </div>
          <div class="map-choices">
            {room.maps.map((map) => (
              <MapChoice key={map.id} map={map} isPicked={map.isInRotation} onPick={() => toggle(map.id)} />
            ))}
          </div>
        </div>
      </fieldset>
    </Dialog>
  );
}
