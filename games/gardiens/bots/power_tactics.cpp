#include "games/gardiens/bots/power_tactics.hpp"

#include <algorithm>

#include "games/gardiens/bots/battlefield.hpp"

namespace recre::gardiens {
namespace {

constexpr double alarmCells = 3;  // A monster this near the gate calls for everything at once.

void strikeRichest(Seat& seat, int fewest) {
  if (!seat.can(CallMeteor{})) return;
  if (const auto cluster = richestCluster(seat.game(), fewest))
    seat.attempt(CallMeteor{aimAt(cluster->centre)});
}

void useSoundly(Seat& seat) {
  const Game& game = seat.game();
  const int monsters = static_cast<int>(game.monsters.size());
  if (game.arrivals.empty()) strikeRichest(seat, std::max(3, (monsters + 2) / 3));
  if (seat.can(CastFrost{}) && monsters >= 5 && lifeShareUnderFire(game, 2) >= 0.7) seat.attempt(CastFrost{});
}

// Waits until the hero and the slows have packed the wave, then freezes the pack and strikes it.
void useExpertly(Seat& seat, const Monster& leader) {
  const Game& game = seat.game();
  if (leader.frozenSeconds > 0) return strikeRichest(seat, 1);
  if (!game.arrivals.empty() || (!seat.can(CastFrost{}) && !seat.can(CallMeteor{}))) return;
  double life = 0;
  for (const Monster& monster : game.monsters) life += monster.life;
  const auto pack = richestCluster(game, 3);
  // The further the wave has come, the looser the pack he settles for.
  const double wantedShare = 1.25 - leader.travelled / game.setup->path.length();
  if (!pack || pack->life < life * std::min(wantedShare, 0.9)) return;
  if (seat.can(CastFrost{})) {
    if (lifeShareUnderFire(game, 2) >= 0.7) seat.attempt(CastFrost{});
  } else if (cellsToGate(game, leader) < game.frostRechargeSeconds * leader.pace + 2 * alarmCells) {
    strikeRichest(seat, 3);
  }
}

}  // namespace

void usePowers(Seat& seat, Habits::Skill skill) {
  const Monster* leader = leadingMonster(seat.game());
  if (leader == nullptr) return;
  if (skill == Habits::Skill::Clumsy) {
    seat.attempt(CallMeteor{aimAt(leader->position)});
    seat.attempt(CastFrost{});
  } else if (cellsToGate(seat.game(), *leader) <= alarmCells) {
    if (!seat.attempt(CastFrost{})) strikeRichest(seat, 1);
  } else if (skill == Habits::Skill::Expert) {
    useExpertly(seat, *leader);
  } else {
    useSoundly(seat);
  }
}

}  // namespace recre::gardiens
