#include "games/duel/bots/planner.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/core/lists.hpp"
#include "engine/search/tree_search.hpp"
#include "games/duel/bots/appraiser.hpp"
#include "games/duel/bots/searchable.hpp"

namespace recre::duel {
namespace {

constexpr double tellingLead = 20;
constexpr size_t shortlistSize = 24;
constexpr int variantsOfAnIdea = 3;

std::optional<PieceId> actorOf(const Decision& decision) {
  return std::visit(
      [](const auto& choice) -> std::optional<PieceId> {
        if constexpr (requires { choice.piece; }) return choice.piece;
        return std::nullopt;
      },
      decision);
}

// The same piece walking, or playing the same card.
bool isSameIdea(const Decision& one, const Decision& other) {
  if (one.index() != other.index() || actorOf(one) != actorOf(other)) return false;
  const Play* play = std::get_if<Play>(&one);
  return play == nullptr || play->card == std::get<Play>(other).card;
}

class TurnGuide : public search::Guide<Searchable> {
 public:
  TurnGuide(const Searchable& rules, const Round& start)
      : Guide(rules), start_(start), appraiser_(*start.content, start.toPlay) {}

  // Only the first ranking weighs every decision. Later ones weigh its best, and those newly open.
  void rank(const Round& round, std::vector<Decision>& decisions) override {
    legalDecisions(round, decisions);
    weighed_.clear();
    for (const Decision& decision : decisions) {
      if (shortlist_.empty() || isWorthWeighing(round, decision))
        weighed_.push_back({promiseOf(round, decision), decision});
    }
    std::stable_sort(weighed_.begin(), weighed_.end(),
                     [](const Weighed& left, const Weighed& right) { return left.promise > right.promise; });
    decisions.clear();
    for (size_t index = 0; index < weighed_.size() && decisions.size() < shortlistSize; ++index) {
      const Decision& decision = weighed_[index].decision;
      const auto isVariant = [&](const Decision& known) { return isSameIdea(known, decision); };
      if (std::count_if(decisions.begin(), decisions.end(), isVariant) < variantsOfAnIdea)
        decisions.push_back(decision);
    }
    if (shortlist_.empty()) shortlist_ = decisions;
  }

  double evaluate(const Round& round, search::Player /*player*/) override {
    Round ended = round;
    return search::chancesOf(appraiser_.endTurnAndAppraise(ended), tellingLead);
  }

  bool isHorizon(const Round& round, search::Player player) override {
    return playerOf(round.toPlay) != player;
  }

 private:
  struct Weighed {
    double promise = 0;
    Decision decision;
  };

  [[nodiscard]] double promiseOf(Round round, const Decision& decision) const {
    applyLegal(round, decision);
    const double followUp = appraiser_.followUp(round);
    return appraiser_.endTurnAndAppraise(round) + followUp;
  }

  [[nodiscard]] bool hasMoved(const Round& round, PieceId id) const {
    return static_cast<size_t>(id) >= start_.pieces.size() || round.piece(id).at != start_.piece(id).at;
  }

  [[nodiscard]] bool isWorthWeighing(const Round& round, const Decision& decision) const {
    const auto actor = actorOf(decision);
    if (!actor || std::holds_alternative<Strike>(decision)) return true;
    if (isAmong(decision, shortlist_)) return true;
    const Play* play = std::get_if<Play>(&decision);
    if (play == nullptr) return hasMoved(round, *actor);
    // A card aimed at a piece has few targets; one aimed at the ground has dozens.
    return play->targets.size() == 1 && round.square(play->targets[0]).occupant &&
           (hasMoved(round, *actor) || round.content->card(play->card).family == Family::Attack);
  }

  const Round& start_;
  Appraiser appraiser_;
  std::vector<Decision> shortlist_;
  std::vector<Weighed> weighed_;
};

}  // namespace

Decision decideBySearch(const Observation& observation, Random& random, int iterations) {
  const Searchable rules;
  TurnGuide guide(rules, observation.known);
  const search::Settings settings{.iterations = iterations,
                                  .exploration = 0.2,
                                  .nodesPerIteration = observation.known.numbers().maxPoints + 1,
                                  .playoutMoves = 0,
                                  .firstWidth = 1,
                                  .widening = 1.2,
                                  .keepsRankings = true};
  return search::TreeSearch(guide, settings).choose(observation, random).move;
}

}  // namespace recre::duel
