import { leaderboardOf } from "games/gardiens/web/online/leaderboard";
import { Leaders } from "games/gardiens/web/online/leaders";
import type { Reporter } from "games/gardiens/web/online/reporter";
import { type Delivery, isSharing } from "games/gardiens/web/online/uploads";
import {
  asNickname,
  nameScore,
  nicknameLimit,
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

type Step = Delivery | { kind: "unnamed" | "sending" };

function wordProgress(step: Step): ComponentChildren {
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
  const [step, setStep] = useState<Step>({ kind: "unnamed" });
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
  const shownRank = source === "online" ? onlineRank : localRank;
  const isAsking = step.kind === "unnamed" || step.kind === "refused";

  const save = async (nickname: string) => {
    nameScore(arena, { nickname, waves, kills });
    if (isLocal) return setStep({ kind: "done" });
    setStep({ kind: "sending" });
    const delivery = await reporter.rank({ nickname, waves, kills });
    setStep(delivery);
    if (delivery.kind === "ranked") leaderboard.refresh();
    if (delivery.kind === "waiting" && !delivery.message) leaderboard.source.value = "offline";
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
        {rank && <Place {...rank} waves={waves} />}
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
        <Leaders arena={arena} ownPlace={shownRank?.place ?? undefined} />
      </div>
    </>
  );
}
