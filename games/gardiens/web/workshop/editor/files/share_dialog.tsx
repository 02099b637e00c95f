import { packLevel } from "games/gardiens/web/store/level_link";
import { levelAddress, linkLevelId } from "games/gardiens/web/store/own_level";
import type { Closable } from "games/gardiens/web/workshop/editor/files/open_dialogs";
import { texts } from "games/gardiens/web/workshop/editor/files/texts";
import type { Draft } from "games/gardiens/web/workshop/editor/state/draft";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { stringAt } from "games/gardiens/web/workshop/editor/state/sheet";
import { ToolIcon } from "games/gardiens/web/workshop/frame/icons";
import { downloadDocument, textOf } from "games/gardiens/web/workshop/frame/saving";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "web/ui/dialog";

const localHosts = ["localhost", "127.0.0.1", "[::1]"];

export function downloadDraft({ workshop, level }: Draft): void {
  downloadDocument(workshop, `${stringAt(level, ["id"]) || "niveau"}.json`, level);
}

/** Over plain http there is no clipboard API. If the old command fails too, the text is left selected. */
async function copyFrom(box: HTMLTextAreaElement): Promise<boolean> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

interface CopyBoxProps {
  name: string;
  text: string;
  action: string;
  children?: ComponentChildren;
}

function CopyBox({ name, text, action, children }: CopyBoxProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  const copy = async () => box.current && setCopied(await copyFrom(box.current));
  return (
    <>
      <textarea ref={box} class="text-box copy-box" aria-label={name} readOnly value={text} />
      <div class="import-row">
        <button type="button" class="button" disabled={!text} onClick={copy}>
          <ToolIcon name="copy" /> {action}
        </button>
        {children}
        <span class="aside" role="status">
          {isCopied !== undefined && (isCopied ? texts.copied : texts.copyByHand)}
        </span>
      </div>
    </>
  );
}

export function ShareDialog({ onClose }: Closable) {
  const { draft, workshop } = useEditor();
  const { level } = draft;
  const [link, setLink] = useState("");
  const file = useMemo(() => textOf(workshop, level), [workshop, level]);
  useEffect(() => {
    packLevel(level).then((packed) =>
      setLink(new URL(`${levelAddress(linkLevelId)}#${packed}`, location.href).href),
    );
  }, [level]);
  return (
    <Dialog class="sharing" title={texts.share} onClose={onClose}>
      <h3>{texts.link}</h3>
      {draft.isSound.value ? (
        <>
          <p class="aside">
            {texts.linkHelp} {localHosts.includes(location.hostname) && texts.localLinkHelp}
          </p>
          <CopyBox name={texts.link} text={link} action={texts.copyLink} />
        </>
      ) : (
        <p class="aside">{texts.mendToShare}</p>
      )}
      <h3>{texts.file}</h3>
      <CopyBox name={texts.file} text={file} action={texts.copyJson}>
        <button type="button" class="button" onClick={() => downloadDraft(draft)}>
          {frameTexts.download}
        </button>
      </CopyBox>
    </Dialog>
  );
}
