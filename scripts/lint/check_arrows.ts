// Fails if one of the files on the command line goes against the arrows.
import { readFileSync } from "node:fs";
import { normalize } from "node:path";
import { breaches } from "./arrows";

const found = process.argv.slice(2).flatMap((file) => breaches(normalize(file), readFileSync(file, "utf8")));
for (const line of found) console.log(line);
if (found.length > 0) process.exitCode = 1;
