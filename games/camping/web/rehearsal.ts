/** What tests and benchmarks may set before the page starts. */
export interface Rehearsal {
  /** Multiplies every wait of the show. */
  pace?: number;
  /** Of every new game. */
  seed?: number;
}

declare global {
  var campingRehearsal: Rehearsal | undefined;
}

export const rehearsal: Rehearsal = globalThis.campingRehearsal ?? {};
