// The module of the editor and the workshops: the game's, with more calls.

import { type Calls, Gardiens } from "games/gardiens/web/module/gardiens";
import type { HearingCalls } from "games/gardiens/web/workshop/module/hearing/calls";
import type { JudgingCalls } from "games/gardiens/web/workshop/module/judging/calls";
import type { PictureCalls } from "games/gardiens/web/workshop/module/pictures/calls";
import type { PlanCalls } from "games/gardiens/web/workshop/module/plans/calls";
import type { SurveyCalls } from "games/gardiens/web/workshop/module/survey/calls";
import type { Keys } from "web/json_edits";
import type { Form } from "web/module/form";
import type { RemoteModule } from "web/module/remote_module";
import { type Exports, type Loaded, type None, WasmModule } from "web/module/wasm_module";
import type { Report } from "web/problems";

/** The file's bytes go with each call. `name` is its path in the data folder; any other name is a level's. */
interface DocumentCalls {
  check: [{ name: string }, Report];
  /** It has no form when it is not JSON at all. The form leaves out the fields that are `omitted`. */
  form: [{ name: string; omitted?: readonly Keys[] }, Report & { form: Form | null }];
  /** As a studio would store it. */
  layOut: [None, Loaded<string>];
}

export interface WorkshopCalls
  extends Calls,
    DocumentCalls,
    HearingCalls,
    JudgingCalls,
    PlanCalls,
    PictureCalls,
    SurveyCalls {}

/** An instance in a worker, for long jobs. */
export type RemoteWorkshop = RemoteModule<WorkshopCalls>;

export class Workshop extends WasmModule<WorkshopCalls> {
  /** The same instance, for what the game's own pages offer. */
  readonly game: Gardiens;

  constructor(exports: Exports) {
    super(exports);
    this.game = new Gardiens(exports);
  }
}

export function bytesOf(document: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(document));
}
