// Writes a package's documents: documents.ts native|windows FOLDER. It reads the native build.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { manualPage } from "./manual";
import { programNotices } from "./program_notices";

const [preset, folder = "."] = process.argv.slice(2);
const program = "build/bin/recre";

function write(name: string, text: string): void {
  writeFileSync(join(folder, name), name.endsWith(".gz") ? gzipSync(text, { level: 9 }) : text);
}

function writeLinuxDocuments(): void {
  const version = execFileSync(program, ["--version"], { encoding: "utf8" }).trim().split(" ").at(-1);
  const seconds = process.env.SOURCE_DATE_EPOCH;
  const date = seconds ? new Date(Number(seconds) * 1000) : new Date();
  const frame = readFileSync("packaging/linux/recre.1.in", "utf8")
    .replace("@VERSION@", `${version}`)
    .replace("@DATE@", date.toISOString().slice(0, 10));
  write("recre.1.gz", manualPage(frame, program));
  const signature = `${process.env.RECRE_MAINTAINER}  ${date.toUTCString().replace("GMT", "+0000")}`;
  write(
    "changelog.gz",
    `recre (${version}) stable; urgency=medium\n\n  * Version ${version}.\n\n -- ${signature}\n`,
  );
}

mkdirSync(folder, { recursive: true });
write("notices.txt", programNotices(preset === "windows"));
if (preset === "native") writeLinuxDocuments();
