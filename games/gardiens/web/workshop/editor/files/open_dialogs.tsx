import { Sketch } from "games/gardiens/web/map/sketch";
import type { Level } from "games/gardiens/web/module/types";
import { fileOf, type KeptLevel, keptLevels } from "games/gardiens/web/store/kept_levels";
import { keptLevelId } from "games/gardiens/web/store/own_level";
import { campaignOf, fetchLevel, refreshCampaign } from "games/gardiens/web/workshop/editor/files/library";
import {
  offer,
  type Refusal,
  readLevel,
  readLink,
  take,
} from "games/gardiens/web/workshop/editor/files/sources";
import { texts } from "games/gardiens/web/workshop/editor/files/texts";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { blankLevel, nameOf, starterLevel } from "games/gardiens/web/workshop/editor/state/sheet";
import { IconButton, ToolIcon } from "games/gardiens/web/workshop/frame/icons";
import { bytesOf } from "games/gardiens/web/workshop/module/workshop";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { JsonValue } from "web/json_edits";
import { inLanguage } from "web/language";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";

export interface Closable {
  onClose(): void;
}

function Card({ level, name, onClick }: { level: Level | null; name: string; onClick(): void }) {
  return (
    <button type="button" class="level-card" onClick={onClick}>
      {level ? <Sketch level={level} /> : <span class="sketch" />}
      {name}
    </button>
  );
}

function Shelf({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <div class="level-cards">{children}</div>
    </section>
  );
}

function UnsavedNote() {
  return useEditor().draft.isSaved.value ? null : <p class="aside">{texts.unsavedNote}</p>;
}

export function NewDialog({ onClose }: Closable) {
  const editor = useEditor();
  const starter = useMemo(
    () => editor.workshop.game.checkLevel("starter", bytesOf(starterLevel())).value,
    [editor],
  );
  const start = (level: JsonValue) => {
    editor.open(level);
    editor.drawing.takeTool("chemin");
    editor.view.value = "plan";
  };
  return (
    <Dialog title={texts.newLevel} onClose={onClose}>
      <div class="level-cards pair">
        <Card level={starter} name={texts.starter} onClick={() => start(starterLevel())} />
        <Card level={null} name={texts.blank} onClick={() => start(blankLevel())} />
      </div>
      <UnsavedNote />
    </Dialog>
  );
}

function ServedCard({ id }: { id: string }) {
  const editor = useEditor();
  const [level, setLevel] = useState<Level | null>(null);
  useEffect(() => void fetchLevel(editor.workshop, id).then(setLevel), [editor, id]);
  const open = async () => take(editor, await readLevel(editor.workshop, id));
  return <Card level={level} name={level ? inLanguage(level.name) : id} onClick={open} />;
}

function KeptCard({ kept }: { kept: KeptLevel }) {
  const editor = useEditor();
  const [isAsking, setAsking] = useState(false);
  const level = useMemo(
    () => editor.workshop.game.checkLevel("kept", fileOf(kept).bytes).value,
    [editor, kept],
  );
  const name = level ? inLanguage(level.name) : kept.id;
  const open = async () => take(editor, await readLevel(editor.workshop, keptLevelId(kept.id)));
  const forget = () => keptLevels.update((all) => all.filter(({ id }) => id !== kept.id), kept.id);
  return (
    <div class="kept-card">
      <Card level={level} name={name} onClick={open} />
      <IconButton icon="bin" label={texts.forget(name)} onClick={() => setAsking(true)} />
      {isAsking && (
        <Question
          title={texts.forget(name)}
          yes={texts.erase}
          onYes={forget}
          onClose={() => setAsking(false)}
        >
          <p>{texts.forgetHelp}</p>
        </Question>
      )}
    </div>
  );
}

export function OpenDialog({ onClose, pickFile }: Closable & { pickFile(): void }) {
  const editor = useEditor();
  const [campaign, setCampaign] = useState(() => campaignOf(editor.workshop));
  const [link, setLink] = useState("");
  useEffect(() => void refreshCampaign(editor.workshop).then(setCampaign), [editor]);
  const cards = (ids: string[]) => ids.map((id) => <ServedCard key={id} id={id} />);
  const openLink = async (event: Event) => {
    event.preventDefault();
    take(editor, await readLink(editor.workshop, link));
  };
  return (
    <Dialog class="library" title={texts.openLevel} onClose={onClose}>
      <form class="import-row" onSubmit={openLink}>
        <button type="button" class="button" autofocus onClick={pickFile}>
          <ToolIcon name="folder" /> {texts.pickFile}
        </button>
        <input
          class="text-box"
          aria-label={texts.pasteLink}
          placeholder={texts.pasteLink}
          value={link}
          onInput={({ currentTarget }) => setLink(currentTarget.value)}
        />
        <button type="submit" class="button" disabled={!link}>
          {texts.openLink}
        </button>
      </form>
      <UnsavedNote />
      <Shelf title={texts.inThisBrowser}>
        {keptLevels.value.map((kept) => (
          <KeptCard key={kept.id} kept={kept} />
        ))}
      </Shelf>
      <Shelf title={texts.inTheStudio}>{cards(campaign.ownLevels)}</Shelf>
      {campaign.worlds.map(({ name, levels }, index) => (
        <Shelf key={index} title={inLanguage(name)}>
          {cards(levels.map(({ id }) => id))}
        </Shelf>
      ))}
      <Shelf title={texts.otherLevels}>{cards([...campaign.arenas, ...campaign.extras])}</Shelf>
    </Dialog>
  );
}

interface QuestionProps extends Closable {
  title: string;
  yes: string;
  onYes(): void;
  children: ComponentChildren;
}

/** The answer that loses nothing has the focus. */
export function Question({ title, yes, onYes, onClose, children }: QuestionProps) {
  const actions = (
    <>
      <button type="button" class="button" autofocus onClick={onClose}>
        {commonTexts.cancel}
      </button>
      <button type="button" class="button primary" onClick={onYes}>
        {yes}
      </button>
    </>
  );
  return <Dialog {...{ title, onClose, actions }}>{children}</Dialog>;
}

export function ReplaceDraftDialog({ level, onClose }: Closable & { level: JsonValue }) {
  const editor = useEditor();
  return (
    <Question
      title={texts.openNamed(nameOf(level))}
      yes={texts.open}
      onYes={() => editor.open(level)}
      onClose={onClose}
    >
      <p>{texts.draftAtStake(nameOf(editor.draft.level))}</p>
    </Question>
  );
}

export function RefusedDialog({
  refusal: { message, report, mendable },
  onClose,
}: Closable & { refusal: Refusal }) {
  const editor = useEditor();
  const actions = (
    <>
      {mendable && (
        <button type="button" class="button" onClick={() => offer(editor, { level: mendable })}>
          {texts.openToMend}
        </button>
      )}
      <button type="button" class="button primary" autofocus onClick={onClose}>
        {texts.keepDraft}
      </button>
    </>
  );
  return (
    <Dialog title={texts.notOpened} onClose={onClose} actions={actions}>
      <p>{message}</p>
      {report && <ProblemList report={report} />}
    </Dialog>
  );
}
