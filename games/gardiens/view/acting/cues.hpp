// How long ago things last happened to each actor: the recent events, sorted by whom they concern.
#pragma once

#include <array>
#include <vector>

#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

// The age of what is not recent.
inline constexpr double longAgo = 1000;

struct Glance {
  double age = longAgo;
  Vec2 toward{};
};

struct GuardianCues {
  double built = longAgo;
  double changed = longAgo;  // Upgraded, or brought back a level.
  double left = longAgo;     // Sold, or taken back.
  double fired = longAgo;
  double harvested = longAgo;
  double burnt = longAgo;
  Vec2 toward{};  // Of the last shot.
  // The last two places that drew its eye, the newest first: targets, and where a beam's target fell.
  std::array<Glance, 2> glances{};
};

struct MonsterCues {
  double entered = longAgo;  // At the start of the path.
  double born = longAgo;     // Of a parent.
  double hurt = longAgo;
  double dug = longAgo;  // Down or up.
  double breathed = longAgo;
  double damage = 0;  // Of the last hit.
  PedestalId victim{};
};

struct HeroCues {
  double struck = longAgo;  // A strike, a shockwave or a landing.
  double sent = longAgo;
  double levelled = longAgo;
  double fell = longAgo;
  double revived = longAgo;
};

struct Cues {
  std::vector<GuardianCues> guardians;  // By pedestal.
  std::vector<MonsterCues> monsters;    // In the order of `Game::monsters`.
  HeroCues hero;
  double cheered = longAgo;  // A wave held, or a blessing.
  double froze = longAgo;
  double ended = longAgo;

  void read(const Frame& frame);
};

}  // namespace recre::gardiens
