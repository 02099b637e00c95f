// What must hold in any level, whatever the player does. RapidCheck's seed is fixed by CTest.
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/rules/recording.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/support/match.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

// Makes levels and decisions, legal or not, from one seed.
class Chaos {
 public:
  explicit Chaos(uint32_t seed) : random_(seed) {}

  std::shared_ptr<const Setup> setup() {
    const Numbers& numbers = shippedContent().numbers;
    Level level;
    level.gold = random_.below(3000);
    for (int count = 2 + random_.below(4); count > 0; --count) level.path.push_back(point());
    for (int count = 1 + random_.below(9); count > 0; --count) level.pedestals.push_back(point());
    level.bonusPedestals = {point()};
    level.ponds = {{point(), 2}, {point(), 1}};
    for (size_t kind = 0; kind < numbers.guardians.size(); ++kind)
      level.arrivals.emplace_back(1 + random_.below(5) / 4);
    level.waves.resize(7);
    for (Wave& wave : level.waves) wave = {group(), group()};
    level.powers = level.hero = level.blessings = random_.chance(0.5);
    return std::make_shared<const Setup>(numbers, std::move(level));
  }

  Decision decision() {
    const auto pedestal = static_cast<PedestalId>(random_.below(11));
    const auto kind = static_cast<GuardianKind>(random_.below(8));
    const auto blessing = static_cast<BlessingKind>(random_.below(13));
    const Aim aim = aimAt(point() * 1.2);
    const std::array<Decision, 14> choices = {Build{pedestal, kind},
                                              Build{pedestal, kind},
                                              Build{pedestal, kind},
                                              Upgrade{pedestal},
                                              Upgrade{pedestal},
                                              Sell{pedestal},
                                              TakeBack{pedestal},
                                              LaunchWave{},
                                              CallMeteor{aim},
                                              CastFrost{},
                                              SendHero{aim},
                                              Shockwave{},
                                              Leap{aim},
                                              ChooseBlessing{blessing}};
    return choices[random_.below(choices.size())];
  }

  // Alternates decisions and runs of steps until the game is over, or for 400 turns.
  template <typename Decide, typename Step>
  void play(const Game& game, Decide decideOne, Step stepOnce) {
    for (int turn = 0; turn < 400 && !isOver(game); ++turn) {
      decideOne(decision());
      for (int count = turn < 30 ? 0 : random_.below(60); count > 0; --count) stepOnce();
    }
  }

 private:
  Vec2 point() {
    const double x = random_.between(0, 12);
    return {x, random_.between(0, 8)};
  }

  Group group() {
    Group group{static_cast<MonsterKind>(random_.below(9))};
    group.count = 1 + random_.below(4);
    group.spacingSeconds = random_.between(0, 1);
    group.delaySeconds = random_.between(0, 3);
    group.strength = random_.between(0.2, 40) / shippedContent().numbers[group.kind].life;
    return group;
  }

  Random random_;
};

void forAnySeed(const std::function<void(uint32_t)>& property) {
  EXPECT_TRUE(rc::check([&] { property(*rc::gen::resize(100, rc::gen::arbitrary<uint32_t>())); }));
}

// Follows the gold through the events alone.
struct Ledger {
  const Numbers& numbers;
  int gold = 0;
  std::map<PedestalId, int> paid;

  void pay(PedestalId pedestal, int price) {
    gold -= price;
    paid[pedestal] += price;
  }
  void operator()(const event::Built& built) {
    pay(built.guardian.pedestal, numbers[built.guardian.kind].levels[0].price);
  }
  void operator()(const event::Upgraded& upgraded) {
    pay(upgraded.guardian.pedestal,
        numbers[upgraded.guardian.kind].levels[upgraded.guardian.level - 1].price);
  }
  void operator()(const event::TakenBack& undone) {
    pay(undone.guardian.pedestal, -numbers[undone.guardian.kind].levels[undone.guardian.level - 1].price);
  }
  void operator()(const event::Sold& sold) {
    gold += std::exchange(paid[sold.guardian.pedestal], 0) * 6 / 10;
  }
  void operator()(const event::Defeated& defeated) { gold += defeated.bounty; }
  void operator()(const event::WaveHeld& held) { gold += 20 + 10 * held.wave; }
  void operator()(const event::Harvested& harvested) { gold += harvested.gold; }
  void operator()(const event::Blessed& blessed) { gold += numbers[blessed.kind].gold; }
  void operator()(const auto& /*other*/) {}
};

