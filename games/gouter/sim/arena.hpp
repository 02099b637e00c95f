// The whole state of a world. The rules of this folder are free functions over it.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/step_clock.hpp"
#include "games/gouter/rules/tuning.hpp"
#include "games/gouter/sim/cake/block_physics.hpp"
#include "games/gouter/sim/geometry.hpp"
#include "games/gouter/sim/kits/kit.hpp"
#include "games/gouter/sim/world.hpp"
#include "games/gouter/terrain/loose.hpp"

namespace recre::gouter {

// A pixel on the surface of something solid.
struct Grain {
  Vec2 place{};
  MaterialId material = material::empty;
  BlockId block = noBlock;
};

// From the spoon to the cake. Nothing stops it.
struct Flight {
  Vec2 from{};
  Vec2 to{};
  double arch = 0;  // How far its middle rises above the straight line.
  double seconds = 1;
  double elapsed = 0;
  int changesOfAim = 0;
};

// A fighter, with what players do not see. Fields that end in `Left` are seconds, and run down by themselves.
struct Actor : Fighter {
  std::unique_ptr<Kit> kit;
  Input input;
  Input inputBefore;

  double drift = 0;  // Sideways speed from pushes. `velocity.x` is that of the legs.
  BlockId groundBlock = noBlock;
  double summitY = 0;      // Of the fall under way.
  bool isJumping = false;  // Rising from a jump that can still be cut short.
  std::optional<Flight> flight;

  // A kit sets these for one step.
  std::optional<Vec2> drive;        // A velocity that replaces legs and gravity.
  std::optional<double> forcedRun;  // One that replaces the legs alone.
  bool isBurrowed = false;          // Inside the cake, where the kit moves it.

  double coyoteLeft = 0;
  double jumpBufferLeft = 0;
  double attackBufferLeft = 0;
  double actionLeft = 0;
  double attackLeft = 0;
  double specialLeft = 0;
  double stunGuardLeft = 0;
  double shieldLeft = 0;
  double sugarLeft = 0;
  double coughLeft = 0;
  double nextCoughLeft = 0;
  double wetLeft = 0;
  double blameLeft = 0;  // While it runs, a fall is someone else's doing.
  double cherryBanLeft = 0;
  int drops = 0;  // Of water, since it was last dry.

  [[nodiscard]] bool isGrounded() const { return ground != material::empty; }
  [[nodiscard]] bool isInPlay() const { return presence == Presence::Playing && !flight; }
  [[nodiscard]] bool isHelpless() const { return action == Action::Stunned || action == Action::Lick; }
  [[nodiscard]] Vec2 heading() const { return headingOf(aim); }
  [[nodiscard]] double aimSide() const { return signOf(std::cos(aim)); }
  [[nodiscard]] Vec2 feet() const { return position + downward * radius; }
  [[nodiscard]] bool presses(Key key) const { return input.holds(key) && !inputBefore.holds(key); }
};

// A thing, with its behaviour.
struct Prop : Thing {
  using Behaviour = void (*)(Arena&, Prop&);

  Behaviour live = nullptr;  // Called once a step.
  double weight = 1;         // Multiplies gravity.
  double seconds = 0;        // Its whole life; 0 for one that stays.
  double age = 0;
  Vec2 anchor{};  // Where the yarn's thread was last tied.
  bool isGone = false;

  [[nodiscard]] bool isSpent() const { return seconds > 0 && age >= seconds; }
};

// A piece that is falling. Its pixels are in `Arena::patches`.
struct Block {
  Motion motion;
  Motion motionBefore;
  std::vector<Grain> rim;  // From its centre, as it left the cake.
  double weight = 0;
  Seat author = nobody;
  double age = 0;
  double restSeconds = 0;
  double thudLeft = 0;
  bool isSinking = false;
  std::optional<Grain> ember;  // Where it has caught fire. The flames spread once it has merged.
};

struct CherryState {
  double freeLeft = 0;
  double lostSeconds = 0;
  double lonelySeconds = 0;
  bool isHovering = false;  // There is no ground left for it.
};

struct Weather {
  double wind = 0;
  double windGoal = 0;
  double windLeft = 0;
  double crackLeft = 0;
};

struct Arena {
  const Content& content;
  const Tuning& tuning;
  const Map& map;
  RoundOptions options;
  Random random;

  Terrain terrain;
  LooseFinder looseFinder;
  BlockPhysics physics;
  std::vector<int> skyline;        // For each column, its highest pixel, or `noSkyline`.
  std::map<int, uint32_t> sagDue;  // For each chunk that may sag, the step when it next does.
  std::vector<Vec2> weakPlaces;    // That the whisk is about to break.
  Seat whisker = nobody;

  std::map<BlockId, Block> blocks;
  std::map<BlockId, Patch> patches;
  BlockId lastBlock = noBlock;
  std::vector<Actor> actors;  // By rising seat.
  std::list<Prop> props;      // By rising id. A prop may add others while it lives.
  uint32_t lastProp = 0;

  uint32_t step = 0;
  double custardY = 0;
  double itemLeft = 0;
  CherryState cherry;
  Weather weather;
  Tallies tallies{};
  StepNews* news = nullptr;  // Only during a step.

  void tell(const Event& event) const { news->events.push_back(event); }
  void tell(EventKind kind, const Actor& actor, double strength) const {
    tell({.kind = kind,
          .place = actor.position,
          .direction = actor.aim,
          .radius = actor.radius,
          .strength = strength,
          .seat = actor.seat,
          .material = actor.ground});
  }
  void count(Seat seat, int Tally::*figure, int amount = 1) {
    if (seat != nobody) tallies[seat].*figure += amount;
  }
  [[nodiscard]] const Material& stuff(MaterialId id) const { return content.materials[id]; }
  [[nodiscard]] const CharacterSheet& sheet(const Actor& actor) const {
    return content.sheet(actor.character);
  }
  double draw(Interval interval) { return random.between(interval.min, interval.max); }
  Actor* actorAt(Seat seat) {
    for (Actor& actor : actors) {
      if (actor.seat == seat) return &actor;
    }
    return nullptr;
  }
};

// True once it has run out.
inline bool runDown(double& secondsLeft) {
  secondsLeft = secondsLeft > stepSeconds * 1.5 ? secondsLeft - stepSeconds : 0;
  return secondsLeft == 0;
}

inline void beginAction(Actor& actor, Action action, double seconds) {
  actor.action = action;
  actor.actionSeconds = 0;
  actor.actionLeft = seconds;
}

}  // namespace recre::gouter
