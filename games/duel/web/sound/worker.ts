import createModule from "wasm/duel.js";
import { renderSoundtrack } from "web/audio/soundtrack_worker";

renderSoundtrack(createModule);
