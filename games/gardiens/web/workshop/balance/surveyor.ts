// A worker that plays the games the page asks for, one at a time, and remembers their results.
import type { Balance, PlayerId } from "games/gardiens/web/workshop/module/judging/calls";
import { judgeLevel, type Watch } from "games/gardiens/web/workshop/module/judging/jobs";
import type { DummyRow, Ledger } from "games/gardiens/web/workshop/module/survey/calls";
import type { RemoteWorkshop } from "games/gardiens/web/workshop/module/workshop";
import { bytesOf } from "games/gardiens/web/workshop/module/workshop";
import { type JsonValue, valueAt } from "web/json_edits";
import { ReportError } from "web/problems";

export const numbersPath = "numbers.json";

/** A whole file. It is known by its identity, and so are the results that it gave. */
export type Document = JsonValue & object;

export interface Terms {
  numbers: Document;
  level: Document;
}

export interface GameQuestion {
  id: string;
  recording: Uint8Array;
  asPlayed: boolean;
  withDefence: boolean;
}

export class Surveyor {
  readonly #known = new WeakMap<Document, WeakMap<Document, Map<string, unknown>>>();
  readonly #isReadable = new Map<string, boolean>();
  #given: Partial<Terms> = {};
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly worker: RemoteWorkshop) {}

  /** Undefined once stale. */
  balance(terms: Terms, watch: Watch): Promise<Balance | undefined> {
    return this.#answer(terms, "balance", () => judgeLevel(this.worker, terms.level, watch));
  }

  player(terms: Terms, player: PlayerId): Promise<Ledger> {
    return this.#answer(terms, player, () => this.worker.call("surveyPlayer", { player, withDefence: true }));
  }

  /** Null for a game that cannot be played here. */
  game(terms: Terms, { recording, ...question }: GameQuestion): Promise<Ledger | null> {
    return this.#answer(terms, JSON.stringify(question), async () => {
      const { id } = question;
      if (!this.#isReadable.has(id))
        this.#isReadable.set(id, (await this.worker.call("keepGame", { id }, recording)).ok);
      return this.#isReadable.get(id) ? this.worker.call("surveyGame", question) : null;
    });
  }

  dummies(terms: Terms, guardian: string): Promise<DummyRow[]> {
    const ask = () => this.worker.call("tryOnDummies", { guardian });
    return this.#answer(terms, `dummies:${guardian}`, ask, terms.numbers);
  }

  /** For other work under these terms, which is not remembered. */
  borrow<Result>(terms: Terms, work: (worker: RemoteWorkshop) => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(() => this.#give(terms)).then(() => work(this.worker));
    this.#turn = result.catch(() => undefined);
    return result;
  }

  async #answer<Result>(terms: Terms, key: string, ask: () => Promise<Result>, scope = terms.level) {
    const byScope = this.#known.get(terms.numbers) ?? new WeakMap<Document, Map<string, unknown>>();
    const known = byScope.get(scope) ?? new Map<string, unknown>();
    this.#known.set(terms.numbers, byScope.set(scope, known));
    const recall = () => known.get(key) as Result | undefined;
    // Whoever is ahead in the queue may be asking the same.
    const askOnce = async () => {
      const result = recall() ?? (await ask());
      known.set(key, result);
      return result;
    };
    return recall() ?? this.borrow(terms, askOnce);
  }

  async #give({ numbers, level }: Terms): Promise<void> {
    const given = this.#given;
    if (given.numbers === numbers && given.level === level) return;
    this.#given = {};
    if (given.numbers !== numbers) {
      this.worker.putFile(numbersPath, bytesOf(numbers));
      const report = await this.worker.call("useNumbers", {});
      if (!report.ok) throw new ReportError(report);
    }
    const report = await this.worker.call("openSurvey", {}, bytesOf(level));
    const file = String(valueAt(level, ["id"]));
    if (!report.ok)
      throw new ReportError({ errors: report.errors.map((error) => ({ ...error, file })), advice: [] });
    this.#given = { numbers, level };
  }
}
