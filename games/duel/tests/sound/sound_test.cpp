#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/soundtrack/survey.hpp"
#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/duel/formats/content_format.hpp"
#include "games/duel/sound/cue_sound.hpp"

namespace recre::duel::sound {
namespace {

template <typename Value>
Value shipped(Loaded<Value> (*load)(const DataFolder&)) {
  return flawless(load(platform::openFolder("games/duel/data")));
}

const audio::ComposedEffect& effectNamed(const audio::EffectBook& book, const std::string& id) {
  const audio::ComposedEffect* effect = book.find(id);
  if (effect == nullptr) throw std::runtime_error("no effect " + id);
  return *effect;
}

// What is heard at each moment of an event, from CardFlies to Shown.
std::vector<std::string> heardThrough(const Event& event, const Content& content) {
  std::vector<std::string> effects;
  for (size_t moment = 0; moment < momentIds.size(); ++moment)
    effects.push_back(effectOf({.moment = static_cast<Moment>(moment), .event = event}, content));
  return effects;
}

using Heard = std::vector<std::string>;

TEST(DuelSound, HasAnEffectForEveryCardAndEventAndNoneToSpare) {
  const audio::EffectBook book = shipped(audio::loadEffectBook);
  const std::vector<std::string> needed = effectsNeeded(shipped(readContent));
  for (const std::string& id : needed) EXPECT_NE(book.find(id), nullptr) << id;
  for (const audio::ComposedEffect& effect : book.effects) {
    if (effect.id.starts_with("interface:") || effect.id.starts_with("ambience:")) continue;
    EXPECT_EQ(std::count(needed.begin(), needed.end(), effect.id), 1) << effect.id;
  }
}

TEST(DuelSound, SharesNoRecipeBetweenTwoEffects) {
  const std::vector<audio::ComposedEffect> effects = shipped(audio::loadEffectBook).effects;
  for (size_t first = 0; first < effects.size(); ++first) {
    for (size_t second = 0; second < first; ++second) {
      if (effects[first].ingredients == effects[second].ingredients)
        ADD_FAILURE() << effects[first].id << " is " << effects[second].id;
    }
  }
}

// The benchmark renders all the other effects.
TEST(DuelSound, GivesEachCardACleanImpactUnlikeAnyOther) {
  const audio::EffectBook book = shipped(audio::loadEffectBook);
  const std::vector<Card> cards = shipped(readContent).cards;
  std::vector<audio::Soundprint> prints;
  for (const Card& card : cards) {
    const audio::Stereo sound = renderEffect(book, effectNamed(book, card.id + ":impact"));
    EXPECT_LT(audio::peakLevel(sound), -1) << card.id;
    const audio::Soundprint print = soundprintOf(sound);
    for (size_t other = 0; other < prints.size(); ++other)
      EXPECT_LT(audio::likenessOf(print, prints[other]), 0.95) << card.id << " and " << cards[other].id;
    prints.push_back(print);
  }
}

TEST(DuelSound, HasTheMoodsThatThePageAsksFor) {
  const audio::SongBook songs = shipped(audio::loadSongBook);
  for (const char* mood : {"menu", "duel", "peril"}) EXPECT_NE(songs.find(mood), nullptr) << mood;
}

TEST(CueSounds, FollowASpellFromTheHandToItsImpact) {
  const Content content = shipped(readContent);
  EXPECT_EQ(heardThrough(Cast{.card = content.findCard("fireball")}, content),
            (Heard{"card-flies", "fireball:start", "fireball:flight", "fireball:impact", ""}));
}

TEST(CueSounds, KeepATrapsImpactForWhenItSpringsAndNeverNameASecret) {
  const Content content = shipped(readContent);
  const auto keg = content.findCard("powder-keg");
  EXPECT_EQ(heardThrough(Cast{.card = keg, .occasion = Occasion::Played}, content)[3], "");
  EXPECT_EQ(heardThrough(Cast{.card = keg, .occasion = Occasion::Trap}, content)[3], "powder-keg:impact");
  EXPECT_EQ(heardThrough(Cast{}, content), (Heard{"card-flies", "secret", "", "", ""}));
}

TEST(CueSounds, TellWhatAnEventDid) {
  const Content content;
  const auto onShowing = [&content](const Event& event) { return heardThrough(event, content).back(); };
  EXPECT_EQ(onShowing(Moved{.gait = Gait::Slide}), "move:slide");
  EXPECT_EQ(onShowing(Hurt{.lifeLost = 2, .harm = Harm::Poison}), "hurt:poison");
  EXPECT_EQ(onShowing(Hurt{.blocked = 2}), "blocked");
  EXPECT_EQ(onShowing(Transformed{.form = Figure::Sheep}), "cry:sheep");
  EXPECT_EQ(onShowing(StatusChanged{.status = Status::Chilled, .before = 0, .after = 2}), "status:chilled");
  EXPECT_EQ(onShowing(StatusChanged{.status = Status::Chilled, .before = 2, .after = 1}), "");
  EXPECT_EQ(heardThrough(DieRolled{}, content), (Heard{"", "die-thrown", "", "die-lands", ""}));
}

}  // namespace
}  // namespace recre::duel::sound
