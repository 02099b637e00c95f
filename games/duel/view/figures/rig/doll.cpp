#include "games/duel/view/figures/rig/doll.hpp"

#include <glm/matrix.hpp>

#include "games/duel/view/sculpt/livery.hpp"

namespace recre::duel::sculpt {
namespace {

glm::mat4 overBase(Point at, Turn turn = {}) { return matrixOf({at.x, at.y + baseHeight, at.z}, turn); }

uint8_t indexOf(Bone bone) { return static_cast<uint8_t>(bone); }

}  // namespace

Doll::Doll(Side side, float finesse) : Sculptor(finesse), team(liveryOf(side)), isCloseUp(finesse > 1) {
  sculptBase(side);
  hinge(Bone::Body, Bone::Base, overBase({0, 8, 0}));
  body();
}

// Rubis stands on a cut gem, and Myrtille on a round.
void Doll::sculptBase(Side side) {
  const bool isCut = side == Side::Rubis;
  const float radius = isCut ? 48 : 39;
  const float bevel = isCut ? 4.5F : 3;
  const float rim = radius - bevel;
  const float top = rim - 0.8F * bevel;
  const Drape shape{.facets = isCut ? 4 : 2 * sidesFor(20)};

  lathe(skin(team.color, team.tip), {}, {{0, 0}, {radius, 0}, {rim, baseHeight}}, shape);
  lathe(skin(isCut ? 0xffb4b0 : 0xc0dcff), {}, {{rim, baseHeight}, {top, baseHeight}}, shape);
  lathe(skin(isCut ? 0xb42440 : 0x2f48c8), {}, {{top, baseHeight}, {0, baseHeight}}, shape);
  if (isCut)
    gem(gold, {0, 3.5F, rim - 7}, {0, 5, radius + 2}, 4.6F).around(4, 90);
  else if (isCloseUp)
    ball(steel, {0, 3.5F, radius - 2}, 2.4F).around(8, 45);
}

void Doll::follow(Bone bone, Bone twinBone, const glm::mat4& origin) {
  current_ = bone;
  origin_ = origin;
  attach(indexOf(bone), indexOf(twinBone), origin);
}

void Doll::hinge(Bone bone, Bone parent, const glm::mat4& pivot) {
  Joint& joint = rig.joints[indexOf(bone)];
  joint.parent = parent;
  joint.pivot = pivot;
  joint.pivot[3] *= glm::vec4{glm::vec3{cellsPerUnit}, 1};
  joint.fromPivot = glm::inverse(joint.pivot);
}

void Doll::hingePair(Bone bone, Bone twinBone, Point pivot) {
  hinge(bone, Bone::Body, overBase(pivot));
  hinge(twinBone, Bone::Body, overBase({-pivot.x, pivot.y, pivot.z}));
  follow(bone, twinBone, overBase({}));
}

void Doll::base() { follow(Bone::Base, Bone::Base, overBase({})); }
void Doll::body() { follow(Bone::Body, Bone::Body, overBase({})); }
void Doll::arm(Point shoulder) { hingePair(Bone::Arm, Bone::OffArm, shoulder); }
void Doll::leg(Point hip) { hingePair(Bone::Leg, Bone::OffLeg, hip); }

void Doll::head(Point at, float tilt) {
  headOrigin_ = overBase(at, {tilt});
  face = glm::vec3{headOrigin_[3]} * cellsPerUnit;
  hinge(Bone::Head, Bone::Body, overBase({at.x, at.y - 14, at.z}));
  head();
}

void Doll::head() { follow(Bone::Head, Bone::Head, headOrigin_); }

void Doll::eyeballs(Point at) {
  hinge(Bone::Eyes, Bone::Head, headOrigin_ * matrixOf(at));
  follow(Bone::Eyes, Bone::Eyes, headOrigin_);
}

void Doll::gape(Point at) {
  hinge(Bone::Mouth, Bone::Head, headOrigin_ * matrixOf(at));
  follow(Bone::Mouth, Bone::Mouth, headOrigin_);
}

void Doll::hand() { follow(Bone::Hand, Bone::Hand, overBase(hand_)); }
void Doll::offHand() { follow(Bone::OffHand, Bone::OffHand, overBase(offHand_)); }

void Doll::loose(Point pivot, const Quirk& quirk, Turn axes) {
  const auto first = static_cast<uint8_t>(rig.joints.size());
  rig.joints.push_back({.quirk = quirk});
  rig.joints.push_back({.quirk = quirk, .isTwin = true});
  hinge(static_cast<Bone>(first), current_, origin_ * matrixOf(pivot, axes));
  hinge(static_cast<Bone>(first + 1), current_,
        origin_ * matrixOf({-pivot.x, pivot.y, pivot.z}, {axes.pitch, -axes.yaw, -axes.roll}));
  attach(first, first + 1, origin_);
}

void Doll::arms(const Arms& arms) {
  hand_ = arms.hand;
  offHand_ = {-arms.offHand.x, arms.offHand.y, arms.offHand.z};
  hingePair(Bone::Arm, Bone::OffArm, arms.shoulder);
  hinge(Bone::Hand, Bone::Arm, overBase(hand_));
  hinge(Bone::OffHand, Bone::OffArm, overBase(offHand_));
  for (const bool isOff : {false, true}) {
    const Bone bone = isOff ? Bone::OffArm : Bone::Arm;
    const Point from{isOff ? -arms.shoulder.x : arms.shoulder.x, arms.shoulder.y, arms.shoulder.z};
    const Point to = isOff ? offHand_ : hand_;
    const auto knotAt = [&](float share, float sag, float radius) {
      return Knot{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share - sag,
                  from.z + (to.z - from.z) * share - sag, radius};
    };
    follow(bone, bone, overBase({}));
    tube(arms.sleeve, {knotAt(0, 0, arms.girth.x), knotAt(0.42F, 1.5F, (arms.girth.x + arms.girth.y) / 2),
                       knotAt(0.7F, 0.5F, arms.girth.y)});
    if (isCloseUp && arms.cuffs.color != 0) {
      const Knot wrist = knotAt(0.76F, 0.5F, 0);
      ring(arms.cuffs, {wrist.x, wrist.y, wrist.z}, {arms.girth.y - 0.4F, arms.girth.y - 0.4F}, 1.9F,
           turnTowards(from, to));
    }
    if (arms.fist == 0) continue;
    const float fist = arms.fist;
    ball(arms.hands, to, {fist, fist * 1.05F, fist});
    if (isCloseUp)
      ball(arms.hands, {to.x + (isOff ? 0.6F : -0.6F) * fist, to.y + 0.5F * fist, to.z + 0.6F * fist},
           fist / 2);
  }
  body();
}

void Doll::legs(const Legs& legs) {
  const float x = legs.hip.x;
  leg({x, legs.hip.y, 0});
  if (legs.girth > 0)
    tube(legs.hose, {{x, legs.hip.y, 0, legs.girth}, {x + 1.5F, 8, 0, legs.girth * 0.75F}}).twin();
  if (isCloseUp && legs.girth > 3)
    ring(legs.boots, {x + 1.5F, 9, 0.5F}, {legs.girth * 0.8F, legs.girth * 0.8F}, 1.7F).twin();
  ball(legs.boots, {x + 2.5F, legs.foot.y * 0.8F, legs.girth > 0 ? 3.0F : 15.0F}, legs.foot, {0, 14}).twin();
  body();
}

}  // namespace recre::duel::sculpt
