// Decides which card or lesson is due. It only watches the game.
import { computed, signal } from "@preact/signals";
import type { Match } from "games/gardiens/web/game/state/match";
import type { Lesson, Pedestal, Point } from "games/gardiens/web/module/types";
import { options } from "games/gardiens/web/store/options";
import { markSeen, progress } from "games/gardiens/web/store/progress";

export interface Introduction {
  character: string;
  /** Where the monster is; a guardian is nowhere yet. */
  at?: Point;
}

export interface Teaching {
  lesson: Lesson;
  pedestal?: Pedestal;
}

const heroLesson = "envoyer";

const meetingOf = (monster: string) => `met:${monster}`;

export function hasMet(monster: string): boolean {
  return progress.value.seen.includes(meetingOf(monster));
}

const bestOf = (pedestals: Pedestal[]) => [...pedestals].sort((a, b) => a.rank - b.rank)[0];
const canBuyOn = ({ offers }: Pedestal) => offers.some(({ refusal }) => !refusal);

export class Tutorial {
  /** The game waits while it is open. */
  readonly card = signal<Introduction | null>(null);
  /** The cards and lessons that this game is done with. */
  readonly #done = signal<string[]>([]);

  readonly teaching = computed(() => {
    if (this.match.phase.value !== "preparing") return undefined;
    const lessons = this.match.level.lessons.filter(
      (lesson) => this.#isDue(lesson) && !this.#isLearnt(lesson),
    );
    return lessons.map((lesson) => this.#teach(lesson)).find((teaching) => teaching !== undefined);
  });

  /** Where the hero stands before the first wave, until the player has taken him in hand. */
  readonly idleHero = computed(() => {
    const { hero, phase, wavesHeld } = this.match;
    const isOpening = phase.value === "preparing" && wavesHeld.value === 0;
    return isOpening && this.#isDue(heroLesson) ? hero.value?.at : undefined;
  });

  constructor(readonly match: Match) {}

  reset(): void {
    this.card.value = null;
    this.#done.value = [];
  }

  /** To be called at each frame of play. */
  watch(): void {
    const { level, status, isTakeOver } = this.match;
    if (isTakeOver) return;
    const { sighted, wave } = status.value;
    for (const { id } of sighted) if (!hasMet(id)) this.#remember(meetingOf(id));
    for (const lesson of level.lessons)
      if (this.#isDue(lesson) && this.#isLearnt(lesson)) this.#finish(lesson);
    if (this.card.value || this.match.isOver.value || !this.match.hasSettled.value) return;

    const present: Introduction[] = [
      ...level.guardians.filter((guardian) => guardian.wave <= wave).map(({ id }) => ({ character: id })),
      ...sighted.map(({ id, at }) => ({ character: id, at })),
    ];
    this.card.value = present.find(({ character }) => this.willIntroduce(character)) ?? null;
  }

  finishHeroLesson(): void {
    if (this.#isDue(heroLesson)) this.#finish(heroLesson);
  }

  willIntroduce(character: string): boolean {
    return this.match.level.introduced.includes(character) && this.#isDue(character);
  }

  closeCard(): void {
    if (this.card.value) this.#finish(this.card.value.character);
    this.card.value = null;
    this.watch();
  }

  #isDue(id: string): boolean {
    if (this.match.isTakeOver) return false;
    const { isTrial, isResumed } = this.match;
    const skipsSeen = !isTrial && (options.value.cards === "first-time" || isResumed);
    return !this.#done.value.includes(id) && !(skipsSeen && progress.value.seen.includes(id));
  }

  #finish(id: string): void {
    this.#done.value = [...this.#done.value, id];
    this.#remember(id);
  }

  /** Trying a draft must not spoil the campaign's cards. */
  #remember(id: string): void {
    if (!this.match.isTrial) markSeen(id);
  }

  #isLearnt(lesson: Lesson): boolean {
    const { pedestals, phase, wavesHeld } = this.match;
    const hasLaunched = phase.value !== "preparing" || wavesHeld.value > 0;
    const levels = pedestals.value.flatMap(({ guardian }) => guardian?.level ?? []);
    if (lesson === "lancer") return hasLaunched;
    if (lesson === "ameliorer") return levels.some((level) => level > 1);
    // A first wave counts on the starting gold being spent, so this one lasts while there is any to spend.
    return levels.length > 0 && (hasLaunched || !this.#teach(lesson));
  }

  /** Undefined while the lesson could not be followed. */
  #teach(lesson: Lesson): Teaching | undefined {
    if (lesson === "lancer") return { lesson };
    // The gold may not pay for both, and a card has just praised the newcomer.
    if (lesson === "ameliorer" && (this.match.wavesHeld.value === 0 || this.match.newcomer.value))
      return undefined;
    const suits = (pedestal: Pedestal) => (pedestal.guardian === null) === (lesson === "poser");
    const pedestal = bestOf(this.match.pedestals.value.filter(suits).filter(canBuyOn));
    return pedestal && { lesson, pedestal };
  }
}
