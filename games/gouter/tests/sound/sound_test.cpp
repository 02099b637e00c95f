#include <set>

#include <gtest/gtest.h>

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/measures/spectrum.hpp"
#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/sound/tape.hpp"

namespace recre::gouter::sound {
namespace {

DataFolder dataFolder() { return platform::openFolder("games/gouter/data"); }

const EffectBook& book() {
  static const EffectBook shipped = flawless(loadEffectBook(dataFolder()));
  return shipped;
}

const Music& music() {
  static const Music shipped = flawless(loadMusic(dataFolder()));
  return shipped;
}

const Materials& materials() {
  static const Materials shipped = flawless(loadContent(dataFolder())).materials;
  return shipped;
}

// The cat listens from the middle, with the granny beside him.
struct Ear {
  static constexpr Vec2 middle{1000, 500};

  Listener listener{book(), materials()};
  Snapshot scene{.fighters = {{.seat = 0, .character = Character::Chat, .position = middle},
                              {.seat = 1, .character = Character::Mamie, .position = middle}}};
  double now = 0;

  std::vector<Cue> hear(const Events& events) {
    now += 10;
    return listener.hear(scene, events, std::array<Seat, 1>{0}, now);
  }

  std::string namesOf(const Event& event) {
    std::string names;
    for (const Cue& cue : hear({event}))
      names += (names.empty() ? "" : " ") + book().effects[book().clips[cue.clip].effect].id;
    return names;
  }
};

TEST(Effects, EachCharacterHasItsOwnAttackSpecialAndCry) {
  for (const std::string_view character : characterIds) {
    for (const char* effect : {"attack", "special", "cry"})
      EXPECT_TRUE(book().find(effect, character)) << effect << ':' << character;
  }
}

TEST(Effects, NoneClipsClicksOrLeavesAnOffset) {
  for (size_t clip = 0; clip < book().clips.size(); ++clip) {
    const audio::Stereo sound = renderClip(book(), clip);
    SCOPED_TRACE(book().effects[book().clips[clip].effect].id);
    EXPECT_LT(audio::peakLevel(sound), -3);
    EXPECT_LT(audio::clickLevel(sound, audio::Ends::InSilence), -50);
    EXPECT_LT(audio::offsetLevel(sound), -70);
  }
}

TEST(Effects, ABookThatLacksAnEventIsRefusedAndNamesIt) {
  const Report report = loadEffectBook([](const std::string& path) {
                          DataFile file = dataFolder()(path);
                          std::string text = file.bytes.value_or("");
                          file.bytes = text.replace(text.find("\"gust\""), 6, "\"rafale\"");
                          return file;
                        }).report;
  ASSERT_EQ(report.errors.size(), 1U);
  EXPECT_EQ(report.errors[0].path, "bruitages.gust");
}

TEST(Listening, AnEventSoundsOfItsMaterialOrItsCharacter) {
  Ear ear;
  EXPECT_EQ(ear.namesOf({.kind = EventKind::Dig, .seat = 0, .material = material::biscuit}), "dig:crisp");
  EXPECT_EQ(ear.namesOf({.kind = EventKind::Dig, .seat = 0, .material = material::sponge}), "dig");
  EXPECT_EQ(ear.namesOf({.kind = EventKind::Attack, .seat = 1}), "attack:mamie-tricot");
}

TEST(Listening, WhoeverIsHitCriesOutButASunkenBlockDoesNot) {
  Ear ear;
  EXPECT_EQ(ear.namesOf({.kind = EventKind::Hit, .seat = 1, .other = 0}), "hit cry:mamie-tricot");
  EXPECT_EQ(ear.namesOf({.kind = EventKind::Splash}), "splash");
}

TEST(Listening, OnlyOnesOwnPointsAreHeard) {
  Ear ear;
  EXPECT_EQ(ear.namesOf({.kind = EventKind::Point, .seat = 0}), "point");
  EXPECT_EQ(ear.namesOf({.kind = EventKind::Point, .seat = 1}), "");
}

TEST(Listening, AnEventIsPannedToItsSideAndSofterFromAfar) {
  Ear ear;
  const auto heardFrom = [&ear](double dx) {
    return ear.hear({{.kind = EventKind::Blast, .place = Ear::middle + Vec2{dx, 0}}}).at(0).playback;
  };
  EXPECT_LT(heardFrom(-400).pan, -0.1);
  EXPECT_GT(heardFrom(400).pan, 0.1);
  EXPECT_LT(heardFrom(800).gain, 0.6 * heardFrom(0).gain);
}

TEST(Listening, NoFartComesTwiceInARow) {
  Ear ear;
  std::vector<size_t> clips(60);
  for (size_t& clip : clips) clip = ear.hear({{.kind = EventKind::Fart}}).at(0).clip;
  EXPECT_EQ(std::adjacent_find(clips.begin(), clips.end()), clips.end());
  EXPECT_GE(std::set(clips.begin(), clips.end()).size(), 5U);
}

TEST(Listening, ADinIsLimitedButLetsOnesOwnMovesThrough) {
  Ear ear;
  Events din;
  for (int kind = 0; kind <= static_cast<int>(EventKind::Launch); ++kind)
    din.insert(din.end(), 5, {.kind = static_cast<EventKind>(kind)});
  din.push_back({.kind = EventKind::Lick, .seat = 0});
  const std::vector<Cue> cues = ear.hear(din);
  EXPECT_EQ(cues.size(), static_cast<size_t>(book().hearing.voices) + 1);
  EXPECT_EQ(book().clips[cues.back().clip].effect, book().find("lick"));
}

TEST(Listening, TheLastFiveSecondsAreCounted) {
  Ear ear;
  size_t counted = 0;
  for (int quarters = 40; quarters >= 0; --quarters) {
    ear.scene.secondsLeft = quarters / 4.0;
    counted += ear.hear({}).size();
  }
  EXPECT_EQ(counted, 5U);
}

// The semitone with the most power, within the recorder's range.
int recorderPitchIn(const audio::Stereo& sound) {
  const audio::Spectrum spectrum = audio::spectrumOf(sound, 4096);
  const auto powerOf = [&spectrum](int pitch) {
    return spectrum.powerBetween(audio::hertzOf(pitch - 0.5), audio::hertzOf(pitch + 0.5));
  };
  int strongest = 70;
  for (int pitch = strongest; pitch < 96; ++pitch) {
    if (powerOf(pitch) > powerOf(strongest)) strongest = pitch;
  }
  return strongest;
}

TEST(BirthdayTune, IsHeardOverItsAccompanimentInThreeTime) {
  // Semitones above its first note, and lengths in beats.
  const std::vector<std::pair<int, double>> tune = {
      {0, 0.75}, {0, 0.25},  {2, 1},     {0, 1},    {5, 1},    {4, 2},  {0, 0.75}, {0, 0.25}, {2, 1},
      {0, 1},    {7, 1},     {5, 2},     {0, 0.75}, {0, 0.25}, {12, 1}, {9, 1},    {5, 1},    {4, 1},
      {2, 1},    {10, 0.75}, {10, 0.25}, {9, 1},    {5, 1},    {7, 1},  {5, 2}};
  constexpr int firstPitch = 72;
  const auto [piece, levels] = performanceOf(music(), hasteOf(0));
  const audio::Stereo sound = audio::renderBars(piece, levels, 10);
  const double beat = 60 / piece.score.beatsPerMinute;
  double start = 5;  // The upbeat of the second bar.
  for (const auto& [semitones, beats] : tune) {
    const audio::Stereo note = sound.slice(audio::framesIn(start * beat), audio::framesIn(beats * beat));
    EXPECT_EQ(recorderPitchIn(note), firstPitch + semitones) << "at beat " << start;
    start += beats;
  }
}

TEST(BirthdayTune, HurriesAsTheCustardClimbsAndKeepsItsLoudness) {
  size_t slower = SIZE_MAX;
  for (const Haste haste : {calm, hasteOf(0), hasteOf(1)}) {
    const auto [piece, levels] = performanceOf(music(), haste);
    const audio::Stereo sound = audio::renderBars(piece, levels, 8);
    EXPECT_LT(sound.frames(), slower);
    slower = sound.frames();
    EXPECT_NEAR(audio::integratedLoudness(sound), haste == calm ? -21 : -19, 1.5);
    EXPECT_LT(audio::clickLevel(sound, audio::Ends::InSilence), -50);
  }
}

}  // namespace
}  // namespace recre::gouter::sound
