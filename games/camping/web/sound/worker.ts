import createModule from "wasm/camping.js";
import { renderSoundtrack } from "web/audio/soundtrack_worker";

renderSoundtrack(createModule);
