import createModule from "wasm/camping.js";
import { answerCalls } from "web/module/remote_worker";

answerCalls(createModule);
