#include <stdexcept>
#include <string>

#include <gtest/gtest.h>

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/soundtrack/survey.hpp"

namespace recre::audio {
namespace {

DataFolder folderWith(const std::string& text) {
  return [text](const std::string& path) { return DataFile{path, text}; };
}

// A file of format 1.
Loaded<EffectBook> bookWith(const std::string& effects) {
  std::string tools;
  for (const std::string_view tool : toolNames)
    tools.append("\"").append(tool).append(R"(": {"partiels": [[1, 1]]},)");
  return loadEffectBook(folderWith(R"({"format": 1, "sonie": -25, "trousse": {"outils": {)" + tools +
                                   R"(}}, "voix": {
      "la": {"couches": [{"outil": "note", "frequence": 440, "duree": 0.2, "volume": 1}]},
      "la-doux": {"couches": [{"outil": "note", "frequence": 440, "duree": 0.2, "volume": 0.1}]},
      "octave": {"note": {"partiels": [[2, 1]]},
                 "couches": [{"outil": "note", "frequence": 440, "duree": 0.2, "volume": 1}]}},
      "bruitages": {)" + effects + "}}"));
}

Stereo composed(const std::string& effect) {
  const Loaded<EffectBook> book = bookWith(R"("essai": )" + effect);
  if (!book.value) throw std::runtime_error(book.report.errors.front().path);
  return renderEffect(*book.value, book.value->effects.front());
}

TEST(ComposedEffects, ReachTheLoudnessAskedFor) {
  EXPECT_NEAR(loudestMoment(composed(R"({"sons": ["la-doux"]})")), -25, 0.01);
  EXPECT_NEAR(loudestMoment(composed(R"({"sonie": -18, "sons": ["la", "octave"]})")), -18, 0.01);
}

TEST(ComposedEffects, WeighTheirVoicesByVolumeAloneHoweverTheyAreWritten) {
  const Stereo sound = composed(R"({"sons": ["la", {"voix": "la-doux", "retard": 1, "volume": 0.5}]})");
  const size_t second = framesIn(1);
  EXPECT_NEAR(loudestMoment(sound.slice(0, second)) - loudestMoment(sound.slice(second, second)), 6, 0.1);
}

TEST(ComposedEffects, TransposeAndRepeatAVoice) {
  const Stereo sound =
      composed(R"({"sons": [{"voix": "la", "hauteur": 3, "fois": 2, "pas": 0.5, "montee": 7}]})");
  EXPECT_EQ(strongestPitch(sound.slice(0, framesIn(0.2))), 72);
  EXPECT_EQ(strongestPitch(sound.slice(framesIn(0.5), framesIn(0.2))), 79);
}

TEST(ComposedEffects, PlayAVoiceWithItsOwnTools) {
  EXPECT_EQ(strongestPitch(composed(R"({"sons": ["octave"]})")), 81);
}

TEST(ComposedEffects, LoopWithoutAClickEvenWhenANoteCrossesTheEnd) {
  const Stereo loop = composed(R"({"boucle": 1, "sons": [{"voix": "la", "retard": 0.9}]})");
  EXPECT_EQ(loop.frames(), framesIn(1));
  EXPECT_GT(peakLevel(loop.slice(0, framesIn(0.05))), -30);
  EXPECT_LT(clickLevel(loop, Ends::Looped), -60);
}

TEST(ComposedEffects, AreRefusedWithThePlaceOfEachFault) {
  const Report report =
      bookWith(R"("a": {"sons": ["la", "lah"]}, "b": {"sons": [{"voix": "la", "fois": 99, "pas": 1}]})")
          .report;
  ASSERT_EQ(report.errors.size(), 2U);
  EXPECT_EQ(report.errors[0].path, "bruitages.a.sons[1]");
  EXPECT_EQ(report.errors[1].path, "bruitages.b");
  EXPECT_EQ(report.errors[1].code, "sound-too-long");
}

TEST(Soundprints, IgnoreVolumeAndTellPitchAndTimeApart) {
  const auto likenessTo = [plain = soundprintOf(composed(R"({"sons": ["la"]})"))](const std::string& effect) {
    return likenessOf(plain, soundprintOf(composed(effect)));
  };
  EXPECT_NEAR(likenessTo(R"({"sonie": -40, "sons": ["la"]})"), 1, 0.001);
  EXPECT_LT(likenessTo(R"({"sons": [{"voix": "la", "hauteur": 24}]})"), 0.1);
  EXPECT_LT(likenessTo(R"({"sons": [{"voix": "la", "retard": 0.5}]})"), 0.1);
}

TEST(SongMoods, ShareTheirPieceAtTheirOwnTempoAndLevels) {
  const Loaded<SongBook> book = loadSongBook(folderWith(R"({"format": 1,
    "instruments": {"pipeau": {"partiels": [[1, 1]]}},
    "morceaux": {"air": {
      "partition": {"tempo": 100, "accords": ["C"], "melodie": ["C5:8"]},
      "arrangement": {"parties": [{"couche": "melodie", "instrument": "pipeau", "joue": "melodie"}]},
      "humeurs": {"calme": {"melodie": 1}, "vif": {"allure": 1.5, "volume": 0.5, "melodie": 1.2}}}}})"));
  if (!book.value) FAIL() << book.report.errors.front().path;
  const SongMood& lively = *book.value->find("vif");
  EXPECT_EQ(lively.piece.score.id, book.value->find("calme")->piece.score.id);
  EXPECT_DOUBLE_EQ(lively.piece.score.beatsPerMinute, 150);
  EXPECT_DOUBLE_EQ(lively.levels[0], 0.6);
  EXPECT_EQ(book.value->find("triste"), nullptr);
}

TEST(SongMoods, OfTwoPiecesCannotShareAName) {
  const std::string piece = R"({"partition": {"tempo": 100, "accords": ["C"], "melodie": ["C5:8"]},
    "arrangement": {"parties": [{"couche": "melodie", "instrument": "pipeau", "joue": "melodie"}]},
    "humeurs": {"calme": {"melodie": 1}}})";
  const std::string start = R"({"instruments": {"pipeau": {"partiels": [[1, 1]]}}, "morceaux": {"air": )";
  const Report report = loadSongBook(folderWith(start + piece + R"(, "valse": )" + piece + "}}")).report;
  ASSERT_EQ(report.errors.size(), 1U);
  EXPECT_EQ(report.errors[0].code, "mood-taken");
  EXPECT_EQ(report.errors[0].path, "morceaux.valse.humeurs.calme");
}

}  // namespace
}  // namespace recre::audio
