import { useApp } from "games/gouter/web/app";
import { texts } from "games/gouter/web/lobby/texts";
import { Portrait } from "games/gouter/web/theme/art";
import { Doodle } from "games/gouter/web/theme/doodle";
import { inLanguage } from "web/language";
import "./characters.css";

interface LineUpProps {
  picked: string | undefined;
  /** Without it, the line-up is only shown. */
  onPick?: ((character: string) => void) | undefined;
}

/** The whole cast, side by side. */
export function LineUp({ picked, onPick }: LineUpProps) {
  return (
    <fieldset class="line-up" aria-label={texts.characters} disabled={!onPick}>
      {useApp().content.characters.map(({ id, name }) => (
        <button key={id} type="button" aria-pressed={id === picked} onClick={() => onPick?.(id)}>
          <Portrait character={id} mood={id === picked ? "proud" : "calm"} />
          <span class="line-up-name">{inLanguage(name)}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function CharacterSheet({ character }: { character: string }) {
  const sheet = useApp().content.characters.find(({ id }) => id === character);
  if (!sheet) return null;
  return (
    <div class="sheet" aria-live="polite">
      <Portrait key={character} character={character} />
      <h2>{inLanguage(sheet.name)}</h2>
      <dl>
        {(["attack", "special", "flaw"] as const).map((trait) => (
          <div key={trait} class={trait}>
            <dt>
              <Doodle name={trait} />
              {texts[trait]}
            </dt>
            <dd>{inLanguage(sheet[trait])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
