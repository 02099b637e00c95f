// All that takes a while and may fail: opening, importing, exporting, trying and installing a map.
import { signal } from "@preact/signals";
import type { Draft } from "games/gouter/web/editor/draft";
import type { Easel } from "games/gouter/web/editor/easel";
import {
  type Folder,
  folderOf,
  gatherFolder,
  largestImportBytes,
  largestImportMegabytes,
  TooLarge,
  zipOf,
} from "games/gouter/web/editor/folder";
import { texts } from "games/gouter/web/editor/texts";
import { wallFrom } from "games/gouter/web/editor/wall";
import { type ShelfMap, type Workshop, workshop } from "games/gouter/web/editor/workshop";
import type { EditorFacts } from "games/gouter/web/module/editor_types";
import { mapPicture } from "games/gouter/web/party/host";
import { type Drawing, plainWall, type Wall } from "games/gouter/web/store/draft";
import { keepOwnerKey } from "games/gouter/web/store/tickets";
import { download } from "web/download";
import { inLanguage } from "web/language";
import type { Loaded } from "web/module/wasm_module";
import type { Reply } from "web/online/api";
import type { Report } from "web/problems";
import { saveFile } from "web/save_file";

export type Notice =
  | { kind: "open" }
  | { kind: "replace" }
  | { kind: "installed" }
  | { kind: "refused" | "advised"; report: Report }
  | { kind: "failed"; message: string };

/** Its message is for the person to read. */
class Setback extends Error {}

function answerOf<Value>(reply: Reply<Value>): Value {
  if (reply.kind === "answer") return reply.value;
  throw new Setback(reply.kind === "refused" ? reply.message : texts.noHost);
}

async function wallOf(file: Blob | Uint8Array<ArrayBuffer> | undefined, map = ""): Promise<Wall> {
  if (!file) return plainWall;
  return wallFrom(file, map).catch(() => {
    throw new Setback(texts.notPicture);
  });
}

export class Errands {
  /** Null until the host answers, and without one. */
  readonly host = signal<Workshop | null>(null);
  readonly notice = signal<Notice | null>(null);
  readonly isBusy = signal(false);

  readonly #draft: Draft;
  readonly #easel: Easel;
  readonly #facts: EditorFacts;

  constructor(draft: Draft, easel: Easel, facts: EditorFacts) {
    this.#draft = draft;
    this.#easel = easel;
    this.#facts = facts;
    this.#askHost();
  }

  show(notice: Notice | null): void {
    this.notice.value = notice;
  }

  startAfresh(): void {
    this.#draft.open(null, this.#draft.wall.peek());
    this.#easel.showAll();
    this.show(null);
  }

  /** A built-in map opens as a copy, since nothing may replace it. */
  openMap({ id, name, isBuiltIn }: ShelfMap): Promise<void> {
    return this.#run(async () => {
      const loaded = answerOf(await workshop.fetchMap(id));
      const png = await download(mapPicture(id, "background")).catch(() => undefined);
      return this.#open(
        loaded,
        () => wallOf(png, id),
        isBuiltIn ? texts.copyOf(inLanguage(name)) : undefined,
      );
    });
  }

  importFiles(files: File[]): Promise<void> {
    return this.#run(async () => {
      const folder = await gatherFolder(files).catch((error: unknown) => {
        throw new Setback(error instanceof TooLarge ? texts.tooLarge(largestImportMegabytes) : texts.notZip);
      });
      return this.#open(answerOf(await workshop.read(folder)), () => wallOf(folder["background.png"]));
    });
  }

  borrowWall(map: string): Promise<void> {
    return this.#run(async () => {
      this.#draft.hang(await wallOf(await download(mapPicture(map, "background")), map));
      return null;
    });
  }

  hangPicture(file: File): Promise<void> {
    return this.#run(async () => {
      if (file.size > largestImportBytes) throw new Setback(texts.tooLarge(largestImportMegabytes));
      this.#draft.hang(await wallOf(file));
      return null;
    });
  }

  exportZip(): Promise<void> {
    return this.#run(async () => {
      const folder = await this.#folder();
      const { id } = this.#draft.sheet.peek();
      saveFile(`${id}.zip`, zipOf(id, folder));
      return null;
    });
  }

  tryOut(): Promise<void> {
    return this.#runIfPlayable(async (folder) => {
      const { id, ownerKey } = answerOf(await workshop.tryOut(folder));
      keepOwnerKey(id, ownerKey);
      location.assign(`./?salle=${encodeURIComponent(id)}&essai`);
      return null;
    });
  }

  install(replace: boolean): Promise<void> {
    return this.#runIfPlayable(async (folder) => {
      const reply = await workshop.install(folder, replace);
      if (reply.kind === "refused" && reply.code === "map-exists") return { kind: "replace" };
      answerOf(reply);
      await this.#askHost();
      return { kind: "installed" };
    });
  }

  async #askHost(): Promise<void> {
    const reply = await workshop.describe();
    if (reply.kind === "answer") this.host.value = reply.value;
  }

  async #open(loaded: Loaded<Drawing>, wall: () => Promise<Wall>, name?: string): Promise<Notice | null> {
    if (!loaded.value) return { kind: "refused", report: loaded };
    this.#draft.open(loaded.value, await wall(), name);
    this.#easel.showAll();
    // The draft keeps only what was understood, so its findings will not say this again.
    return loaded.advice.length > 0 ? { kind: "advised", report: loaded } : null;
  }

  #folder(): Promise<Folder> {
    if (this.#draft.sheet.peek().name === "") this.#draft.change({ name: texts.unnamed });
    return folderOf(this.#draft, this.#easel, this.#facts.materials);
  }

  #runIfPlayable(errand: (folder: Folder) => Promise<Notice | null>): Promise<void> {
    return this.#run(async () => {
      const { errors } = this.#draft.findings.peek();
      return errors.length > 0
        ? { kind: "refused", report: { errors, advice: [] } }
        : errand(await this.#folder());
    });
  }

  async #run(errand: () => Promise<Notice | null>): Promise<void> {
    if (this.isBusy.peek()) return;
    this.isBusy.value = true;
    try {
      this.show(await errand());
    } catch (error) {
      this.show({ kind: "failed", message: error instanceof Setback ? error.message : String(error) });
    } finally {
      this.isBusy.value = false;
    }
  }
}
