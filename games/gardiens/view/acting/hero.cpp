#include "games/gardiens/view/acting/hero.hpp"

#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {

HeroStep stepOf(const Frame& frame, const Hero& hero) {
  const Hero& before = frame.previous.hero ? *frame.previous.hero : hero;
  if (hero.leapSeconds <= 0 || !hero.destination) return {lerp(before.position, hero.position, frame.blend)};
  const double earlier = std::max(before.leapSeconds, hero.leapSeconds);
  const double left = earlier + (hero.leapSeconds - earlier) * frame.blend;
  const double share = 1 - shareOf(left, 0, heroNumbersOf(frame.game).leapSeconds);
  return {lerp(hero.leapFrom, *hero.destination, share), share};
}

double heroCheerOf(const Script& script) {
  if (script.frame.game.phase == Phase::Won) return std::fmod(script.frame.viewSeconds, heroCheerSeconds);
  return std::min({script.cues.hero.levelled, script.cues.hero.revived, script.cues.cheered});
}

Action actionOf(const Script& script, const Hero& hero) {
  const HeroCues& cues = script.cues.hero;
  if (hero.life <= 0) return cues.fell < heroFallSeconds ? Action::Stunned : Action::Fallen;
  if (script.frame.game.phase == Phase::Lost) return Action::Stunned;
  if (hero.leapSeconds > 0) return Action::WindUp;
  if (cues.struck < strikeSeconds) return Action::Attack;
  if (hero.destination) return Action::Move;
  if (heroCheerOf(script) < heroCheerSeconds) return Action::Cheer;
  const bool isAboutToStrike = script.frame.game.phase == Phase::Fighting && cues.struck < longAgo &&
                               hero.reloadSeconds > 0 && hero.reloadSeconds < heroWindUpSeconds;
  return isAboutToStrike ? Action::WindUp : Action::Idle;
}

double sufferingOf(const Script& script, const Hero& hero) {
  const bool suffers = hero.underAttack && hero.life > 0 && script.frame.game.phase == Phase::Fighting;
  return suffers ? 0.5 * arch(fractionOf(script.frame.viewSeconds * 2.5)) : 0;
}

}  // namespace recre::gardiens
