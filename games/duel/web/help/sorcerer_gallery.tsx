import { useSignal } from "@preact/signals";
import { useApp } from "games/duel/web/app";
import { Book } from "games/duel/web/draft/book";
import { Medallion } from "games/duel/web/scene/portrait";

export function SorcererGallery({ sorcerer }: { sorcerer?: string }) {
  const { grimoire } = useApp();
  const { sorcerers } = grimoire.content;
  const open = useSignal(sorcerer ?? sorcerers[0] ?? "");
  return (
    <div class="sorcerer-gallery rubis">
      <ul class="faces">
        {sorcerers.map((id) => (
          <li key={id}>
            <button
              type="button"
              aria-label={grimoire.figureName(id)}
              title={grimoire.figureName(id)}
              aria-pressed={id === open.value}
              onClick={() => {
                open.value = id;
              }}
            >
              <Medallion figure={id} side="rubis" />
            </button>
          </li>
        ))}
      </ul>
      <Book key={open.value} sheet={grimoire.figure(open.value)} side="rubis" />
    </div>
  );
}
