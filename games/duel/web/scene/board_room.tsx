import { useApp } from "games/duel/web/app";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watchSize } from "web/ui/size";

/** An empty box that a style sheet places: the camera fits the board into it. */
export function BoardRoom() {
  const { insets } = useApp().scene;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const room = element.current;
    if (!room) return undefined;
    const measure = () => {
      const { left, top, right, bottom } = room.getBoundingClientRect();
      insets.value = { left, top, right: innerWidth - right, bottom: innerHeight - bottom };
    };
    measure();
    return watchSize(room, measure);
  }, [insets]);
  return <div ref={element} class="board-room" />;
}
