/** Lets `seconds` go by, then draws if asked to. */
export type Tick = (seconds: number, draw: boolean) => void;

/** Ticks before each picture that the screen shows. */
export function screenClock({ tick }: { tick: Tick }): void {
  let last: number | undefined;
  const onFrame = (now: number) => {
    tick((now - (last ?? now)) / 1000, true);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
}
