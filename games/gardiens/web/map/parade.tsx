import type { Studio } from "games/gardiens/web/module/studio";
import type { Era, World } from "games/gardiens/web/module/types";
import { Portrait } from "games/gardiens/web/theme/portrait";
import "./parade.css";

/** In CSS pixels. */
const marcherSize = 80;

function Marcher({ studio, era, character }: { studio: Studio; era: Era; character: string }) {
  const film = studio.film({ kind: "parade", character, level: 1 }, era, marcherSize);
  return <Portrait film={film} size={marcherSize} scale={2} />;
}

export function Parade({ studio, worlds }: { studio: Studio; worlds: World[] }) {
  const marchers = worlds.flatMap(({ era, parade }) => parade.map((character) => ({ era, character })));
  return (
    <div class="parade" style={{ "--marchers": marchers.length }} aria-hidden="true">
      {marchers.map((marcher, index) => (
        <span key={index} class="marcher" style={{ "--rank": index }}>
          <Marcher studio={studio} {...marcher} />
        </span>
      ))}
    </div>
  );
}
