import { texts } from "games/gardiens/web/map/texts";
import { GardiensOptions } from "games/gardiens/web/options/options_dialog";
import { levelAddress } from "games/gardiens/web/store/own_level";
import { latestGame } from "games/gardiens/web/store/saved_game";
import { Icon } from "games/gardiens/web/theme/icon";
import { Logo } from "games/gardiens/web/theme/logo";
import { useState } from "preact/hooks";
import { inLanguage } from "web/language";
import { optionTexts } from "web/options/texts";
import { HomeLink } from "web/ui/home_link";
import { LanguageSwitch } from "web/ui/language_switch";

function ResumeLink() {
  const latest = latestGame();
  if (!latest) return null;
  return (
    <a class="button primary resume" href={levelAddress(latest.level)}>
      {texts.resume(latest.wave)} <small>{inLanguage(latest.name)}</small>
    </a>
  );
}

export function Masthead({ hasChallenge }: { hasChallenge: boolean }) {
  const [showsOptions, setShowsOptions] = useState(false);
  return (
    <header class="masthead">
      <div class="masthead-links">
        <HomeLink />
        <ResumeLink />
      </div>
      <div class="masthead-title">
        <h1>
          <Logo />
        </h1>
        <p class="tagline">{texts.tagline}</p>
      </div>
      <div class="masthead-tools">
        {hasChallenge && (
          <a class="button danger square challenge-link" href="#defi" aria-label={texts.challenge}>
            <Icon name="skull" />
          </a>
        )}
        <LanguageSwitch />
        <button
          type="button"
          class="button"
          aria-label={optionTexts.options}
          onClick={() => setShowsOptions(true)}
        >
          <Icon name="gear" /> <span class="wide-only">{optionTexts.options}</span>
        </button>
      </div>
      {showsOptions && <GardiensOptions place="map" onClose={() => setShowsOptions(false)} />}
    </header>
  );
}
