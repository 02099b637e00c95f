#include "games/gouter/view/cast/puppet.hpp"

#include <array>

#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {

void Puppet::stamp(const Placement& placement, Color flash, StickerBook& book, Stamps& stamps) const {
  for (const Piece& piece : pieces)
    stamps.push_back({book.get(piece.sketch), placement.then(piece.placement), piece.tint, flash});
}

void Puppet::draw(Pen& pen) const {
  for (const Piece& piece : pieces)
    pen.placed(
        piece.placement, [&] { piece.sketch(pen); }, piece.tint);
}

Skeleton skeletonOf(const Build& build, const Pose& pose, const Placement& root) {
  const Placement trunk = root.at(build.body + pose.shift).turned(pose.lean);
  const auto foot = [&](const FootPose& step, double side) {
    return root.at(Vec2{side * build.stance, -4} + step.offset).turned(step.angle);
  };
  return {.body = trunk.scaled(1 / pose.breath, pose.breath),
          .head = trunk.at(build.neck * pose.breath).turned(pose.nod).at(build.head),
          .nearArm = trunk.at(build.nearShoulder).turned(pose.nearArm),
          .farArm = trunk.at(build.farShoulder).turned(pose.farArm),
          .nearFoot = foot(pose.nearFoot, -1),
          .farFoot = foot(pose.farFoot, 1)};
}

void putNearArm(Puppet& puppet, Sketch arm, const Skeleton& skeleton, const Pose& pose, double reach) {
  if (!pose.hasCandle) {
    puppet.put(arm, skeleton.nearArm);
    return;
  }
  const double angle = 2.9 + 0.15 * pose.sway;
  const Placement held = skeleton.nearArm.turned(angle - pose.nearArm);
  puppet.put(props::candle, held.at({reach + 2, 0}).turned(-angle - 0.35).at({0, -9}).scaled(0.85));
  puppet.put(arm, held);
}

Puppet puppetOf(Character character, const Pose& pose, Color clothes) {
  constexpr std::array dressers{dressCastor, dressMamie, dressPyromanchot, dressGege,
                                dressBebe,   dressProut, dressChat,        dressMagicien};
  static_assert(dressers.size() == characterIds.size());
  Puppet puppet{.clothes = clothes};
  dressers[static_cast<size_t>(character)](puppet, pose);
  return puppet;
}

}  // namespace recre::gouter
