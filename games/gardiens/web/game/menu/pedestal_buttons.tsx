import { pedestalButtonId } from "games/gardiens/web/game/input/keyboard";
import { pinnedAt } from "games/gardiens/web/game/parts";
import { usePlay } from "games/gardiens/web/game/state/play";
import { menuTexts as texts } from "games/gardiens/web/game/texts/guardians";
import type { Pedestal } from "games/gardiens/web/module/types";

function PedestalButton({ id, at, guardian }: Pedestal) {
  const { match, board, controls, isRunning } = usePlay();
  const name = guardian && match.nameOf(guardian.id, guardian.level);
  return (
    <button
      type="button"
      id={pedestalButtonId(id)}
      class="pinned pedestal-button"
      style={{ ...pinnedAt(board.toScreen(at)), "--cell": `${board.cellSize(at)}px` }}
      aria-label={name ? texts.takenPedestal(id + 1, name) : texts.freePedestal(id + 1)}
      aria-expanded={controls.selected.value?.id === id}
      onClick={({ detail }) => {
        // A pointer's clicks are counted, and the board has already answered them.
        if (detail === 0 && isRunning.value) controls.toggle(id);
      }}
    />
  );
}

/** Each pedestal as a real button, for keyboards and screen readers. */
export function PedestalButtons() {
  return (
    <>
      {usePlay().match.pedestals.value.map((pedestal) => (
        <PedestalButton key={pedestal.id} {...pedestal} />
      ))}
    </>
  );
}
