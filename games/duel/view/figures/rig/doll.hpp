// A figure being sculpted, on its side's base. Each part names the bone that the next shapes follow.
#pragma once

#include "games/duel/rules/names.hpp"
#include "games/duel/view/figures/rig/rig.hpp"

namespace recre::duel::sculpt {

inline constexpr float baseHeight = 7;

struct Arms {
  Coat sleeve{};
  Coat cuffs{};  // Of no colour, there are none.
  Coat hands{};
  Point shoulder{13, 46, 0};
  Point hand{29, 36, 12};
  Point offHand{27, 32, 10};  // Mirrored.
  Flat girth{5, 7};           // At the shoulder, then at the cuff.
  float fist = 5.5;           // 0 leaves the hands out.
};

struct Legs {
  Coat hose{};
  Coat boots{};
  Flat hip{9, 24};
  float girth = 6;  // 0 leaves the feet alone, under a gown.
  Point foot{6, 5, 9};
};

class Doll : public Sculptor {
 public:
  Doll(Side side, float finesse);

  // Shapes are given from the top of the base.
  void base();
  void body();
  void arm(Point shoulder);  // Twins follow the other arm, or leg.
  void leg(Point hip);

  // From the middle of the head, which looks up a little: the camera is above.
  void head(Point at, float tilt = -14);
  void head();
  void eyeballs(Point at);  // Squeezed away by a blink.
  void gape(Point at);      // Seen only when the mouth opens.

  // From the fist.
  void hand();
  void offHand();

  // Hangs a part on the last of the above, whose coordinates it keeps. It moves about the axes of `axes`.
  void loose(Point pivot, const Quirk& quirk, Turn axes = {});

  void arms(const Arms& arms);
  void legs(const Legs& legs);

  const Coat team;       // The side's colour, for a sash or a trim.
  const bool isCloseUp;  // It may then have trimmings that the board would not show.
  Rig rig;
  glm::vec3 face{};  // The middle of the head, in cells.

 private:
  void follow(Bone bone, Bone twinBone, const glm::mat4& origin);
  void hinge(Bone bone, Bone parent, const glm::mat4& pivot);
  void hingePair(Bone bone, Bone twinBone, Point pivot);
  void sculptBase(Side side);

  Bone current_ = Bone::Base;
  glm::mat4 origin_{1};
  glm::mat4 headOrigin_{1};
  Point hand_;
  Point offHand_;
};

}  // namespace recre::duel::sculpt
