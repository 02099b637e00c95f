#include <string>

#include <gtest/gtest.h>

#include "engine/audio/soundtrack/survey.hpp"
#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"

namespace recre::camping {
namespace {

template <typename Value>
Value shipped(Loaded<Value> (*load)(const DataFolder&)) {
  return flawless(load(platform::openFolder("games/camping/data")));
}

TEST(ASoundtrack, OfFormatOneStillOpensWhole) {
  const DataFolder folder = platform::openFolder("games/camping/tests/fixtures/data_format_1");
  const audio::EffectBook book = flawless(audio::loadEffectBook(folder));
  EXPECT_EQ(book.voices.size(), 34U);
  EXPECT_EQ(book.effects.size(), 54U);
  const audio::ComposedEffect* refusal = book.find("refuse");
  ASSERT_NE(refusal, nullptr);
  EXPECT_EQ(refusal->loudness, -24);
  EXPECT_EQ(refusal->ingredients.at(0).times, 2);
  EXPECT_EQ(refusal->ingredients.at(0).stretch, 0.7);

  const audio::SongBook songs = flawless(audio::loadSongBook(folder));
  ASSERT_EQ(songs.moods.size(), 3U);
  EXPECT_EQ(songs.moods.at(1).id, "game");
  EXPECT_EQ(songs.moods.at(1).levels.front(), 0.9);
}

TEST(CampingEffects, NeitherClipNorClick) {
  const audio::EffectBook book = shipped(audio::loadEffectBook);
  for (const audio::ComposedEffect& effect : book.effects) {
    const audio::SoundLevels levels = levelsOf(effect, renderEffect(book, effect));
    EXPECT_NEAR(levels.loudness, effect.loudness, 0.5) << effect.id;
    EXPECT_LT(levels.peak, -1) << effect.id;
    EXPECT_LT(levels.click, -50) << effect.id;
  }
}

TEST(CampingEffects, OfACardAreNamedAfterItsPicture) {
  const std::string prefix = "card:";
  int cards = 0;
  for (const audio::ComposedEffect& effect : shipped(audio::loadEffectBook).effects) {
    if (!effect.id.starts_with(prefix)) continue;
    ++cards;
    EXPECT_TRUE(
        platform::readFile("games/camping/data/pictures/" + effect.id.substr(prefix.size()) + ".svg").bytes)
        << effect.id;
  }
  EXPECT_GT(cards, 0);
}

TEST(CampingMusic, LeavesRoomForTheEffectsInEveryMood) {
  const audio::SongBook book = shipped(audio::loadSongBook);
  ASSERT_EQ(book.moods.size(), 3U);
  for (const audio::SongMood& mood : book.moods) {
    const audio::SoundLevels levels = levelsOf(mood, 4);
    EXPECT_NEAR(levels.loudness, -24, 1.5) << mood.id;
    EXPECT_LT(levels.peak, -6) << mood.id;
    EXPECT_LT(levels.click, -50) << mood.id;
  }
}

}  // namespace
}  // namespace recre::camping
