// Guardians on their pedestals, and the ghost of the one the player is about to buy.
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/solid/actors/effects/particles.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr double turnSeconds = 0.1;
constexpr double easyTurn = 0.7;  // From the eye: its face still shows.

// It faces a target as it shoots, soon shows its face again, and in the end goes back to its watch.
double yawAfter(const Show& show, const Guardian& guardian, const Glance& glance) {
  const double widest = std::lerp(widestTurn, easyTurn, smoothStep(shareOf(glance.age, 0.15, 0.6)));
  const double turn = std::clamp(turnFromEye(show, glance.toward - guardian.position), -widest, widest);
  return std::lerp(show.eyeYaw + turn, restingYawOf(show, guardian.pedestal),
                   smoothStep(shareOf(glance.age, 2, 2.8)));
}

// It always turns by the front.
double guardianYawOf(const Show& show, const Guardian& guardian) {
  const auto& glances = cuesOf(show, guardian).glances;
  const Monster* target = beamTargetOf(show, guardian);
  if (target == nullptr) {
    return std::lerp(yawAfter(show, guardian, glances[1]), yawAfter(show, guardian, glances[0]),
                     easeOut(shareOf(glances[0].age, 0, turnSeconds)));
  }
  // It swings round as a target crosses behind it.
  const double turn = turnFromEye(show, walkOf(show, *target).at - guardian.position);
  const double widest = easyTurn * shareOf(std::abs(turn), fullTurn / 2, fullTurn / 2 - 0.5);
  return std::lerp(yawAfter(show, guardian, glances[1]), show.eyeYaw + std::clamp(turn, -widest, widest),
                   easeOut(shareOf(cuesOf(show, guardian).fired, 0, 2 * turnSeconds)));
}

double strikeOf(const Show& show, const Guardian& guardian, const Persona& persona, Action action) {
  if (persona.power == Power::None) {
    const double swing = fractionOf(secondsOf(show, guardian.pedestal) / digSeconds);
    return action == Action::Attack ? 1 - shareOf(swing, 0, 0.25) : 0;
  }
  const double seconds = std::min(0.45, 0.9 * statsOf(show.frame.game, guardian).reloadSeconds);
  return 1 - shareOf(cuesOf(show, guardian).fired, 0, persona.power == Power::Beam ? attackSeconds : seconds);
}

// It drops in, and swells when it changes level.
void arrive(const GuardianCues& cues, Stance& stance) {
  Attitude& attitude = stance.attitude;
  if (cues.built < dropSeconds) {
    const double fall = cues.built / dropSeconds;
    attitude.at.y += 2.2 * (1 - fall * fall);
    attitude.size *= glm::dvec3{0.8, 1.3, 0.8} * easeOut(shareOf(fall, 0, 0.7));
  } else {
    attitude.size *= squashed(springBack(shareOf(cues.built - dropSeconds, 0, 0.4), 0.38));
  }
  const double grown = shareOf(cues.changed, 0, 0.7);
  attitude.size *= 0.45 + 0.55 * elasticOut(grown);
  attitude.yaw -= fullTurn * (1 - easeOut(shareOf(cues.changed, 0, hopSeconds)));
  stance.flash = withAlpha(gleamColor, 0.9 * (1 - shareOf(cues.changed, 0.05, 0.35)));
}

void hop(double seconds, Stance& stance) {
  const double share = fractionOf(seconds / hopSeconds);
  stance.posture.cheer = 1;
  stance.attitude.at.y += 0.4 * arch(share);
  const double stretch = 0.3 * arch(share) - 0.14;
  stance.attitude.size *= squashed({1 - stretch / 2, 1 + stretch});
}

// Sooty and reeling after a dragon's fire; bowed once the game is lost.
void reel(const Show& show, const Guardian& guardian, const Persona& persona, Stance& stance) {
  const bool isLost = show.frame.game.phase == Phase::Lost;
  const double burnt = cuesOf(show, guardian).burnt - breathFlightSeconds;
  const double depth = isLost ? smoothStep(shareOf(show.cues.ended, 0, 0.6))
                              : shareOf(burnt, 0, 0.15) * shareOf(guardian.stunSeconds, 0, 0.3);
  stance.posture.eyesShut = true;
  stance.attitude.size *= squashed({1 + 0.1 * depth, 1 - 0.18 * depth});
  if (isLost) return;
  const Vec2 sway = onCircle(0.9 * stance.posture.seconds) * 0.2 * depth;
  stance.attitude.pitch = sway.x;
  stance.attitude.roll = sway.y;
  stance.tint = mix(stance.tint, rgb(0xa498b0), depth);
  putDizzyStars(show, stance.attitude.at + up(show.troupe.figureOf(persona).crest), 0.55, 0.2 * depth);
}

