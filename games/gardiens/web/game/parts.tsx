// Small pieces that the bars, menus and cards all use.
import { useSpectacle } from "games/gardiens/web/game/state/spectacle";
import { menuTexts, statNames, wordStat } from "games/gardiens/web/game/texts/guardians";
import type { Subject } from "games/gardiens/web/module/studio";
import type { GuardianSheet, Point } from "games/gardiens/web/module/types";
import { useEra } from "games/gardiens/web/theme/era";
import { Icon } from "games/gardiens/web/theme/icon";
import { Portrait } from "games/gardiens/web/theme/portrait";
import { formatNumber } from "web/language";

/** The style that puts a `.pinned` element's anchor on a point of the window. */
export function pinnedAt({ x, y }: Point) {
  return { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` };
}

interface Framing {
  /** In CSS pixels: the frame's height, and its least width. */
  size: number;
  /** Of pixel art. */
  scale?: number;
}

function Framed({ subject, size, scale = 2 }: Framing & { subject: Subject }) {
  const film = useSpectacle().studio.film(subject, useEra(), size);
  return (
    <span class="face" style={{ "--size": `${size}px` }} aria-hidden="true">
      <Portrait film={film} size={size} scale={scale} />
    </span>
  );
}

export function Face({ id, level = 1, ...framing }: Framing & { id: string; level?: number }) {
  return <Framed subject={{ kind: "portrait", character: id, level }} {...framing} />;
}

export function Coins({ amount, gained = false }: { amount: number; gained?: boolean }) {
  return (
    <span class="coins">
      <Icon name="coin" />
      {gained && "+"}
      {formatNumber(amount)}
    </span>
  );
}

/** A shortcut's label. Touch screens hide it. */
export function Key({ name }: { name: string }) {
  return <kbd>{name === "Delete" ? menuTexts.deleteKey : name}</kbd>;
}

/** `share` goes from 0 to 1. */
export function Gauge({ share, label, class: className }: { share: number; label: string; class: string }) {
  return (
    <span class={`gauge ${className}`} role="img" aria-label={`${label} ${Math.round(share * 100)}%`}>
      <i style={{ width: `${share * 100}%` }} />
    </span>
  );
}

/** A guardian's figures, and with `next` what each would become. */
export function Stats({ sheet, next }: { sheet: GuardianSheet; next?: GuardianSheet | undefined }) {
  return (
    <dl class="stats">
      {(next ?? sheet).stats.map(({ name, value }) => {
        const before = sheet.stats.find((stat) => stat.name === name)?.value ?? 0;
        return (
          <div key={name}>
            <dt>{statNames[name]}</dt>
            <dd>
              {wordStat(name, before)}
              {value !== before && (
                <span class="better">
                  <Icon name="right" />
                  <span class="visually-hidden">{` ${menuTexts.becomes} `}</span>
                  {wordStat(name, value)}
                </span>
              )}
            </dd>
          </div>
        );
      })}
      {sheet.missesFlyers && (
        <div class="drawback">
          <dt>{menuTexts.missesFlyers}</dt>
        </div>
      )}
    </dl>
  );
}

/** The picture of a power or a blessing. */
export function Emblem({ name, ...framing }: Framing & { name: string }) {
  return <Framed subject={{ kind: "emblem", name }} {...framing} />;
}
