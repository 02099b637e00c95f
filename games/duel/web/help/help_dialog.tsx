import { words } from "games/duel/web/texts";
import { Dialog } from "web/ui/dialog";

export function HelpDialog({ onClose }: { onClose(): void }) {
  return <Dialog title={words.help} onClose={onClose} />;
}
