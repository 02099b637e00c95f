// Guardians on their pedestals, and the ghost of the one the player is about to buy.
#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/actors/particles.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr double attackSeconds = 0.2;
constexpr double windUpSeconds = 0.12;
constexpr double cheerSeconds = 1.3;
constexpr double digSeconds = 1.4;
constexpr double hopSeconds = cheerSeconds / 3;

// Its own clock, so that neighbours do not move as one.
double secondsOf(const Show& show, PedestalId pedestal) {
  return show.frame.viewSeconds + 10 * unitAt(static_cast<int>(pedestal), 0, show.frame.viewSeed);
}

// How long it has been cheering; negative when it is not.
double cheerOf(const Show& show, const Guardian& guardian) {
  const GuardianCues& cues = show.cues.guardians[indexOf(guardian.pedestal)];
  if (cues.changed < hopSeconds) return cues.changed;
  const double lag = 0.25 * unitAt(static_cast<int>(guardian.pedestal), 1, show.frame.viewSeed);
  const double since = std::min(show.cues.cheered - lag, cues.harvested);
  if (show.frame.game.phase == Phase::Won) return secondsOf(show, guardian.pedestal);
  return since < cheerSeconds ? since : -1;
}

bool isStunned(const Guardian& guardian, const GuardianCues& cues) {
  return guardian.stunSeconds > 0 && cues.burnt > breathFlightSeconds;
}

// One that does not shoot digs all through a wave.
Action workOf(const Show& show, const Guardian& guardian) {
  if (show.frame.game.phase != Phase::Fighting) return Action::Idle;
  const double swing = fractionOf(secondsOf(show, guardian.pedestal) / digSeconds);
  if (swing < 0.25) return Action::Attack;
  return swing > 0.8 ? Action::WindUp : Action::Idle;
}

Action actionOf(const Show& show, const Guardian& guardian, const Role& role) {
  const GuardianCues& cues = show.cues.guardians[indexOf(guardian.pedestal)];
  const Phase phase = show.frame.game.phase;
  if (phase == Phase::Lost || (phase == Phase::Fighting && isStunned(guardian, cues))) return Action::Stunned;
  if (cues.built < dropSeconds || cheerOf(show, guardian) >= 0) return Action::Cheer;
  if (role.power == Power::None) return workOf(show, guardian);
  if (cues.fired < attackSeconds || beamTargetOf(show, guardian) != nullptr) return Action::Attack;
  const bool isAboutToFire = phase == Phase::Fighting && cues.fired < longAgo && guardian.reloadSeconds > 0 &&
                             guardian.reloadSeconds < windUpSeconds;
  return isAboutToFire ? Action::WindUp : Action::Idle;
}

void putGuardian(const Show& show, const Guardian& guardian) {
  const Role& role = show.troupe.of(guardian.kind, guardian.level);
  const GuardianCues& cues = show.cues.guardians[indexOf(guardian.pedestal)];
  const Place feet = feetOn(show, guardian.pedestal);
  const double seconds = secondsOf(show, guardian.pedestal);
  const Action action = actionOf(show, guardian, role);
  const Posture posture = {action, frameAt(seconds * (action == Action::Attack ? 2.5 : 1), loopFrames),
                           action == Action::Idle && isBlinking(seconds)};

  Pose pose = {.at = feet.ground, .lift = feet.height, .flip = facesLeft(show, guardian), .shadow = true};
  if (cues.fired < attackSeconds / 2 && role.power != Power::Beam) pose.at.x += pose.flip ? 1 : -1;
  if (const double cheer = cheerOf(show, guardian); cheer >= 0) {
    pose.lift += 4 * arch(fractionOf(cheer / hopSeconds));
  }
  if (cues.built < dropSeconds) {
    const double fall = cues.built / dropSeconds;
    pose.lift += 22 * (1 - fall * fall);
    pose.stretch = {0.8, 1.2};
    pose.fade = 1 - shareOf(fall, 0, 0.5);
  } else {
    pose.stretch = springBack(shareOf(cues.built - dropSeconds, 0, 0.3), 0.3);
  }
  pose.flash = withAlpha(white, 1 - shareOf(cues.changed, 0.05, 0.35));
  if (isStunned(guardian, cues) && action == Action::Stunned) {
    pose.tint = mix(white, rgb(0xb4a8bc), shareOf(guardian.stunSeconds, 0, 0.4));
    putDizzyStars(show, feet.raised(role.crest), 9, guardian.stunSeconds);
  }
  show.stage.put(spriteOf(show.stage, role, posture), pose);

  if (role.power == Power::None && action == Action::Attack) {
    burst(beatOf(show, seconds, digSeconds), muzzleOf(role, feet, pose.flip),
          {.color = goldColor, .count = 4, .seconds = digSeconds / 4, .reach = 6, .toss = 7});
  }
}

// An upgrade's ghost takes its guardian's place.
void putGhost(const Show& show, PedestalId pedestal, const Overlay::Preview& preview) {
  const Place feet = feetOn(show, pedestal);
  const double seconds = show.frame.viewSeconds;
  const Guardian* standing = guardianOn(show.frame.game, pedestal);
  const double pulse = arch(fractionOf(seconds));
  const Role& role = show.troupe.of(preview.kind, preview.level);
  show.stage.put(spriteOf(show.stage, role, {Action::Idle, frameAt(seconds, loopFrames)}),
                 {.at = feet.ground,
                  .lift = feet.height,
                  .flip = standing != nullptr ? facesLeft(show, *standing) : show.route.watchesLeft(pedestal),
                  .tint = withAlpha(white, 0.8 + 0.08 * pulse),
                  .flash = withAlpha(white, 0.08 + 0.22 * pulse),
                  .glow = 0.6});
}

}  // namespace

const Monster* beamTargetOf(const Show& show, const Guardian& guardian) {
  if (guardian.stunSeconds > 0 || show.frame.game.phase != Phase::Fighting) return nullptr;
  return monsterWithId(show.frame.game, guardian.beamTarget);
}

bool facesLeft(const Show& show, const Guardian& guardian) {
  if (const Monster* target = beamTargetOf(show, guardian)) return target->position.x < guardian.position.x;
  const GuardianCues& cues = show.cues.guardians[indexOf(guardian.pedestal)];
  return cues.fired < longAgo ? cues.toward.x < guardian.position.x
                              : show.route.watchesLeft(guardian.pedestal);
}

void putGuardians(const Show& show) {
  const Overlay& overlay = show.frame.overlay;
  const bool hasGhost = overlay.preview && overlay.selected;
  const auto& hidden = show.frame.hidden.pedestals;
  for (const Guardian& guardian : show.frame.game.guardians) {
    if (std::find(hidden.begin(), hidden.end(), guardian.pedestal) != hidden.end()) continue;
    if (!hasGhost || guardian.pedestal != *overlay.selected) putGuardian(show, guardian);
  }
  if (hasGhost) putGhost(show, *overlay.selected, *overlay.preview);
}

}  // namespace recre::gardiens::pixel
