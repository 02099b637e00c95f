#include "games/gardiens/bots/tuning/draft.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gardiens::tuning {
namespace {

// A level that is already beyond one of these may stay there.
constexpr int richestStart = 10000;
constexpr int largestWave = 300;
constexpr double tightestSeconds = 0.08;
constexpr double loosestSeconds = 8;
constexpr double longestGroupSeconds = 90;

// Without std::log or std::pow, whose last digit may differ from one machine to another.
double factorAt(int notch) {
  double factor = 1;
  for (int done = 0; done < notch; ++done) factor *= 1.06;
  return factor;
}

double gapBetween(double from, double to) {
  constexpr double forAnyChange = 0.03;
  if (from == to) return 0;
  const double ratio = std::max({from, to, tightestSeconds}) / std::max(std::min(from, to), tightestSeconds);
  return forAnyChange + 2 * (std::sqrt(ratio) - 1);
}

int monstersIn(const Numbers& numbers, const Wave& wave) {
  int monsters = 0;
  for (const Group& group : wave) monsters += group.count * familySize(numbers, group.kind);
  return monsters;
}

double longestFor(const Group& group) {
  return std::max(longestGroupSeconds, (group.count - 1) * group.spacingSeconds);
}

void scaleSpacing(Group& group, double factor) {
  if (group.count == 1) return;
  const double now = group.spacingSeconds;
  const double loosest =
      std::min(loosestSeconds, std::floor(longestFor(group) / (group.count - 1) * 10) / 10);
  group.spacingSeconds = std::clamp(roundSpacing(std::max(now, tightestSeconds) * factor),
                                    std::min(now, tightestSeconds), std::max(now, loosest));
}

void scaleCount(const Numbers& numbers, Group& group, double factor, int roomInWave) {
  const int room = numbers[group.kind].boss ? 0 : roomInWave / familySize(numbers, group.kind);
  const double inTime = 1 + longestFor(group) / std::max(group.spacingSeconds, tightestSeconds);
  const int most = std::max(group.count, std::min(group.count + room, static_cast<int>(inTime)));
  group.count = std::clamp(static_cast<int>(std::lround(group.count * factor)), 1, most);
}

}  // namespace

int roundGold(double gold) { return static_cast<int>(std::lround(gold / 5)) * 5; }

double roundSpacing(double seconds) {
  const double parts = seconds < 1 ? 100 : 10;
  return std::round(seconds * parts) / parts;
}

double distanceBetween(const Draft& from, const Draft& to) {
  constexpr double goldWeight = 2;  // It bears on every wave.
  double distance = goldWeight * gapBetween(from.gold, to.gold);
  for (size_t wave = 0; wave < from.waves.size(); ++wave) {
    for (size_t group = 0; group < from.waves[wave].size(); ++group) {
      const Group& was = from.waves[wave][group];
      const Group& is = to.waves[wave][group];
      distance += gapBetween(was.count, is.count) + gapBetween(was.spacingSeconds, is.spacingSeconds);
    }
  }
  return distance;
}

Draft pull(const Numbers& numbers, Draft draft, const Lever& lever, int notch) {
  using Acts = Lever::Acts;
  if (notch == 0) return draft;
  const double pressure = lever.toughens ? factorAt(notch) : 1 / factorAt(notch);
  if (lever.acts == Acts::Gold) {
    constexpr int seedMoney = 50;  // No factor makes anything of an empty purse.
    const int gold = lever.toughens ? draft.gold : std::max(draft.gold, seedMoney);
    draft.gold = std::min(roundGold(gold / pressure), std::max(draft.gold, richestStart));
    return draft;
  }
  Wave& wave = draft.waves[lever.wave];
  const int groups = lever.group ? 1 : static_cast<int>(wave.size());
  const int room = std::max(largestWave - monstersIn(numbers, wave), 0) / groups;
  for (size_t index = 0; index < wave.size(); ++index) {
    if (lever.group && lever.group != index) continue;
    if (lever.acts != Acts::Count) scaleSpacing(wave[index], 1 / pressure);
    if (lever.acts != Acts::Spacing) scaleCount(numbers, wave[index], pressure, room);
  }
  return draft;
}

std::vector<Lever> leversOn(const Draft& draft, size_t wave, bool toughens) {
  using Acts = Lever::Acts;
  const size_t groups = draft.waves[wave].size();
  std::vector<Lever> levers;
  for (const Acts acts : {Acts::CountAndSpacing, Acts::Count, Acts::Spacing}) {
    levers.push_back({acts, toughens, wave});
    for (size_t group = 0; groups > 1 && group < groups; ++group)
      levers.push_back({acts, toughens, wave, group});
  }
  return levers;
}

}  // namespace recre::gardiens::tuning
