import { useSignal } from "@preact/signals";
import { PaintTab } from "games/gouter/web/editor/paint_tab";
import { RulesTab } from "games/gouter/web/editor/rules_tab";
import { tabNames } from "games/gouter/web/editor/texts";
import { WallTab } from "games/gouter/web/editor/wall_tab";

const tabs = { paint: PaintTab, rules: RulesTab, wall: WallTab };
type TabId = keyof typeof tabs;

export function SidePanel() {
  const shown = useSignal<TabId>("paint");
  const Tab = tabs[shown.value];
  return (
    <aside>
      <nav class="tabs">
        {(Object.keys(tabs) as TabId[]).map((id) => (
          <button
            key={id}
            type="button"
            aria-current={shown.value === id}
            onClick={() => {
              shown.value = id;
            }}
          >
            {tabNames[id]}
          </button>
        ))}
      </nav>
      <div class="tab">
        <Tab />
      </div>
    </aside>
  );
}
