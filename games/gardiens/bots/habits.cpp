#include "games/gardiens/bots/habits.hpp"

namespace recre::gardiens {

Habits habitsOf(PlayerKind kind) {
  using Skill = Habits::Skill;
  using Spending = Habits::Spending;
  const std::vector<std::string_view> mix = {
      "braise", "prisme",  "braise",  "etincelle", "pepite",    "givrine", "grondin", "braise",
      "prisme", "grondin", "givrine", "braise",    "etincelle", "grondin", "braise",  "bourrasque"};
  switch (kind) {
    case PlayerKind::Good: return {.pattern = mix, .spending = Spending::ByWorth};
    case PlayerKind::NoUpgrades: return {.pattern = mix, .spending = Spending::BuildsOnly};
    case PlayerKind::Braise: return {.pattern = {"braise"}};
    case PlayerKind::Etincelle: return {.pattern = {"etincelle"}};
    case PlayerKind::Prisme: return {.pattern = {"prisme"}};
    case PlayerKind::BraiseMisplaced:
      return {.pattern = {"braise"}, .misplaces = true, .skill = Skill::Clumsy};
    case PlayerKind::Misplaced: return {.pattern = mix, .misplaces = true, .skill = Skill::Clumsy};
    case PlayerKind::Grondin: return {.pattern = {"grondin"}, .skill = Skill::Clumsy};
    case PlayerKind::Givrine: return {.pattern = {"givrine"}, .skill = Skill::Clumsy};
    case PlayerKind::Expert: break;
  }
  return {
      .pattern = {"grondin", "givrine", "grondin"}, .spending = Spending::ByWorth, .skill = Skill::Expert};
}

std::vector<GuardianKind> patternIn(const Habits& habits, const Setup& setup) {
  std::vector<GuardianKind> kinds;
  for (const std::string_view id : habits.pattern) {
    const auto kind = findGuardian(setup.numbers, id);
    if (kind && setup.level.arrivals[indexOf(*kind)]) kinds.push_back(*kind);
  }
  return kinds;
}

}  // namespace recre::gardiens
