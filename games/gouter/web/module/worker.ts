import createModule from "wasm/gouter.js";
import { answerCalls } from "web/module/remote_worker";

answerCalls(createModule);