void putGuardian(const Show& show, const Guardian& guardian) {
  const Persona& persona = show.troupe.of(seen(guardian));
  const GuardianCues& cues = cuesOf(show, guardian);
  const Action action = actionOf(show, guardian, persona.power);
  const Place feet = feetOn(show, guardian.pedestal);
  const double seconds = secondsOf(show, guardian.pedestal);
  const Monster* target = beamTargetOf(show, guardian);
  Stance stance{{.at = feet, .yaw = guardianYawOf(show, guardian)},
                {.seconds = seconds,
                 .strike = strikeOf(show, guardian, persona, action),
                 .heat = target != nullptr ? guardian.heat : 0,
                 .eyesShut = action == Action::Idle && isBlinking(seconds)}};
  Attitude& attitude = stance.attitude;

  if (persona.power != Power::Beam) {
    const double recoil = shareOf(cues.fired, 0, 1.5 * attackSeconds);
    const double kick = (persona.power == Power::Rock ? 0.2 : 0.13) * arch(easeOut(recoil));
    attitude.at -= placeAt(directionOf(guardian.position, cues.toward) * kick);
    attitude.pitch = -kick;
    attitude.size *= squashed(springBack(recoil, -0.12));
    if (action == Action::WindUp && persona.power != Power::None)
      attitude.size *= squashed(Vec2{1} + Vec2{0.08, -0.12} * (1 - guardian.reloadSeconds / windUpSeconds));
  }
  if (const double cheer = cheerOf(show, guardian); action == Action::Cheer)
    hop(std::max(0.0, cheer), stance);
  if (action == Action::Stunned) reel(show, guardian, persona, stance);
  arrive(cues, stance);

  if (!show.plan.stars.castsShadow)
    putShade(show, feet, show.troupe.figureOf(persona).radius, attitude.at.y - feet.y);
  putFigure(show, persona, show.plan.stars, stance,
            show.pickables.pedestals[indexOf(guardian.pedestal)].guardian,
            isHidden(show.frame, guardian.pedestal));
  if (target != nullptr) putBeam(show, guardian, muzzleOf(show, persona, attitude), *target);
  if (persona.power == Power::None && show.frame.game.phase == Phase::Fighting) {
    burst(beatOf(show, seconds, digSeconds), muzzleOf(show, persona, attitude),
          {.mote = Mote::Chip,
           .color = goldColor,
           .count = 3,
           .seconds = 0.5,
           .size = 0.15,
           .reach = 0.9,
           .toss = 0.6});
  }
}

void putGhost(const Show& show, PedestalId pedestal, const Overlay::Preview& preview) {
  const double seconds = show.frame.viewSeconds;
  const double pulse = arch(fractionOf(seconds));
  putFigure(
      show, show.troupe.of(preview.kind, preview.level), show.plan.stars,
      {.attitude = {.at = feetOn(show, pedestal) + up(0.06 * pulse), .yaw = restingYawOf(show, pedestal)},
       .posture = {.seconds = seconds},
       .flash = withAlpha(rgb(0xc8e8f8), 0.16 + 0.2 * pulse),
       .glow = 0.4,
       .isGhost = true},
      show.spare);
}

}  // namespace

double restingYawOf(const Show& show, PedestalId pedestal) {
  const Vec2 watched = show.route.watchedFrom(pedestal) - groundOf(footOf(show, pedestal));
  return show.eyeYaw + 0.32 * std::sin(turnFromEye(show, watched));
}

void putGuardians(const Show& show) {
  const Frame& frame = show.frame;
  for (const Guardian& guardian : frame.game.guardians) {
    show.kit.easel().mute(isHidden(frame, guardian.pedestal));
    if (!hasGhost(frame, guardian.pedestal)) putGuardian(show, guardian);
  }
  show.kit.easel().mute(false);
  const Overlay& overlay = frame.overlay;
  if (overlay.preview && overlay.selected) putGhost(show, *overlay.selected, *overlay.preview);
}

}  // namespace recre::gardiens::solid::actors
