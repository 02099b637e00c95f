// A Windows of our own, in a scratch folder.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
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

  /** Gives its standard output, and throws if it fails. */
  run(program: string, ...args: string[]): string {
    return execFileSync("wine", [program, ...args], { env: this.env, encoding: "utf8", stdio: "pipe" });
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
