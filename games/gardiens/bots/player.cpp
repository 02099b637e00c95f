#include "games/gardiens/bots/player.hpp"

#include <cassert>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/bots/blessing_choice.hpp"
#include "games/gardiens/bots/buyer.hpp"
#include "games/gardiens/bots/hero_pilot.hpp"
#include "games/gardiens/bots/power_tactics.hpp"

namespace recre::gardiens {

struct Player::Mind {
  Habits::Skill skill;
  Buyer buyer;
  std::optional<HeroPilot> pilot;  // A clumsy player leaves the hero where he stands.

  Mind(const Habits& habits, const Game& game) : skill(habits.skill), buyer(habits, game) {
    if (game.hero && skill != Habits::Skill::Clumsy) pilot.emplace(skill);
  }

  void prepare(Seat seat) {
    if (!seat.game().offer.empty()) seat.attempt(ChooseBlessing{chooseBlessing(seat.game(), skill)});
    buyer.shop(seat);
    if (pilot) pilot->prepare(seat);
    [[maybe_unused]] const bool launched = seat.attempt(LaunchWave{});
    assert(launched);
  }

  void look(Seat seat) {
    if (seat.game().setup->level.powers) usePowers(seat, skill);
    if (pilot) pilot->lead(seat);
  }
};

bool canPlay(PlayerKind kind, const Setup& setup) { return !patternIn(habitsOf(kind), setup).empty(); }

Player::Player(PlayerKind kind, const Game& game) : mind_(std::make_unique<Mind>(habitsOf(kind), game)) {}

Player::~Player() = default;

void Player::playStep(RecordedGame& game, Events& events) {
  constexpr int stepsBetweenLooks = stepsPerSecond / 5;
  events.clear();
  if (game.game().phase == Phase::Preparing) {
    mind_->prepare({game, events});
  } else if (game.game().steps % stepsBetweenLooks == 0) {
    mind_->look({game, events});
  }
  game.step(events);
  if (mind_->pilot) mind_->pilot->watch(events);
}

RecordedGame playGame(PlayerKind kind, std::shared_ptr<const Setup> setup, uint32_t seed,
                      const std::function<void(const Game&, const Events&)>& watch) {
  RecordedGame played(std::move(setup), seed);
  Player player(kind, played.game());
  Events events;
  while (!isOver(played.game())) {
    player.playStep(played, events);
    if (watch) watch(played.game(), events);
  }
  return played;
}

}  // namespace recre::gardiens
