import { texts } from "games/gardiens/web/map/texts";
import { OptionsDialog } from "games/gardiens/web/options/options_dialog";
import { optionTexts } from "games/gardiens/web/options/texts";
import { addressOf, latestGame } from "games/gardiens/web/store/saved_game";
import { Icon } from "games/gardiens/web/theme/icon";
import { Logo } from "games/gardiens/web/theme/logo";
import { useState } from "preact/hooks";
import { inLanguage } from "web/language";
import { LanguageSwitch } from "web/ui/language_switch";

function ResumeLink() {
  const latest = latestGame();
  if (!latest) return null;
  return (
    <a class="button primary resume" href={addressOf(latest)}>
      {texts.resume(latest.wave)} <small>{inLanguage(latest.name)}</small>
    </a>
  );
}

export function Masthead({ hasChallenge }: { hasChallenge: boolean }) {
  const [showsOptions, setShowsOptions] = useState(false);
  return (
    <header class="masthead">
      <div class="masthead-links">
        <a class="button" href="../" aria-label={texts.homeLabel}>
          <Icon name="home" /> <span class="wide-only">{texts.home}</span>
        </a>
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
          aria-label={optionTexts.title}
          onClick={() => setShowsOptions(true)}
        >
          <Icon name="gear" /> <span class="wide-only">{optionTexts.title}</span>
        </button>
      </div>
      {showsOptions && <OptionsDialog place="map" onClose={() => setShowsOptions(false)} />}
    </header>
  );
}
