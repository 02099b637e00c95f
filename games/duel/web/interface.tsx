// Which screen, and which dialog over it.
import { useApp } from "games/duel/web/app";
import { DraftScreen } from "games/duel/web/draft/draft_screen";
import { HelpDialog } from "games/duel/web/help/help_dialog";
import { Hud } from "games/duel/web/hud/hud";
import { LogDialog } from "games/duel/web/hud/log";
import { MatchMenu } from "games/duel/web/menu/match_menu";
import { SettingsDialog } from "games/duel/web/menu/settings_dialog";
import { Title } from "games/duel/web/menu/title";
import { DuelOptions } from "games/duel/web/options/options_dialog";
import { Curtain } from "games/duel/web/results/curtain";
import { Verdict } from "games/duel/web/results/verdict";
import { BadSave, LostPicture, NoWebGl, TooNarrow } from "games/duel/web/troubles/troubles";
import { Graduation, Guide } from "games/duel/web/tutorial/guide";
import { isNarrow } from "web/device";
import { StorageNotice } from "web/ui/storage_notice";

function Screen() {
  const { play, isGuided } = useApp();
  const table = play.table.value;
  if (!table) return <Title />;
  if (table.draft) return <DraftScreen table={table} draft={table.draft} />;
  if (table.phase === "curtain") return <Curtain table={table} />;
  if (table.phase === "match-over" && isGuided.value) return <Graduation />;
  if (table.phase === "round-over" || table.phase === "match-over") return <Verdict table={table} />;
  return (
    <>
      {table.round && <Hud table={table} round={table.round} />}
      {isGuided.value && <Guide table={table} />}
    </>
  );
}

function OpenDialog() {
  const { dialog, closeDialog, play } = useApp();
  if (play.studied.value) return <HelpDialog sorcerer={play.studied.value} onClose={closeDialog} />;
  const dialogs = {
    settings: SettingsDialog,
    options: DuelOptions,
    help: HelpDialog,
    menu: MatchMenu,
    log: LogDialog,
  };
  const Open = dialog.value && dialogs[dialog.value];
  return Open && <Open onClose={closeDialog} />;
}

export function Interface() {
  const { scene, badSave } = useApp();
  const picture = scene.gl.state.value;
  if (picture === "missing") return <NoWebGl />;
  if (isNarrow.value) return <TooNarrow />;
  return (
    <>
      <Screen />
      <OpenDialog />
      {badSave.value && <BadSave report={badSave.value} />}
      {picture === "lost" && <LostPicture />}
      <StorageNotice />
    </>
  );
}
