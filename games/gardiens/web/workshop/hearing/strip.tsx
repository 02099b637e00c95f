// The sounds by family, each with its pip. A small screen has two lists instead.
import { situations } from "games/gardiens/web/module/sound_types";
import { eras } from "games/gardiens/web/module/types";
import { Select } from "games/gardiens/web/workshop/frame/inputs";
import { type Standing, StandingMark } from "games/gardiens/web/workshop/frame/measures";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import { linkTo, type SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { standingOf, worstOf } from "games/gardiens/web/workshop/hearing/figures";
import { moods } from "games/gardiens/web/workshop/hearing/studies";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import { inLanguage } from "web/language";

interface Entry {
  name: string;
  href: string;
  pips: (Standing | undefined)[];
}

type Family = Entry & { sounds: Entry[] };

function familyOf(name: string, sounds: Entry[]): Family[] {
  const [first] = sounds;
  return first ? [{ name, sounds, href: first.href, pips: sounds.map(({ pips }) => worstOf(pips)) }] : [];
}

function familiesOf(desk: SoundDesk): Family[] {
  const { catalogue, notebook, studies } = desk;
  const [version] = desk.versions.value;
  const effects = catalogue.effects.map(({ id, name, family }) => ({
    family,
    name: inLanguage(name),
    href: linkTo({ kind: "effect", id }),
    pips: desk
      .measuresOf(version, studies.effect(version, id))
      .map((measures) => standingOf(measures, "level")),
  }));
  const music = moods.map((mood) =>
    worstOf(eras.map((era) => standingOf(notebook.read(studies.music(version, era, mood)), "peak"))),
  );
  const played = situations.map((id) => ({
    name: words[`situation-${id}`],
    href: linkTo({ kind: "situation", id }),
    pips: [standingOf(notebook.read(studies.situation(version, desk.ownEras[id], id))?.measures, "peak")],
  }));
  return [
    ...catalogue.families.flatMap((name, index) =>
      familyOf(
        inLanguage(name),
        effects.filter(({ family }) => family === index),
      ),
    ),
    { name: words.cloud, href: linkTo({ kind: "cloud" }), pips: [], sounds: [] },
    { name: words.music, href: linkTo({ kind: "music" }), pips: music, sounds: [] },
    ...familyOf(words.situations, played),
  ];
}

function List({ name, entries, href }: { name: string; entries: Entry[]; href: string }) {
  const options = entries.map((entry) => {
    const standing = worstOf(entry.pips) ?? "good";
    return [entry.href, standing === "good" ? entry.name : `${entry.name} (${texts[standing]})`] as const;
  });
  return <Select {...{ name, options }} value={href} onChoose={(chosen) => location.assign(chosen)} />;
}

export function Strip({ desk }: { desk: SoundDesk }) {
  const here = linkTo(desk.subject.value);
  const families = familiesOf(desk);
  const open = families.find((family) => [family, ...family.sounds].some(({ href }) => href === here));
  const sounds = open?.sounds ?? [];
  return (
    <>
      <nav class="families" aria-label={words.families}>
        {families.map((family) => (
          <a key={family.href} href={family.href} aria-current={family === open}>
            {family.name}
            <span
              class="pips"
              role="img"
              aria-label={texts[worstOf(family.pips) ?? "working"]}
              hidden={!family.pips.length}
            >
              {family.pips.map((standing, index) => (
                <i key={index} data-standing={standing} />
              ))}
            </span>
          </a>
        ))}
      </nav>
      <nav class="sounds" aria-label={words.sounds}>
        {sounds.map(({ name, href, pips }) => {
          const standing = worstOf(pips);
          return (
            <a key={href} class="button" href={href} aria-current={href === here}>
              {standing ? <StandingMark standing={standing} /> : <span class="tool-icon" />}
              {name}
            </a>
          );
        })}
      </nav>
      <div class="sound-lists">
        <List name={words.families} entries={families} href={open?.href ?? ""} />
        {sounds.length > 0 && <List name={words.sounds} entries={sounds} href={here} />}
      </div>
    </>
  );
}
