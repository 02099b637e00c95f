import { report } from "./measure";
import { secondsToServe } from "./time_to_serve";

report({ measure: "./run to serving, already built", value: await secondsToServe(), unit: "s", atMost: 5 });
