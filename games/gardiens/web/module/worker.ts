import createModule from "wasm/gardiens.js";
import { answerCalls } from "web/module/remote_worker";

answerCalls(createModule);
