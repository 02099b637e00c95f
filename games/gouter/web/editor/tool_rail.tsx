import { useEditor } from "games/gouter/web/editor/editor";
import { GlyphButton } from "games/gouter/web/editor/glyph";
import { tools } from "games/gouter/web/editor/hand";
import { toolKeys } from "games/gouter/web/editor/shortcuts";
import { texts, toolNames } from "games/gouter/web/editor/texts";

export function ToolRail() {
  const { hand } = useEditor();
  return (
    <fieldset class="tool-rail" aria-label={texts.tools}>
      {tools.map((tool) => (
        <GlyphButton
          key={tool}
          class="quiet"
          glyph={tool}
          label={toolNames[tool]}
          shortcut={toolKeys[tool]}
          isWorded
          isPressed={hand.tool.value === tool}
          onClick={() => {
            hand.tool.value = tool;
          }}
        />
      ))}
    </fieldset>
  );
}
