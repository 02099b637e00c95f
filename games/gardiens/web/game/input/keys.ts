/** Digits go by the key's place, since AZERTY needs Shift for them. Letters go by what is printed. */
export function keyName({ code, key }: KeyboardEvent): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return digit ?? (key.length === 1 ? key.toUpperCase() : key);
}

export const shortcuts = {
  meteor: "1",
  frost: "2",
  walk: "H",
  shockwave: "O",
  leap: "B",
  upgrade: "U",
  takeBack: "Z",
  sell: "Delete",
  pause: "P",
  speed: "X",
  style: "S",
  camera: "C",
} as const;
