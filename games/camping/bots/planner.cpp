#include "games/camping/bots/planner.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <vector>

#include "engine/search/tree_search.hpp"
#include "games/camping/bots/targets.hpp"
#include "games/camping/rules/play.hpp"

namespace recre::camping {
namespace {

// Worths are in points of strength.
constexpr double pitchWorth = 1.5;
constexpr double sipWorth = 0.5;
constexpr double turnWorth = 3;
constexpr double tellingLead = 25;
constexpr int turnsOfForesight = 8;

double standingOf(const Site& site, Camper camper) {
  int held = 0;
  int strength = 0;
  for (const Pitch& pitch : site.pitches) {
    const int sign =
        static_cast<int>(pitch.owner == camper) - static_cast<int>(pitch.owner == enemyOf(camper));
    held += sign;
    strength += sign * pitch.strength;
  }
  return held * pitchWorth + strength + (site.glasses[camper] - site.glasses[enemyOf(camper)]) * sipWorth -
         (site.turnsToSkip[camper] - site.turnsToSkip[enemyOf(camper)]) * turnWorth;
}

// Attacks are worth keeping for the high season, and the more so as it nears.
double keepingWorth(const Tuning& tuning, const Site& site, Face face) {
  if (face.category != Category::Attaque) return 0;
  const double nearness =
      std::clamp(1 - (tuning.highSeasonTurn - site.turn) / double{turnsOfForesight}, 0.0, 1.0);
  return face.value * nearness * std::max(stakesOf(tuning, site.turn), 2);
}

class CampingGuide : public search::Guide<Searchable> {
 public:
  explicit CampingGuide(const Searchable& rules) : Guide(rules), content_(rules.content) {}

  // Of the moves that come to the same worth with one card, only the first is kept.
  void rank(const Game& state, std::vector<Play>& plays) override {
    game().legalMoves(state, plays);
    weighed_.clear();
    for (const Play& play : plays) {
      const double worth = worthAfter(state.site, play);
      const auto isAlike = [&](const auto& known) {
        return known.first == worth && known.second.face == play.face;
      };
      if (std::none_of(weighed_.begin(), weighed_.end(), isAlike)) weighed_.emplace_back(worth, play);
    }
    std::stable_sort(weighed_.begin(), weighed_.end(),
                     [](const auto& left, const auto& right) { return left.first > right.first; });
    plays.clear();
    for (const auto& [worth, play] : weighed_) plays.push_back(play);
  }

  // The best of the five cards, each on one likely target.
  Play playoutMove(const Game& state, Random& random) override {
    const Site& site = state.site;
    const Targets free = pitchesHeldBy(site, std::nullopt);
    const Targets settled = free.empty() ? legalTargets(site, Category::Defense) : free;
    const Targets theirs = pitchesHeldBy(site, enemyOf(site.toMove));
    std::array<Target, categoryNames.size()> targets = {settled.any(random), bin, ownGlass};
    if (!theirs.empty()) targets[static_cast<size_t>(Category::Attaque)] = theirs.any(random);

    Play best;
    double bestWorth = std::numeric_limits<double>::lowest();
    for (const CardId card : state.hands[site.toMove]) {
      const Face face = content_.faceOf(card);
      const Play play{face, targets[static_cast<size_t>(face.category)]};
      if (const double worth = worthAfter(site, play); worth > bestWorth) {
        best = play;
        bestWorth = worth;
      }
    }
    return best;
  }

  double evaluate(const Game& state, search::Player player) override {
    const auto camper = static_cast<Camper>(player);
    const double lead =
        standingOf(state.site, camper) + handWorth(state, camper) - handWorth(state, enemyOf(camper));
    return search::chancesOf(lead, tellingLead);
  }

 private:
  [[nodiscard]] double worthAfter(Site site, const Play& play) const {
    layCard(content_.tuning, site, play.face, play.target);
    return standingOf(site, site.toMove) - keepingWorth(content_.tuning, site, play.face);
  }

  [[nodiscard]] double handWorth(const Game& state, Camper camper) const {
    double worth = 0;
    for (const CardId card : state.hands[camper])
      worth += keepingWorth(content_.tuning, state.site, content_.faceOf(card));
    return worth;
  }

  const Content& content_;
  std::vector<std::pair<double, Play>> weighed_;
};

}  // namespace

Play playBySearch(const Content& content, const Observation& seen, Random& random, int iterations) {
  const Searchable rules{content};
  CampingGuide guide(rules);
  const search::Settings settings{
      .iterations = iterations, .exploration = 0.25, .playoutMoves = 6, .firstWidth = 3, .widening = 0.2};
  return search::TreeSearch(guide, settings).choose(seen, random).move;
}

}  // namespace recre::camping