TEST(AnyGame, ConservesGold) {
  int mostWaves = 0;
  forAnySeed([&](uint32_t seed) {
    Chaos chaos(seed);
    Game game = startGame(chaos.setup(), seed);
    Ledger ledger{game.setup->numbers, game.gold};
    Events events;
    const auto audit = [&] {
      for (const Event& event : events) std::visit(ledger, event);
      events.clear();
      if (game.gold != ledger.gold || game.gold < 0) RC_FAIL("gold is " + std::to_string(game.gold));
    };
    chaos.play(
        game,
        [&](const Decision& decision) {
          if (!decide(game, decision, events)) audit();
        },
        [&] {
          step(game, events);
          audit();
        });
    mostWaves = std::max(mostWaves, game.wavesHeld);
  });
  EXPECT_GT(mostWaves, 5) << "the games must get past a blessing to prove anything";
}

TEST(AnyGame, IsUnchangedByARefusedDecisionWhichCheckForesees) {
  std::set<Refusal> met;
  forAnySeed([&](uint32_t seed) {
    Chaos chaos(seed);
    Game game = startGame(chaos.setup(), seed);
    Events events;
    const auto tryOne = [&](const Decision& decision) {
      events.clear();
      const Game before = game;
      const auto refusal = decide(game, decision, events);
      RC_ASSERT(refusal == check(before, decision));
      if (!refusal) return;
      met.insert(*refusal);
      RC_ASSERT(hashOf(game) == hashOf(before));
      RC_ASSERT(events.empty() && game.purchases.size() == before.purchases.size() &&
                game.offer == before.offer);
    };
    chaos.play(game, tryOne, [&] { step(game, events); });
  });
  EXPECT_GE(met.size(), 12U);
}

TEST(AnyWave, EndsUnderAnyDefenceEvenOneThatOnlyHindersUnbeatableMonsters) {
  forAnySeed([](uint32_t seed) {
    Chaos chaos(seed);
    Random random(seed);
    Level level = chaos.setup()->level;
    level.gold = 100000;
    level.arrivals.assign(level.arrivals.size(), 1);
    for (Group& group : level.waves.front()) group.strength *= 1e6;
    Game game = startGame(std::make_shared<const gardiens::Setup>(shippedContent().numbers, level), seed);
    Events events;
    for (int index = 0; index < game.pedestalsAwake; ++index) {
      const auto pedestal = static_cast<PedestalId>(index);
      RC_ASSERT(!decide(game, Build{pedestal, random.chance(0.7) ? bourrasque : givrine}, events));
      for (int upgrades = random.below(3); upgrades > 0; --upgrades)
        RC_ASSERT(!decide(game, Upgrade{pedestal}, events));
    }
    RC_ASSERT(!decide(game, LaunchWave{}, events));
    // The slowest monster, always slowed and barred, and blown back as far as can be.
    const double longestSeconds = 10 + (game.setup->path.length() + 3 * 1.9 * 1.5) / (0.68 * 0.35 * 0.5);
    for (; game.phase == Phase::Fighting && game.steps < longestSeconds * stepsPerSecond; events.clear())
      step(game, events);
    RC_ASSERT(game.phase != Phase::Fighting);
  });
}

TEST(AnyGame, ReplaysFromItsRecordingToTheSameHash) {
  forAnySeed([](uint32_t seed) {
    Chaos chaos(seed);
    RecordedGame played(chaos.setup(), seed);
    Events events;
    chaos.play(
        played.game(), [&](const Decision& decision) { std::ignore = played.decide(decision, events); },
        [&] { played.step(events); });
    const Replayed again = replay(played.game().setup, played.recording());
    RC_ASSERT(!again.divergedAt);
    RC_ASSERT(hashOf(again.played.game()) == hashOf(played.game()));
  });
}

TEST(AnyGame, GoesTheSameWayIfNoGuardianEverSleeps) {
  forAnySeed([](uint32_t seed) {
    Chaos chaos(seed);
    Game game = startGame(chaos.setup(), seed);
    Game watchful = game;
    Events events;
    const auto decideBoth = [&](const Decision& decision) {
      RC_ASSERT(hashOf(game) == hashOf(watchful));
      RC_ASSERT(decide(game, decision, events) == decide(watchful, decision, events));
    };
    chaos.play(game, decideBoth, [&] {
      for (Guardian& guardian : watchful.guardians) guardian.asleepUntil = 0;
      step(game, events);
      step(watchful, events);
    });
  });
}

}  // namespace
}  // namespace recre::gardiens
