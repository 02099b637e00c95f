// What the editor and the workshops all have at their top.

import type { History } from "games/gardiens/web/workshop/frame/history";
import { IconButton, ToolIcon } from "games/gardiens/web/workshop/frame/icons";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import { useEffect } from "preact/hooks";
import { areKeysTaken, historyStepOf } from "web/keys";
import { HomeLink } from "web/ui/home_link";
import { LanguageSwitch } from "web/ui/language_switch";
import { useKeyDown } from "web/ui/use_key_down";

const tools = ["editeur", "equilibrage", "lumieres", "textures", "modeles", "son"] as const;
export type Tool = (typeof tools)[number];

export function ToolNav({ tool }: { tool: Tool }) {
  const title = `${texts[tool]} · Petits Gardiens`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <header class="tool-nav">
      <h1 class="visually-hidden">{title}</h1>
      <a class="button" href="./">
        <ToolIcon name="back" /> {texts.toTheGame}
      </a>
      <nav aria-label={texts.tools}>
        {tools.map((other) => (
          <a key={other} href={`${other}.html`} aria-current={other === tool ? "page" : undefined}>
            {texts[other]}
          </a>
        ))}
      </nav>
      <LanguageSwitch />
      <HomeLink />
    </header>
  );
}

export function UndoRedo<Value>({ history }: { history: History<Value> }) {
  useKeyDown((event) => {
    const step = historyStepOf(event);
    if (!step || areKeysTaken(event)) return;
    event.preventDefault();
    history[step]();
  });
  return (
    <>
      <IconButton
        icon="undo"
        label={texts.undo}
        disabled={!history.canUndo.value}
        onClick={() => history.undo()}
      />
      <IconButton
        icon="redo"
        label={texts.redo}
        disabled={!history.canRedo.value}
        onClick={() => history.redo()}
      />
    </>
  );
}
