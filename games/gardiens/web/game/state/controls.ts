// What the player is pointing at or about to do, whether by mouse, finger or keyboard.
import { batch, computed, signal } from "@preact/signals";
import { type Choice, choicesOn } from "games/gardiens/web/game/state/choices";
import type { Match } from "games/gardiens/web/game/state/match";
import { Passing } from "games/gardiens/web/game/state/passing";
import type { Aiming, Overlay, Point, Power, Refusal } from "games/gardiens/web/module/types";
import { isTouch } from "web/device";

export type PowerName = Aiming | "frost" | "shockwave";

const aimedDecisions = { meteor: "lancerMeteore", walk: "envoyerHeros", leap: "sauterHeros" } as const;
const instantDecisions = { frost: "lancerGrandFroid", shockwave: "ondeDeChoc" } as const;

export class Controls {
  readonly hovered = signal<number | null>(null);
  readonly #selectedId = signal<number | null>(null);
  /** The key of the choice under the pointer, or touched once. */
  readonly considered = signal<string | null>(null);
  readonly aiming = signal<Aiming | null>(null);
  readonly target = signal<Point | null>(null);
  /** The power that just would not go, and the key of the choice that was just refused. */
  readonly refusedPower = new Passing<PowerName>({ seconds: 3, most: 1 });
  readonly refusedChoice = new Passing<string>({ seconds: 0.3, most: 1 });

  readonly selected = computed(() => {
    const id = this.#selectedId.value;
    return id === null ? undefined : this.match.pedestals.value[id];
  });
  readonly choices = computed(() => (this.selected.value ? choicesOn(this.selected.value) : []));
  readonly consideredChoice = computed(() =>
    this.choices.value.find(({ key }) => key === this.considered.value),
  );
  /** A mouse's menu opens on the first guardian that can be bought, so that its circle shows at once. */
  readonly shownChoice = computed(() => {
    const builds = isTouch.value ? [] : this.choices.value.filter(({ kind }) => kind === "build");
    return this.consideredChoice.value ?? builds.find(({ offer }) => !offer?.refusal) ?? builds[0];
  });

  constructor(readonly match: Match) {}

  get overlay(): Overlay {
    const aiming = this.aiming.value;
    const at = this.target.value;
    const offer = this.shownChoice.value?.offer;
    return {
      hovered: this.hovered.value,
      selected: this.#selectedId.value,
      preview: offer ? { id: offer.id, level: offer.level } : null,
      heroSelected: aiming === "walk" || aiming === "leap",
      target: aiming && at ? { aiming, at } : null,
    };
  }

  get isBusy(): boolean {
    return this.#selectedId.value !== null || this.aiming.value !== null;
  }

  cancel(): void {
    batch(() => {
      this.#selectedId.value = null;
      this.considered.value = null;
      this.aiming.value = null;
      this.target.value = null;
    });
  }

  /** Opens a pedestal's menu, or closes it if it is the one open. */
  toggle(pedestal: number | null): void {
    const wasOpen = pedestal === this.#selectedId.value;
    batch(() => {
      this.cancel();
      if (!wasOpen && !this.match.isOver.value) this.#selectedId.value = pedestal;
    });
  }

  choose({ key, decision }: Choice): void {
    batch(() => {
      if (this.match.decide(...decision)) this.refusedChoice.add(key);
      else this.cancel();
    });
  }

  launchWave(): void {
    if (!this.match.decide("lancerVague")) this.cancel();
  }

  takeBackLast(): void {
    const pedestal = this.match.status.value.lastPurchase;
    if (pedestal !== null && !this.match.decide("annuler", pedestal)) this.cancel();
  }

  /** Undefined when the level does not have it. */
  power(name: PowerName): Power | undefined {
    return name === "meteor" || name === "frost"
      ? this.match.powers.value?.[name]
      : this.match.hero.value?.[name];
  }

  /** Casts it, starts to aim it, or stops aiming it. */
  use(name: PowerName): void {
    const power = this.power(name);
    if (!power) return;
    const wasAiming = this.aiming.value === name;
    batch(() => {
      this.cancel();
      this.refusedPower.clear();
      if (wasAiming) return;
      if (power.refusal) this.refusedPower.add(name);
      else if (name === "frost" || name === "shockwave") this.match.decide(instantDecisions[name]);
      else this.aiming.value = name;
    });
  }

  /** Carries out what is being aimed. */
  release(): void {
    const aiming = this.aiming.value;
    const at = this.target.value;
    if (aiming && at) this.#stopAiming(aiming, this.match.decide(aimedDecisions[aiming], at.x, at.y));
  }

  /** A point brought back onto the play area. */
  aimAt({ x, y }: Point): void {
    const { width, height } = this.match.level;
    this.target.value = { x: Math.min(Math.max(x, 0), width), y: Math.min(Math.max(y, 0), height) };
  }

  tick(seconds: number): void {
    this.refusedPower.age(seconds);
    this.refusedChoice.age(seconds);
    if (this.match.isOver.value) this.cancel();

    // The wave may end, or the hero fall, while the player aims.
    const aiming = this.aiming.value;
    const refusal = aiming && this.power(aiming)?.refusal;
    if (refusal) this.#stopAiming(aiming, refusal);
  }

  #stopAiming(aiming: Aiming, refusal: Refusal | null): void {
    this.cancel();
    if (refusal) this.refusedPower.add(aiming);
  }
}
