#include <algorithm>

#include "engine/core/lists.hpp"
#include "games/gardiens/formats/level_format.hpp"
#include "games/gardiens/formats/level_layout.hpp"
#include "games/gardiens/rules/path.hpp"

namespace recre::gardiens {
namespace {

std::string tenths(double cells) { return formatNumber(std::round(cells * 10) / 10); }

template <typename Visit>
void forEachOffered(const Level& level, const Numbers& numbers, Visit visit) {
  for (size_t kind = 0; kind < level.arrivals.size(); ++kind) {
    if (level.arrivals[kind]) visit(numbers.guardians[kind], *level.arrivals[kind]);
  }
}

void adviseOnPedestals(Field root, const Level& level, const Numbers& numbers, const Path& path) {
  double longestRange = 0;
  forEachOffered(level, numbers, [&](const GuardianType& type, int) {
    longestRange = std::max(longestRange, type.levels.front().range);
  });
  std::vector<Vec2> earlier;
  const auto advise = [&](Field list, const std::vector<Vec2>& pedestals) {
    for (size_t index = 0; index < pedestals.size(); ++index) {
      const Field field = list.item(index);
      if (!field.isSound()) continue;
      const Vec2 at = pedestals[index];
      const double gap = path.distanceTo(at);
      const auto floods = [&](const Pond& pond) {
        return isWithin(at, pond.centre, pond.radius + pedestalRadius);
      };
      const auto overlaps = [&](Vec2 other) { return isWithin(at, other, 2 * pedestalRadius); };
      if (gap < pathHalfWidth + pedestalRadius) field.advise("pedestal-on-path");
      if (gap > longestRange && longestRange > 0) field.advise("pedestal-too-far", {{"found", tenths(gap)}});
      if (root.optional("etangs").isSound() && std::any_of(level.ponds.begin(), level.ponds.end(), floods)) {
        field.advise("pedestal-in-pond");
      }
      if (std::any_of(earlier.begin(), earlier.end(), overlaps)) field.advise("pedestals-overlap");
      if (root["chateau"].isSound() && isWithin(at, level.castle, castleRadius + pedestalRadius)) {
        field.advise("pedestal-in-castle");
      }
      earlier.push_back(at);
    }
  };
  advise(root["socles"], level.pedestals);
  advise(root.optional("soclesBonus"), level.bonusPedestals);
}

void adviseOnMap(Field root, const Level& level, const Path& path) {
  const Vec2 start = level.path.front();
  if (start.x > 0 && start.x < level.width && start.y > 0 && start.y < level.height) {
    root["chemin"].item(0).advise("path-starts-on-map");
  }
  const double gateGap = distance(level.castle, level.path.back());
  if (root["chateau"].isSound() && (gateGap < castleRadius / 2 || gateGap > castleRadius * 2)) {
    root["chateau"].advise("castle-off-gate",
                           {{"found", tenths(gateGap)}, {"expected", tenths(castleRadius)}});
  }
  for (size_t index = 0; index < level.lanterns.size(); ++index) {
    const Field field = root.optional("lanternes").item(index);
    if (field.isSound() && path.distanceTo(level.lanterns[index]) < pathHalfWidth)
      field.advise("lantern-on-path");
  }
}

void adviseOnWaves(Field root, const Level& level, const Numbers& numbers) {
  const int lastWave = static_cast<int>(level.waves.size());
  bool canBuyAttacker = false;
  int firstAgainstFlyers = lastWave + 1;
  forEachOffered(level, numbers, [&](const GuardianType& type, int arrival) {
    const GuardianStats& stats = type.levels.front();
    canBuyAttacker = canBuyAttacker || (arrival == 1 && stats.attacks() && stats.price <= level.gold);
    if (stats.hitsFlyers()) firstAgainstFlyers = std::min(firstAgainstFlyers, arrival);
    if (arrival > lastWave && !level.survival) {
      root.optional("gardiens")
          .optional(type.id)
          .advise("arrives-too-late", {{"waves", std::to_string(lastWave)}});
    }
  });
  if (!canBuyAttacker && !level.hero && root["or"].isSound()) root["or"].advise("cannot-afford-a-guardian");
  for (int wave = 1; wave < firstAgainstFlyers; ++wave) {
    const Wave& groups = level.waves[wave - 1];
    if (std::any_of(groups.begin(), groups.end(),
                    [&](const Group& group) { return numbers[group.kind].flies; })) {
      root["vagues"].item(wave - 1).advise("flyers-unanswered");
    }
  }
}

// A tutorial that teaches how to build is for someone who has met nobody yet.
void adviseOnTutorial(Field field, const Level& level, const Numbers& numbers) {
  const auto has = [](const auto& list, const auto& item) { return isAmong(item, list); };
  if (level.difficulty != Difficulty::Tutorial || !has(level.tutorial.lessons, Lesson::Build)) return;
  std::vector<std::string> known = level.tutorial.introduced;
  const auto meet = [&](const std::string& id) {
    if (has(known, id)) return;
    known.push_back(id);
    field.advise("not-introduced", {{"id", id}});
  };
  forEachOffered(level, numbers, [&](const GuardianType& type, int) { meet(type.id); });
  for (const Wave& wave : level.waves) {
    for (const Group& group : wave) meet(numbers[group.kind].id);
  }
}

}  // namespace

void adviseOnLevel(Field root, const Level& level, const Numbers& numbers) {
  const bool knowsGuardians = root.optional("gardiens").isSound();
  if (root["chemin"].isSound() && root["largeur"].isSound() && root["hauteur"].isSound()) {
    const Path path(level.path);
    adviseOnMap(root, level, path);
    if (knowsGuardians) adviseOnPedestals(root, level, numbers, path);
  }
  if (knowsGuardians && root["vagues"].isSound()) {
    adviseOnWaves(root, level, numbers);
    if (const Field tutorial = root.optional("didacticiel"); tutorial.isSound()) {
      adviseOnTutorial(tutorial, level, numbers);
    }
  }
  if (!level.bonusPedestals.empty() && !level.blessings)
    root.optional("soclesBonus").advise("bonus-never-wakes");
}

}  // namespace recre::gardiens
