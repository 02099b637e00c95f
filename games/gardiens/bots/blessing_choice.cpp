#include "games/gardiens/bots/blessing_choice.hpp"

#include <algorithm>

#include "games/gardiens/bots/buyer.hpp"
#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {
namespace {

// The share of strength a player expects a blessing to add.
struct Opinion {
  std::string_view id;
  double sound = 0;
  double expert = 0;
};

constexpr std::array<Opinion, 11> opinions = {{{"feu", 0.35, 0.35},
                                               {"hiver", 0.2, 0.3},
                                               {"rochers", 0.4, 0.6},
                                               {"lynx", 0.13, 0.13},
                                               {"entrainement", 0.15, 0.15},
                                               {"furie", 0.136, 0.136},
                                               {"etoiles", 0.2, 1},
                                               {"comete", 0.06, 0.14},
                                               {"polaire", 0.07, 0.25},
                                               {"tresor", 0.2, 0.05},
                                               {"butin", 0.3, 0.05}}};

double shareOfPower(const Game& game, GuardianKind kind) {
  double its = 0;
  double all = 0;
  for (const Guardian& guardian : game.guardians) {
    const double power = powerOf(statsOf(game, guardian));
    all += power;
    if (guardian.kind == kind) its += power;
  }
  return all > 0 ? its / all : 0;
}

double worthOf(const Game& game, BlessingKind kind, Habits::Skill skill) {
  const Blessing& blessing = game.setup->numbers[kind];
  if (blessing.family == BlessingFamily::Pedestal)
    return 1 / std::max(static_cast<double>(game.guardians.size()), 1.0);
  const auto* opinion = std::find_if(opinions.begin(), opinions.end(),
                                     [&](const Opinion& known) { return known.id == blessing.id; });
  if (opinion == opinions.end()) return 0;
  const double worth = skill == Habits::Skill::Expert ? opinion->expert : opinion->sound;
  if (blessing.family == BlessingFamily::Gold)
    return worth * (game.wavesHeld > 10 ? 0.3 : game.wavesHeld > 5 ? 0.6 : 1);
  if (!blessing.guardian) return worth;
  const double share = shareOfPower(game, *blessing.guardian);
  // A stronger slow helps every guardian, however few cast it.
  return blessing.slowFactor < 1 && share > 0 ? worth : worth * share;
}

}  // namespace

BlessingKind chooseBlessing(const Game& game, Habits::Skill skill) {
  if (skill == Habits::Skill::Clumsy) return game.offer.front();
  return *std::max_element(game.offer.begin(), game.offer.end(), [&](BlessingKind a, BlessingKind b) {
    return worthOf(game, a, skill) < worthOf(game, b, skill);
  });
}

}  // namespace recre::gardiens
