// What the balance workshop shows, and the order in which it is worked out: the curves first.
// The two versions of a value are one object when the edits change nothing.
import { effect, signal, untracked } from "@preact/signals";
import { levelPath } from "games/gardiens/web/module/load";
import type { Content, Level } from "games/gardiens/web/module/types";
import type { Shelf } from "games/gardiens/web/workshop/balance/levels";
import {
  type ListedGame,
  type Listing,
  listGames,
  type RealGame,
  recordingOf,
} from "games/gardiens/web/workshop/balance/real_games";
import {
  type Document,
  numbersPath,
  Surveyor,
  type Terms,
} from "games/gardiens/web/workshop/balance/surveyor";
import { Latest } from "games/gardiens/web/workshop/frame/latest";
import type { Versions, Workbook } from "games/gardiens/web/workshop/frame/workbook";
import type { Balance, PlayerId } from "games/gardiens/web/workshop/module/judging/calls";
import type { Watch } from "games/gardiens/web/workshop/module/judging/jobs";
import type { LoadedWorkshop } from "games/gardiens/web/workshop/module/load";
import type { DummyRow, Ledger } from "games/gardiens/web/workshop/module/survey/calls";
import { editsBetween } from "web/json_edits";

export type Curves = { player: PlayerId; ledger: Ledger }[];

export interface Survey {
  level: Level;
  curves: Versions<Curves>;
  /** Missing until they are replayed. */
  games?: RealGame[] | undefined;
}

/** Under a moving slider all work is stale at once. Curves get this long to finish, or none would show. */
const graceMs = 100;
const gamesPerLevel = 30;

export class BalanceDesk {
  readonly content: Content;
  readonly levels: Level[];
  readonly level;
  /** A simulated player's id, or a real game's. */
  readonly detailed = signal("good");
  readonly tunedWave = signal(0);
  readonly showsOldGames = signal(false);
  readonly listing = signal<Listing>("loading");

  readonly survey = signal<Survey | undefined>(undefined);
  readonly balances = signal<Record<string, Versions<Balance> & { terms: Terms }>>({});
  readonly dummies = signal<Versions<DummyRow[]> | undefined>(undefined);
  /** Whether the chosen level's figures are those of the latest edit. */
  readonly isFresh = signal(false);
  readonly work = new Latest<never>();
  readonly #surveyors: Versions<Surveyor>;
  #tuner: Surveyor | undefined;

  constructor(
    readonly loaded: LoadedWorkshop,
    readonly book: Workbook,
    readonly shelves: Shelf[],
    wantedLevel: string | null,
  ) {
    this.content = loaded.content;
    this.levels = shelves.flatMap(({ levels }) => levels);
    const first = this.levels.find(({ id }) => id === wantedLevel) ?? this.levels[0];
    if (!first) throw new Error("No level can be read.");
    this.level = signal(first);
    this.#surveyors = {
      before: new Surveyor(loaded.startWorker()),
      after: new Surveyor(loaded.startWorker()),
    };
    this.fetchListing();
    effect(() => {
      const [level] = [this.level.value, this.listing.value, book.before.value, book.after.value];
      untracked(() => {
        this.isFresh.value = false;
        this.work.start((run) => this.#refresh(level, run));
      });
    });
  }

  /** A worker of its own, started on first use, so that the curves do not wait for a tuning. */
  get tuner(): Surveyor {
    this.#tuner ??= new Surveyor(this.loaded.startWorker());
    return this.#tuner;
  }

  async fetchListing(): Promise<void> {
    this.listing.value = await listGames();
  }

  choose(level: Level): void {
    this.detailed.value = "good";
    this.tunedWave.value = 0;
    this.level.value = level;
    history.replaceState(null, "", `?${new URLSearchParams({ niveau: level.id })}`);
  }

  gamesListedFor({ id }: Level): ListedGame[] {
    const listing = this.listing.value;
    return typeof listing === "string" ? [] : listing.filter(({ niveau }) => niveau === id);
  }

  termsOf({ id }: Level): Versions<Terms> {
    const pairOf = (path: string) => {
      const [before, after] = [this.book.before.value[path], this.book.after.value[path]];
      return [before, editsBetween(before, after).length > 0 ? after : before] as [Document, Document];
    };
    const [numbers, level] = [pairOf(numbersPath), pairOf(levelPath(id))];
    const before = { numbers: numbers[0], level: level[0] };
    const isSame = numbers[0] === numbers[1] && level[0] === level[1];
    return { before, after: isSame ? before : { numbers: numbers[1], level: level[1] } };
  }

