// Saves into the server's studio when it has one that we may write, and else hands the file over.
import { signal } from "@preact/signals";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import { bytesOf, type Workshop } from "games/gardiens/web/workshop/module/workshop";
import type { JsonValue } from "web/json_edits";
import { askServer } from "web/online/api";
import type { Report } from "web/problems";
import { saveFile } from "web/save_file";

export const hasStudio = signal(false);

export async function findStudio(): Promise<void> {
  const reply = await askServer<{ writable: boolean }>("api/studio");
  hasStudio.value = reply.kind === "answer" && reply.value.writable;
}

/** `message` is in the user's language. */
export interface SaveRefusal {
  message: string;
  report?: Report;
}

/** `options` are those of POST /api/studio. Undefined once it is saved. */
export async function saveInStudio(
  path: string,
  document: JsonValue,
  options: { monde?: string; remplacer?: "true" } = {},
): Promise<SaveRefusal | undefined> {
  const query = new URLSearchParams({ fichier: path, ...options });
  const reply = await askServer<Report>(`api/studio?${query}`, { body: document });
  if (reply.kind === "refused") return { message: reply.message };
  if (reply.kind !== "answer") return { message: texts.serverGone };
  return reply.value.errors.length > 0 ? { message: texts.refusedByTheGame, report: reply.value } : undefined;
}

/** As a studio would store it. */
export function textOf(workshop: Workshop, document: JsonValue): string {
  return workshop.call("layOut", {}, bytesOf(document)).value ?? JSON.stringify(document);
}

export function downloadDocument(workshop: Workshop, path: string, document: JsonValue): void {
  // Each era has files of the same names.
  const name = path.replace(/^levels\//, "").replaceAll("/", "-");
  saveFile(name, new Blob([textOf(workshop, document)], { type: "application/json" }));
}
