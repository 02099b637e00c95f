import { leaderboardOf } from "games/gardiens/web/online/leaderboard";
import { Leaders } from "games/gardiens/web/online/leaders";
import type { Ranking, Reporter } from "games/gardiens/web/online/reporter";
import { isSharing } from "games/gardiens/web/online/uploads";
import {
  asNickname,
  cutToLimit,
  nameScore,
  rememberedNickname,
  scoresKept,
} from "games/gardiens/web/store/scores";
import { Icon } from "games/gardiens/web/theme/icon";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalogue, formatNumber, plural } from "web/language";
import "./arena_result.css";

const texts = catalogue({
  fr: {
    waves: (count: number) => plural(count, "vague tenue", "vagues tenues"),
    kills: (count: number) => plural(count, "monstre battu", "monstres battus"),
    record: "Nouveau record de l’arène !",
    ranked: (place: number) => `Tu prends la place n° ${place} !`,
    rankedAmong: (place: number, total: number) => `Tu prends la place n° ${place} sur ${total} !`,
    unranked: (count: number) => `Pas dans les ${count} meilleurs, cette fois.`,
    earlierSeason: (season: number) => `Le jeu a changé depuis : ce score compte pour la saison ${season}.`,
    nickname: "Ton pseudo",
    save: "Enregistrer",
    seenWithGame: "Tout le monde verra ton pseudo, et pourra revoir ta partie.",
    seenAlone: "Tout le monde verra ton pseudo. Ta partie sera vérifiée, mais pas montrée.",
    checking: "Le serveur rejoue ta partie…",
    saved: "Score enregistré.",
    waiting: "Score gardé ici. Il partira dès que possible.",
  },
  en: {
    waves: (count) => plural(count, "wave held", "waves held"),
    kills: (count) => plural(count, "monster beaten", "monsters beaten"),
    record: "A new arena record!",
    ranked: (place) => `You take place no. ${place}!`,
    rankedAmong: (place, total) => `You take place no. ${place} of ${total}!`,
    unranked: (count) => `Not in the top ${count} this time.`,
    earlierSeason: (season) => `The game has changed since: this score counts for season ${season}.`,
    nickname: "Your nickname",
    save: "Save",
    seenWithGame: "Everyone will see your nickname, and can watch your game.",
    seenAlone: "Everyone will see your nickname. Your game will be checked, but not shown.",
    checking: "The server is replaying your game…",
    saved: "Score saved.",
    waiting: "Score kept here. It will be sent as soon as it can be.",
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
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={typed}
        onInput={({ currentTarget: field }) => {
          field.value = cutToLimit(field.value);
          setTyped(field.value);
        }}
      />
      <button type="submit" class="button gold" disabled={!nickname}>
        {texts.save}
      </button>
    </form>
  );
}

/** Takes the focus that the form had, so that the keyboard stays in the card. */
function Progress({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return (
    <p ref={element} class="score-saved" tabIndex={-1} role="status">
      {children}
    </p>
  );
}

interface Rank {
  /** Null beyond the `total` that are kept. */
  place: number | null;
  total: number;
  isOnline: boolean;
}

function Place({ place, total, isOnline, waves }: Rank & { waves: number }) {
  if (place === null) return <p class="arena-place">{texts.unranked(total)}</p>;
  if (place > 1 || waves === 0) {
    return <p class="arena-place">{isOnline ? texts.rankedAmong(place, total) : texts.ranked(place)}</p>;
  }
  return (
    <p class="arena-place record">
      <Icon name="trophy" /> {texts.record}
    </p>
  );
}

function wordProgress(step: Ranking): ComponentChildren {
  if (step.kind === "sending") return texts.checking;
  if (step.kind === "waiting") return [step.message, texts.waiting].join(" ");
  return (
    <>
      <Icon name="check" /> {texts.saved}
    </>
  );
}

interface Props {
  arena: string;
  waves: number;
  kills: number;
  /** Among this browser's scores, where it is already kept. */
  localPlace: number;
  /** Null for a game that the server does not rank. */
  reporter: Reporter | null;
}

/** An arena's score, the nickname to give it, and the best scores. */
export function ArenaResult({ arena, waves, kills, localPlace, reporter }: Props) {
  const [isNamedHere, setNamedHere] = useState(false);
  const step: Ranking = isNamedHere ? { kind: "done" } : (reporter?.ranking.value ?? { kind: "unnamed" });
  const leaderboard = leaderboardOf(arena);
  const source = leaderboard.source.value;
  const isLocal = source === "local" || !reporter;

  const localRank = {
    place: localPlace <= scoresKept ? localPlace : null,
    total: scoresKept,
    isOnline: false,
  };
  const onlineRank = step.kind === "ranked" ? { ...step, isOnline: true } : null;
  const rank = onlineRank ?? (isLocal ? localRank : null);
  const isLate = step.kind === "ranked" && step.season < leaderboard.season;
  const shownRank = source === "online" ? onlineRank : localRank;
  const isAsking = step.kind === "unnamed" || step.kind === "refused";

  const save = (nickname: string) => {
    nameScore(arena, { nickname, waves, kills });
    if (isLocal) setNamedHere(true);
    else reporter.rank({ nickname, waves, kills });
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
        {isLate && <p class="arena-place">{texts.earlierSeason(step.season)}</p>}
        {rank && !isLate && <Place {...rank} waves={waves} />}
        {isAsking ? (
          rank?.place !== null && <NicknameForm onSave={save} />
        ) : (
          <Progress>{wordProgress(step)}</Progress>
        )}
        {step.kind === "unnamed" && !isLocal && (
          <p class="aside">{isSharing() ? texts.seenWithGame : texts.seenAlone}</p>
        )}
        {step.kind === "refused" && (
          <p class="aside drawback" role="alert">
            {step.message}
          </p>
        )}
      </div>
      <div class="arena-scores well">
        <Leaders arena={arena} ownPlace={isLate ? undefined : (shownRank?.place ?? undefined)} />
      </div>
    </>
  );
}
