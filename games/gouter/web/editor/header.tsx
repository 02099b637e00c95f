import { useEditor } from "games/gouter/web/editor/editor";
import { Glyph, GlyphButton } from "games/gouter/web/editor/glyph";
import { texts } from "games/gouter/web/editor/texts";
import { inLanguage } from "web/language";
import { HomeLink } from "web/ui/home_link";
import { LanguageSwitch } from "web/ui/language_switch";

function NameField() {
  const { draft, facts } = useEditor();
  return (
    <input
      type="text"
      class="map-name"
      aria-label={texts.name}
      placeholder={texts.namePrompt}
      maxLength={facts.ranges.name.max}
      value={inLanguage(draft.sheet.value.name)}
      onInput={({ currentTarget }) => draft.adjust({ name: currentTarget.value })}
      onChange={() => draft.endStep()}
    />
  );
}

export function Header() {
  const { draft, errands } = useEditor();
  const { canUndo, canRedo } = draft.step.value;
  const host = errands.host.value;
  const isBusy = errands.isBusy.value;
  return (
    <header aria-busy={isBusy}>
      <a class="button glyph-button quiet" href="./" aria-label={texts.back} title={texts.back}>
        <Glyph name="back" />
      </a>
      <h1>{texts.title}</h1>
      <NameField />
      <GlyphButton
        class="quiet"
        glyph="undo"
        label={texts.undo}
        shortcut="Ctrl+Z"
        disabled={!canUndo}
        onClick={() => draft.endStep("undo")}
      />
      <GlyphButton
        class="quiet"
        glyph="redo"
        label={texts.redo}
        shortcut="Ctrl+Y"
        disabled={!canRedo}
        onClick={() => draft.endStep("redo")}
      />
      <div class="errands">
        <GlyphButton
          glyph="open"
          label={texts.open}
          isWorded
          onClick={() => errands.show({ kind: "open" })}
        />
        <GlyphButton glyph="export" label={texts.export} isWorded onClick={() => errands.exportZip()} />
        {host?.canInstall && (
          <GlyphButton
            glyph="install"
            label={texts.install}
            isWorded
            onClick={() => errands.install(false)}
          />
        )}
        <GlyphButton
          class="primary"
          glyph="play"
          label={texts.tryOut}
          isWorded
          onClick={() => errands.tryOut()}
        />
        <LanguageSwitch />
        <HomeLink />
      </div>
    </header>
  );
}
