// Two games small enough to know their best play.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/search/game.hpp"

namespace recre::search {

// Take one to three sticks; whoever takes the last wins. The best play leaves a multiple of four.
struct Sticks {
  struct State {
    int left = 0;
    Player toMove = 0;
    bool operator==(const State&) const = default;
  };
  using Move = int;
  using Observation = State;

  static std::optional<Outcome> outcome(const State& state) {
    return state.left == 0 ? std::optional(Outcome{1 - state.toMove}) : std::nullopt;
  }
  static Player toMove(const State& state) { return state.toMove; }
  static void legalMoves(const State& state, std::vector<Move>& moves) {
    moves.clear();
    for (int taken = 1; taken <= 3 && taken <= state.left; ++taken) moves.push_back(taken);
  }
  static bool apply(State& state, Move taken) {
    if (taken < 1 || taken > 3 || taken > state.left) return false;
    state = {state.left - taken, 1 - state.toMove};
    return true;
  }
  static Observation observe(const State& state, Player /*player*/) { return state; }
  static State sample(const Observation& observation, Random& /*random*/) { return observation; }
};

enum class Flaw {
  None,
  ShowsTheSecret,
  ListsBySecret,
  ListsTwice,
  RefusesALegalMove,
  TakesAnyMove,
  RefusalCostsATry,
  SharesMemory,
  KeepsChanceOutside,
  SampleForgets,
  NeverEnds,
  ListsAfterTheEnd,
};

// Player 1 hides a number from 0 to 3, a 2 half of the time. Player 0 has a few tries in a row to name it.
struct Guess {
  static constexpr int numbers = 4;

  struct State {
    int secret = 0;
    int tries = 1;
    unsigned tried = 0;  // One bit a number.
    std::shared_ptr<int> shared = std::make_shared<int>();
    int luck = 0;
    bool operator==(const State&) const = default;
  };
  using Move = int;
  struct Observation {
    int secret = -1;
    int tries = 0;
    unsigned tried = 0;
    int shared = 0;
    bool operator==(const Observation&) const = default;
  };

  Flaw flaw = Flaw::None;
  mutable int movesApplied = 0;

  static bool wasTried(unsigned tried, int number) {
    return ((tried >> static_cast<unsigned>(number)) & 1U) != 0;
  }

  static int drawSecret(unsigned tried, Random& random) {
    constexpr std::array bag = {0, 1, 2, 2, 2, 3};
    for (;;) {
      if (const int secret = bag[random.below(bag.size())]; !wasTried(tried, secret)) return secret;
    }
  }

  static std::optional<Outcome> outcome(const State& state) {
    if (wasTried(state.tried, state.secret)) return Outcome{0};
    return state.tries == 0 ? std::optional(Outcome{1}) : std::nullopt;
  }
  static Player toMove(const State& /*state*/) { return 0; }

  [[nodiscard]] bool isLegal(const State& state, Move number) const {
    if (flaw == Flaw::ListsBySecret && number == (state.secret + 1) % numbers) return false;
    return !outcome(state) && number >= 0 && number < numbers && !wasTried(state.tried, number);
  }

  void legalMoves(const State& state, std::vector<Move>& moves) const {
    moves.clear();
    for (int number = 0; number < numbers; ++number) {
      if (isLegal(state, number)) moves.insert(moves.end(), flaw == Flaw::ListsTwice ? 2 : 1, number);
    }
    if (flaw == Flaw::ListsAfterTheEnd && moves.empty()) moves.push_back(0);
  }

  bool apply(State& state, Move number) const {
    if (!isLegal(state, number)) {
      if (flaw == Flaw::RefusalCostsATry) --state.tries;
      return flaw == Flaw::TakesAnyMove;
    }
    if (flaw == Flaw::RefusesALegalMove && number == 3) return false;
    if (flaw == Flaw::NeverEnds) return true;
    if (flaw == Flaw::SharesMemory) ++*state.shared;
    if (flaw == Flaw::KeepsChanceOutside) state.luck = ++movesApplied;
    state.tried |= 1U << static_cast<unsigned>(number);
    --state.tries;
    return true;
  }

  [[nodiscard]] Observation observe(const State& state, Player player) const {
    const bool knows = player == 1 || wasTried(state.tried, state.secret) || flaw == Flaw::ShowsTheSecret;
    return {knows ? state.secret : -1, state.tries, state.tried, *state.shared};
  }

  [[nodiscard]] State sample(const Observation& seen, Random& random) const {
    return {.secret = seen.secret >= 0 ? seen.secret : drawSecret(seen.tried, random),
            .tries = flaw == Flaw::SampleForgets ? 1 : seen.tries,
            .tried = seen.tried};
  }
};

}  // namespace recre::search
