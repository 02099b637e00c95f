import {
  asNickname,
  bestScores,
  nameScore,
  nicknameLimit,
  rememberedNickname,
  scoresKept,
} from "games/gardiens/web/store/scores";
import { Icon } from "games/gardiens/web/theme/icon";
import { ScoreTable } from "games/gardiens/web/theme/score_table";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalogue, formatNumber, plural } from "web/language";
import "./arena_result.css";

const texts = catalogue({
  fr: {
    waves: (count: number) => plural(count, "vague tenue", "vagues tenues"),
    kills: (count: number) => plural(count, "monstre battu", "monstres battus"),
    record: "Nouveau record de l’arène !",
    ranked: (place: number) => `Tu prends la place n° ${place} !`,
    unranked: `Pas dans les ${scoresKept} meilleurs, cette fois.`,
    nickname: "Ton pseudo",
    save: "Enregistrer",
    saved: "Score enregistré.",
  },
  en: {
    waves: (count) => plural(count, "wave held", "waves held"),
    kills: (count) => plural(count, "monster beaten", "monsters beaten"),
    record: "A new arena record!",
    ranked: (place) => `You take place no. ${place}!`,
    unranked: `Not in the top ${scoresKept} this time.`,
    nickname: "Your nickname",
    save: "Save",
    saved: "Score saved.",
  },
});

function NicknameForm({ onSave }: { onSave: (nickname: string) => void }) {
  const [typed, setTyped] = useState(rememberedNickname);
  const nickname = asNickname(typed);
  const submit = (event: Event) => {
    event.preventDefault();
    if (nickname) onSave(nickname);
  };
  return (
    <form class="nickname-form" onSubmit={submit}>
      <input
        class="field"
        aria-label={texts.nickname}
        placeholder={texts.nickname}
        maxLength={nicknameLimit}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button gold" disabled={!nickname}>
        {texts.save}
      </button>
    </form>
  );
}

/** Takes the focus that the form had, so that the keyboard stays in the card. */
function Saved() {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return (
    <p ref={element} class="score-saved" tabIndex={-1}>
      <Icon name="check" /> {texts.saved}
    </p>
  );
}

interface Props {
  arena: string;
  waves: number;
  kills: number;
  place: number;
}

/** An arena's score, which is already kept, the nickname to give it, and the best scores. */
export function ArenaResult({ arena, waves, kills, place }: Props) {
  const [isNamed, setNamed] = useState(false);
  const isRanked = place <= scoresKept;
  const isRecord = place === 1 && waves > 0;
  const scores = bestScores(arena);
  const save = (nickname: string) => {
    nameScore(arena, { nickname, waves, kills });
    setNamed(true);
  };
  return (
    <>
      <div class="arena-result">
        <div class="arena-figures">
          <p class="well">
            <span class="display">{formatNumber(waves)}</span> {texts.waves(waves)}
          </p>
          <p class="well">
            <span class="display">{formatNumber(kills)}</span> {texts.kills(kills)}
          </p>
        </div>
        <p class={isRecord ? "arena-place record" : "arena-place"}>
          {isRecord && <Icon name="trophy" />}{" "}
          {isRecord ? texts.record : isRanked ? texts.ranked(place) : texts.unranked}
        </p>
        {isNamed ? <Saved /> : isRanked && <NicknameForm onSave={save} />}
      </div>
      {scores.length > 0 && (
        <div class="arena-scores well">
          <ScoreTable scores={scores} ownPlace={place} />
        </div>
      )}
    </>
  );
}
