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
  // Mending one fault can bring another back.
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
  const auto mends = [&](int notch) {
    if (fault.lostWave) return jury.alwaysHolds(pulled(notch), fault.player, *fault.lostWave + 1);
    return jury.neverHolds(pulled(notch), fault.player,
                           lever.acts == Lever::Acts::Gold ? allWaves : lever.wave + 1);
  };

  const int last = firstNotchThat(lastNotch, isDearer) - 1;
  const int notch = firstNotchThat(last, mends);
  if (notch > last || isDearer(notch)) return;
  Draft mended = pulled(notch);
  const auto stillWins = [&](PlayerKind winner) { return jury.alwaysHolds(mended, winner, allWaves); };
  if (fault.lostWave || std::all_of(goal_.winners.begin(), goal_.winners.end(), stillWins))
    bestMend_ = std::move(mended);
}

void Attempt::takeBack(Jury& jury, const std::optional<Place>& place) {
  const Draft original = jury.original();
  // All the way if the goal allows it, else by halves.
  const auto moveBack = [&](auto valueIn, auto round) {
    const auto home = valueIn(original);
    for (auto wanted = home; wanted != valueIn(draft_);) {
      Draft tried = draft_;
      valueIn(tried) = wanted;
      if (!jury.faultIn(tried, goal_)) {
        draft_ = std::move(tried);
        return;
      }
      const auto halfway = round((wanted + valueIn(draft_)) / 2.0);
      if (halfway == wanted) return;
      wanted = halfway;
    }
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
