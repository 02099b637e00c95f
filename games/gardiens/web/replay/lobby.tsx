// With no game named: the latest that players shared, and a way to open a file.
import { MapLink } from "games/gardiens/web/game/cards/failures";
import { cardTexts } from "games/gardiens/web/game/texts/cards";
import type { Atlas } from "games/gardiens/web/map/atlas";
import { Thumbnail } from "games/gardiens/web/map/level_summary";
import { latestGames, type SharedGame, sharedGameAddress, watch } from "games/gardiens/web/replay/source";
import { texts, wordDate } from "games/gardiens/web/replay/texts";
import { watchAddress } from "games/gardiens/web/store/carried_recording";
import { type ChosenFile, unreadable, useFileChoice } from "games/gardiens/web/theme/file_drop";
import { Icon, type IconName } from "games/gardiens/web/theme/icon";
import { Nickname } from "games/gardiens/web/theme/score_table";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inLanguage } from "web/language";
import type { Reply } from "web/online/api";
import type { Report } from "web/problems";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import { HomeLink } from "web/ui/home_link";
import { LanguageSwitch } from "web/ui/language_switch";
import { ProblemList } from "web/ui/problem_list";
import "./lobby.css";

function GameCard({ atlas, game }: { atlas: Atlas; game: SharedGame }) {
  const level = atlas.levels.get(game.level)?.value;
  return (
    <a class="well shared-game" href={sharedGameAddress(game.id)}>
      <span class="shared-picture">
        {level && <Thumbnail id={game.level} />}
        <Icon name="play" />
      </span>
      <span class="shared-words">
        <b>{level ? inLanguage(level.name) : game.level}</b>
        {level?.waves === game.waves && (
          <span>
            <Icon name="star" /> {cardTexts.won}
          </span>
        )}
        <span>{texts.figures(game.waves, game.kills)}</span>
        <span class="shared-author">
          <Nickname name={game.nickname} /> <span>{wordDate(game.date)}</span>
        </span>
      </span>
    </a>
  );
}

function Blank({ icon, words, children }: { icon: IconName; words: string; children?: ComponentChildren }) {
  return (
    <div class="well lobby-blank" role="status">
      <Icon name={icon} />
      <p>{words}</p>
      {children}
    </div>
  );
}

function SharedGames({ atlas }: { atlas: Atlas }) {
  const [reply, setReply] = useState<Reply<SharedGame[]>>();
  useEffect(() => {
    if (!reply) latestGames().then(setReply);
  }, [reply]);

  if (!reply) return <Blank icon="flag" words={commonTexts.loading} />;
  if (reply.kind === "none") return <Blank icon="map" words={texts.noServerHelp} />;
  if (reply.kind !== "answer") {
    return (
      <Blank icon="warning" words={reply.kind === "refused" ? reply.message : commonTexts.offlineHelp}>
        <button type="button" class="button" onClick={() => setReply(undefined)}>
          {commonTexts.retry}
        </button>
      </Blank>
    );
  }
  if (reply.value.length === 0) {
    return (
      <Blank icon="flag" words={texts.noGames}>
        <a class="button primary" href="./">
          <Icon name="sword" /> {texts.playOne}
        </a>
      </Blank>
    );
  }
  return (
    <ul class="shared-games">
      {reply.value.map((game) => (
        <li key={game.id}>
          <GameCard atlas={atlas} game={game} />
        </li>
      ))}
    </ul>
  );
}

function FileOpener({ atlas }: { atlas: Atlas }) {
  const [finding, setFinding] = useState<ChosenFile & { report: Report }>();
  const { pick, elements } = useFileChoice(texts.dropHere, ({ name, bytes }: ChosenFile) => {
    const report = bytes ? watch(atlas.gardiens, bytes) : unreadable(name);
    if (bytes && report.ok && report.advice.length === 0) location.assign(watchAddress(bytes));
    else setFinding({ name, bytes, report });
  });
  const watchable = finding?.report.errors.length === 0 && finding.bytes;
  return (
    <section class="panel lobby-file">
      <p>{texts.fileHelp}</p>
      <button type="button" class="button" onClick={pick}>
        <Icon name="file" /> {texts.openFile}
      </button>
      {elements}
      {finding && (
        <Dialog
          title={watchable ? texts.advised : texts.broken}
          class="refused-recording"
          onClose={() => setFinding(undefined)}
          actions={
            <>
              <button type="button" class="button" onClick={pick}>
                {texts.otherFile}
              </button>
              {watchable && (
                <a class="button primary" href={watchAddress(watchable)}>
                  {texts.watchAnyway}
                </a>
              )}
            </>
          }
        >
          <code class="well file-name">{finding.name}</code>
          <ProblemList report={finding.report} />
        </Dialog>
      )}
    </section>
  );
}

export function Lobby({ atlas }: { atlas: Atlas }) {
  return (
    <div class="lobby">
      <header class="lobby-head">
        <MapLink short />
        <h1 class="display outlined">{texts.title}</h1>
        <div class="page-corner">
          <LanguageSwitch />
          <HomeLink />
        </div>
      </header>
      <FileOpener atlas={atlas} />
      <section class="panel lobby-games">
        <h2>{texts.latest}</h2>
        <SharedGames atlas={atlas} />
      </section>
    </div>
  );
}
