#include "games/gardiens/bots/story/ledger.hpp"

#include <algorithm>

#include "games/gardiens/bots/dummy.hpp"
#include "games/gardiens/rules/waves.hpp"

namespace recre::gardiens {
namespace {

class Bookkeeper {
 public:
  void watch(const Game& game, const Events& events) {
    for (const Event& event : events) std::visit([&](const auto& what) { this->note(game, what); }, event);
    if (!isFighting_) return;
    for (const Monster& monster : game.monsters) furthest_ = std::max(furthest_, monster.travelled);
    if (game.phase != Phase::Fighting) closeWave(game);
  }

  Ledger finish(const Game& game) && {
    if (isFighting_) closeWave(game);
    return {game, std::move(waves_)};
  }

 private:
  template <typename Other>
  void note(const Game& /*game*/, const Other& /*other*/) {}
  void note(const Game& /*game*/, const event::Built& built) { spent_ += built.price; }
  void note(const Game& /*game*/, const event::Upgraded& upgraded) { spent_ += upgraded.price; }
  void note(const Game& /*game*/, const event::Sold& sold) { spent_ -= sold.refund; }
  void note(const Game& /*game*/, const event::TakenBack& back) { spent_ -= back.refund; }
  void note(const Game& /*game*/, const event::WaveHeld& held) { waves_.back().bonus += held.bonus; }
  void note(const Game& /*game*/, const event::Harvested& crop) { waves_.back().harvest += crop.gold; }

  void note(const Game& game, const event::Blessed& blessed) {
    waves_.back().bonus += game.setup->numbers[blessed.kind].gold;
  }

  void note(const Game& /*game*/, const event::Defeated& defeated) {
    waves_.back().bounties += defeated.bounty;
    furthest_ = std::max(furthest_, defeated.travelled);
    fallenTravel_ += defeated.travelled;
    ++fallen_;
  }

  void note(const Game& game, const event::WaveLaunched& launched) {
    WaveLedger wave{.spent = spent_,
                    .goldAtLaunch = game.gold,
                    .threat = threatOf(game.setup->numbers, waveAt(*game.setup, launched.wave - 1)),
                    .numbers = game.blessed};
    for (const Guardian& guardian : game.guardians) wave.guardians.push_back(seen(guardian));
    waves_.push_back(std::move(wave));
    isFighting_ = true;
    spent_ = 0;
    furthest_ = 0;
    fallenTravel_ = 0;
    fallen_ = 0;
  }

  void closeWave(const Game& game) {
    WaveLedger& wave = waves_.back();
    const double length = game.setup->path.length();
    wave.closestCells = game.phase == Phase::Lost ? 0 : std::max(length - furthest_, 0.0);
    if (fallen_ > 0) wave.fallCells = length - fallenTravel_ / fallen_;
    wave.damage = game.damage;
    for (size_t kind = 0; kind < earlier_.guardians.size(); ++kind)
      wave.damage.guardians[kind] -= earlier_.guardians[kind];
    wave.damage.hero -= earlier_.hero;
    wave.damage.meteor -= earlier_.meteor;
    earlier_ = game.damage;
    isFighting_ = false;
  }

  std::vector<WaveLedger> waves_;
  DamageTally earlier_;
  bool isFighting_ = false;
  int spent_ = 0;
  double furthest_ = 0;
  double fallenTravel_ = 0;
  int fallen_ = 0;
};

}  // namespace

Ledger ledgerOf(PlayerKind player, std::shared_ptr<const Setup> setup, uint32_t seed) {
  Bookkeeper keeper;
  const RecordedGame played =
      playGame(player, std::move(setup), seed,
               [&](const Game& game, const Events& events) { keeper.watch(game, events); });
  return std::move(keeper).finish(played.game());
}

Ledger ledgerOf(const Recording& recording, std::shared_ptr<const Setup> setup) {
  FlexibleReader reader(std::move(setup), recording);
  Bookkeeper keeper;
  for (Events events; reader.advance(events); events.clear()) keeper.watch(reader.played().game(), events);
  Ledger ledger = std::move(keeper).finish(reader.played().game());
  ledger.departures = reader.departures();
  ledger.isFaithful =
      ledger.departures == Departures{} && reader.played().recording().checks == recording.checks;
  return ledger;
}

double DefenceMeter::defenceIn(const Ledger& ledger, size_t wave) {
  const Setup& setup = *ledger.end.setup;
  const WaveLedger& entry = ledger.waves[wave];
  double defence = 0;
  for (const Group& group : waveAt(setup, static_cast<int>(wave))) {
    const double share = threatOf(setup.numbers, {group}) / entry.threat;
    for (const GuardianSeen& guardian : entry.guardians) {
      const auto [known, isNew] =
          known_.try_emplace({entry.numbers, guardian.kind, guardian.level, group.kind});
      if (isNew)
        known->second =
            tryAgainstDummies(*entry.numbers, guardian.kind, guardian.level, group.kind).damagePerSecond;
      defence += share * known->second;
    }
  }
  return defence;
}

}  // namespace recre::gardiens
