// All that floats over the board.
import { BlessingDialog } from "games/gardiens/web/game/cards/blessing_dialog";
import { CharacterCard } from "games/gardiens/web/game/cards/character_card";
import { EndCard } from "games/gardiens/web/game/cards/end_card";
import { GameMenu } from "games/gardiens/web/game/cards/game_menu";
import { Interruption, PauseSign } from "games/gardiens/web/game/cards/pauses";
import { StartCard } from "games/gardiens/web/game/cards/start_card";
import { Announcements } from "games/gardiens/web/game/hud/announcements";
import { Entrance } from "games/gardiens/web/game/hud/entrance";
import { Lesson } from "games/gardiens/web/game/hud/lesson";
import { Powers } from "games/gardiens/web/game/hud/powers";
import { Tools, TopBar } from "games/gardiens/web/game/hud/top_bar";
import { WaveBar } from "games/gardiens/web/game/hud/wave_bar";
import { PedestalMenu } from "games/gardiens/web/game/menu/pedestal_menu";
import { Wheel } from "games/gardiens/web/game/menu/wheel";
import { usePlay } from "games/gardiens/web/game/state/play";
import { GardiensOptions } from "games/gardiens/web/options/options_dialog";
import { EraContext } from "games/gardiens/web/theme/era";
import { isTouch } from "web/device";
import type { Report } from "web/problems";
import { StorageNotice } from "web/ui/storage_notice";

function Selection() {
  const { controls } = usePlay();
  const pedestal = controls.selected.value;
  if (!pedestal) return null;
  const Menu = isTouch.value ? Wheel : PedestalMenu;
  return <Menu key={pedestal.id} pedestal={pedestal} />;
}

function Card({ report }: { report: Report }) {
  const play = usePlay();
  if (play.isInterrupted) return <Interruption />;
  switch (play.screen.value) {
    case "start":
      return <StartCard report={report} />;
    case "paused":
      return <PauseSign />;
    case "menu":
      return <GameMenu />;
    case "options":
      return <GardiensOptions place="game" onClose={() => play.show("playing")} />;
    case "end":
      return <EndCard />;
    case "playing": {
      const card = play.tutorial.card.value;
      if (card) return <CharacterCard key={card.character} {...card} />;
      const { blessingsOffered, hasSettled } = play.match;
      return blessingsOffered.value.length > 0 && hasSettled.value ? <BlessingDialog /> : null;
    }
  }
}

/** `report` holds the advice on the level's file. */
export function Interface({ report }: { report: Report }) {
  const play = usePlay();
  return (
    <EraContext.Provider value={play.staging.era.value}>
      <div class="hud" data-screen={play.screen.value} hidden={play.isInterrupted}>
        <Entrance />
        <Announcements />
        <TopBar />
        <WaveBar />
        <Powers />
        <Tools />
        <Lesson />
        <Selection />
      </div>
      <Card report={report} />
      <StorageNotice />
    </EraContext.Provider>
  );
}
