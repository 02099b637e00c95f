// One picture for each topic of the rules.
import { Icon } from "games/duel/web/art/icon";
import { CardFace, FaceDown } from "games/duel/web/cards/card";
import { Diagram, type Sketch } from "games/duel/web/help/diagram";
import type { Facts, Topic } from "games/duel/web/help/topics";
import type { Cell, Family } from "games/duel/web/module/types";
import { Medallion } from "games/duel/web/scene/portrait";
import type { JSX } from "preact";
import { inLanguage } from "web/language";

/** "02" is the first column of the third row. */
const cell = (digits: string): Cell => [Number(digits[0]), Number(digits[1])];
const rubis = (figure: string, at: string): Sketch["pieces"][number] => [figure, "rubis", cell(at)];
const myrtille = (figure: string, at: string): Sketch["pieces"][number] => [figure, "myrtille", cell(at)];
const arrow = (cells: string, isBad = false) => ({ through: cells.split(" ").map(cell), isBad });

const sketches = {
  camps: {
    ground: "..M.. ..... .o.o. ..... ..R..",
    pieces: [
      myrtille("witch", "10"),
      myrtille("vampire", "30"),
      rubis("pyromancer", "14"),
      rubis("druid", "34"),
    ],
  },
  ritual: {
    ground: "..M.. ..... .o.o. ..... ..R..",
    pieces: [rubis("pyromancer", "04"), rubis("wolf", "44"), rubis("druid", "00")],
    arrows: [arrow("04 12"), arrow("44 32"), arrow("00 20")],
  },
  walking: {
    ground: "..... +++.. +++.. .++.. +++..",
    pieces: [rubis("druid", "03"), myrtille("witch", "40")],
    arrows: [arrow("03 12 22")],
  },
  sight: {
    ground: "..... ..... ..... ..... ..s..",
    pieces: [
      rubis("pyromancer", "04"),
      rubis("druid", "02"),
      myrtille("witch", "00"),
      myrtille("vampire", "31"),
      myrtille("shade", "44"),
    ],
    arrows: [arrow("04 31"), arrow("04 02", true), arrow("04 24", true)],
  },
  raised: {
    ground: "..... ..... ..... .^... ^....",
    pieces: [rubis("pyromancer", "04"), myrtille("witch", "40")],
    arrows: [arrow("04 40")],
  },
  familiars: {
    ground: "..... ...o. ..... ..... .....",
    pieces: [rubis("druid", "14"), rubis("wolf", "13"), rubis("hydra", "33"), myrtille("witch", "11")],
    arrows: [arrow("13 11"), arrow("33 31")],
  },
  lasting: {
    ground: "..... .fff. ..... .t.^. .....",
    pieces: [rubis("wolf", "24"), myrtille("witch", "20")],
  },
  corners: {
    ground: "..... ..... ..t.. ..... .....",
    pieces: [rubis("druid", "12"), rubis("pyromancer", "34")],
    arrows: [arrow("12 21 30", true), arrow("34 31")],
  },
  disarming: {
    ground: "..... .+++. .+t+. .+++. .....",
    pieces: [rubis("druid", "13")],
    arrows: [arrow("13 22")],
  },
} satisfies Partial<Record<Topic, Sketch>>;

const times = (count: number) => Array.from({ length: count }, (_, index) => index);

function Gems({ pointsPerTurn, reserve }: Facts) {
  return (
    <div class="emblem sums">
      {[pointsPerTurn, reserve].map((count, row) => (
        <span key={row} class={row > 0 ? "kept" : ""}>
          {row > 0 && "+"}
          {times(count).map((index) => (
            <i key={index} class="cost" />
          ))}
        </span>
      ))}
    </div>
  );
}

function Dice({ lowestThreshold, highestThreshold, dieFaces }: Facts) {
  return (
    <div class="emblem odds">
      {times(highestThreshold - lowestThreshold + 1).map((extra) => (
        <span key={extra}>
          <b>{lowestThreshold + extra}+</b>
          {times(dieFaces).map((face) => (
            <i key={face} class={face + 1 < lowestThreshold + extra ? "springs" : ""}>
              {face + 1}
            </i>
          ))}
        </span>
      ))}
    </div>
  );
}

function Families({ glossary }: Facts) {
  return (
    <div class="emblem families">
      {Object.entries(glossary.families).map(([id, name]) => (
        <span key={id} class={id}>
          <Icon name={id as Family} /> {inLanguage(name)}
        </span>
      ))}
    </div>
  );
}

function Fan({ cards }: { cards: (string | null | undefined)[] }) {
  return (
    <div class="emblem fan">
      {cards.map((id, index) => (
        <span key={index} style={{ "--turn": index - (cards.length - 1) / 2 }}>
          {id ? <CardFace id={id} /> : <FaceDown />}
        </span>
      ))}
    </div>
  );
}

const firstOf = ({ cards }: Facts, wanted: Family) => cards.find(({ family }) => family === wanted)?.id;

const emblems: Record<Exclude<Topic, keyof typeof sketches>, (facts: Facts) => JSX.Element> = {
  points: Gems,
  traps: Dice,
  families: Families,
  hands: (facts) => (
    <Fan cards={[firstOf(facts, "defence"), firstOf(facts, "movement"), firstOf(facts, "attack")]} />
  ),
  reactions: (facts) => <Fan cards={[null, firstOf(facts, "reaction")]} />,
  victory: () => (
    <div class="emblem laurels rubis">
      <Icon name="crown" />
      <Medallion figure="spellknight" side="rubis" />
    </div>
  ),
  damage: () => (
    <div class="emblem layers">
      <Icon name="attack" />
      <Icon name="right" />
      <Icon name="armoured" />
      <Icon name="right" />
      <Icon name="shielded" />
      <Icon name="right" />
      <Icon name="heart" />
    </div>
  ),
};

const isSketched = (topic: Topic): topic is keyof typeof sketches => topic in sketches;

/** The text beside it says the same. */
export function Illustration({ topic, facts }: { topic: Topic; facts: Facts }) {
  return (
    <div class="illustration" aria-hidden="true">
      {isSketched(topic) ? <Diagram {...sketches[topic]} /> : emblems[topic](facts)}
    </div>
  );
}
