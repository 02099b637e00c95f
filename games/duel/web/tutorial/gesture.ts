// The next click that a task needs, from how far the pupil has got.
import type { Grimoire } from "games/duel/web/grimoire";
import { pieceAt } from "games/duel/web/module/table";
import type { Task } from "games/duel/web/module/teaching";
import type { Cell, Command, Round } from "games/duel/web/module/types";
import { texts } from "games/duel/web/tutorial/texts";

export interface Gesture {
  words: string;
  /** A cell of the board, or the selector of a control. */
  place: Cell | string;
}

type AimedTask = Exclude<Task, { kind: "end" }>;

const cardAt = (slot: number) => `[data-slot="${slot}"] .slot-card`;
const backButton = ".prompt-buttons .button";

function cardGesture(task: Extract<Task, { kind: "play" }>, command: Command, name: string): Gesture | null {
  const { hand, tool, step } = command;
  const taken = tool?.kind === "card" ? tool.slot : -1;
  if (hand[taken]?.card !== task.card) {
    return { words: texts.takeCard(name), place: cardAt(hand.findIndex(({ card }) => card === task.card)) };
  }
  if (step.kind === "threshold") {
    const rank = step.options.findIndex(({ threshold }) => threshold === task.threshold) + 1;
    return { words: texts.threshold(task.threshold), place: `.thresholds button:nth-of-type(${rank})` };
  }
  if (step.kind !== "discard") return null;
  const spare = hand.findIndex(({ isDiscarded }, slot) => slot !== taken && !isDiscarded);
  return { words: texts.discard(step.left), place: cardAt(spare) };
}

function toolGesture(task: AimedTask, command: Command, grimoire: Grimoire): Gesture | null {
  if (task.kind === "play") return cardGesture(task, command, grimoire.cardName(task.card));
  return command.tool?.kind === "walk" ? null : { words: texts.takeWalk, place: ".deed.walk" };
}

export function gestureFor(task: Task, round: Round, command: Command, grimoire: Grimoire): Gesture {
  if (task.kind === "end") return { words: texts.endTurn, place: ".end-turn" };
  const actor = round.pieces.find(({ id }) => id === task.piece);
  if (actor && command.piece !== actor.id) {
    // With a tool in hand, a click on a figure would aim at it.
    if (command.tool) return { words: texts.putDown, place: backButton };
    return { words: texts.activate(grimoire.figureName(actor.figure)), place: actor.at };
  }
  const occupant = pieceAt(round, task.cell);
  const words = occupant
    ? texts.aimAt(grimoire.figureName(occupant.figure))
    : texts.chooseCell(task.coordinate.toUpperCase());
  return toolGesture(task, command, grimoire) ?? { words, place: task.cell };
}
