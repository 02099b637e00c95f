// Between two rounds: the standings, and what the last player picks to catch up.
import { useApp } from "games/gouter/web/app";
import { MenuButton } from "games/gouter/web/hud/top_bar";
import { LineUp } from "games/gouter/web/lobby/characters";
import type { Room } from "games/gouter/web/module/types";
import { nameOf, type Player, playersOf, seatStyle, standingsOf } from "games/gouter/web/party/members";
import { texts } from "games/gouter/web/results/texts";
import { useSettled } from "games/gouter/web/results/use_settled";
import { MapChoice } from "games/gouter/web/room/map_choice";
import { Badge, Portrait } from "games/gouter/web/theme/art";
import "./results.css";

function Standings({ room }: { room: Room }) {
  const { content } = useApp();
  const standings = standingsOf(room);
  const best = Math.max(1, standings[0]?.score ?? 0);
  return (
    <ol class="standings panel" aria-label={texts.standings}>
      {standings.map((player) => (
        <li
          key={player.id}
          data-own={room.own.includes(player.id)}
          style={{ ...seatStyle(content, player.seat), "--share": player.score / best }}
        >
          <strong>{player.rank}</strong>
          <Portrait
            character={player.character}
            seat={player.seat}
            mood={player.rank === 1 && player.score > 0 ? "proud" : "calm"}
          />
          <span class="bar">
            <Badge seat={player.seat} />
            {nameOf(content, player)}
          </span>
          <span class="hint">{player.roundScore > 0 && `+${player.roundScore}`}</span>
          <strong>{player.score}</strong>
        </li>
      ))}
    </ol>
  );
}

function CatchUp({ room, chooser }: { room: Room; chooser: Player }) {
  const app = useApp();
  const { map, hasImposed, imposed, leader: leaderSeat } = room.catchUp;
  const leader = playersOf(room).find(({ seat }) => seat === leaderSeat);
  const isOurs = room.own.includes(chooser.id);
  const impose = (character: string) => {
    app.sound.greet(character);
    app.command({ do: "choose", character });
  };
  return (
    <section class="catch-up panel stack" aria-label={texts.consolation} data-ours={isOurs}>
      <h2>{isOurs ? texts.youPickCake : texts.picksCake(nameOf(app.content, chooser))}</h2>
      <fieldset class="map-choices" disabled={!isOurs}>
        {room.maps
          .filter(({ isInRotation }) => isInRotation)
          .map((card) => (
            <MapChoice
              key={card.id}
              map={card}
              isPicked={card.id === map}
              onPick={() => app.command({ do: "choose", map: card.id })}
            />
          ))}
      </fieldset>
      {leader && (
        <>
          <h2>{texts[isOurs ? "youImpose" : "imposes"](nameOf(app.content, leader))}</h2>
          <LineUp picked={hasImposed ? imposed : undefined} onPick={isOurs ? impose : undefined} />
        </>
      )}
    </section>
  );
}

export function Pause({ room }: { room: Room }) {
  const chooser = playersOf(room).find(({ seat }) => seat === room.catchUp.chooser);
  return (
    <div class="results pause" inert={!useSettled(600)}>
      <header>
        <h1 class="outlined">{texts.roundOver(room.round, room.settings.rounds)}</h1>
        <p class="plate" role="timer">
          {texts.nextIn(room.secondsLeft)}
        </p>
      </header>
      <Standings room={room} />
      {chooser && <CatchUp room={room} chooser={chooser} />}
      <MenuButton />
    </div>
  );
}
