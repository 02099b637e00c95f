// All that moves, at one step. Places are centres in pixels, speeds in pixels a second, angles in radians.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/vec2.hpp"
#include "games/gouter/rules/content.hpp"
#include "games/gouter/rules/input.hpp"
#include "games/gouter/terrain/edits.hpp"

namespace recre::gouter {

enum class Presence : uint8_t {
  Playing,
  Out,      // Drowned or crushed, and not to be seen. `position` is where the spoon will come.
  OnSpoon,  // About to be flung back.
};

enum class Action : uint8_t {
  None,
  Attack,
  Special,  // Eating, knitting, sliding, swimming in the cake, soaking, flying, shoving or casting.
  Throw,
  Lick,
  Stunned,
};

// A ball of `radius`, as far as the physics knows.
struct Fighter {
  Seat seat = 0;
  Character character = Character::Castor;
  Presence presence = Presence::Playing;
  Vec2 position{};
  Vec2 velocity{};
  double radius = 22;
  double aim = 0;
  bool facesLeft = false;
  MaterialId ground = material::empty;  // What it stands on; empty in the air.
  Action action = Action::None;
  double actionSeconds = 0;  // Since the action began.
  double attackCharge = 1;   // From 0 to 1, which is ready.
  double specialCharge = 1;
  double belly = 0;          // The beaver's, from 0 to 1, where the floor gives way.
  double returnSeconds = 0;  // Until the spoon flings it.
  bool hasCandle = false;
  bool isSugared = false;
  bool isCoughing = false;
  bool isShielded = false;  // Just back, and not to be hit yet.
  int score = 0;            // Over the whole match.
};

enum class ThingKind : uint8_t {
  Cherry,
  Candle,  // To pick up, like the next two.
  Smarties,
  Whisk,
  LitCandle,
  Needle,
  Yarn,
  Firecracker,
  Water,
  Cloud,
  Spark,  // From the wand.
  Rabbit,
  Flame,  // On burning wool.
};

struct Thing {
  uint32_t id = 0;
  ThingKind kind = ThingKind::Cherry;
  Vec2 position{};
  Vec2 velocity{};
  double angle = 0;
  double radius = 12;
  double life = 1;     // From 1 down to 0: a fuse, a cloud that thins, a lonely cherry's patience.
  Seat seat = nobody;  // Who threw it, or who holds the cherry.
};

// Of the centre of its patch's area. A block leaves the cake with an angle of 0.
struct BlockPose {
  BlockId block = noBlock;
  Vec2 position{};
  double angle = 0;
};

struct Snapshot {
  uint32_t step = 0;
  double secondsLeft = 0;  // 0 in the warm-up.
  double custardY = 0;
  double urgency = 0;             // From 0 to 1 as the custard climbs.
  double wind = 0;                // From −1, to the left, to 1.
  std::vector<Fighter> fighters;  // By rising seat.
  std::vector<Thing> things;      // By rising id. In a round, one is the cherry.
  std::vector<BlockPose> blocks;  // By rising id.
};

}  // namespace recre::gouter
