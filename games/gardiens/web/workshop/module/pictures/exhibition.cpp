#include "games/gardiens/web/workshop/module/pictures/exhibition.hpp"

#include <tuple>

namespace recre::gardiens::workshop::pictures {
namespace {

std::shared_ptr<const Setup> withAllOnOffer(const Setup& setup) {
  Level level = setup.level;
  level.gold = 1'000'000;
  level.arrivals.assign(setup.numbers.guardians.size(), 1);
  return std::make_shared<const Setup>(setup.numbers, level);
}

Session fullyDefended(const std::shared_ptr<const Setup>& setup) {
  Session session({setup}, RecordedGame(setup, 1));
  for (size_t index = 0; index < setup->level.pedestals.size(); ++index) {
    const auto pedestal = static_cast<PedestalId>(index);
    const auto kind = static_cast<GuardianKind>(index % setup->numbers.guardians.size());
    std::ignore = session.decide(Build{pedestal, kind});
    for (size_t upgrades = index % topGuardianLevel; upgrades > 0; --upgrades)
      std::ignore = session.decide(Upgrade{pedestal});
  }
  return session;
}

}  // namespace

Exhibition::Exhibition(const Setup& setup) : session_(fullyDefended(withAllOnOffer(setup))) {}

void Exhibition::advance(double seconds) {
  if (isOver(session_.game())) session_ = fullyDefended(session_.scenario().setup);
  const Game& game = session_.game();
  if (!game.offer.empty()) std::ignore = session_.decide(ChooseBlessing{game.offer.front()});
  if (game.phase == Phase::Preparing) std::ignore = session_.decide(LaunchWave{});
  session_.advance(seconds, 1);
}

}  // namespace recre::gardiens::workshop::pictures
