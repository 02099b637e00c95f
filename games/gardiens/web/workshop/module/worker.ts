import createModule from "wasm/workshop.js";
import { answerCalls } from "web/module/remote_worker";

answerCalls(createModule);
