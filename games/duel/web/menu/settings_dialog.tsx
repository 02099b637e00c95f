import { useApp } from "games/duel/web/app";
import { texts } from "games/duel/web/menu/texts";
import { bots } from "games/duel/web/module/types";
import { savedMatch } from "games/duel/web/store/saved_match";
import { setSettings, settings } from "games/duel/web/store/settings";
import { Choice, Stepper } from "games/duel/web/theme/fields";
import { Dialog } from "web/ui/dialog";

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const app = useApp();
  const { content } = app.grimoire;
  const { isAgainstComputer, bot } = settings.value;
  const teamSize = settings.value.teamSize ?? content.teamSize.usual;
  const boardSize = settings.value.boardSize ?? content.boardSize.usual;
  const refusal = app.duel.call("checkSizes", { teamSize, boardSize });
  const start = (isDrafted: boolean, label: string) => (
    <button
      type="button"
      class={isDrafted ? "button primary" : "button"}
      disabled={refusal !== null}
      onClick={() => app.begin({ teamSize, boardSize, isDrafted }, isAgainstComputer ? bot : null)}
    >
      {label}
    </button>
  );
  return (
    <Dialog
      title={texts.newDuel}
      class="settings"
      onClose={onClose}
      actions={[start(false, texts.quickStart), start(true, texts.draft)]}
    >
      <div class="columns">
        <div class="stack">
          <Choice
            label={texts.opponent}
            value={isAgainstComputer}
            options={[
              { value: true, label: texts.computer, icon: "computer" },
              { value: false, label: texts.people, icon: "people" },
            ]}
            onChange={(value) => setSettings({ isAgainstComputer: value })}
          />
          {isAgainstComputer && (
            <Choice
              label={texts.level}
              value={bot}
              options={bots.map((value) => ({ value, label: texts[value] }))}
              onChange={(value) => setSettings({ bot: value })}
            />
          )}
          <p class="hint">{isAgainstComputer ? texts[`${bot}Hint`] : texts.peopleHint}</p>
        </div>
        <div class="stack">
          <Stepper
            label={texts.teamSize}
            value={teamSize}
            bounds={content.teamSize}
            onChange={(value) => setSettings({ teamSize: value })}
          />
          <Stepper
            label={texts.boardSize}
            value={boardSize}
            shown={`${boardSize} × ${boardSize}`}
            bounds={content.boardSize}
            onChange={(value) => setSettings({ boardSize: value })}
          />
          <p class={refusal ? "warning" : "hint"} role="status">
            {refusal
              ? app.grimoire.refusal(refusal)
              : savedMatch.value
                ? texts.replaces
                : texts.quickStartHint}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
