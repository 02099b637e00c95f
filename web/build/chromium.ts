import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** A name for this machine that is not a secure context, like an address on a home network. */
export const lanHost = "lan.test";

/** The path of the first of these browsers that is installed. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`None of ${names.join(", ")} is on PATH. ./run test installs the first.`);
  return found;
}

/** The system's Chromium, with WebGL 2 drawn in software by Mesa, which is quicker than its own SwiftShader. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findProgram("chromium-headless-shell", "chromium", "chromium-browser"),
    env: { ...process.env, EGL_PLATFORM: "surfaceless", LIBGL_ALWAYS_SOFTWARE: "1" },
    args: [
      "--enable-gpu",
      "--ignore-gpu-blocklist",
      "--use-gl=angle",
      "--use-angle=gles-egl",
      // Composing the page through software GL would take more time than all the rest.
      "--disable-gpu-compositing",
      `--host-resolver-rules=MAP ${lanHost} 127.0.0.1`,
      "--no-proxy-server",
    ],
  };
}