  /** Whether its entry in `balances` is that of the latest edit. */
  isJudged(level: Level): boolean {
    const [judged, wanted] = [this.balances.value[level.id]?.terms, this.termsOf(level).after];
    return judged?.numbers === wanted.numbers && judged.level === wanted.level;
  }

  /** It is also kept in `balances`. Undefined once stale. */
  async judge(level: Level, watch: Watch): Promise<Versions<Balance> | undefined> {
    const terms = this.termsOf(level).after;
    const { before, after } = await this.#both(level, (surveyor, own) => surveyor.balance(own, watch));
    if (!before || !after || watch.isStale()) return undefined;
    const known = this.balances.peek();
    if (known[level.id]?.before !== before || known[level.id]?.after !== after)
      this.balances.value = { ...known, [level.id]: { before, after, terms } };
    return { before, after };
  }

  /** The latest ones, less those that the server no longer gives. Some are missing once stale. */
  async replay(level: Level, watch: Watch, withDefence: boolean): Promise<RealGame[]> {
    const stored = this.termsOf(level).before;
    const games: RealGame[] = [];
    const latest = this.gamesListedFor(level).slice(0, gamesPerLevel);
    const downloads = watch.isStale()
      ? []
      : latest.map((listed) => [listed, recordingOf(listed.id)] as const);
    for (const [listed, download] of downloads) {
      if (watch.isStale()) break;
      const recording = await download;
      if (!recording) continue;
      const question = { id: listed.id, recording, asPlayed: false, withDefence };
      const { before, after } = await this.#both(level, (surveyor, terms) => surveyor.game(terms, question));
      const isOld = !before?.isFaithful;
      const played = isOld
        ? await this.#surveyors.before.game(stored, { ...question, asPlayed: true })
        : before;
      const whatIf = isOld ? played : after;
      if (played && whatIf) games.push({ ...listed, played, isOld, whatIf });
    }
    return games;
  }

  async #both<Value>(level: Level, ask: (surveyor: Surveyor, terms: Terms) => Promise<Value>) {
    const terms = this.termsOf(level);
    const asked = ask(this.#surveyors.before, terms.before);
    const edited = terms.after === terms.before ? asked : ask(this.#surveyors.after, terms.after);
    const [before, after] = await Promise.all([asked, edited]);
    return { before, after };
  }

  async #refresh(level: Level, run: Watch): Promise<undefined> {
    await this.#drawCurves(level, run);
    if (run.isStale() || !(await this.judge(level, run))) return;
    const games = await this.replay(level, run, true);
    const survey = this.survey.peek();
    if (run.isStale() || !survey) return;
    if (games.length > 0 || survey.games?.length !== 0) this.survey.value = { ...survey, games };
    await this.#measureDummies(level, run);
    if (!run.isStale()) this.isFresh.value = true;
    for (const other of this.levels) if (!run.isStale()) await this.judge(other, run);
  }

  async #drawCurves(level: Level, run: Watch): Promise<void> {
    const balance = await this.#surveyors.before.balance(this.termsOf(level).before, run);
    if (!balance) return;
    const deadline = performance.now() + graceMs;
    const curves = await this.#both(level, async (surveyor, terms) => {
      const found: Curves = [];
      for (const { id } of balance.players) {
        if (run.isStale() && performance.now() > deadline) break;
        found.push({ player: id, ledger: await surveyor.player(terms, id) });
      }
      return found;
    });
    const isWhole = Math.min(curves.before.length, curves.after.length) === balance.players.length;
    if (!isWhole || level !== this.level.peek()) return;
    const shown = this.survey.peek();
    this.survey.value = { level, curves, games: shown?.level === level ? shown.games : undefined };
  }

  async #measureDummies(level: Level, run: Watch): Promise<void> {
    const dummies = await this.#both(level, async (surveyor, terms) => {
      const rows: DummyRow[] = [];
      for (const id of this.content.guardians)
        if (!run.isStale()) rows.push(...(await surveyor.dummies(terms, id)));
      return rows;
    });
    if (!run.isStale()) this.dummies.value = dummies;
  }
}
