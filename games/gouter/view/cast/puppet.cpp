#include "games/gouter/view/cast/puppet.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {

constexpr double stickLegLength = 8;

void stickLeg(Pen& pen) { pen.line({{0, 0}, {stickLegLength, 0}}, 4.4); }

// Arms are short and heads are wide, so a raised arm slides outwards to stay in sight.
Placement armOf(const Placement& trunk, Vec2 shoulder, double angle, double reach) {
  const double raised = std::clamp(0.3 - 1.4 * std::sin(angle), 0.0, 1.0);
  return trunk.at(shoulder + Vec2{std::copysign(4 * raised, shoulder.x), -raised})
      .turned(angle)
      .scaled(reach + 0.15 * raised);
}

}  // namespace

void Puppet::stamp(const Placement& placement, Color flash, StickerBook& book, Stamps& stamps) const {
  for (const Piece& piece : pieces) {
    if (piece.isBacked) stamps.push_back(book.backingOf(piece.sketch, placement.then(piece.placement)));
  }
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
          .nearArm = armOf(trunk, build.nearShoulder, pose.nearArm, 1),
          .farArm = armOf(trunk, build.farShoulder, pose.farArm, 1 + 0.3 * std::abs(pose.strike)),
          .nearFoot = foot(pose.nearFoot, -1),
          .farFoot = foot(pose.farFoot, 1)};
}

void putLegs(Puppet& puppet, const Skeleton& skeleton) {
  for (const auto& [side, foot] : {std::pair{1.0, skeleton.farFoot}, std::pair{-1.0, skeleton.nearFoot}}) {
    const Vec2 hip = skeleton.body.apply({5 * side, 7});
    const Vec2 way = foot.apply({-0.5, -2}) - hip;
    puppet.put(stickLeg,
               Placement{hip}.turned(std::atan2(way.y, way.x)).scaled(distance({}, way) / stickLegLength, 1));
  }
}

void putNearArm(Puppet& puppet, Sketch arm, const Skeleton& skeleton, const Pose& pose, double reach) {
  if (!pose.hasCandle) {
    puppet.put(arm, skeleton.nearArm);
    return;
  }
  const double angle = 2.9 + 0.15 * pose.sway;
  const Placement held = skeleton.nearArm.turned(angle - pose.nearArm);
  puppet.put(props::candle, held.at({reach + 3, 0}).turned(-angle - 0.45).at({0, -10}).scaled(0.9));
  puppet.put(arm, held);
}

Puppet puppetOf(Character character, const Pose& pose, Color clothes) {
  constexpr std::array dressers{dressCastor, dressMamie, dressPyromanchot, dressGege,
                                dressBebe,   dressProut, dressChat,        dressMagicien};
  static_assert(dressers.size() == characterIds.size());
  Puppet puppet{.clothes = clothes};
  dressers[static_cast<size_t>(character)](puppet, pose);
  const bool isBrandishing = pose.does(Action::Attack) || pose.does(Action::Throw) || pose.farArm < -0.2;
  puppet.pieces.insert(isBrandishing ? puppet.pieces.end() : puppet.pieces.begin(), puppet.leading.begin(),
                       puppet.leading.end());
  puppet.leading.clear();
  for (Piece& piece : puppet.pieces) piece.isBacked = true;
  return puppet;
}

}  // namespace recre::gouter
