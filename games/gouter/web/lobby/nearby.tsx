import { useSignal } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import { Complaint, useHostFacts, useRoomMaker, usualRoomName } from "games/gouter/web/lobby/errand";
import { Invitation } from "games/gouter/web/lobby/invitation";
import { texts } from "games/gouter/web/lobby/texts";
import { type HostFacts, pageAt, pageMeantBy, type RoomCard } from "games/gouter/web/party/host";
import { goTo } from "games/gouter/web/party/route";
import { ticketFor } from "games/gouter/web/store/tickets";
import { Portrait, Thumb } from "games/gouter/web/theme/art";
import { Doodle } from "games/gouter/web/theme/doodle";
import type { ComponentChildren } from "preact";
import { inLanguage } from "web/language";
import "./nearby.css";

/** `place` is the host of a room that is not ours, whose thumbnail we may not have. */
function RoomLine({
  card,
  place,
  children,
}: {
  card: RoomCard;
  place?: string;
  children: ComponentChildren;
}) {
  const state = card.phase === "warm-up" ? texts.waiting : texts.underWay;
  return (
    <li class="room-line">
      {place ? <Doodle name="home" /> : <Thumb map={card.map} />}
      <div>
        <h3>{card.name}</h3>
        <p class="hint">
          {[place, inLanguage(card.mapName), texts.players(card.players), state].filter(Boolean).join(" · ")}
        </p>
      </div>
      {children}
    </li>
  );
}

function RoomList({ facts }: { facts: HostFacts | undefined }) {
  const app = useApp();
  const isOffline = app.host.reach.value === "offline";
  if (!facts || isOffline || facts.rooms.length + facts.nearby.length === 0) {
    return (
      <div class="no-rooms">
        <Portrait character={app.character} mood="sorry" />
        <p>{isOffline ? texts.noAnswer : texts.noRooms}</p>
      </div>
    );
  }
  return (
    <ul class="stack">
      {facts.rooms.map((card) => (
        <RoomLine key={card.id} card={card}>
          <button
            type="button"
            class="button primary"
            onClick={() =>
              ticketFor(card.id).token
                ? goTo({ screen: "room", room: card.id, token: "" })
                : app.join(card.id)
            }
          >
            {texts.join}
          </button>
        </RoomLine>
      ))}
      {facts.nearby.map((card) => (
        <RoomLine key={card.address + card.id} card={card} place={new URL(card.address).hostname}>
          {/* Its own page speaks its own protocol, whatever ours is. */}
          <a class="button primary" href={pageAt(card.address, card.id)}>
            {texts.join}
          </a>
        </RoomLine>
      ))}
    </ul>
  );
}

interface OneFieldFormProps {
  title: string;
  label: string;
  placeholder: string;
  button: string;
  maxLength?: number;
  inputMode?: "url";
  onSubmit: (typed: string) => void;
  children: ComponentChildren;
}

function OneFieldForm({ title, label, button, onSubmit, children, ...field }: OneFieldFormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(String(new FormData(event.currentTarget as HTMLFormElement).get("typed")).trim());
  };
  return (
    <form class="panel stack" onSubmit={submit}>
      <h2>{title}</h2>
      <div class="row">
        <input type="text" name="typed" class="field" aria-label={label} autocomplete="off" {...field} />
        <button type="submit" class="button sunny">
          {button}
        </button>
      </div>
      {children}
    </form>
  );
}

export function Nearby() {
  const { content, sound } = useApp();
  const facts = useHostFacts();
  const { make, complaint } = useRoomMaker();
  const isAddressBad = useSignal(false);
  const goToAddress = (typed: string) => {
    const page = pageMeantBy(typed);
    isAddressBad.value = !page;
    if (page) location.assign(page);
    else sound.play("refuse");
  };
  return (
    <div class="nearby">
      <header class="row">
        <button type="button" class="button" data-back onClick={() => goTo({ screen: "title" })}>
          <Doodle name="left" />
          {texts.back}
        </button>
        <h1 class="outlined">{texts.nearby}</h1>
      </header>
      <section class="room-list panel" aria-label={texts.nearby}>
        <RoomList facts={facts} />
      </section>
      <div class="stack">
        <OneFieldForm
          title={texts.make}
          label={texts.roomName}
          placeholder={usualRoomName()}
          maxLength={content.limits.roomNameLength}
          button={texts.create}
          onSubmit={(name) => make(name || usualRoomName())}
        >
          {complaint}
        </OneFieldForm>
        {facts && (
          <section class="panel stack">
            <h2>{texts.invite}</h2>
            <Invitation facts={facts} />
          </section>
        )}
        <OneFieldForm
          title={texts.byAddress}
          label={texts.byAddress}
          placeholder="192.168.1.20:47100"
          inputMode="url"
          button={texts.go}
          onSubmit={goToAddress}
        >
          <Complaint text={isAddressBad.value ? texts.badAddress : ""} />
        </OneFieldForm>
      </div>
    </div>
  );
}
