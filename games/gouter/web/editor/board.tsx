// The picture of the cake, and the pointer on it.
import { useSignal } from "@preact/signals";
import { useEditor } from "games/gouter/web/editor/editor";
import { Fingers } from "games/gouter/web/editor/fingers";
import { GlyphButton } from "games/gouter/web/editor/glyph";
import { Falls, Guides } from "games/gouter/web/editor/guides";
import type { Gesture } from "games/gouter/web/editor/hand";
import { Markers } from "games/gouter/web/editor/markers";
import { zoomStep } from "games/gouter/web/editor/shortcuts";
import { texts } from "games/gouter/web/editor/texts";
import type { Point } from "games/gouter/web/module/editor_types";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const middleButton = 1;
const rightButton = 2;
const wheelPixelsPerDoubling = 400;
const pixelsPerWheelLine = 33;

function ZoomButtons() {
  const { easel } = useEditor();
  return (
    <div class="zoom">
      <GlyphButton
        glyph="minus"
        label={texts.zoomOut}
        shortcut="-"
        onClick={() => easel.zoomBy(1 / zoomStep)}
      />
      <GlyphButton glyph="whole" label={texts.showAll} onClick={() => easel.showAll()} />
      <GlyphButton glyph="plus" label={texts.zoomIn} shortcut="+" onClick={() => easel.zoomBy(zoomStep)} />
    </div>
  );
}

export function Board() {
  const { easel, hand } = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<{ pointerId: number; gesture: Gesture } | null>(null);
  const hover = useSignal<Point | null>(null);
  const [fingers] = useState(() => new Fingers(easel, (at) => hand.begin(at)));

  useLayoutEffect(() => {
    if (canvas.current) easel.attach(canvas.current);
  }, []);

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left = 0, top = 0 } = canvas.current?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top];
  };
  const pointOf = (event: MouseEvent) => easel.toCake(pixelOf(event));

  const hold = (event: PointerEvent, begin: (at: Point) => Gesture) => {
    if (press.current) return;
    canvas.current?.setPointerCapture(event.pointerId);
    press.current = { pointerId: event.pointerId, gesture: begin(pointOf(event)) };
  };

  const onDown = (event: PointerEvent) => {
    // A name half typed is a step of its own.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const borrowed =
      event.button === middleButton ? "pan" : event.button === rightButton ? "eraser" : undefined;
    if (event.pointerType !== "touch") hold(event, (at) => hand.begin(at, borrowed));
    else if (!press.current) fingers.press(event.pointerId, pixelOf(event));
  };

  const onMove = (event: PointerEvent) => {
    if (press.current?.pointerId === event.pointerId) press.current.gesture.move(pointOf(event));
    fingers.move(event.pointerId, pixelOf(event));
    hover.value = pointOf(event);
  };

  const onRelease = ({ pointerId, type }: PointerEvent) => {
    fingers.lift(pointerId, { isCancelled: type === "pointercancel" });
    if (press.current?.pointerId !== pointerId) return;
    press.current.gesture.end();
    press.current = null;
  };

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsPerWheelLine);
    easel.zoomBy(2 ** (-pixels / wheelPixelsPerDoubling), pointOf(event));
  };

  return (
    <div class="board" data-tool={hand.tool.value} onWheel={onWheel}>
      <canvas
        id="cake"
        ref={canvas}
        aria-label={texts.picture}
        onPointerDown={onDown}
        onPointerMove={onMove}
        onPointerUp={onRelease}
        onPointerCancel={onRelease}
        onPointerLeave={() => {
          hover.value = null;
        }}
        onContextMenu={(event) => event.preventDefault()}
      />
      <Falls />
      <Guides hover={hover} />
      <Markers onGrab={(event, marker) => hold(event, (at) => hand.drag(marker, at))} />
      <ZoomButtons />
      {easel.gl.value?.state.value === "missing" && (
        <p class="panel no-picture" role="alert">
          {texts.noWebGl}
        </p>
      )}
    </div>
  );
}
