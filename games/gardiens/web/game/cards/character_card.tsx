// Introduces a guardian that has just arrived, or a monster that has just come into view.
import { Coins, Face, Stats } from "games/gardiens/web/game/parts";
import { usePlay } from "games/gardiens/web/game/state/play";
import type { Introduction } from "games/gardiens/web/game/state/tutorial";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { lifeGrades, speedGrades, wordTrait } from "games/gardiens/web/game/texts/monsters";
import type { MonsterSheet } from "games/gardiens/web/module/types";
import { isCompact } from "web/device";
import { formatNumber, inLanguage } from "web/language";
import { Dialog } from "web/ui/dialog";

function MonsterStats({ sheet }: { sheet: MonsterSheet }) {
  const { match } = usePlay();
  // The title and the grades already tell these.
  const abilities = sheet.traits.filter((trait) => !["boss", "fast", "tough"].includes(trait));
  return (
    <dl class="stats">
      <div>
        <dt>{texts.life}</dt>
        <dd>
          {formatNumber(sheet.life)}, {lifeGrades[sheet.lifeGrade]}
        </dd>
      </div>
      <div>
        <dt>{texts.speed}</dt>
        <dd>{speedGrades[sheet.speedGrade]}</dd>
      </div>
      {abilities.map((trait) => (
        <div key={trait} class="drawback">
          <dt>{wordTrait(match, sheet, trait)}</dt>
        </div>
      ))}
    </dl>
  );
}

export function CharacterCard({ character, at }: Introduction) {
  const { match, board, tutorial } = usePlay();
  const guardian = match.gardiens.call("guardian", { id: character });
  const monster = match.gardiens.call("monster", { id: character });
  const profile = match.profileOf(character);
  const kind = monster ? (monster.traits.includes("boss") ? "newBoss" : "newMonster") : "newGuardian";
  // A monster's card leaves it in view.
  const side = at && (board.toScreen(at).x < innerWidth / 2 ? "on-right" : "on-left");
  const close = () => tutorial.closeCard();
  return (
    <Dialog
      class={`character-card ${kind} ${side ?? ""}`}
      title={texts[kind]}
      onClose={close}
      actions={
        <button type="button" class="button primary main-action" autofocus onClick={close}>
          {texts.understood}
        </button>
      }
    >
      <div class="character">
        <div class="well niche">
          <Face id={character} size={isCompact.value ? 96 : 140} scale={5} />
          {guardian && <Coins amount={guardian.price} />}
          {monster && <Coins amount={monster.bounty} gained />}
        </div>
        <div>
          <h3 class="display">{match.nameOf(character)}</h3>
          {guardian && <Stats sheet={guardian} />}
          {monster && <MonsterStats sheet={monster} />}
        </div>
      </div>
      <p>{inLanguage(profile?.description ?? "")}</p>
      <p class="advice">
        <b>{texts.tip}</b> {inLanguage(profile?.tip ?? "")}
      </p>
    </Dialog>
  );
}
