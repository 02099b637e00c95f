// Clips rendered when they are first wanted, and kept within a budget of memory.

/** About 23 MB. */
const keptSeconds = 60;

export class ClipShelf {
  readonly #render: (id: string) => Promise<AudioBuffer>;
  /** The one wanted last is last. */
  readonly #clips = new Map<string, { coming: Promise<AudioBuffer>; seconds: number }>();

  constructor(render: (id: string) => Promise<AudioBuffer>) {
    this.#render = render;
  }

  get(id: string): Promise<AudioBuffer> {
    const entry = this.#clips.get(id) ?? this.#order(id);
    this.#clips.delete(id);
    this.#clips.set(id, entry);
    return entry.coming;
  }

  #order(id: string) {
    const entry = {
      seconds: 0,
      coming: this.#render(id).then((clip) => {
        entry.seconds = clip.duration;
        this.#dropOldest();
        return clip;
      }),
    };
    return entry;
  }

  #dropOldest(): void {
    let total = [...this.#clips.values()].reduce((sum, { seconds }) => sum + seconds, 0);
    for (const [id, { seconds }] of this.#clips) {
      if (total <= keptSeconds) return;
      this.#clips.delete(id);
      total -= seconds;
    }
  }
}
