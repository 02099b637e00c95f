// The end of a match: a podium of cake, and the six trophies.
import { useApp } from "games/gouter/web/app";
import { MenuButton } from "games/gouter/web/hud/top_bar";
import type { Award, Room } from "games/gouter/web/module/types";
import { nameOf, playersOf, standingsOf } from "games/gouter/web/party/members";
import { texts, trophyFigures, trophyNames } from "games/gouter/web/results/texts";
import { useSettled } from "games/gouter/web/results/use_settled";
import { texts as roomTexts } from "games/gouter/web/room/texts";
import { Art, Badge, Icon, Portrait } from "games/gouter/web/theme/art";
import { useEffect, useRef } from "preact/hooks";
import "./trophies.css";

const podiumSteps = 3;
/** More winners of one trophy go by their faces. */
const mostNames = 2;

function Podium({ room }: { room: Room }) {
  const { content } = useApp();
  const standings = standingsOf(room);
  return (
    <section class="final-standings" aria-label={texts.standings}>
      <ol class="podium">
        {standings.slice(0, podiumSteps).map((player) => (
          <li key={player.id} data-rank={player.rank} data-own={room.own.includes(player.id)}>
            {player.rank === 1 && <Icon id="crown" />}
            <Portrait
              character={player.character}
              seat={player.seat}
              mood={player.rank === 1 ? "proud" : "calm"}
            />
            <div class="step plate">
              <strong class="outlined">{player.rank}</strong>
              <p class="who">
                <Badge seat={player.seat} />
                <span>{nameOf(content, player)}</span>
              </p>
              <p>{texts.points(player.score)}</p>
            </div>
          </li>
        ))}
      </ol>
      <ol class="also-ran">
        {standings.slice(podiumSteps).map((player) => (
          <li key={player.id} class="who plate" data-own={room.own.includes(player.id)}>
            <strong>{player.rank}.</strong>
            <Portrait character={player.character} seat={player.seat} mood="sorry" />
            <Badge seat={player.seat} />
            <span>{nameOf(content, player)}</span>
            <span class="points">{texts.points(player.score)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Trophy({ room, award, index }: { room: Room; award: Award; index: number }) {
  const { content } = useApp();
  const winners = playersOf(room).filter(({ seat }) => award.seats.includes(seat));
  const names = winners.map((winner) => nameOf(content, winner)).join(", ");
  return (
    <li class="award plate" data-won={winners.length > 0} style={{ "--index": index }}>
      <Art drawing={{ kind: "trophy", id: award.trophy }} />
      <h2>{trophyNames[award.trophy]}</h2>
      <p class="who">
        {winners.map(({ seat, character }) =>
          winners.length > mostNames ? (
            <Portrait key={seat} character={character} seat={seat} />
          ) : (
            <Badge key={seat} seat={seat} />
          ),
        )}
        <span class={winners.length > mostNames ? "visually-hidden" : ""}>{names || texts.nobody}</span>
      </p>
      <p class="hint">{trophyFigures[award.trophy](award.figure)}</p>
    </li>
  );
}

export function Trophies({ room }: { room: Room }) {
  const app = useApp();
  const isSettled = useSettled(1500);
  const rematch = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isSettled && app.controls.device.peek() === "keys") rematch.current?.focus({ preventScroll: true });
  }, [isSettled]);
  const [winner, ...tied] = standingsOf(room).filter(({ rank }) => rank === 1);
  return (
    <div class="results trophies" inert={!isSettled}>
      <header>
        <h1 class="outlined">
          {winner && tied.length === 0 ? texts.wins(nameOf(app.content, winner)) : texts.tie}
        </h1>
      </header>
      <Podium room={room} />
      <ul class="awards" aria-label={texts.trophies}>
        {room.awards.map((award, index) => (
          <Trophy key={award.trophy} room={room} award={award} index={index} />
        ))}
      </ul>
      <footer class="row">
        <button type="button" class="button" onClick={() => app.leave()}>
          {roomTexts.leave}
        </button>
        <button type="button" class="button" onClick={() => app.command({ do: "rematch", warmUp: true })}>
          {texts.toWarmUp}
        </button>
        <button
          ref={rematch}
          type="button"
          class="button big primary"
          onClick={() => app.command({ do: "rematch" })}
          // Space is the jump key: one press too many must not sweep everyone's trophies away.
          onKeyUp={(event) => event.code === "Space" && event.preventDefault()}
        >
          {texts.rematch}
        </button>
      </footer>
      <MenuButton />
    </div>
  );
}
