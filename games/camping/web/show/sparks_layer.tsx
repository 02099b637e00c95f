import { CardFace } from "games/camping/web/cards/card_face";
import type { LiveSpark, Shower, Sparks } from "games/camping/web/show/sparks";

const star = "M0-9 2.6-3 9-2.8 4 1.4 5.6 8 0 4.2-5.6 8-4 1.4-9-2.8-2.6-3Z";

/** What each shower is made of, in a box from -10 to 10. */
const showers: Record<Shower, { count: number; shape: string }> = {
  dust: { count: 8, shape: "M-6 5A4 4 0 0 1-5-3 5 5 0 0 1 4-4 4.5 4.5 0 0 1 6 5Z" },
  stars: { count: 6, shape: star },
  debris: { count: 9, shape: "M-7 7 0-8 7 7Z" },
  drops: { count: 8, shape: "M0-9C3-4 6-1 6 3A6 6 0 0 1-6 3C-6-1-3-4 0-9Z" },
  paper: { count: 6, shape: "M-7-4-2-8 5-6 8 0 4 7-3 8-8 2ZM-3-2 1 1 4-2" },
  confetti: { count: 14, shape: "M-7-3H7V3H-7Z" },
};

const drawings = {
  bang: "M0-9 2-5.5 6-8 5.5-3.5 9.7-3 7 0 9.5 4 5 4 5 8.5 1.5 5.5-1.5 9-3 5-7.5 7-6 2.5-9.7 1-6.5-1.5-8.5-6-3.5-5Z",
  bolt: "M1-10-2-3 .5-3-2 3.5 0 3.5-.5 10 3 1.5 1 1.5 3.5-5 1-5 4.5-10Z",
  straw: "M-3 9 0-5 7-8 7.7-6.3 1.6-3.6-1.1 9.4Z",
  boule: "M0-9A9 9 0 1 0 .01-9ZM-8-4Q0 0 8-4M-9 0Q0 4 9 0",
};

function Shape({ path }: { path: string }) {
  return (
    <svg viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

function Body({ spark }: { spark: LiveSpark }) {
  switch (spark.kind) {
    case "card":
    case "card-back":
      return <CardFace card={spark.card} />;
    case "bang":
      return (
        <>
          <Shape path={drawings.bang} />
          <b>{spark.text}</b>
        </>
      );
    case "gain":
    case "loss":
      return <b>{spark.text}</b>;
    case "bolt":
    case "straw":
    case "boule":
      return <Shape path={drawings[spark.kind]} />;
    case "rain":
      return null;
    default: {
      const { count, shape } = showers[spark.kind];
      return Array.from({ length: count }, (_, piece) => (
        <i key={piece} style={{ "--turn": `${(piece + spark.id * 0.37) / count}turn` }}>
          <Shape path={shape} />
        </i>
      ));
    }
  }
}

function styleOf(spark: LiveSpark) {
  const { at } = spark;
  const to = "to" in spark ? spark.to : at;
  return {
    left: `${at.x}px`,
    top: `${at.y}px`,
    "--size": `${at.size}px`,
    "--dx": `${to.x - at.x}px`,
    "--dy": `${to.y - at.y}px`,
    "--growth": to.size / at.size,
    "--time": `${spark.milliseconds}ms`,
  };
}

export function SparksLayer({ sparks }: { sparks: Sparks }) {
  return (
    <div class="sparks" aria-hidden="true">
      {sparks.live.value.map((spark) => (
        <div key={spark.id} class={`spark spark-${spark.kind}`} style={styleOf(spark)}>
          <Body spark={spark} />
        </div>
      ))}
    </div>
  );
}
