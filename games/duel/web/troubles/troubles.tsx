// What shows when the game cannot go on as it should.
import { useApp } from "games/duel/web/app";
import { savedMatch } from "games/duel/web/store/saved_match";
import { isTouch } from "web/device";
import { catalogue } from "web/language";
import type { Report } from "web/problems";
import { commonTexts } from "web/texts";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";
import { Message } from "web/ui/status";

const texts = catalogue({
  fr: {
    noWebGl: "Pas de 3D ici",
    noWebGlHelp:
      "Ce jeu a besoin de WebGL 2. Active l’accélération graphique de ton navigateur, ou essaies-en un autre.",
    lost: "L’image s’est éteinte. Elle devrait revenir toute seule ; sinon, recharge la page.",
    reload: "Recharger",
    turn: "Tourne ton téléphone",
    widen: "Élargis la fenêtre",
    turnHelp: "Le duel se joue en largeur.",
    badSave: "Ce duel ne peut pas reprendre",
    badSaveHelp:
      "Sa sauvegarde est abîmée, ou vient d’une autre version du jeu. Un nouveau duel la remplacera.",
    keep: "La garder",
  },
  en: {
    noWebGl: "No 3D here",
    noWebGlHelp:
      "This game needs WebGL 2. Turn on your browser’s graphics acceleration, or try another browser.",
    lost: "The picture has gone out. It should come back by itself; if not, reload the page.",
    reload: "Reload",
    turn: "Turn your phone",
    widen: "Widen the window",
    turnHelp: "The duel is played sideways.",
    badSave: "This duel cannot resume",
    badSaveHelp:
      "Its save is damaged, or comes from another version of the game. A new duel will replace it.",
    keep: "Keep it",
  },
});

export function NoWebGl() {
  return (
    <Message title={texts.noWebGl}>
      <p>{texts.noWebGlHelp}</p>
    </Message>
  );
}

export function TooNarrow() {
  return (
    <Message title={isTouch.value ? texts.turn : texts.widen}>
      <p>{texts.turnHelp}</p>
    </Message>
  );
}

export function LostPicture() {
  return (
    <div class="notice panel" role="alert">
      <p>{texts.lost}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {texts.reload}
      </button>
    </div>
  );
}

export function BadSave({ report }: { report: Report }) {
  const { badSave } = useApp();
  const close = () => {
    badSave.value = null;
  };
  const erase = () => {
    savedMatch.clear();
    close();
  };
  return (
    <Dialog
      title={texts.badSave}
      onClose={close}
      actions={
        <>
          <button type="button" class="button" onClick={close}>
            {texts.keep}
          </button>
          <button type="button" class="button danger" onClick={erase}>
            {commonTexts.discardUnreadable}
          </button>
        </>
      }
    >
      <p>{texts.badSaveHelp}</p>
      <ProblemList report={report} />
    </Dialog>
  );
}
