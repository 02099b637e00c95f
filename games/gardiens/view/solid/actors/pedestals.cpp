// The stones that guardians stand on, and the golden marker that floats over a free one.
#include "games/gardiens/view/solid/actors/effects/particles.hpp"

namespace recre::gardiens::solid::actors {
namespace {

// A sleeping stone is sunk to its rim, and mossy.
void putStone(const Show& show, PedestalId pedestal, double rise) {
  const Stone stone = show.land.stone();
  const double shudder = 0.05 * arch(rise) * std::sin(60 * rise);
  const Attitude attitude{.at = footOf(show, pedestal) +
                                Place{shudder, -0.6 * Stone::top * (1 - smoothStep(rise)), 0}};
  const bool isLit = rise > 0 && isPointed(show.frame, pedestal);
  show.take.scene.add(stone.mesh, stone.material,
                      {.place = attitude.matrix(),
                       .tint = mix(rgb(0xb0e098), rgb(0xffffff), rise),
                       .flash = withAlpha(goldColor, isLit ? 0.22 : 0.5 * arch(rise)),
                       .castsShadow = !show.frame.hidden.shadows});
  if (isLit) show.kit.circle({footOf(show, pedestal), Stone::radius + 0.24, 0.11, goldColor});
}

// It comes back once a sold guardian has left, and is crushed by a new one.
double markerSizeOf(const Show& show, PedestalId pedestal, double rise) {
  const GuardianCues& cues = show.cues.guardians[indexOf(pedestal)];
  if (guardianOn(show.frame.game, pedestal) != nullptr) return 1 - shareOf(cues.built, 0, dropSeconds);
  if (hasGhost(show.frame, pedestal)) return 0;
  if (isOver(show.frame.game)) return 1 - shareOf(show.cues.ended, 0, 0.3);
  return elasticOut(std::min(shareOf(rise, 0.5, 1), shareOf(cues.left - farewellSeconds, 0.1, 0.7)));
}

void putMarker(const Show& show, PedestalId pedestal, double size) {
  const bool pointed = isPointed(show.frame, pedestal);
  const double seconds = secondsOf(show, pedestal);
  const double bob = std::sin(2.6 * seconds);
  // Now and then it spins round, to catch the eye.
  const double spin = smoothStep(shareOf(fractionOf(seconds / 5), 0, 0.14)) * fullTurn / 2;
  const Attitude attitude{.at = footOf(show, pedestal) + up(markerHeight + 0.07 * bob),
                          .size = glm::dvec3{size * (pointed ? 1.2 + 0.06 * std::sin(8 * seconds) : 1)},
                          .yaw = spin + 0.3 * std::sin(1.3 * seconds)};
  // It leans back, to face the eye.
  const glm::mat4 place = Attitude{.at = attitude.at, .yaw = show.eyeYaw, .pitch = -0.45}.matrix() *
                          Attitude{.size = attitude.size, .yaw = attitude.yaw}.matrix();
  show.pickables.pedestals[indexOf(pedestal)].marker = place;
  show.kit.marker(place, withAlpha(gleamColor, pointed ? 0.25 : 0));
  putShade(show, feetOn(show, pedestal), size * (0.24 - 0.03 * bob));
  burst(beatOf(show, seconds, 1.7), attitude.at,
        {.mote = Mote::Sparkle,
         .color = gleamColor,
         .count = 1,
         .seconds = 0.7,
         .size = 0.26 * size,
         .from = 0.4,
         .reach = 0.1,
         .rise = 0.4});
}

}  // namespace

void putPedestals(const Show& show) {
  for (size_t index = 0; index < show.frame.game.setup->pedestals.size(); ++index) {
    const auto pedestal = static_cast<PedestalId>(index);
    const double rise = riseOf(show.frame, pedestal);
    const bool isLeftOut = isStoneHidden(show.frame, pedestal);
    show.kit.easel().mute(isLeftOut);
    if (!isLeftOut) putStone(show, pedestal, rise);
    if (const double size = markerSizeOf(show, pedestal, rise); size > 0) putMarker(show, pedestal, size);
  }
  show.kit.easel().mute(false);
}

}  // namespace recre::gardiens::solid::actors
