// The goal, and how to play with the device in hand.
import { useApp } from "games/gouter/web/app";
import { KeyCap } from "games/gouter/web/input/key_cap";
import type { Action } from "games/gouter/web/module/types";
import { actionNames } from "games/gouter/web/options/texts";
import { texts } from "games/gouter/web/room/texts";
import { options } from "games/gouter/web/store/options";
import { Doodle } from "games/gouter/web/theme/doodle";
import type { ComponentChildren } from "preact";

function Control({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Keys({ action }: { action: Action }) {
  return options.value.keys[action].filter(Boolean).map((code) => <KeyCap key={code} code={code} />);
}

function KeyControls() {
  const firstKeyOf = (action: Action) => options.value.keys[action].find(Boolean);
  const moves = (["up", "left", "down", "right"] as const).flatMap((action) => firstKeyOf(action) ?? []);
  return (
    <dl>
      <Control name={texts.move}>
        {moves.map((code) => (
          <KeyCap key={code} code={code} />
        ))}
      </Control>
      <Control name={actionNames.jump}>
        <Keys action="jump" />
      </Control>
      <Control name={texts.aim}>
        <Doodle name="mouse" />
      </Control>
      <Control name={actionNames.attack}>
        <Doodle name="leftClick" />
        <Keys action="attack" />
      </Control>
      <Control name={actionNames.special}>
        <Doodle name="rightClick" />
        <Keys action="special" />
      </Control>
      <Control name={actionNames.throw}>
        <Keys action="throw" />
      </Control>
    </dl>
  );
}

function PadControls() {
  const controls: [name: string, ...buttons: string[]][] = [
    [texts.move, texts.stick],
    [actionNames.jump, "A"],
    [texts.aim, texts.rightStick],
    [actionNames.attack, "X", "RT"],
    [actionNames.special, "B", "LT"],
    [actionNames.throw, "Y"],
    [texts.character, "LB", "RB"],
    [texts.menu, "Select"],
  ];
  return (
    <dl>
      {controls.map(([name, ...buttons]) => (
        <Control key={name} name={name}>
          {buttons.map((button) => (
            <kbd key={button}>{button}</kbd>
          ))}
        </Control>
      ))}
    </dl>
  );
}

/** Only while a gamepad shares the keyboard's character. */
function MorePlayers() {
  const seats = useApp().controls.padSeats.value;
  if (seats?.shared.value === undefined) return null;
  return (
    <div class="row">
      <p class="hint">{texts.morePads}</p>
      <button type="button" class="button" onClick={() => seats.split()}>
        <Doodle name="pad" />
        {texts.splitPad}
      </button>
    </div>
  );
}

/** Those of the device in hand. `isShared`: other players of this screen have gamepads. */
export function ControlList({ isShared = false }) {
  const device = useApp().controls.device.value;
  return (
    <div class="control-list">
      {device === "keys" && <KeyControls />}
      {(device === "pad" || isShared) && <PadControls />}
      {device === "touch" && (
        <>
          <p>{texts.touchHelp}</p>
          <p class="turn-phone hint">{texts.turnPhone}</p>
        </>
      )}
    </div>
  );
}

export function ControlsCard({ isShared }: { isShared: boolean }) {
  return (
    <section class="controls-card panel" aria-label={texts.controls}>
      <h2>{texts.goal}</h2>
      <ControlList isShared={isShared} />
      <MorePlayers />
    </section>
  );
}
