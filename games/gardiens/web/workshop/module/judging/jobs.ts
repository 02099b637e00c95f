// These give undefined when the level has an error, or once the run is stale.
import type { Difficulty } from "games/gardiens/web/module/types";
import type { Run } from "games/gardiens/web/workshop/frame/latest";
import type { Balance, Slice, Tuning } from "games/gardiens/web/workshop/module/judging/calls";
import type { RemoteWorkshop } from "games/gardiens/web/workshop/module/workshop";
import { bytesOf } from "games/gardiens/web/workshop/module/workshop";
import type { JsonValue } from "web/json_edits";

export type Watch = Pick<Run<never>, "isStale" | "report">;

async function runSlices<Result>(
  advance: () => Promise<Slice<Result>>,
  run: Watch,
): Promise<Result | undefined> {
  while (!run.isStale()) {
    const { progress, result } = await advance();
    run.report(progress);
    if (result) return result;
  }
  return undefined;
}

export async function judgeLevel(
  worker: RemoteWorkshop,
  level: JsonValue,
  run: Watch,
): Promise<Balance | undefined> {
  const { ok } = await worker.call("startVerdict", {}, bytesOf(level));
  return ok ? runSlices(() => worker.call("advanceVerdict", {}), run) : undefined;
}

export async function tuneLevel(
  worker: RemoteWorkshop,
  level: JsonValue,
  target: Difficulty,
  run: Watch,
): Promise<Tuning | undefined> {
  const { ok } = await worker.call("startTuning", { target }, bytesOf(level));
  return ok ? runSlices(() => worker.call("advanceTuning", {}), run) : undefined;
}
