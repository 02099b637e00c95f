// The state of one game: a plain value that can be copied, compared by hash and stepped.
// It changes only through `decide` (decisions.hpp) and `step` (step.hpp).
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/vec2.hpp"
#include "games/gardiens/rules/level.hpp"
#include "games/gardiens/rules/numbers.hpp"
#include "games/gardiens/rules/path.hpp"

namespace recre::gardiens {

// Raised by any change of rule that could alter an existing recording. The old branch stays, and
// `Setup::rules` chooses it.
inline constexpr int rulesVersion = 1;

// What never changes during a game, shared by all its copies.
struct Setup {
  Setup(Numbers tuned, Level played, int version = rulesVersion);

  Numbers numbers;
  Level level;
  Path path;
  std::vector<Vec2> pedestals;  // By id, the bonus ones included.
  double topSpeed = 0;          // No monster walks or digs faster.
  int rules;                    // The version that this game began under.
};

// From 1, in order of entry; never reused.
enum class MonsterId : uint32_t { None };

// Who deals a blow.
struct Source {
  enum class Kind : uint8_t { Guardian, Hero, Meteor };
  Kind kind = Kind::Guardian;
  GuardianKind guardian{};
};

// A field named `…Seconds` counts down to 0 unless its comment says otherwise.
struct Monster {
  Vec2 position{};
  double travelled = 0;  // Along the path.
  double life = 0;
  double pace = 0;  // Cells a second over the last step, all that slows or hastens it included.
  double speed = 0;
  double slowFactor = 1;
  double slowSeconds = 0;
  Lane lane;
  MonsterId id{};
  MonsterKind kind{};
  bool flies = false;
  bool underground = false;
  // False while it does nothing but walk, which spares it the checks on all the fields below.
  bool isBusy = false;

  double offset = 0;  // From the centre line.
  double fullLife = 0;
  double strength = 1;
  double frozenSeconds = 0;
  double stunSeconds = 0;
  double pushLeft = 0;  // Cells it has yet to slide back.
  double braceSeconds = 0;
  double burrowSeconds = 0;  // Until it next dives or comes up.
  double breathSeconds = 0;
  uint16_t segment = 0;  // Of the path: the one `lane` runs along.
  uint8_t pushes = 0;
  Source lastBlow;
};

struct Guardian {
  Vec2 position{};
  PedestalId pedestal{};
  GuardianKind kind{};
  int level = 1;
  int spent = 0;
  double reloadSeconds = 0;
  double stunSeconds = 0;
  MonsterId beamTarget{};
  double heat = 0;  // Of the beam, from 0 to 1.
  // No monster can be in range before this step. It saves searches and changes no outcome.
  int64_t asleepUntil = 0;
};

struct Shot {
  uint32_t id = 0;
  PedestalId pedestal{};  // With `kind` and `level`, its shooter as it was when it fired.
  GuardianKind kind{};
  int level = 1;
  MonsterId target{};
  Vec2 from{};
  Vec2 position{};           // On the ground; a lob's height is the picture's affair.
  double aimTravelled = 0;   // Where on the path a lob will land.
  double flightSeconds = 0;  // A lob's whole flight; 0 for a direct shot.
  double flownSeconds = 0;   // Counts up.
};

// A monster that has yet to enter.
struct Arrival {
  int64_t step = 0;
  MonsterKind kind{};
  double strength = 1;
  double travelled = 0;
  bool isChild = false;
};

struct Meteor {
  Vec2 target{};
  double fallSeconds = 0;
};

struct Hero {
  Vec2 position{};
  std::optional<Vec2> destination;  // While he walks or leaps.
  Vec2 leapFrom{};
  double leapSeconds = 0;
  int level = 1;
  double experience = 0;
  double life = 0;  // 0: knocked out until the next wave.
  double reloadSeconds = 0;
  double calmSeconds = 0;  // Counts up while no monster is near.
  double shockwaveRechargeSeconds = 0;
  double leapRechargeSeconds = 0;
  bool underAttack = false;  // During the last step.
};

// A purchase that can still be taken back.
struct Purchase {
  PedestalId pedestal{};
  int price = 0;
};

// The monster that got in.
struct Breach {
  MonsterKind kind{};
  double life = 0;
  double fullLife = 0;
  double strength = 1;
};

// Life taken from monsters so far, by who took it.
struct DamageTally {
  std::vector<double> guardians;  // By kind.
  double hero = 0;
  double meteor = 0;
};

enum class Phase { Preparing, Fighting, Won, Lost };

struct Game {
  std::shared_ptr<const Setup> setup;
  Random random;
  uint32_t seed = 0;
  Phase phase = Phase::Preparing;
  int64_t steps = 0;
  int wavesHeld = 0;  // So the wave being fought or prepared is number `wavesHeld + 1`.
  int gold = 0;
  int kills = 0;
  uint32_t monstersEntered = 0;
  uint32_t shotsFired = 0;
  int pedestalsAwake = 0;  // Ids below it can be built on.

  std::vector<Guardian> guardians;  // Oldest first.
  std::vector<Monster> monsters;    // By id.
  std::vector<Shot> shots;          // By id.
  std::vector<Arrival> arrivals;    // The next to enter is last.
  std::vector<Purchase> purchases;  // Since the last wave, oldest first.

  int meteorsLeft = 0;
  std::vector<Meteor> meteors;
  double frostRechargeSeconds = 0;
  std::optional<Hero> hero;
  std::vector<BlessingKind> blessings;  // In the order taken.
  std::vector<BlessingKind> offer;      // One must be chosen before the next wave.

  DamageTally damage;
  std::optional<Breach> breach;

  // Counts of `monsters`, kept so that a step need not search the list.
  int breathers = 0;
  int fallen = 0;  // Out of life, and not yet removed.

  // The numbers with this game's blessings applied. Read them through stats.hpp.
  std::shared_ptr<const Numbers> blessed;
};

Game startGame(std::shared_ptr<const Setup> setup, uint32_t seed);

inline bool isOver(const Game& game) { return game.phase == Phase::Won || game.phase == Phase::Lost; }

// Null when there is none. The pointer lasts until the game next changes.
const Guardian* guardianOn(const Game& game, PedestalId pedestal);
const Monster* monsterWithId(const Game& game, MonsterId id);

// Sixteen hexadecimal digits over a fixed list of fields: recordings and `--json` publish it.
std::string hashOf(const Game& game);

}  // namespace recre::gardiens
