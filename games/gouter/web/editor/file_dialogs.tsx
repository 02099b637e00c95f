// What an errand has to ask or to tell.
import { useEditor } from "games/gouter/web/editor/editor";
import { FileButton } from "games/gouter/web/editor/fields";
import { texts } from "games/gouter/web/editor/texts";
import { PictureChoice } from "games/gouter/web/editor/wall_tab";
import { mapPicture } from "games/gouter/web/party/host";
import { inLanguage } from "web/language";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";

function OpenDialog({ onClose }: { onClose: () => void }) {
  const { errands } = useEditor();
  const onPick = (files: File[]) => errands.importFiles(files);
  return (
    <Dialog
      class="open-dialog"
      title={texts.openTitle}
      onClose={onClose}
      actions={
        <>
          <button type="button" class="button" onClick={() => errands.startAfresh()}>
            {texts.newMap}
          </button>
          <FileButton label={texts.importZip} accept=".zip,.json,.png" multiple onPick={onPick} />
          <FileButton label={texts.importFolder} isFolder onPick={onPick} />
        </>
      }
    >
      <p class="aside">{texts.openHelp}</p>
      <div class="pictures">
        {errands.host.value?.maps.map((map) => (
          <PictureChoice
            key={map.id}
            label={inLanguage(map.name)}
            picture={mapPicture(map.id, "thumb")}
            onClick={() => errands.openMap(map)}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function FileDialogs() {
  const { draft, errands } = useEditor();
  const notice = errands.notice.value;
  if (!notice) return null;
  const name = inLanguage(draft.sheet.peek().name);
  const onClose = () => errands.show(null);
  const dismiss = (label: string) => (
    <button type="button" class="button" onClick={onClose}>
      {label}
    </button>
  );

  switch (notice.kind) {
    case "open":
      return <OpenDialog onClose={onClose} />;
    case "replace": {
      const replace = (
        <button type="button" class="button primary" onClick={() => errands.install(true)}>
          {texts.replace}
        </button>
      );
      return (
        <Dialog
          key="replace"
          title={texts.replaceTitle}
          onClose={onClose}
          actions={[dismiss(commonTexts.cancel), replace]}
        >
          <p>{texts.replaceHelp(name)}</p>
        </Dialog>
      );
    }
    case "installed": {
      const play = (
        <a class="button primary" href="./">
          {texts.back}
        </a>
      );
      return (
        <Dialog
          key="installed"
          title={texts.installedTitle}
          onClose={onClose}
          actions={[dismiss(texts.goOn), play]}
        >
          <p>{texts.installedHelp(name)}</p>
        </Dialog>
      );
    }
    case "refused":
    case "advised":
      return (
        <Dialog
          title={notice.kind === "refused" ? texts.refusedTitle : texts.advisedTitle}
          onClose={onClose}
          actions={dismiss(commonTexts.understood)}
        >
          <ProblemList report={notice.report} showFiles />
        </Dialog>
      );
    case "failed":
      return (
        <Dialog title={texts.failedTitle} onClose={onClose} actions={dismiss(commonTexts.understood)}>
          <p>{notice.message}</p>
        </Dialog>
      );
  }
}
