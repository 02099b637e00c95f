// Runs each program in build/bench and each *.bench.ts, one at a time, and judges their measures.
import { execFileSync } from "node:child_process";
import { filesUnder } from "../../web/build/files";
import { noRateLimits, startServer } from "../lib/server";
import { isMet, type Measure, parseMeasure } from "./measure";
import { tableOf } from "./table";

const coldBuild = "scripts/bench/cold_build.ts";

function chosenPrograms(args: string[]): string[] {
  const pathsUnder = (folder: string) => filesUnder(folder).map((file) => `${folder}/${file}`);
  const scripts = ["games", "scripts"].flatMap(pathsUnder).filter((file) => file.endsWith(".bench.ts"));
  const all = [...pathsUnder("build/bench"), ...scripts];

  const words = args.filter((word) => word !== "--cold");
  const unknown = words.find((word) => !all.some((path) => path.includes(word)));
  if (unknown !== undefined) {
    console.error(`./run: no benchmark has "${unknown}" in its path. There are:\n  ${all.join("\n  ")}`);
    process.exit(2);
  }
  const chosen = all.filter((path) => words.length === 0 || words.some((word) => path.includes(word)));
  return args.includes("--cold") ? [...chosen, coldBuild] : chosen;
}

function measuresOf(program: string, address: string): Measure[] {
  const isScript = program.endsWith(".ts");
  const output = execFileSync(isScript ? "node_modules/.bin/tsx" : program, isScript ? [program] : [], {
    encoding: "utf8",
    env: { ...process.env, RECRE_URL: address },
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (output.trim() === "") throw new Error("it printed no measure");
  return output.trim().split("\n").map(parseMeasure);
}

const programs = chosenPrograms(process.argv.slice(2));
const server = await startServer("build/bin/recre", ["serve", "--no-open", ...noRateLimits]);
const measures: Measure[] = [];
for (const program of programs) {
  console.error(`==> Measuring with ${program}`);
  try {
    measures.push(...measuresOf(program, server.address));
  } catch (error) {
    console.error(`${program} failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
await server.stop();

console.log(tableOf(measures));
if (!measures.every(isMet)) process.exitCode = 1;
