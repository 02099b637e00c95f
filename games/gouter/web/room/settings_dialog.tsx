import { useApp } from "games/gouter/web/app";
import {
  type BotLevel,
  type Bounds,
  botLevels,
  type Room,
  type Rotation,
  rotations,
  type Settings,
} from "games/gouter/web/module/types";
import { isOwner } from "games/gouter/web/party/members";
import { MapChoice } from "games/gouter/web/room/map_choice";
import { clockText, texts } from "games/gouter/web/room/texts";
import { options } from "games/gouter/web/store/options";
import { DoodleButton } from "games/gouter/web/theme/doodle";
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

interface ChoicesProps<Id> {
  name: string;
  ids: readonly Id[];
  value: Id;
  onChange: (value: Id) => void;
}

function Choices<Id extends Rotation | BotLevel>({ name, ids, value, onChange }: ChoicesProps<Id>) {
  return (
    <div class="setting">
      {name}
      <fieldset class="row" aria-label={name}>
        {ids.map((id) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-pressed={id === value}
            onClick={() => onChange(id)}
          >
            {texts[id]}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function SettingsDialog({ room, onClose }: { room: Room; onClose: () => void }) {
  const app = useApp();
  const { settings, limits } = room;
  const change = (changed: Partial<Settings>) => app.command({ do: "settings", ...changed });
  const chooseLevel = (botLevel: BotLevel) => {
    options.change({ botLevel });
    change({ botLevel });
  };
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
          <Choices name={texts.botLevel} ids={botLevels} value={settings.botLevel} onChange={chooseLevel} />
          {!isOwner(room) && <p class="hint">{texts.ownerOnly}</p>}
        </div>
        <div class="stack">
          <Choices
            name={texts.cakes}
            ids={rotations}
            value={settings.rotation}
            onChange={(rotation) => change({ rotation, maps: played })}
          />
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
