// From the browser's own generator, for what must differ each time. A game's dice are in its module.

/** 32 bits, as the modules take. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** 32 hexadecimal digits that nobody can guess. Plain HTTP has no `randomUUID`. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
