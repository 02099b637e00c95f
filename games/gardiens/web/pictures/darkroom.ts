// Takes pictures with `recre gardiens shot`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Size } from "web/build/webp";

/** As a data address. `options` are those of the command, in one string. */
export function shoot(level: string, { width, height }: Size, options = ""): string {
  const file = "build/picture-shot.png";
  const words = `gardiens shot ${level} --size ${width}x${height} -o ${file} ${options}`.trim().split(" ");
  execFileSync("build/bin/recre", words);
  return `data:image/png;base64,${readFileSync(file, "base64")}`;
}
