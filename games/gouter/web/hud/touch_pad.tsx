// A stick that comes to the left thumb, and buttons under the right one, which aim when dragged.
import { useSignal } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import { Candle, Charge, useHasCandle } from "games/gouter/web/hud/gauges";
import { angleOf, type Tilt } from "games/gouter/web/input/intent";
import type { Action, Pixel } from "games/gouter/web/module/types";
import { actionNames } from "games/gouter/web/options/texts";
import { Doodle } from "games/gouter/web/theme/doodle";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./touch_pad.css";

/** How far a thumb goes for a full tilt, in CSS pixels. */
const reach = 44;
/** What the stick and the buttons cover of each lower corner, likewise. */
const thumbInset = 185;

interface Drag {
  /** `origin` is where the thumb came down, pulled along once it is out of reach. */
  onTilt: (tilt: Tilt, origin: Pixel) => void;
  onLift: () => void;
}

/** Handlers that follow one finger at a time. */
function useDrag({ onTilt, onLift }: Drag) {
  const finger = useRef<{ id: number; origin: Pixel } | undefined>(undefined);
  const lift = () => {
    if (!finger.current) return;
    finger.current = undefined;
    onLift();
  };
  useEffect(() => lift, []);

  const onPointerMove = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (finger.current?.id !== pointerId) return;
    const [x, y] = finger.current.origin;
    const length = Math.max(reach, Math.hypot(clientX - x, clientY - y));
    const tilt: Tilt = [(clientX - x) / length, (clientY - y) / length];
    finger.current.origin = [clientX - tilt[0] * reach, clientY - tilt[1] * reach];
    onTilt(tilt, finger.current.origin);
  };
  const onPointerDown = (event: PointerEvent) => {
    // A mouse takes the pad off the screen, before this is even called.
    if (finger.current || event.pointerType === "mouse") return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    finger.current = { id: event.pointerId, origin: [event.clientX, event.clientY] };
    onPointerMove(event);
  };
  const onPointerUp = ({ pointerId }: PointerEvent) => finger.current?.id === pointerId && lift();
  return { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp };
}

function Stick() {
  const { thumbs } = useApp().controls;
  const origin = useSignal<Pixel | undefined>(undefined);
  const drag = useDrag({
    onTilt(tilt, from) {
      origin.value = from;
      thumbs.tilt(tilt);
    },
    onLift() {
      origin.value = undefined;
      thumbs.tilt([0, 0]);
    },
  });
  const [x, y] = thumbs.stick.value;
  return (
    <div class="stick-zone" {...drag}>
      <span
        class="stick"
        data-held={origin.value !== undefined}
        style={origin.value && { left: origin.value[0], top: origin.value[1] }}
      >
        <Doodle name="left" />
        <Doodle name="right" />
        <span class="disc" style={{ translate: `${x * reach}px ${y * reach}px` }} />
      </span>
    </div>
  );
}

function ThumbButton({ action, children }: { action: Action; children: ComponentChildren }) {
  const { thumbs } = useApp().controls;
  const drag = useDrag({ onTilt: (tilt) => thumbs.drag(action, tilt), onLift: () => thumbs.lift(action) });
  const tilt = thumbs.buttons.value.get(action);
  const aim = tilt && action !== "jump" ? angleOf(tilt) : undefined;
  return (
    <div class="thumb-button" data-action={action} data-held={tilt !== undefined} {...drag}>
      {children}
      <span class="thumb-label outlined">{actionNames[action]}</span>
      {aim !== undefined && <span class="thumb-aim" style={{ rotate: `${aim}rad` }} />}
    </div>
  );
}

export function TouchPad({ seat }: { seat: number }) {
  const { gouter } = useApp();
  const hasCandle = useHasCandle(seat);
  useEffect(() => {
    gouter.call("setThumbInset", { inset: thumbInset });
    return () => void gouter.call("setThumbInset", { inset: 0 });
  }, [gouter]);
  return (
    <div
      class="touch-pad"
      aria-hidden="true"
      onContextMenu={(event) => event.preventDefault()}
      // iPhones zoom on a double tap, whatever `touch-action` says.
      onTouchStart={(event) => event.preventDefault()}
    >
      <Stick />
      <ThumbButton action="jump">
        <span class="disc">
          <Doodle name="jump" />
        </span>
      </ThumbButton>
      {(["attack", "special"] as const).map((move) => (
        <ThumbButton key={move} action={move}>
          <Charge key={seat} seat={seat} move={move} />
        </ThumbButton>
      ))}
      {hasCandle && (
        <ThumbButton action="throw">
          <Candle />
        </ThumbButton>
      )}
    </div>
  );
}
