// The whole of `recre gardiens sound-report` is too slow under the sanitizers: the commands' tests run it.
#include <gmock/gmock.h>

#include "games/gardiens/sound/measures/targets.hpp"
#include "games/gardiens/tests/sound/shipped_sound.hpp"

namespace recre::gardiens::sound {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const audio::Score& scoreOf(Mood mood) { return shippedOrchestras()[0][mood].piece.score; }

// The shipped data, with one passage of one file rewritten.
DataFolder edited(const std::string& file, const std::string& from, const std::string& to) {
  return [=](const std::string& path) {
    DataFile read = shippedFolder()(path);
    if (path == file) read.bytes->replace(read.bytes->find(from), from.size(), to);
    return read;
  };
}

std::vector<std::string> placesOf(const Report& report) {
  std::vector<std::string> places;
  for (const Problem& problem : report.errors) places.push_back(problem.path + " " + problem.code);
  return places;
}

TEST(SoundData, LoadsWithoutAdvice) {
  EXPECT_THAT(loadOrchestras(shippedFolder()).report.advice, IsEmpty());
  EXPECT_THAT(loadEffectBook(shippedFolder()).report.advice, IsEmpty());
}

TEST(SoundData, OneMistakeGivesOneProblemAtItsPlace) {
  EXPECT_THAT(placesOf(loadEffectBook(edited("sound/effects.json", "\"grandFroid\"", "\"froid\"")).report),
              ElementsAre("bruitages.grandFroid missing"));
  EXPECT_THAT(placesOf(loadEffectBook(edited("sound/effects.json", "\"boum\"", "\"boom\"")).report),
              ElementsAre("bruitages.poser.couches[0].outil misspelt-word"));
  EXPECT_THAT(placesOf(loadOrchestras(edited("sound/music.json", "G4:1", "G4:2")).report),
              ElementsAre("partitions.theme.melodie[0] bar-length"));
  EXPECT_THAT(placesOf(loadOrchestras(edited("sound/voxel.json", "\"melodie\"", "\"tutti\"")).report),
              ElementsAre("arrangements.theme.parties[0].couche unknown-word"));
}

TEST(Themes, HaveSixteenBarsAtTheirTempoAndTheBosssIsMinor) {
  EXPECT_EQ(scoreOf(Mood::Wave).bars(), 16);
  EXPECT_EQ(scoreOf(Mood::Boss).bars(), 16);
  EXPECT_EQ(scoreOf(Mood::Wave).beatsPerMinute, 116);
  EXPECT_EQ(scoreOf(Mood::Boss).beatsPerMinute, 128);
  const std::vector<int>& home = scoreOf(Mood::Boss).chordAt(0, 0).notes;
  EXPECT_EQ((home[1] - home[0] + 12) % 12, 3);
}

void expectChordNotesOnStrongBeats(const audio::Score& score, const std::vector<audio::Phrase>& line) {
  for (size_t bar = 0; bar < line.size(); ++bar) {
    for (const audio::Sign& sign : line[bar]) {
      if (std::fmod(sign.start, 4) != 0) continue;
      EXPECT_THAT(score.chordAt(bar, sign.start).notes, testing::Contains(sign.number % 12))
          << score.id << ", bar " << bar + 1;
    }
  }
}

TEST(Scores, PutANoteOfTheChordOnEveryStrongBeat) {
  for (const Mood mood : {Mood::Wave, Mood::Boss, Mood::Victory, Mood::Defeat}) {
    expectChordNotesOnStrongBeats(scoreOf(mood), scoreOf(mood).melody);
    expectChordNotesOnStrongBeats(scoreOf(mood), scoreOf(mood).counterMelody);
  }
}

TEST(Orchestras, HaveEveryLayerInTheBosssTheme) {
  for (const Orchestra& orchestra : shippedOrchestras()) {
    std::array<bool, musicLayerNames.size()> isPlayed{};
    for (const audio::Part& part : orchestra[Mood::Boss].piece.parts) isPlayed[part.layer] = true;
    EXPECT_THAT(isPlayed, testing::Each(true));
  }
}

TEST(Melodies, AreFoundNoteForNoteInTheSoundUnlessTheLeadIsOutOfTune) {
  for (const Orchestra& orchestra : shippedOrchestras()) {
    Music music = orchestra[Mood::Victory];
    EXPECT_EQ(wrongMelodyNotes(music), 0);
    for (audio::Part& part : music.piece.parts) ++part.transposition;
    EXPECT_GE(wrongMelodyNotes(music), 16);
  }
}

TEST(Targets, AreMissedByAnEffectThatIsTooLoudInOneEra) {
  Orchestras orchestras = shippedOrchestras();
  const auto missed = [&orchestras] {
    std::vector<std::string> names;
    const Cue click{shippedBook()[StockEffect::Click]};
    for (const SoundRow& row : measureEffect(shippedBook(), orchestras, "clic", click, {-19, -19, -19})) {
      for (const SoundMeasure& measure : row.measures) {
        if (row.era == Era::Voxel && !measure.isMet()) names.push_back(measure.name);
      }
    }
    return names;
  };
  EXPECT_THAT(missed(), IsEmpty());
  for (audio::Instrument& tool : orchestras[indexOf(Era::Voxel)].toolkit.tools) tool.gain *= 2.5;
  EXPECT_THAT(missed(), ElementsAre("level", "spread"));
}

TEST(MixingDown, StartsAnEffectOnItsStepAndEndsOnTheJingle) {
  const Orchestra& orchestra = shippedOrchestras()[0];
  Excerpt excerpt(150, {.mood = Mood::Wave});
  excerpt.resize(300, {.mood = Mood::Defeat});
  const size_t effect = shippedBook()[StockEffect::Build];
  excerpt[120].cues = {{effect}};  // It lies across the first bar line.
  const Stems stems = stemsOf(shippedBook(), orchestra, excerpt);

  const audio::Stereo clip = renderEffect(shippedBook(), effect, orchestra.toolkit);
  EXPECT_EQ(stems.music.frames(), audio::framesIn(5));
  EXPECT_TRUE(stems.effects.slice(audio::framesIn(2), clip.frames()) == clip);
  EXPECT_TRUE(stems.music.slice(audio::framesIn(4), 9000) ==
              renderMusic(orchestra, Mood::Defeat).slice(audio::framesIn(1.5), 9000));
}

}  // namespace
}  // namespace recre::gardiens::sound
