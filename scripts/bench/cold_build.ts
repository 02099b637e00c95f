// Times ./run with two compilers at a time, in a copy of the sources, with an empty compiler cache.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report } from "./measure";
import { secondsToServe } from "./time_to_serve";

const products = ["build", "node_modules", ".git"];
const scratch = mkdtempSync(join(tmpdir(), "recre-cold-"));
try {
  const checkout = join(scratch, "checkout");
  cpSync(".", checkout, { recursive: true, filter: (path) => !products.includes(path) });
  const env = { ...process.env, CCACHE_DIR: join(scratch, "ccache"), CMAKE_BUILD_PARALLEL_LEVEL: "2" };
  const value = await secondsToServe({ cwd: checkout, env });
  report({ measure: "./run to serving, from a clean checkout", value, unit: "s", atMost: 300 });
} finally {
  rmSync(scratch, { recursive: true });
}
