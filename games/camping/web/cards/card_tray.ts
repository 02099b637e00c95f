// A player's files on their way to being kept as cards. They may come in several goes.
import { signal } from "@preact/signals";
import type { Camping, NamedBytes } from "games/camping/web/module/camping";
import type { Content, OwnCards } from "games/camping/web/module/types";
import { ownCards, picturesInPlay } from "games/camping/web/store/own_cards";
import { fromBase64, toBase64 } from "web/base64";
import type { Problem, Report } from "web/problems";

/** Larger than any card is shown. The browser's storage holds only a few megabytes. */
const keptSize = { width: 400, height: 300 };
/** Over every limit of the module's, which then names the limit. */
const mostBytesRead = 8 * 1024 * 1024;

async function bytesOf(file: File): Promise<NamedBytes> {
  // A folder, or a file that has gone, is reported as empty.
  const buffer = await file
    .slice(0, mostBytesRead)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

/** The picture as it is or a card-sized copy, whichever weighs less. Throws when it cannot be decoded. */
async function addressOf(bytes: Uint8Array, type: string): Promise<string> {
  const image = Object.assign(new Image(), { src: `data:${type};base64,${toBase64(bytes)}` });
  await image.decode();
  const filling = Math.max(keptSize.width / image.width, keptSize.height / image.height);
  const scale = type === "image/svg+xml" ? filling : Math.min(1, filling);
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  try {
    const copy = canvas.toDataURL("image/webp", 0.85);
    return copy.startsWith("data:image/") && copy.length < image.src.length ? copy : image.src;
  } catch {
    return image.src; // Some browsers will not read back a canvas that holds an SVG.
  }
}

const stemOf = (name: string) => name.toLowerCase().replace(/\.[^.]*$/, "");

export class CardTray {
  /** About the last files given. */
  readonly finding = signal<Report | "needsList" | "severalLists" | null>(null);
  readonly #camping: Camping;
  readonly #extensions: string[];
  #list: NamedBytes | undefined;
  /** By the stem of their name, so that bob.jpg replaces a refused bob.png. */
  readonly #pictures = new Map<string, NamedBytes>();

  constructor(camping: Camping, { limits }: Content) {
    this.#camping = camping;
    this.#extensions = limits.pictureExtensions;
    // A corrected list can then come alone.
    for (const [name, address] of Object.entries(ownCards.value?.pictures ?? {})) {
      const bytes = fromBase64(address.slice(address.indexOf(",") + 1));
      if (bytes) this.#pictures.set(stemOf(name), { name, bytes });
    }
  }

  /** The cards kept so far stay until others are accepted. */
  async add(files: readonly File[]): Promise<void> {
    if (files.length === 0) return;
    const given = await Promise.all(files.map(bytesOf));
    const lists = this.#listsAmong(given);
    for (const file of given) if (!lists.includes(file)) this.#pictures.set(stemOf(file.name), file);
    if (lists.length === 1) this.#list = lists[0];
    if (lists.length > 1) this.finding.value = "severalLists";
    else this.finding.value = this.#list ? await this.#check(this.#list) : "needsList";
  }

  /** Notepad likes to save "cards.json" as "cards.json.txt". */
  #listsAmong(files: NamedBytes[]): NamedBytes[] {
    const named = files.filter(({ name }) => /\.json$/i.test(name));
    if (named.length > 0) return named;
    return files.filter(
      ({ name }) =>
        /\.(txt|jsonc)$/i.test(name) || (files.length === 1 && !this.#list && !this.#isPicture(name)),
    );
  }

  #isPicture(name: string): boolean {
    return this.#extensions.some((extension) => name.toLowerCase().endsWith(extension));
  }

  async #check(list: NamedBytes): Promise<Report> {
    const checked = this.#camping.checkCards(list, [...this.#pictures.values()]);
    if (!checked.value) return checked;
    const { pictures, errors } = await this.#decode(checked.value, list.name);
    if (errors.length === 0)
      ownCards.set({
        file: list.name,
        cards: checked.value.cards,
        pictures: { ...picturesInPlay(), ...pictures },
      });
    return { errors, advice: checked.advice };
  }

  async #decode(own: OwnCards, listName: string) {
    const addresses: [string, string][] = [];
    const errors: Problem[] = [];
    for (const [picture, { file, type }] of Object.entries(own.pictures)) {
      try {
        addresses.push([
          picture,
          await addressOf(this.#pictures.get(stemOf(file))?.bytes ?? new Uint8Array(), type),
        ]);
      } catch {
        errors.push({ code: "picture-damaged", file: listName, path: "", parameters: { file } });
      }
    }
    return { pictures: Object.fromEntries(addresses), errors };
  }
}
