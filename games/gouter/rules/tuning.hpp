// data/tuning.json. Lengths are in pixels, speeds in pixels a second, and a pace multiplies a speed.
#pragma once

#include <optional>

#include "games/gouter/rules/bot_level.hpp"
#include "games/gouter/rules/kits.hpp"

namespace recre::gouter {

struct MovementTuning {
  double gravity = 0;
  double fallFactor = 0;      // Multiplies gravity on the way down.
  double shortHopFactor = 0;  // And on the way up, once Jump is let go.
  double fastestFall = 0;
  double acceleration = 0;
  double braking = 0;
  double airAcceleration = 0;
  double airBraking = 0;
  double coyoteSeconds = 0;      // A jump still works this long after the ledge.
  double jumpBufferSeconds = 0;  // And this long before the landing.
  double steepestSlope = 0;      // In degrees. It also sets how tall a crumb is walked over.
  double fullGripFriction = 0;   // Feet slip on less.
  double leastTraction = 0;      // Of the acceleration, on the most slippery ground.
  double groundDrag = 0;         // How fast a push dies away, a second.
  double airDrag = 0;
  double slowestBounce = 0;  // A weaker rebound is a landing.
  double springFactor = 0;   // Multiplies the speed of a jump out of a bounce.
  double dazingFall = 0;     // A longer fall dazes, unless it ends in a bounce.
  double dazeSeconds = 0;
  double elbowing = 0;  // Parts fighters who overlap.
};

struct FightTuning {
  double stunGuardSeconds = 0;  // After a stun, no other for this long.
  double blameSeconds = 0;      // A fall this soon after a blow is the striker's doing.
  Bite scratch;                 // What any attack takes from the cake it touches.
  Bite chip;                    // And from what is too hard for that.
  double scratchSeconds = 0;    // The reload of a shooter who scratches instead.
  double blastReach = 0;        // Times its radius, for fighters.
};

struct CherryTuning {
  double radius = 0;
  double holderPace = 0;
  double graceSeconds = 0;   // Its taker is shielded this long, to get out of the scrum.
  double popSpeed = 0;       // Out of its holder's hands.
  double freeSeconds = 0;    // Then nobody can take it for this long,
  double loserSeconds = 0;   // nor its last holder for this long.
  double lostSeconds = 0;    // In the custard, before it comes back.
  double companyReach = 0;   // With no rival in sight this near,
  double lonelySeconds = 0;  // for this long, it moves to whoever is last.
};

struct SpoonTuning {
  double returnSeconds = 0;  // From the fall to the fling.
  double seatedSeconds = 0;  // The end of that wait, spent on the spoon.
  double shieldSeconds = 0;  // After the landing.
  double safeHeight = 0;     // It prefers ground this far above the custard.
};

struct ItemTuning {
  double radius = 0;
  double fallSpeed = 0;
  int most = 0;  // Lying about at once.
  Shot candle;
  Blast candleBlast;
  double sugarSeconds = 0;
  double sugarPace = 0;
  Blow whiskBlow;             // To every rival on the ground.
  int whiskCuts = 0;          // How many thin places give way,
  double whiskThickness = 0;  // and how thin they are.
};

// A block's weight is the sum of its pixels' densities.
struct BlockTuning {
  double gravity = 0;
  double fastestFall = 0;
  int fewestPixels = 0;       // A smaller piece crumbles.
  double restSeconds = 0;     // Still for this long, it merges.
  int glue = 0;               // The widest gap under it that merging fills, in pixels.
  double longestSeconds = 0;  // By then it merges as it lies, or crumbles.
  double sinkSpeed = 0;
  int crushWeight = 0;  // A lighter block breaks on a head.
  double crushSpeed = 0;
  Blow bonk;  // From a block that does not crush.
};

// How materials answer.
struct ReactionTuning {
  double crackRadius = 0;  // Of the block that breaks out of something brittle.
  double crackChance = 0;  // For a bite. A blast always cracks.
  double shockReach = 0;   // Through jelly.
  Blow shock;
  double burnSeconds = 0;  // For a flame to eat its disc and spread.
  double burnRadius = 0;
  Blow scorch;
};

struct ModifierTuning {
  Interval calm;
  Interval gust;
  double windAcceleration = 0;  // Of whatever is in the air.
  Interval cracks;
};

// A bot that takes them opens each round with one.
struct Breathers {
  Interval lasting;  // It stands still this long,
  Interval apart;    // then plays for this long.
};

// How well the simulated players play. The sim never reads these.
struct BotTuning {
  Interval reaction;     // How old a bot's view of the others is.
  Interval hesitation;   // From seeing a chance to taking it.
  double aimError = 0;   // Its usual size, in radians.
  double turnSpeed = 0;  // Of the aim, in radians a second.
  double itemReach = 0;  // How far it goes out of its way.
  Interval stroll;       // Between two walks in the warm-up.
  std::optional<Breathers> breathers;
};

struct Tuning {
  MovementTuning movement;
  FightTuning fight;
  CherryTuning cherry;
  SpoonTuning spoon;
  ItemTuning items;
  BlockTuning blocks;
  ReactionTuning reactions;
  ModifierTuning modifiers;
  BotTuning bots;                       // The tough ones.
  std::optional<BotTuning> gentleBots;  // Without it, both levels play alike.

  CastorKit castor;
  MamieKit mamie;
  PyromanchotKit pyromanchot;
  GegeKit gege;
  BebeKit bebe;
  ProutKit prout;
  ChatKit chat;
  MagicienKit magicien;

  [[nodiscard]] const BotTuning& skillOf(BotLevel level) const {
    return level == BotLevel::Gentle && gentleBots ? *gentleBots : bots;
  }
};

}  // namespace recre::gouter
