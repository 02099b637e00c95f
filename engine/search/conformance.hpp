// One test for every game: it plays at random, and checks each promise of game.hpp at each move.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <ostream>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/search/game.hpp"

namespace recre::search {

// What the test cannot work out from the game itself. Write both apart from `observe` and `legalMoves`.
template <Game Rules>
struct Probes {
  using State = typename Rules::State;

  // Any move, legal or not, out of range at times.
  std::function<typename Rules::Move(const State&, Random&)> anyMove;
  // Changes all that the player must not know, chance included, and nothing else.
  std::function<void(State&, Player, Random&)> changeSecrets;
  int maxMoves = 10'000;
  int anyMovesPerState = 8;
  // Every legal move is tried in a state with no more than these; otherwise, so many at random.
  int legalMovesPerState = 8;
};

struct Breach {
  std::string_view promise;
  int afterMoves = 0;

  bool operator==(const Breach&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Breach& breach) {
    return out << "after " << breach.afterMoves << " moves, it is false that " << breach.promise;
  }
};

template <Game Rules>
class Conformance {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  Conformance(const Rules& game, Probes<Rules> probes, uint32_t seed)
      : game_(game), probes_(std::move(probes)), random_(seed, 1) {}

  // The first broken promise, in one game from `state`.
  std::optional<Breach> firstBreach(State state) {
    for (int played = 0; played <= probes_.maxMoves; ++played) {
      game_.legalMoves(state, legal_);
      for (const auto check : {&Conformance::checkListing, &Conformance::checkLegalMoves,
                               &Conformance::checkOtherMoves, &Conformance::checkSecrecy}) {
        if (const Broken promise = (this->*check)(state)) return Breach{*promise, played};
      }
      if (legal_.empty()) return std::nullopt;
      if (!game_.apply(state, anyLegalMove())) return Breach{"legal moves apply", played};
    }
    return Breach{"every game ends", probes_.maxMoves};
  }

 private:
  using Broken = std::optional<std::string_view>;

  const Move& anyLegalMove() { return legal_[random_.below(static_cast<int>(legal_.size()))]; }

  [[nodiscard]] auto timesListed(const Move& move) const {
    return std::count(legal_.begin(), legal_.end(), move);
  }

  // A copy that shares memory with its original stays equal to it: only observations show the change.
  [[nodiscard]] auto bothViews(const State& state) const {
    return std::pair(game_.observe(state, 0), game_.observe(state, 1));
  }

  Broken checkListing(const State& state) {
    if (legal_.empty() != game_.outcome(state).has_value()) return "there are moves until the game is over";
    return std::nullopt;
  }

  Broken checkLegalMoves(const State& state) {
    const auto before = bothViews(state);
    const auto tries = static_cast<size_t>(probes_.legalMovesPerState);
    for (size_t index = 0; index < std::min(tries, legal_.size()); ++index) {
      const Move& move = legal_.size() <= tries ? legal_[index] : anyLegalMove();
      if (timesListed(move) != 1) return "each move is listed once";
      State copy = state;
      if (!game_.apply(copy, move)) return "legal moves apply";
      if (!(bothViews(state) == before)) return "copies are independent";
      State twin = state;
      if (!game_.apply(twin, move) || !(twin == copy)) return "a move repeats";
    }
    return std::nullopt;
  }

  Broken checkOtherMoves(const State& state) {
    for (int index = 0; index < probes_.anyMovesPerState; ++index) {
      const Move move = probes_.anyMove(state, random_);
      if (timesListed(move) > 0) continue;
      State copy = state;
      if (game_.apply(copy, move)) return "other moves are refused";
      if (!(copy == state)) return "a refused move changes nothing";
    }
    return std::nullopt;
  }

  Broken checkSecrecy(const State& state) {
    for (const Player player : {0, 1}) {
      const auto observation = game_.observe(state, player);
      State other = state;
      probes_.changeSecrets(other, player, random_);
      if (!(game_.observe(other, player) == observation)) return "observations leak nothing";

      const State sample = game_.sample(observation, random_);
      if (!(game_.observe(sample, player) == observation) || game_.outcome(sample) != game_.outcome(state))
        return "a sample fits its observation";
      if (legal_.empty() || game_.toMove(state) != player) continue;
      if (!offersTheSameMoves(other, player)) return "legal moves leak nothing";
      if (!offersTheSameMoves(sample, player)) return "a sample offers the same moves";
    }
    return std::nullopt;
  }

  bool offersTheSameMoves(const State& state, Player player) {
    game_.legalMoves(state, otherLegal_);
    return game_.toMove(state) == player && otherLegal_ == legal_;
  }

  const Rules& game_;
  Probes<Rules> probes_;
  Random random_;
  std::vector<Move> legal_;
  std::vector<Move> otherLegal_;
};

}  // namespace recre::search
