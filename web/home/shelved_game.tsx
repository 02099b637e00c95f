import type { GameBox } from "web/home/game_box";
import { texts } from "web/home/texts";
import "./shelved_game.css";

/** A box on its length of shelf, and under it a card that presents it. */
export function ShelvedGame({ box }: { box: GameBox }) {
  const unfinished = box.gameToResume();
  return (
    <article class="shelved" aria-label={box.title} style={{ "--cardboard": box.color }}>
      <a class="box" href={box.address}>
        <span class="visually-hidden">{box.title}</span>
        <span class="box-side" aria-hidden="true">
          <box.Logo />
        </span>
        <span class="box-lid" aria-hidden="true">
          <img src={box.cover} alt="" />
          <box.Logo />
          <span class="box-band">
            <span>{box.texts.genre}</span>
            <span class="box-brand">Récré</span>
          </span>
        </span>
      </a>
      <span class="plank" />
      <div class="card">
        <h2>{box.title}</h2>
        <p>{box.texts.pitch}</p>
        <ul class="facts">
          <li class="fact-players">{box.texts.players}</li>
          <li class="fact-length">{box.texts.length}</li>
        </ul>
        <div class="card-actions">
          {unfinished && (
            <a class="button primary resume" href={unfinished.address}>
              {texts.resume} <small>{unfinished.label}</small>
            </a>
          )}
          <a class={unfinished ? "button" : "button primary"} href={box.address}>
            {texts.play}
          </a>
        </div>
      </div>
    </article>
  );
}
