import { ConfirmRestart } from "games/gardiens/web/game/cards/confirm_restart";
import { MapLink } from "games/gardiens/web/game/cards/failures";
import { wordPlace } from "games/gardiens/web/game/cards/start_card";
import { EditorLink } from "games/gardiens/web/game/cards/way_out";
import { ambianceIcons } from "games/gardiens/web/game/hud/top_bar";
import { shortcuts } from "games/gardiens/web/game/input/keys";
import type { Match } from "games/gardiens/web/game/state/match";
import { usePlay } from "games/gardiens/web/game/state/play";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { menuTexts } from "games/gardiens/web/game/texts/guardians";
import { hudTexts } from "games/gardiens/web/game/texts/hud";
import { options } from "games/gardiens/web/store/options";
import { isMadeLevelId } from "games/gardiens/web/store/own_level";
import { styleNames } from "games/gardiens/web/theme/era";
import { Icon, type IconName } from "games/gardiens/web/theme/icon";
import { useState } from "preact/hooks";
import { isTouch, toggleFullScreen } from "web/device";
import { inLanguage } from "web/language";
import { muteKey } from "web/options/sound_controls";
import { optionTexts } from "web/options/texts";
import { saveFile } from "web/save_file";
import { Dialog } from "web/ui/dialog";
import { HomeLink } from "web/ui/home_link";

/** The file that `recre gardiens replay` reads. */
export function downloadRecording({ gardiens, level, wave }: Match): void {
  const recording = new Blob([gardiens.call("recording", {})], { type: "application/json" });
  saveFile(`${level.id}-vague-${wave.value}.json`, recording);
}

function Entry({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

function KeyList({ hasCamera }: { hasCamera: boolean }) {
  const rows: [key: string, action: string][] = [
    [texts.keysArrows, texts.keysMove],
    [texts.keysEnter, texts.keysConfirm],
    [hudTexts.space, hudTexts.launch],
    [shortcuts.takeBack, menuTexts.takeBack],
    [shortcuts.speed, texts.keysSpeed],
    [shortcuts.pause, hudTexts.pause],
    [muteKey, optionTexts.mute],
    [shortcuts.style, texts.keysStyle],
  ];
  if (hasCamera) rows.push([shortcuts.camera, texts.keysCamera]);
  return (
    <dl class="well key-list" aria-label={texts.keys}>
      {rows.map(([key, action]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}

export function GameMenu() {
  const play = usePlay();
  const { match, staging } = play;
  const era = staging.era.value;
  const [isConfirming, setConfirming] = useState(false);
  const resume = () => play.show("playing");
  const ambiance = match.ambiance.value;
  if (isConfirming) return <ConfirmRestart onCancel={() => setConfirming(false)} />;
  return (
    <Dialog
      class="game-menu"
      title={inLanguage(match.level.name)}
      onClose={resume}
      actions={
        <button type="button" class="button primary main-action" autofocus onClick={resume}>
          <Icon name="play" />
          {texts.resume}
        </button>
      }
    >
      <p class="place">{wordPlace(match)}</p>
      <div class="entries">
        <Entry icon="restart" label={texts.restart} onClick={() => setConfirming(true)} />
        <MapLink />
        <HomeLink />
        {isMadeLevelId(match.request.id) && <EditorLink />}
        <Entry icon="gear" label={hudTexts.options} onClick={() => play.show("options")} />
        <Entry
          icon={ambianceIcons[ambiance]}
          label={hudTexts.ambiance(hudTexts[ambiance])}
          onClick={() => play.nextAmbiance()}
        />
        <Entry icon="palette" label={hudTexts.style(styleNames[era])} onClick={() => staging.nextStyle()} />
        {era === "voxel" && (
          <Entry
            icon="camera"
            label={hudTexts.camera(hudTexts[options.value.camera])}
            onClick={() => staging.nextCamera()}
          />
        )}
        <Entry icon="download" label={texts.download} onClick={() => downloadRecording(match)} />
        {document.fullscreenEnabled && (
          <Entry
            icon="fullScreen"
            label={optionTexts.fullScreen}
            onClick={() => toggleFullScreen().then(resume)}
          />
        )}
      </div>
      {!isTouch.value && <KeyList hasCamera={era === "voxel"} />}
    </Dialog>
  );
}
