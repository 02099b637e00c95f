// A Windows of our own, in a scratch folder.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export class Wine {
  private readonly prefix = mkdtempSync(join(tmpdir(), "recre-wine-"));
  readonly driveC = join(this.prefix, "drive_c");
  private readonly env = {
    PATH: process.env.PATH,
    HOME: this.prefix,
    LANG: "C.UTF-8",
    WINEPREFIX: this.prefix,
    WINEDEBUG: "-all",
    // No offer to download .NET or a browser, and no entry in the real desktop's menu.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  };

  constructor() {
    // It would otherwise stop and start again between two programs.
    execFileSync("wineserver", ["--persistent"], { env: this.env, stdio: "ignore" });
    execFileSync("wine", ["wineboot", "--init"], { env: this.env, stdio: "ignore" });
  }

  /** Gives all that it printed, and throws that if it fails. */
  run(program: string, ...args: string[]): string {
    // Not a pipe, which the helpers that Wine starts on the way would keep open.
    const log = join(this.prefix, "printed.txt");
    const file = openSync(log, "w");
    const { status } = spawnSync("wine", [program, ...args], {
      env: this.env,
      stdio: ["ignore", file, file],
      timeout: 120_000,
    });
    closeSync(file);
    const printed = readFileSync(log, "utf8");
    if (status !== 0) throw new Error(`${program} exited with ${status}:\n${printed}`);
    return printed;
  }

  /** Resolves once it has printed something. */
  async start(program: string, ...args: string[]) {
    const child = spawn("wine", [program, ...args], { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    let printed = "";
    child.stdout.on("data", (text) => {
      printed += text;
    });
    await once(child.stdout, "data");
    return { child, printed: () => printed };
  }

  close(): void {
    execFileSync("wineserver", ["--kill"], { env: this.env });
    rmSync(this.prefix, { recursive: true, maxRetries: 10 });
  }
}
