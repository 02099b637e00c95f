import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";

/** A context without a default, and the hook that reads it. The hook throws outside of its provider. */
export function provided<Value>(name: string): [Context<Value | null>, () => Value] {
  const context = createContext<Value | null>(null);
  const useValue = () => {
    const value = useContext(context);
    if (value === null) throw new Error(`There is no ${name} above this component`);
    return value;
  };
  return [context, useValue];
}
