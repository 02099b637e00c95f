import type { ComponentChildren } from "preact";

/** The backdrop of every screen that shows no cake. */
export function Kitchen({ children }: { children: ComponentChildren }) {
  return <div class="kitchen">{children}</div>;
}
