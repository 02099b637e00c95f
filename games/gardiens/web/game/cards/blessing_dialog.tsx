import { keyName } from "games/gardiens/web/game/input/keys";
import { Emblem, Key } from "games/gardiens/web/game/parts";
import { usePlay } from "games/gardiens/web/game/state/play";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { useLayoutEffect } from "preact/hooks";
import { hasModifier } from "web/keys";
import { Dialog } from "web/ui/dialog";

export function BlessingDialog() {
  const { match } = usePlay();
  const offered = match.blessingsOffered.value;
  const choose = (id: string | undefined) => id && match.decide("choisirBenediction", id);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // Space, pressed early for the next wave, must not choose for the player.
      if (event.key === " ") event.preventDefault();
      if (event.type !== "keydown" || event.repeat || hasModifier(event)) return;
      choose(offered[Number(keyName(event)) - 1]);
    };
    const listening = new AbortController();
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, listening);
    return () => listening.abort();
  });

  return (
    <Dialog class="blessing-card" title={texts.blessing}>
      <p class="place">{texts.blessingHelp}</p>
      <div class="blessing-choices">
        {offered.map((id, index) => {
          const { name, effect, times } = match.blessingOf(id);
          return (
            <button key={id} type="button" class="plate stone blessing-choice" onClick={() => choose(id)}>
              <Key name={String(index + 1)} />
              <Emblem name={id} size={72} scale={4} />
              <b>{name}</b>
              <span>{effect}</span>
              {times > 0 && <small>{texts.alreadyTaken(times)}</small>}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
