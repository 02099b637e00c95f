import { cardBackPicture, cardPicture } from "games/duel/web/art/card_pictures";
import type { Family } from "games/duel/web/module/types";
import { useMemo } from "preact/hooks";

/** As an image, a picture is one node of the page, and its gradients' ids meet no other's. */
const addressOf = (file: string) => `data:image/svg+xml,${encodeURIComponent(file)}`;

function Covering({ address, width, height }: { address: string; width: number; height: number }) {
  return (
    <svg
      class="card-art"
      viewBox={`0 0 ${width} ${height}`}
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <image href={address} width={width} height={height} />
    </svg>
  );
}

/** Drawn for 4:3, and covers its box. `family` chooses the picture of a card that has none of its own. */
export function CardArt({ id, family }: { id: string; family?: Family }) {
  const address = useMemo(() => addressOf(cardPicture(id, family)), [id, family]);
  return <Covering address={address} width={160} height={120} />;
}

/** Drawn for 5:7, and covers its box. */
export function CardBack() {
  const address = useMemo(() => addressOf(cardBackPicture()), []);
  return <Covering address={address} width={100} height={140} />;
}
