// Every number a designer tunes, as read from numbers.json. Distances are in cells.
// An ability is an optional field: no rule asks who a character is, only what it can do.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recre::gardiens {

// Places in the lists of `Numbers`.
enum class GuardianKind : uint8_t {};
enum class MonsterKind : uint8_t {};
enum class BlessingKind : uint8_t {};

template <typename Id>
constexpr size_t indexOf(Id id) {
  return static_cast<size_t>(id);
}

// Guardians, monsters and the hero share one set of ids.
inline constexpr std::string_view heroId = "heros";

inline constexpr int topGuardianLevel = 3;

// No cap on victims, or chain of jumps, goes past this.
inline constexpr int mostVictims = 32;
// Bounds that blessings cannot pass either: monsters keep moving, and gold fits its integer.
inline constexpr double strongestSlowFactor = 0.05;
inline constexpr int richestBounty = 5000;

struct Projectile {
  double speed = 9;
  bool lobbed = false;   // Aimed at the ground ahead of its target; flyers are out of its reach.
  bool instant = false;  // Nothing travels.
};

struct Slow {
  double factor = 1;  // Of the monster's speed.
  double seconds = 0;
  double radius = 0;
};

struct Chain {
  int jumps = 0;  // After the first hit.
  double reach = 0;
  double falloff = 1;  // What each jump keeps of the damage.
};

struct Gust {
  double push = 0;
  double radius = 0;
};

struct Beam {
  double heatSeconds = 1;
  double maxFactor = 1;
};

// A guardian at one level.
struct GuardianStats {
  int price = 0;      // Of the building at level 1, of the upgrade above.
  double damage = 0;  // A hit's, or a second's for a beam.
  double reloadSeconds = 1;
  double range = 0;
  std::optional<Projectile> projectile;
  double blastRadius = 0;
  int maxVictims = 0;  // Of a blast; 0 is no limit.
  std::optional<Slow> slow;
  std::optional<Chain> chain;
  std::optional<Gust> gust;
  std::optional<Beam> beam;
  int harvest = 0;  // Gold after each wave.

  [[nodiscard]] bool attacks() const { return projectile || beam; }
  [[nodiscard]] bool hitsFlyers() const { return beam || (projectile && !projectile->lobbed); }
};

struct GuardianType {
  std::string id;
  std::array<GuardianStats, topGuardianLevel> levels;
};

struct Children {
  MonsterKind kind{};
  int count = 0;
};

struct Burrow {
  double aboveSeconds = 1;  // Comes first.
  double belowSeconds = 1;
  double speedFactor = 1;
};

struct Breath {
  double everySeconds = 1;
  double range = 0;
  double stunSeconds = 0;
};

struct MonsterType {
  std::string id;
  double life = 1;
  double speed = 1;
  int bounty = 0;
  double blow = 6;         // Damage a second to the hero.
  double windFactor = 1;   // 0: wind never moves it.
  double frostFactor = 1;  // 0.5: cold works half as well.
  double armour = 0;
  bool flies = false;
  bool boss = false;
  std::optional<Children> children;
  std::optional<Burrow> burrow;
  std::optional<Breath> breath;
};

struct Economy {
  int resalePercent = 0;
  int waveBonus = 0;  // Wave n pays waveBonus + n × waveBonusGrowth.
  int waveBonusGrowth = 0;
};

// The numbers of a fight that belong to no character.
struct Combat {
  double laneHalfWidth = 0;  // A monster walks up to this far from the path's centre line.
  double firstShotSeconds = 0;
  double shortestLobSeconds = 0;
  double leastDamage = 0;  // What always gets through armour.
  double pushSpeed = 1;
  double braceSeconds = 0;  // After a gust, others do nothing for this long.
  int maxPushes = 0;
  double childSpacing = 0;
  double breathRetrySeconds = 0;
};

struct MeteorStats {
  int perWave = 0;
  double fallSeconds = 0;
  double radius = 0;
  double lifeShare = 0;  // Of the life left.
  double frozenLifeShare = 0;
};

