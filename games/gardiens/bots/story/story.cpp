#include "games/gardiens/bots/story/story.hpp"

#include <algorithm>

namespace recre::gardiens {
namespace {

// Guardians by kind, then the hero, then the Meteor.
std::vector<Dealer> dealersSoFar(const Game& game) {
  std::vector<Dealer> dealers;
  for (size_t kind = 0; kind < game.damage.guardians.size(); ++kind)
    dealers.push_back({game.setup->numbers.guardians[kind].id, game.damage.guardians[kind]});
  dealers.push_back({std::string(heroId), game.damage.hero});
  dealers.push_back({std::string(meteorDealer), game.damage.meteor});
  return dealers;
}

class Storyteller {
 public:
  explicit Storyteller(const Game& game) : game_(game), atWaveStart_(dealersSoFar(game)) {}

  void watch(const Events& events) {
    for (const Event& event : events) std::visit([this](const auto& what) { this->note(what); }, event);
    for (const Monster& monster : game_.monsters) furthest_ = std::max(furthest_, monster.travelled);
    if (launchStep_ && game_.phase != Phase::Fighting) closeWave();
  }

  Story finish() && {
    if (launchStep_) closeWave();
    story_.deeds = deeds_;
    std::vector<Dealer> dealers;
    for (const WaveStory& wave : story_.waves) {
      story_.deeds += wave.deeds;
      dealers.insert(dealers.end(), wave.dealers.begin(), wave.dealers.end());
    }
    story_.dealers = rankDealers(dealers);
    story_.end = game_;
    return std::move(story_);
  }

 private:
  template <typename Other>
  void note(const Other& /*other*/) {}
  void note(const event::Built& /*built*/) { ++deeds_.built; }
  void note(const event::Upgraded& /*upgraded*/) { ++deeds_.upgraded; }
  void note(const event::Sold& /*sold*/) { ++deeds_.sold; }
  void note(const event::TakenBack& back) { --(back.guardian.level == 1 ? deeds_.built : deeds_.upgraded); }
  void note(const event::WaveLaunched& /*launched*/) { launchStep_ = game_.steps; }
  void note(const event::MeteorCalled& /*called*/) { ++deeds_.meteors; }
  void note(const event::HeroSent& /*sent*/) { ++deeds_.heroOrders; }
  void note(const event::Shockwaved& /*shockwave*/) { ++deeds_.shockwaves; }
  void note(const event::HeroLeapt& /*leap*/) { ++deeds_.leaps; }
  void note(const event::HeroKnockedOut& /*knockOut*/) { ++deeds_.knockOuts; }
  void note(const event::BlessingsOffered& /*offered*/) { offer_ = game_.offer; }

  void note(const event::MeteorLanded& landed) {
    deeds_.meteorVictims += landed.victims;
    deeds_.comboVictims += landed.frozenVictims;
    if (landed.frozenVictims > 0) ++deeds_.combos;
  }

  void note(const event::FrostCast& cast) {
    ++deeds_.frosts;
    deeds_.frostVictims += cast.victims;
  }

  void note(const event::Defeated& defeated) {
    const size_t heroPlace = game_.damage.guardians.size();
    const size_t otherPlace = defeated.by.kind == Source::Kind::Hero ? heroPlace : heroPlace + 1;
    const bool byGuardian = defeated.by.kind == Source::Kind::Guardian;
    ++atWaveStart_[byGuardian ? indexOf(defeated.by.guardian) : otherPlace].kills;
    furthest_ = std::max(furthest_, defeated.travelled);
  }

  void note(const event::Blessed& blessed) {
    const Numbers& numbers = game_.setup->numbers;
    BlessingStory choice{game_.wavesHeld, numbers[blessed.kind].id};
    for (const BlessingKind kind : offer_) {
      if (kind != blessed.kind) choice.left.push_back(numbers[kind].id);
    }
    story_.blessings.push_back(std::move(choice));
  }

  void closeWave() {
    WaveStory wave{.steps = game_.steps - launchStep_.value_or(0),
                   .gold = game_.gold,
                   .closest = std::min(furthest_ / game_.setup->path.length(), 1.0),
                   .deeds = deeds_};
    std::vector<Dealer> dealers = dealersSoFar(game_);
    for (size_t place = 0; place < dealers.size(); ++place) {
      dealers[place].damage -= atWaveStart_[place].damage;
      dealers[place].kills = atWaveStart_[place].kills;
      wave.kills += dealers[place].kills;
    }
    wave.dealers = rankDealers(dealers);
    story_.waves.push_back(std::move(wave));
    atWaveStart_ = dealersSoFar(game_);
    launchStep_.reset();
    furthest_ = 0;
    deeds_ = {};
  }

  const Game& game_;
  Story story_;
  std::vector<BlessingKind> offer_;
  // Of the wave under way:
  std::vector<Dealer> atWaveStart_;  // The damage done before it, and the kills since.
  std::optional<int64_t> launchStep_;
  double furthest_ = 0;
  Deeds deeds_;
};

template <typename Reader>
Story storyOf(Reader& reader) {
  Storyteller teller(reader.played().game());
  for (Events events; reader.advance(events); events.clear()) teller.watch(events);
  return std::move(teller).finish();
}

}  // namespace

Deeds& Deeds::operator+=(const Deeds& other) {
  for (const DeedName& deed : deedNames) this->*deed.count += other.*deed.count;
  return *this;
}

Story tellStory(std::shared_ptr<const Setup> setup, const Recording& recording) {
  Playback playback(std::move(setup), recording);
  Story story = storyOf(playback);
  story.divergedAt = std::move(playback).finish().divergedAt;
  return story;
}

Story tellWhatIf(std::shared_ptr<const Setup> setup, const Recording& recording) {
  FlexibleReader reader(std::move(setup), recording);
  Story story = storyOf(reader);
  story.departures = reader.departures();
  return story;
}

std::vector<Dealer> rankDealers(const std::vector<Dealer>& dealers) {
  std::vector<Dealer> ranked;
  double total = 0;
  for (const Dealer& dealer : dealers) {
    if (dealer.damage <= 0 && dealer.kills == 0) continue;
    total += dealer.damage;
    auto same = std::find_if(ranked.begin(), ranked.end(),
                             [&](const Dealer& known) { return known.id == dealer.id; });
    if (same == ranked.end()) same = ranked.insert(same, {dealer.id});
    same->damage += dealer.damage;
    same->kills += dealer.kills;
  }
  for (Dealer& dealer : ranked) dealer.share = total > 0 ? dealer.damage / total : 0;
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const Dealer& first, const Dealer& second) { return first.damage > second.damage; });
  return ranked;
}

}  // namespace recre::gardiens
