import {
  castOf,
  chosenIn,
  type FilterName,
  filterNames,
  filtersOf,
  kinds,
  type Member,
  selectFrom,
  unused,
} from "games/gardiens/web/gallery/cast";
import { makeContactSheet } from "games/gardiens/web/gallery/contact_sheet";
import { MemberCard } from "games/gardiens/web/gallery/member_card";
import { galleryTexts as texts } from "games/gardiens/web/gallery/texts";
import { MapLink } from "games/gardiens/web/game/cards/failures";
import type { Atlas } from "games/gardiens/web/map/atlas";
import type { Studio } from "games/gardiens/web/module/studio";
import { type Era, eras } from "games/gardiens/web/module/types";
import { Icon } from "games/gardiens/web/theme/icon";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { saveFile } from "web/save_file";
import { HomeLink } from "web/ui/home_link";
import { LanguageSwitch } from "web/ui/language_switch";
import { UpdateNotice } from "web/ui/update_notice";
import "./gallery.css";

interface FilterProps {
  name: FilterName;
  values: string[];
  chosen: string | null;
  onChoose(value: string | null): void;
}

function Filter({ name, values, chosen, onChoose }: FilterProps) {
  const id = useId();
  return (
    <fieldset class="filter" aria-labelledby={id}>
      <span id={id}>{texts[name]}</span>
      {[null, ...values].map((value) => (
        <button
          key={value}
          type="button"
          class="button stone"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {value === unused ? texts.unused : (value ?? texts.all)}
        </button>
      ))}
    </fieldset>
  );
}

interface Showing {
  studio: Studio;
  members: Member[];
  shownEras: readonly Era[];
}

function SheetButton({ studio, members, shownEras }: Showing) {
  const [progress, setProgress] = useState<[done: number, all: number]>();
  const download = async () => {
    setProgress([0, members.length]);
    const sheet = await makeContactSheet(studio, members, shownEras, (done) =>
      setProgress([done, members.length]),
    );
    setProgress(undefined);
    if (sheet) saveFile("personnages.png", sheet);
  };
  const isIdle = !progress && members.length > 0;
  return (
    <button type="button" class="button primary" aria-disabled={!isIdle} onClick={() => isIdle && download()}>
      <Icon name="download" /> {progress ? texts.sheetUnderWay(...progress) : texts.sheet}
    </button>
  );
}

function Troupes({ studio, members, shownEras }: Showing) {
  const present = kinds.filter((kind) => members.some((member) => member.kind === kind));
  return present.map((kind) => (
    <section key={kind} class="troupe">
      <h2 class="display outlined">{texts[kind]}</h2>
      <ul>
        {members
          .filter((member) => member.kind === kind)
          .map((member) => (
            <MemberCard
              key={`${member.character} ${member.level}`}
              studio={studio}
              member={member}
              eras={shownEras}
            />
          ))}
      </ul>
    </section>
  ));
}

function Warning({ text }: { text: string }) {
  return (
    <p class="plate danger gallery-warning" role="alert">
      <Icon name="warning" /> <span>{text}</span>
    </p>
  );
}

function Nobody({ reason, onShowAll }: { reason: string; onShowAll(): void }) {
  return (
    <section class="panel nobody">
      <h2 class="display">{texts.nobody}</h2>
      <p>{reason}</p>
      <button type="button" class="button primary" onClick={onShowAll}>
        {texts.showAll}
      </button>
    </section>
  );
}

export function GalleryPage({ atlas }: { atlas: Atlas }) {
  const { studio } = atlas;
  const cast = useMemo(() => castOf(atlas), [atlas]);
  const filters = useMemo(() => filtersOf(atlas, cast), [atlas, cast]);
  const [address, setAddress] = useState(new URLSearchParams(location.search));
  const title = texts.title;
  useEffect(() => {
    document.title = `${title} · Petits Gardiens`;
  }, [title]);

  const go = (query: URLSearchParams) => {
    history.replaceState(null, "", `${query}` ? `?${query}` : location.pathname);
    setAddress(query);
  };
  const choose = (name: FilterName, value: string | null) => {
    const query = new URLSearchParams(address);
    if (value === null) query.delete(name);
    else query.set(name, value);
    go(query);
  };
  const chosen = (name: FilterName) => chosenIn(address, filters, name);
  const members = selectFrom(cast, chosen("monde"), chosen("niveau"));
  const hasGl = studio.gl.state.value !== "missing";
  const showing: Showing = { studio, members, shownEras: hasGl ? eras : ["pixel"] };
  return (
    <main class="gallery">
      <header class="gallery-head">
        <MapLink short />
        <h1 class="display outlined">{title}</h1>
        <div class="page-corner">
          <LanguageSwitch />
          <HomeLink />
        </div>
      </header>
      <div class="gallery-tools">
        {filterNames.map((name) => (
          <Filter
            key={name}
            name={name}
            values={filters[name]}
            chosen={chosen(name)}
            onChoose={(value) => choose(name, value)}
          />
        ))}
        <SheetButton {...showing} />
      </div>
      <p class="visually-hidden" role="status">
        {texts.count(members.length)}
      </p>
      {!hasGl && <Warning text={texts.noWebGl} />}
      {filterNames
        .filter((name) => address.get(name) && chosen(name) === null)
        .map((name) => (
          <Warning
            key={name}
            text={texts.badFilter(`${name}=${address.get(name)}`, filters[name].join(", "))}
          />
        ))}
      <Troupes {...showing} />
      {members.length === 0 && (
        <Nobody
          reason={
            cast.every(({ debut }) => debut !== unused) && chosen("monde") === unused
              ? texts.nobodyUnused
              : texts.nobodyMatches
          }
          onShowAll={() => go(new URLSearchParams())}
        />
      )}
      <UpdateNotice />
    </main>
  );
}
