#include "games/gardiens/bots/tuning/attempt.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gardiens::tuning {
namespace {

// The first notch from 1 to `last` that passes, supposing that the later ones do too; else `last + 1`.
template <typename Passes>
int firstNotchThat(int last, Passes passes) {
  if (last < 1 || !passes(last)) return last + 1;
  int failing = 0;
  while (last - failing > 1) {
    const int middle = (failing + last) / 2;
    (passes(middle) ? last : failing) = middle;
  }
  return last;
}

}  // namespace

bool Attempt::advance(Jury& jury) {
  if (isMet_) {
    if (toTakeBack_.empty()) return false;
    takeBack(jury, toTakeBack_.back());
    toTakeBack_.pop_back();
    return true;
  }
  if (levers_.empty()) return takeNextFault(jury);
  tryLever(jury, levers_.back());
  levers_.pop_back();
  return true;
}

bool Attempt::takeNextFault(Jury& jury) {
  const auto mostMends = static_cast<int>(12 + 4 * draft_.waves.size());
  if (fault_ && (!bestMend_ || ++mends_ > mostMends)) return false;
  if (bestMend_) draft_ = *bestMend_;
  bestMend_.reset();
  fault_ = jury.faultIn(draft_, goal_);
  if (!fault_) {
    isMet_ = true;
    for (size_t wave = 0; wave < draft_.waves.size(); ++wave) {
      for (size_t group = 0; group < draft_.waves[wave].size(); ++group)
        toTakeBack_.emplace_back(Place{wave, group});
    }
    toTakeBack_.emplace_back();
    return true;
  }
  const bool toughens = !fault_->lostWave;
  levers_ = {{Lever::Acts::Gold, toughens}};
  for (size_t wave = 0; wave < draft_.waves.size(); ++wave) {
    if (!toughens && fault_->lostWave != wave) continue;
    const std::vector<Lever> levers = leversOn(draft_, wave, toughens);
    levers_.insert(levers_.end(), levers.rbegin(), levers.rend());
  }
  return true;
}

void Attempt::tryLever(Jury& jury, const Lever& lever) {
  if (!fault_) return;
  const Fault fault = *fault_;
  const Draft original = jury.original();
  const size_t allWaves = draft_.waves.size();
  const auto pulled = [&](int notch) { return pull(jury.setup().numbers, draft_, lever, notch); };
  const auto isDearer = [&](int notch) {
    return bestMend_ && distanceBetween(original, pulled(notch)) >= distanceBetween(original, *bestMend_);
  };
  const size_t leverWaves = lever.acts == Lever::Acts::Gold ? allWaves : lever.wave + 1;
  const size_t waves = fault.lostWave ? *fault.lostWave + 1 : leverWaves;
  const auto mayMend = [&](int notch) {
    return jury.holdsOnce(pulled(notch), fault.player, waves) == fault.lostWave.has_value();
  };
  const auto mends = [&](int notch) {
    return fault.lostWave ? jury.alwaysHolds(pulled(notch), fault.player, waves)
                          : jury.neverHolds(pulled(notch), fault.player, waves);
  };

  const int last = firstNotchThat(lastNotch, isDearer) - 1;
  int notch = firstNotchThat(last, mayMend);
  for (int misses = 0; notch <= last && !mends(notch); ++misses) notch += 1 + misses / 2;
  if (notch > last) return;
  // The first notch that works is on the edge, where other seeds fall on either side.
  for (const int tried : {notch + spareNotches_, notch}) {
    Draft mended = pulled(tried);
    const auto stillWins = [&](PlayerKind winner) { return jury.alwaysHolds(mended, winner, allWaves); };
    if (!mends(tried) ||
        (!fault.lostWave && !std::all_of(goal_.winners.begin(), goal_.winners.end(), stillWins)))
      continue;
    if (!isDearer(tried)) bestMend_ = std::move(mended);
    return;
  }
}

void Attempt::takeBack(Jury& jury, const std::optional<Place>& place) {
  const Draft original = jury.original();
  // All the way if the goal allows it. Else half of a way that it allows, to stay clear of the edge.
  const auto moveBack = [&](auto valueIn, auto round) {
    const auto now = valueIn(draft_);
    Draft tried = draft_;
    const auto allows = [&](auto value) {
      valueIn(tried) = value;
      return value != now && !jury.faultIn(tried, goal_);
    };
    const auto halfway = round((valueIn(original) + now) / 2.0);
    if (now == valueIn(original)) return;
    if (allows(valueIn(original)) || (allows(halfway) && allows(round((halfway + now) / 2.0))))
      draft_ = std::move(tried);
  };
  if (!place)
    return moveBack(
        [](auto& draft) -> auto& { return draft.gold; }, roundGold);
  const auto groupIn = [&](auto& draft) -> auto& { return draft.waves[place->wave][place->group]; };
  moveBack(
      [&](auto& draft) -> auto& { return groupIn(draft).count; },
      [](double count) { return static_cast<int>(std::lround(count)); });
  moveBack(
      [&](auto& draft) -> auto& { return groupIn(draft).spacingSeconds; }, roundSpacing);
}

}  // namespace recre::gardiens::tuning
