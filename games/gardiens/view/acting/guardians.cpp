#include "games/gardiens/view/acting/guardians.hpp"

#include "engine/core/noise.hpp"
#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {
namespace {

constexpr double riseSeconds = 0.9;

// One that does not shoot digs all through a wave.
Action workOf(const Script& script, const Guardian& guardian) {
  if (script.frame.game.phase != Phase::Fighting) return Action::Idle;
  const double swing = fractionOf(secondsOf(script, guardian.pedestal) / digSeconds);
  if (swing < 0.25) return Action::Attack;
  return swing > 0.8 ? Action::WindUp : Action::Idle;
}

}  // namespace

double secondsOf(const Script& script, PedestalId pedestal) {
  return script.frame.viewSeconds + 10 * unitAt(static_cast<int>(pedestal), 0, script.frame.viewSeed);
}

double cheerOf(const Script& script, const Guardian& guardian) {
  const GuardianCues& cues = cuesOf(script, guardian);
  if (cues.changed < hopSeconds) return cues.changed;
  const double lag = 0.25 * unitAt(static_cast<int>(guardian.pedestal), 1, script.frame.viewSeed);
  const double since = std::min(script.cues.cheered - lag, cues.harvested);
  if (script.frame.game.phase == Phase::Won) return secondsOf(script, guardian.pedestal);
  return since < cheerSeconds ? since : -1;
}

bool isScorched(const Script& script, const Guardian& guardian) {
  return guardian.stunSeconds > 0 && cuesOf(script, guardian).burnt > breathFlightSeconds;
}

Action actionOf(const Script& script, const Guardian& guardian, Power power) {
  const GuardianCues& cues = cuesOf(script, guardian);
  const Phase phase = script.frame.game.phase;
  if (phase == Phase::Lost || (phase == Phase::Fighting && isScorched(script, guardian)))
    return Action::Stunned;
  if (cues.built < dropSeconds || cheerOf(script, guardian) >= 0) return Action::Cheer;
  if (power == Power::None) return workOf(script, guardian);
  if (cues.fired < attackSeconds || beamTargetOf(script, guardian) != nullptr) return Action::Attack;
  const bool isAboutToFire = phase == Phase::Fighting && cues.fired < longAgo && guardian.reloadSeconds > 0 &&
                             guardian.reloadSeconds < windUpSeconds;
  return isAboutToFire ? Action::WindUp : Action::Idle;
}

const Monster* beamTargetOf(const Script& script, const Guardian& guardian) {
  if (guardian.stunSeconds > 0 || script.frame.game.phase != Phase::Fighting) return nullptr;
  return monsterWithId(script.frame.game, guardian.beamTarget);
}

double beamReachOf(const Script& script, const Guardian& guardian) {
  return shareOf(cuesOf(script, guardian).fired, -0.02, 0.06);
}

Vec2 gazeOf(const Script& script, const Guardian& guardian) {
  if (const Monster* target = beamTargetOf(script, guardian)) return target->position;
  const GuardianCues& cues = cuesOf(script, guardian);
  return cues.fired < longAgo ? cues.toward : script.route.watchedFrom(guardian.pedestal);
}

double riseOf(const Frame& frame, PedestalId pedestal) {
  if (static_cast<int>(pedestal) >= frame.game.pedestalsAwake) return 0;
  if (indexOf(pedestal) < frame.game.setup->level.pedestals.size()) return 1;
  for (const RecentEvent& recent : frame.recent) {
    const auto* woke = std::get_if<event::PedestalWoke>(&recent.event);
    if (woke != nullptr && woke->pedestal == pedestal) return std::min(1.0, recent.ageSeconds / riseSeconds);
  }
  return 1;
}

std::optional<Ranges> rangesOf(const Frame& frame) {
  const Overlay& overlay = frame.overlay;
  const auto shown = overlay.selected ? overlay.selected : overlay.hovered;
  if (!shown || indexOf(*shown) >= frame.game.setup->pedestals.size()) return std::nullopt;
  Ranges ranges{frame.game.setup->pedestals[indexOf(*shown)], overlay.selected.has_value()};
  if (const Guardian* guardian = guardianOn(frame.game, *shown))
    ranges.now = statsOf(frame.game, *guardian).range;
  if (overlay.selected && overlay.preview) {
    const double next = statsOf(frame.game, overlay.preview->kind, overlay.preview->level).range;
    if (next > ranges.now) ranges.next = next;
  }
  return ranges;
}

}  // namespace recre::gardiens
