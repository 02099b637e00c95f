import type { Camping } from "games/camping/web/module/camping";
import { Soundtrack } from "web/audio/soundtrack";
import { listenToMuteKey } from "web/options/sound_controls";

/** Starts the ambience, and has buttons click. The show asks for the rest, by the ids of data/sound. */
export function openSound(camping: Camping, wasmBinary: Uint8Array): Soundtrack {
  const sound = new Soundtrack({
    module: camping,
    wasmBinary,
    worker: new Worker(new URL("../module/worker.ts", import.meta.url)),
  });
  listenToMuteKey();
  void sound.prepare((id) => !/^(ambience|card):/.test(id));
  sound.setLoop("ambience:cicadas", 1);
  sound.setLoop("ambience:sea", 1);
  addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && target.matches(".button, .button *, input")) void sound.play("click");
    },
    { capture: true },
  );
  return sound;
}
