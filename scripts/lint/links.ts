// A CMake target is a folder, and may only link the folders that it may include.
import { posix } from "node:path";
import { objectionTo } from "./arrows";

interface Command {
  file: string;
  name: string;
  words: string[];
}

function commandsIn(file: string, source: string): Command[] {
  return [...source.replace(/#.*/g, "").matchAll(/^\s*(\w+)\(([^)]*)\)/gm)].map(
    ([, name = "", words = ""]) => ({
      file,
      name,
      words: words.trim().split(/\s+/),
    }),
  );
}

/** The target that a command makes, with its folder. */
function targetMadeBy({ file, name, words: [target = "", folder = "."] }: Command): [string, string][] {
  const here = posix.dirname(file);
  if (name === "recre_module") return [[`${target}_module`, posix.join(here, folder)]];
  if (/^recre_(library|tests|bench)$/.test(name)) return [[target, posix.join(here, folder)]];
  if (!/^add_(library|executable)$/.test(name)) return [];
  // These name no folder. In the engine, the target's name does.
  return [[target, here === "engine" ? target.replace("_", "/") : here]];
}

/** One line for each link against the arrows. `lists` are the CMakeLists.txt files, by path from the root. */
export function linkBreaches(lists: ReadonlyMap<string, string>): string[] {
  const commands = [...lists].flatMap(([file, source]) => commandsIn(file, source));
  const folders = new Map(commands.flatMap(targetMadeBy));

  return commands.flatMap((command) => {
    const [made] = targetMadeBy(command);
    if (!made && command.name !== "target_link_libraries") return [];
    const [target = "", folder = folders.get(target)] = made ?? command.words.slice(0, 1);
    return command.words.slice(1).flatMap((library) => {
      const linked = folders.get(library);
      const objection = folder && linked && objectionTo(folder, linked);
      return objection ? [`${command.file}: ${target} links ${library}, but ${objection}`] : [];
    });
  });
}
