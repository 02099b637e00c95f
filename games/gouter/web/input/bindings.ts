// Which keys do what. A key is its `code`: its place on the keyboard, whatever is printed on it.
import { type Action, actions } from "games/gouter/web/module/types";
import { isRecord, isTextList } from "web/storage";

export const slots = [0, 1] as const;

/** An empty code is a free slot. */
export type Bindings = Record<Action, string[]>;

export const defaultBindings: Bindings = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  jump: ["Space", ""],
  attack: ["KeyJ", ""],
  special: ["KeyK", "ShiftLeft"],
  throw: ["KeyF", ""],
};

/** The menus need these, and the browser acts on its own shortcuts whatever a page says. */
export function isReserved(code: string): boolean {
  return /^(|Escape|Tab|(Numpad)?Enter|F\d+|(Control|Alt|Meta|OS)(Left|Right))$/.test(code);
}

function eachAction(codesOf: (action: Action) => string[]): Bindings {
  return Object.fromEntries(actions.map((action) => [action, codesOf(action)])) as Bindings;
}

export function readBindings(data: unknown): Bindings {
  return eachAction((action) => {
    const codes = isRecord(data) ? data[action] : undefined;
    return isTextList(codes) && codes.length === slots.length ? codes : defaultBindings[action];
  });
}

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return code ? actions.find((action) => bindings[action].includes(code)) : undefined;
}

/** The slot that had `code` takes the key that it replaces, so that no key does two things. */
export function rebound(bindings: Bindings, action: Action, slot: number, code: string): Bindings {
  const replaced = bindings[action][slot] ?? "";
  return eachAction((each) =>
    bindings[each].map((bound, index) => {
      if (each === action && index === slot) return code;
      return bound === code ? replaced : bound;
    }),
  );
}
