import createModule from "wasm/duel.js";
import { answerCalls } from "web/module/remote_worker";

answerCalls(createModule);
