// The record of the public surface: under each subject, one fact a line. See docs/compatibility.md.
import assert from "node:assert/strict";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

export const surfaceFolder = "app/tests/promises/surface";
export const isPinning = process.env.RECRE_PIN === "1";
export const pinCommand = "RECRE_PIN=1 npx tsx --test app/tests/promises/*.test.ts";

/** Each word of a list is a fact of its own, so that a list may grow. */
const listMark = " may be ";

const verbs = ["reads", "exits", "answers", "prints", "gives"];
const rankOf = (fact: string) => verbs.indexOf(fact.split(" ")[0] ?? "");

export class Facts {
  readonly bySubject = new Map<string, Set<string>>();

  add(subject: string, ...lines: string[]) {
    const facts = this.bySubject.get(subject) ?? new Set();
    this.bySubject.set(subject, facts);
    for (const line of lines) {
      const [head, list] = line.split(listMark);
      for (const fact of list?.split(", ").map((word) => head + listMark + word) ?? [line]) facts.add(fact);
    }
  }

  of(subject: string): string[] {
    return [...(this.bySubject.get(subject) ?? [])];
  }

  where(holds: (subject: string, fact: string) => boolean): Facts {
    const kept = new Facts();
    for (const [subject, facts] of this.bySubject) {
      for (const fact of facts) if (holds(subject, fact)) kept.add(subject, fact);
    }
    return kept;
  }

  toString(): string {
    let text = "";
    for (const [subject, facts] of this.bySubject) {
      const lines: string[] = [];
      for (const fact of [...facts].sort((a, b) => rankOf(a) - rankOf(b))) {
        const [head, word] = fact.split(listMark);
        const last = lines.at(-1);
        if (word && last?.startsWith(head + listMark) && last.length < 90)
          lines[lines.length - 1] += `, ${word}`;
        else lines.push(fact);
      }
      text += `${subject}\n${lines.map((line) => `  ${line}\n`).join("")}\n`;
    }
    return text;
  }
}

export function parseFacts(text: string, facts = new Facts()): Facts {
  let subject = "";
  for (const line of text.split("\n").filter(Boolean)) {
    if (line.startsWith("  ")) facts.add(subject, line.trim());
    else subject = line;
  }
  return facts;
}

/** That of every release, and what has been added since the last. */
export function pinned(file: string): Facts {
  const paths = readdirSync(surfaceFolder).map((release) => `${surfaceFolder}/${release}/${file}`);
  return paths
    .filter(existsSync)
    .reduce((facts, path) => parseFacts(readFileSync(path, "utf8"), facts), new Facts());
}

/** An answer may show fewer of the types that a field was promised with, as its data changes. */
function isOfPromisedType(offered: string, promised: string): boolean {
  const [now, before] = [offered, promised].map((fact) => /^((?:prints|gives) \S+): (.*)$/.exec(fact));
  if (!now || !before || now[1] !== before[1]) return false;
  return `${now[2]}`.split(" or ").every((type) => `${before[2]}`.split(" or ").includes(type));
}

/** A range may widen, and a command may need less. Anything else must stay to the letter. */
function keeps(offered: string, promised: string): boolean {
  const [range, former] = [offered, promised].map((fact) => /^(\S+) goes from (\S+) to (\S+)$/.exec(fact));
  if (range && former && range[1] === former[1])
    return Number(range[2]) <= Number(former[2]) && Number(range[3]) >= Number(former[3]);
  const [needs, needed] = [offered, promised].map((fact) => /^needs (.*)$/.exec(fact)?.[1]?.split(", "));
  if (needs && needed) return needs.every((need) => need === "nothing" || needed.includes(need));
  return offered === promised || isOfPromisedType(offered, promised);
}

export function compare(promised: Facts, offered: Facts): { broken: Facts; unpinned: Facts } {
  return {
    broken: promised.where((subject, fact) => !offered.of(subject).some((each) => keeps(each, fact))),
    unpinned: offered.where(
      (subject, fact) => !promised.of(subject).some((each) => each === fact || isOfPromisedType(fact, each)),
    ),
  };
}

/** Fails unless the program offers all that `file` promises, and no more. */
export function checkAgainstRecord(file: string, offered: Facts) {
  const { broken, unpinned } = compare(pinned(file), offered);
  if (broken.bySubject.size > 0) {
    const instead = unpinned.where((subject) => broken.bySubject.has(subject));
    assert.fail(
      `A promise is broken. Programs count on this, which is gone or has changed:\n\n${broken}` +
        (instead.bySubject.size > 0 ? `What is there now:\n\n${instead}` : "") +
        "Put it back, and offer the new form beside it under another name. See docs/compatibility.md.",
    );
  }
  if (unpinned.bySubject.size === 0) return;
  if (!isPinning) {
    assert.fail(
      `This is offered, and not pinned yet:\n\n${unpinned}` +
        `Once released it can never change. If its name and shape are right, document it, then run\n${pinCommand}`,
    );
  }
  const path = `${surfaceFolder}/unreleased/${file}`;
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${unpinned}`);
}
