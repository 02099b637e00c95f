#include "games/gardiens/formats/recording_walks.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace recre::gardiens {
namespace {

constexpr std::string_view vlqDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int64_t vlqBase = 32;  // A digit from here up says that another follows.
constexpr int longestVlq = 6;    // 29 bits and a sign.

void appendVlq(std::string& text, int64_t value) {
  int64_t rest = std::abs(value) * 2 + (value < 0 ? 1 : 0);
  for (; rest >= vlqBase; rest /= vlqBase) text += vlqDigits[vlqBase + rest % vlqBase];
  text += vlqDigits[rest];
}

std::optional<int> takeVlq(std::string_view& text) {
  int64_t sum = 0;
  int64_t weight = 1;
  for (int length = 0; length < longestVlq && !text.empty(); ++length, weight *= vlqBase) {
    const size_t place = vlqDigits.find(text.front());
    if (place == std::string_view::npos) break;
    text.remove_prefix(1);
    const auto digit = static_cast<int64_t>(place);
    sum += digit % vlqBase * weight;
    if (digit < vlqBase) return static_cast<int>(sum % 2 == 0 ? sum / 2 : -(sum / 2));
  }
  return std::nullopt;
}

bool isWalk(const TimedDecision& timed) { return std::holds_alternative<SendHero>(timed.decision); }

}  // namespace

SortedDecisions setWalksApart(const std::vector<TimedDecision>& decisions) {
  if (static_cast<size_t>(std::count_if(decisions.begin(), decisions.end(), isWalk)) <= mostListedWalks)
    return {.listed = decisions};
  SortedDecisions sorted;
  std::for_each(decisions.rbegin(), decisions.rend(), [&sorted](const TimedDecision& timed) {
    const bool precedesListed = !sorted.listed.empty() && sorted.listed.back().step == timed.step;
    (isWalk(timed) && !precedesListed ? sorted.walks : sorted.listed).push_back(timed);
  });
  std::reverse(sorted.listed.begin(), sorted.listed.end());
  std::reverse(sorted.walks.begin(), sorted.walks.end());
  return sorted;
}

std::vector<TimedDecision> withWalks(const std::vector<TimedDecision>& listed,
                                     const std::vector<TimedDecision>& walks) {
  std::vector<TimedDecision> all;
  std::merge(
      listed.begin(), listed.end(), walks.begin(), walks.end(), std::back_inserter(all),
      [](const TimedDecision& first, const TimedDecision& second) { return first.step < second.step; });
  return all;
}

std::string packWalks(const std::vector<TimedDecision>& walks) {
  std::string packed;
  int64_t lastStep = 0;
  Aim last;
  for (const TimedDecision& walk : walks) {
    const Aim to = std::get<SendHero>(walk.decision).to;
    appendVlq(packed, walk.step - lastStep);
    appendVlq(packed, to.x - last.x);
    appendVlq(packed, to.y - last.y);
    lastStep = walk.step;
    last = to;
  }
  return packed;
}

std::optional<std::vector<TimedDecision>> unpackWalks(std::string_view packed) {
  std::vector<TimedDecision> walks;
  int64_t step = 0;
  Aim to;
  while (!packed.empty()) {
    const auto wait = takeVlq(packed);
    const auto east = takeVlq(packed);
    const auto south = takeVlq(packed);
    if (!wait || !east || !south || *wait < 0) return std::nullopt;
    step += *wait;
    to = {to.x + *east, to.y + *south};
    if (std::max(std::abs(pointOf(to).x), std::abs(pointOf(to).y)) > farthestAim) return std::nullopt;
    walks.push_back({step, SendHero{to}});
  }
  return walks;
}

}  // namespace recre::gardiens
