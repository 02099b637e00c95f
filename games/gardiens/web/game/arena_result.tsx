import {
  addScore,
  asNickname,
  bestScores,
  nicknameLimit,
  rememberedNickname,
} from "games/gardiens/web/store/scores";
import { ScoreTable } from "games/gardiens/web/theme/score_table";
import { useState } from "preact/hooks";
import { catalogue, counted } from "web/language";

const texts = catalogue({
  fr: {
    score: (waves: number, kills: number) =>
      `${counted(waves, "vague tenue", "vagues tenues")}, ${counted(kills, "monstre battu", "monstres battus")}`,
    nickname: "Ton pseudo",
    save: "Enregistrer",
  },
  en: {
    score: (waves, kills) =>
      `${counted(waves, "wave", "waves")} held, ${counted(kills, "monster", "monsters")} beaten`,
    nickname: "Your nickname",
    save: "Save",
  },
});

/** An arena's score: first the nickname, then its place among the best. */
export function ArenaResult({ arena, waves, kills }: { arena: string; waves: number; kills: number }) {
  const [typed, setTyped] = useState(rememberedNickname);
  const [place, setPlace] = useState<number>();
  const nickname = asNickname(typed);
  const save = (event: Event) => {
    event.preventDefault();
    if (nickname) setPlace(addScore(arena, { nickname, waves, kills }));
  };
  return (
    <>
      <p class="verdict">{texts.score(waves, kills)}</p>
      {place ? (
        <ScoreTable scores={bestScores(arena)} ownPlace={place} />
      ) : (
        <form onSubmit={save}>
          <input
            class="field"
            aria-label={texts.nickname}
            placeholder={texts.nickname}
            maxLength={nicknameLimit}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />{" "}
          <button type="submit" class="button primary" disabled={!nickname}>
            {texts.save}
          </button>
        </form>
      )}
    </>
  );
}
