// A cut-out puppet: sketches pinned together. Its feet are at (0, 0), and it is about 60 px high.
#pragma once

#include <vector>

#include "games/gouter/view/cast/pose.hpp"
#include "games/gouter/view/pen/stickers.hpp"

namespace recre::gouter {

inline constexpr Color paperWhite = rgb(0xffffff);
// For whatever takes its colour from a tint.
inline constexpr Color undyed = rgb(0xfafafa);

inline constexpr Coat limbCoat{.outline = 2.1, .shade = 1.2};
inline constexpr Coat trimCoat{.outline = 1.7, .shade = 0.8};
inline constexpr Coat fineCoat{.outline = 1.2, .shade = 0};

struct Piece {
  Sketch sketch = nullptr;
  Placement placement;
  Color tint = paperWhite;
  bool isBacked = false;  // With a white rim, which lifts it off the cake.
};

struct Puppet {
  Color clothes = paperWhite;
  std::vector<Piece> pieces;  // From back to front.
  Placement crown;            // The top of the head, where the cherry sits and stars go round.
  Placement lips;
  std::vector<Piece>
      leading;  // The far arm and its weapon, until it is known which side of the body they go.

  void put(Sketch sketch, const Placement& placement, Color tint = paperWhite) {
    pieces.push_back({sketch, placement, tint});
  }
  void wear(Sketch sketch, const Placement& placement) { put(sketch, placement, clothes); }
  void lead(Sketch sketch, const Placement& placement) { leading.push_back({sketch, placement}); }

  void stamp(const Placement& placement, Color flash, StickerBook& book, Stamps& stamps) const;
  void draw(Pen& pen) const;
};

// Where a character's joints are at rest.
struct Build {
  Vec2 body{0, -18.5};  // Its middle, from the feet.
  Vec2 neck{1, -10};    // From the body's middle, like the shoulders.
  Vec2 head{1, -13};    // Its middle, from the neck.
  Vec2 nearShoulder{-10, -4};
  Vec2 farShoulder{11, -3};
  double stance = 7;  // Half the way from one foot to the other.
};

// Arms point along +x.
struct Skeleton {
  Placement body;
  Placement head;
  Placement nearArm;
  Placement farArm;
  Placement nearFoot;
  Placement farFoot;
};

Skeleton skeletonOf(const Build& build, const Pose& pose, const Placement& root = {});

// Two strokes of felt, from the hips to the feet.
void putLegs(Puppet& puppet, const Skeleton& skeleton);
// With the candle, if the pose has one, `reach` pixels from the shoulder.
void putNearArm(Puppet& puppet, Sketch arm, const Skeleton& skeleton, const Pose& pose, double reach = 10);

// Each dresses a puppet as its character. It may bend the pose to its own moves.
void dressCastor(Puppet& puppet, Pose pose);
void dressMamie(Puppet& puppet, Pose pose);
void dressPyromanchot(Puppet& puppet, Pose pose);
void dressGege(Puppet& puppet, Pose pose);
void dressBebe(Puppet& puppet, Pose pose);
void dressProut(Puppet& puppet, Pose pose);
void dressChat(Puppet& puppet, Pose pose);
void dressMagicien(Puppet& puppet, Pose pose);

Puppet puppetOf(Character character, const Pose& pose, Color clothes);

}  // namespace recre::gouter
