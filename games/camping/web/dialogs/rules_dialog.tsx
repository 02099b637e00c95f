import { useApp } from "games/camping/web/app";
import { Bin } from "games/camping/web/art/bin";
import { CategoryIcon } from "games/camping/web/art/category_icon";
import { Pitch } from "games/camping/web/art/pitch";
import { SpecialPicture } from "games/camping/web/art/scenes";
import { cardTexts } from "games/camping/web/cards/texts";
import { dialogTexts } from "games/camping/web/dialogs/texts";
import type { Rules } from "games/camping/web/module/types";
import { specials } from "games/camping/web/store/options";
import { explainSpecial, texts } from "games/camping/web/texts";
import type { ComponentChildren } from "preact";
import { isTouch } from "web/device";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";

interface RuleProps {
  kind: string;
  picture: ComponentChildren;
  title: string;
  children: ComponentChildren;
}

function Rule({ kind, picture, title, children }: RuleProps) {
  return (
    <li class={`rule rule-${kind}`}>
      <span class="rule-picture">{picture}</span>
      <p>
        <b>{title}</b> {children}
      </p>
    </li>
  );
}

const seasonRules = ({ highSeasonTurn, turnsPerStake, closingTurn }: Rules) => [
  dialogTexts.season(highSeasonTurn, turnsPerStake),
  dialogTexts.invasion,
  dialogTexts.closing(closingTurn),
];

export function RulesDialog({ onClose }: { onClose: () => void }) {
  const { content, match } = useApp();
  const rules = match.value?.rules ?? content.rules;
  const categories = [
    ["defense", dialogTexts.defense(rules.maxStrength)],
    ["attaque", dialogTexts.attaque],
    ["bibine", dialogTexts.bibine(rules.fullGlass)],
  ] as const;
  return (
    <Dialog title={dialogTexts.rulesTitle} class="rules-dialog" onClose={onClose}>
      <p class="rules-goal">{dialogTexts.goal(rules.columns * rules.rows)}</p>
      <ul class="rules">
        {categories.map(([category, text]) => (
          <Rule
            key={category}
            kind={category}
            title={cardTexts[category]}
            picture={<CategoryIcon category={category} />}
          >
            {text}
          </Rule>
        ))}
        {specials.map((special) => (
          <Rule
            key={special}
            kind="special"
            title={texts[special]}
            picture={<SpecialPicture special={special} />}
          >
            {explainSpecial(special, rules)}
          </Rule>
        ))}
        <Rule kind="bin" title={dialogTexts.binTitle} picture={<Bin />}>
          {dialogTexts.bin}
        </Rule>
        <Rule kind="season" title={texts.highSeason} picture={<span class="stakes-sun">×2</span>}>
          {seasonRules(rules).join(" ")}
        </Rule>
      </ul>
      <p class="rules-controls">
        {dialogTexts.controls} {!isTouch.value && dialogTexts.keys(rules.handSize)}
      </p>
    </Dialog>
  );
}

/** Shown the first time that a player reaches it. */
export function HighSeasonDialog({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const row = (side: "blue" | "red", strengths: number[]) =>
    strengths.map((strength, index) => (
      <Pitch key={index} index={index} side={strength > 0 ? side : undefined} strength={strength} />
    ));
  return (
    <Dialog
      title={texts.highSeason}
      class="season-dialog"
      onClose={onClose}
      actions={
        <button type="button" class="button primary" autofocus onClick={onClose}>
          {commonTexts.understood}
        </button>
      }
    >
      <p class="rules-goal">{dialogTexts.seasonOpens}</p>
      <div class="season-example" aria-hidden="true">
        {row("red", [2, 1, 0])}
        <span class="season-blow">
          <CategoryIcon category="attaque" />2 ×2
        </span>
        {row("blue", [1, 1, 1])}
      </div>
      <ul class="season-rules">
        {seasonRules(rules).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </Dialog>
  );
}