struct FrostStats {
  double seconds = 0;
  double rechargeSeconds = 0;
  double damageFactor = 1;  // On frozen monsters.
};

struct Powers {
  MeteorStats meteor;
  FrostStats frost;
};

struct HeroLevel {
  double damage = 0;
  double life = 1;
  double experience = 0;  // Needed to reach it.
};

struct StoneSkin {
  int level = 1;
  double damageFactor = 1;
  double healFactor = 1;
};

// Onde de choc and Bond: both stun the monsters round the hero.
struct HeroMove {
  int level = 1;
  double radius = 0;
  double stunSeconds = 0;
  double rechargeSeconds = 0;
  double strikes = 0;  // Damage, in ordinary strikes.
};

struct HeroNumbers {
  double speed = 1;
  double reloadSeconds = 1;
  double range = 0;
  int maxVictims = 1;
  double blockRadius = 0;
  double blockFactor = 1;  // Of the speed of monsters that pass him.
  double calmRadius = 0;   // He heals once no monster has been this near for `calmSeconds`.
  double calmSeconds = 0;
  double healShare = 0;         // Of his full life, a second.
  double sharedExperience = 0;  // His share of the bounty of monsters that others defeat.
  double startBeforeGate = 0;
  double settleSeconds = 0;  // Between arriving and striking.
  double leapSeconds = 0;
  std::vector<HeroLevel> levels;
  StoneSkin stoneSkin;
  HeroMove shockwave;
  HeroMove leap;
};

struct ThemeGroup {
  MonsterKind kind{};
  double share = 1;  // Of the wave's threat.
  double spacingFactor = 1;
};

// How an arena makes waves once the written ones are over.
struct Survival {
  double growth = 1;
  int maxGroupSize = 1;  // Past it, monsters grow stronger and no more numerous.
  double spacingSeconds = 0;
  double spacingDecay = 1;
  double shortestSpacingSeconds = 0;
  double groupDelaySeconds = 0;
  uint32_t rankedSeed = 1;  // Everyone plays the same arena game, so scores compare.
  int wavesPerBlessing = 1;
  int blessingsOffered = 1;
  std::vector<std::vector<ThemeGroup>> themes;
};

enum class BlessingFamily { Guardian, AllGuardians, Power, Gold, Pedestal };

struct Blessing {
  std::string id;
  BlessingFamily family = BlessingFamily::AllGuardians;
  std::optional<GuardianKind> guardian;  // Empty: every guardian, and the hero.
  int maxTaken = 0;                      // 0 is no limit.
  int lastWave = 0;                      // Not offered after this wave; 0 is no limit.
  double damageFactor = 1;
  double reloadFactor = 1;
  double extraRange = 0;
  double slowFactor = 1;
  double extraSlowSeconds = 0;
  double extraBlastRadius = 0;
  int extraVictims = 0;
  int extraMeteors = 0;
  double extraMeteorRadius = 0;
  double extraFrostSeconds = 0;
  double frostRechargeSaved = 0;
  int gold = 0;
  double bountyFactor = 1;
  int pedestals = 0;
};

struct Numbers {
  std::vector<GuardianType> guardians;
  std::vector<MonsterType> monsters;
  std::vector<Blessing> blessings;
  Economy economy;
  Combat combat;
  Powers powers;
  HeroNumbers hero;
  Survival survival;

  const GuardianType& operator[](GuardianKind kind) const { return guardians[indexOf(kind)]; }
  const MonsterType& operator[](MonsterKind kind) const { return monsters[indexOf(kind)]; }
  const Blessing& operator[](BlessingKind kind) const { return blessings[indexOf(kind)]; }
};

// A monster and all that will come out of it.
int familySize(const Numbers& numbers, MonsterKind kind);

std::optional<GuardianKind> findGuardian(const Numbers& numbers, std::string_view id);
std::optional<MonsterKind> findMonster(const Numbers& numbers, std::string_view id);
std::optional<BlessingKind> findBlessing(const Numbers& numbers, std::string_view id);

}  // namespace recre::gardiens
