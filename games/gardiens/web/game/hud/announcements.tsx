// What shows for a moment: gold where it was won or spent, a wave's banner, news of a character.
import { Coins, Face, pinnedAt } from "games/gardiens/web/game/parts";
import { type NewsOf, type Notice, useSpectacle } from "games/gardiens/web/game/state/spectacle";
import { hudTexts as texts } from "games/gardiens/web/game/texts/hud";
import { powerEffects, powerNames } from "games/gardiens/web/game/texts/powers";
import { heroId } from "games/gardiens/web/module/types";
import { formatNumber } from "web/language";
import "./announcements.css";

/** Above the heads, in cells. */
const coinHeights = { monster: 0.9, guardian: 1.9 };

function FloatingCoins({ amount, at, over }: NewsOf<"gold">) {
  const place = pinnedAt(useSpectacle().board.toScreen(at, coinHeights[over]));
  return (
    <span class={`pinned floating outlined ${amount < 0 ? "spent" : ""}`} style={place}>
      {amount < 0 ? "-" : "+"}
      {formatNumber(Math.abs(amount))}
    </span>
  );
}

function FloatingGold() {
  const { coins } = useSpectacle();
  return (
    <div aria-hidden="true">
      {coins.list.map(({ key, value }) => (
        <FloatingCoins key={key} {...value} />
      ))}
    </div>
  );
}

function Banner({ news }: { news: NewsOf<"wave-launched" | "wave-held"> }) {
  const { waves } = useSpectacle().match.level;
  const isLast = news.wave === waves;
  if (news.type === "wave-launched") {
    return <p class="banner outlined">{isLast ? texts.lastWave : texts.waveNumber(news.wave)}</p>;
  }
  return (
    <p class="banner outlined">
      {texts.waveHeld} {news.bonus > 0 && <Coins amount={news.bonus} gained />}
    </p>
  );
}

function Toast({ notice }: { notice: Notice }) {
  const { match } = useSpectacle();
  const learned = notice.type === "hero-levelled" && notice.learned;
  return (
    <div class="plate stone toast">
      <Face id={notice.type === "guardian-arrived" ? notice.id : heroId} size={62} />
      <p>
        {notice.type === "guardian-arrived" && texts.arrived(match.nameOf(notice.id))}
        {notice.type === "hero-levelled" && texts.heroLevelled(notice.level)}
        {notice.type === "hero-knocked-out" && texts.heroKnockedOut}
        {learned && (
          <small>
            <b>{powerNames[learned]}.</b> {powerEffects[learned]}
          </small>
        )}
      </p>
    </div>
  );
}

export function Announcements() {
  const { banners, notices } = useSpectacle();
  return (
    <>
      <FloatingGold />
      <div class="announcements" aria-live="polite">
        {banners.list.map(({ key, value }) => (
          <Banner key={`banner ${key}`} news={value} />
        ))}
        {notices.list.map(({ key, value }) => (
          <Toast key={key} notice={value} />
        ))}
      </div>
    </>
  );
}
