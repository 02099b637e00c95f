// Guardians on their pedestals, and the ghost of the one the player is about to buy.
#include "games/gardiens/view/pixel/actors/particles.hpp"

namespace recre::gardiens::pixel {
namespace {

void putGuardian(const Show& show, const Guardian& guardian) {
  const Role& role = show.troupe.of(guardian.kind, guardian.level);
  const GuardianCues& cues = cuesOf(show, guardian);
  const Place feet = feetOn(show, guardian.pedestal);
  const double seconds = secondsOf(show, guardian.pedestal);
  const Action action = actionOf(show, guardian, role.power);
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
  if (isScorched(show, guardian) && action == Action::Stunned) {
    pose.tint = mix(white, rgb(0xb4a8bc), shareOf(guardian.stunSeconds, 0, 0.4));
    putDizzyStars(show, feet.raised(role.crest), 9, guardian.stunSeconds);
  }
  show.stage.put(spriteOf(show.stage, role, posture), pose);

  if (role.power == Power::None && action == Action::Attack) {
    burst(beatOf(show, seconds, digSeconds), muzzleOf(role, feet, pose.flip),
          {.color = goldColor, .count = 4, .seconds = digSeconds / 4, .reach = 6, .toss = 7});
  }
}

void putGhost(const Show& show, PedestalId pedestal, const Overlay::Preview& preview) {
  const Place feet = feetOn(show, pedestal);
  const double seconds = show.frame.viewSeconds;
  const Guardian* standing = guardianOn(show.frame.game, pedestal);
  const double pulse = arch(fractionOf(seconds));
  const Role& role = show.troupe.of(preview.kind, preview.level);
  show.stage.put(spriteOf(show.stage, role, {Action::Idle, frameAt(seconds, loopFrames)}),
                 {.at = feet.ground,
                  .lift = feet.height,
                  .flip = standing != nullptr ? facesLeft(show, *standing) : watchesLeft(show, pedestal),
                  .tint = withAlpha(white, 0.8 + 0.08 * pulse),
                  .flash = withAlpha(white, 0.08 + 0.22 * pulse),
                  .glow = 0.6});
}

}  // namespace

void putGuardians(const Show& show) {
  const Frame& frame = show.frame;
  for (const Guardian& guardian : frame.game.guardians) {
    if (!isHidden(frame, guardian.pedestal) && !hasGhost(frame, guardian.pedestal))
      putGuardian(show, guardian);
  }
  const Overlay& overlay = frame.overlay;
  if (overlay.preview && overlay.selected) putGhost(show, *overlay.selected, *overlay.preview);
}

}  // namespace recre::gardiens::pixel
