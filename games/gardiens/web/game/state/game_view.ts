// A game as signals, whoever plays it. Every figure here comes from the module.
import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import { characterName, profileIn } from "games/gardiens/web/module/profiles";
import type { Ambiance, Content, Level, Profile, Status } from "games/gardiens/web/module/types";
import { inLanguage } from "web/language";

export abstract class GameView {
  abstract level: Level;
  abstract readonly status: Signal<Status>;
  abstract readonly ambiance: Signal<Ambiance>;

  readonly phase = this.part((status) => status.phase);
  readonly wave = this.part((status) => status.wave);
  readonly wavesHeld = this.part((status) => status.wavesHeld);
  readonly gold = this.part((status) => status.gold);
  readonly blessings = this.part((status) => status.blessings);
  readonly isOver = this.part(({ phase }) => phase === "won" || phase === "lost");

  constructor(
    readonly gardiens: Gardiens,
    readonly content: Content,
  ) {}

  /** To be called after each frame, with its length. */
  abstract refresh(seconds: number): void;

  setAmbiance(ambiance: Ambiance): void {
    this.gardiens.call("setAmbiance", { ambiance });
    this.ambiance.value = ambiance;
  }

  profileOf(character: string): Profile | undefined {
    return profileIn(this.content.characters, character);
  }

  nameOf(character: string, level = 1): string {
    return characterName(this.content, character, level);
  }

  /** Its words, and how many times it has been taken. */
  blessingOf(id: string): { name: string; effect: string; times: number } {
    const profile = profileIn(this.content.blessings, id);
    return {
      name: inLanguage(profile?.names[0] ?? id),
      effect: inLanguage(profile?.description ?? ""),
      times: this.blessings.value.filter((taken) => taken === id).length,
    };
  }

  /** The status is new at every frame; a part of it changes only when its content does. */
  protected part<Part>(select: (status: Status) => Part): ReadonlySignal<Part> {
    const text = computed(() => JSON.stringify(select(this.status.value)));
    return computed(() => JSON.parse(text.value));
  }
}
