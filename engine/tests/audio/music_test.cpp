#include <gmock/gmock.h>

#include "engine/audio/arranger.hpp"
#include "engine/audio/formats/formats.hpp"
#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/sequencer.hpp"

namespace recre::audio {
namespace {

using testing::ElementsAre;

constexpr std::array<double, 1> full = {1};

const std::string twoBars = R"("tempo": 233, "accords": ["C G7/B", "Am"], "melodie": ["C5:4 D5", "E5:8"])";

Report readPiece(const std::string& score, const std::string& part, Piece& out) {
  const std::string text =
      R"({"partition": {)" + score + R"(}, "parties": [{"couche": "tout", )" + part + "}]}";
  const Instruments instruments = {{"flute", {.oscillators = {{}}, .envelope = {.releaseSeconds = 0.01}}}};
  constexpr std::array<std::string_view, 1> layers = {"tout"};
  return readJson({"piece.json", text}, [&](Field root) {
    describeScore(root["partition"], out.score);
    describeArrangement(root, out, instruments, layers);
  });
}

Piece pieceWith(const std::string& part) {
  Piece piece;
  EXPECT_TRUE(readPiece(twoBars, R"("instrument": "flute", )" + part, piece).ok());
  return piece;
}

std::vector<long> pitchesIn(const Piece& piece, size_t bar) {
  std::vector<long> pitches;
  for (const TimedNote& timed : notesOf(piece, 0, bar))
    pitches.push_back(std::lround(69 + 12 * std::log2(timed.note.hertz / 440)));
  return pitches;
}

std::vector<std::string> errorsIn(const std::string& score, const std::string& part) {
  Piece piece;
  std::vector<std::string> lines;
  for (const Problem& problem : readPiece(score, part, piece).errors)
    lines.push_back(problem.path + " " + problem.code + " " + problem.parameters.front().second);
  return lines;
}

TEST(Arranging, ChordsKeepTheirCommonNotesAndMoveTheRestByStep) {
  const Piece piece = pieceWith(R"("registre": "G3", "motifs": ["a:4 a", "1:2 2 3 4"], "plan": "12")");
  EXPECT_THAT(pitchesIn(piece, 0), ElementsAre(55, 60, 64, 55, 59, 62, 65));
  EXPECT_THAT(pitchesIn(piece, 1), ElementsAre(57, 60, 64, 69));
}

TEST(Arranging, ABassLineFollowsTheChordsAndLeadsToTheNextBar) {
  const Piece piece = pieceWith(R"("registre": "E2", "motifs": ["b t q o b:3 p:1"])");
  EXPECT_THAT(pitchesIn(piece, 0), ElementsAre(48, 40, 43, 60, 47, 44));
}

TEST(Arranging, APlanMayRestAndOutlastTheScore) {
  const Piece piece = pieceWith(R"("joue": "melodie", "plan": "1. .1", "transposition": -12)");
  EXPECT_THAT(pitchesIn(piece, 1), ElementsAre());
  EXPECT_THAT(pitchesIn(piece, 3), ElementsAre(64));
  EXPECT_THAT(pitchesIn(piece, 4), ElementsAre(60, 62));
}

TEST(Arranging, SwingDelaysOnlyEveryOtherSixteenthAndLongNotesAreRolled) {
  Piece piece = pieceWith(R"("motifs": ["x:0.5 x x:1 x:2 -:4"], "roulement": 2)");
  piece.swing = 0.2;
  const std::vector<TimedNote> notes = notesOf(piece, 0, 0);
  ASSERT_EQ(notes.size(), 3 + 5);
  EXPECT_DOUBLE_EQ(notes[1].startSeconds, 0.6 * piece.score.secondsPerEighth());
  EXPECT_DOUBLE_EQ(notes[2].startSeconds, piece.score.secondsPerEighth());
}

TEST(Sequencer, StartsEveryNoteOnItsFrameAndNeverDrifts) {
  const Piece piece = pieceWith(R"("motifs": ["-:3 A6:1 -:4"], "plan": ".... .... .... ...1")");
  const Stereo sound = renderBars(piece, full, 16);
  const auto first =
      std::find_if(sound.left.begin(), sound.left.end(), [](float sample) { return sample > 1e-9; });
  const double expected = (15 * 8 + 3) * 30.0 / 233 * sampleRate;
  // A note's own first sample is 0.
  EXPECT_NEAR(static_cast<double>(first - sound.left.begin() - 1), expected, 1);
}

TEST(Sequencer, AnotherOrchestraCarriesOnAndAnotherScoreStartsAgain) {
  const Piece first = pieceWith(R"("joue": "melodie")");
  Piece other = pieceWith(R"("joue": "melodie", "transposition": 12)");
  Sequencer sequencer;
  sequencer.playBar(first, full);
  Sequencer copy = sequencer;
  EXPECT_EQ(strongestPitch(sequencer.playBar(other, full).slice(0, 9000)), 88);
  other.score.id = "other";
  EXPECT_EQ(strongestPitch(copy.playBar(other, full).slice(0, 9000)), 84);
}

TEST(Sequencer, ALayerComesAndGoesWithinABar) {
  const Piece piece = pieceWith(R"("motifs": ["A5:4 A5"])");
  Sequencer sequencer;
  EXPECT_LT(peakLevel(sequencer.playBar(piece, std::array{0.0})), -150);
  const Stereo rising = sequencer.playBar(piece, full);
  const size_t half = rising.frames() / 2;
  EXPECT_NEAR(peakLevel(rising.slice(half, half)) - peakLevel(rising.slice(0, half)), 6, 0.1);
  EXPECT_LT(peakLevel(sequencer.playBar(piece, std::array{0.0}).slice(half + 4000, half)), -80);
}

TEST(Sequencer, LeavesNoClickAtALoopsSeamOrAChangeOfRoom) {
  Piece piece = pieceWith(R"("joue": "melodie", "tenue": 1.3, "echo": 1, "volume": 0.3)");
  piece.room = {.decaySeconds = 1};
  EXPECT_LT(clickLevel(renderLoop(piece, full, 2), Ends::Looped), -60);

  Sequencer sequencer;
  Stereo sound = sequencer.playBar(piece, full);
  piece.room = {};
  sound.add(sequencer.playBar(piece, full), sound.frames());
  sound.add(sequencer.ringOut(), sound.frames());
  EXPECT_LT(clickLevel(sound, Ends::InSilence), -60);
}

TEST(Notation, EveryMistakeIsNamedWithItsPlace) {
  const std::string score =
      R"("tempo": 120, "accords": ["C H", "Am", "Cm9"], "melodie": ["C5:4 D5:3", "C:8", "C5:0 D5:8"])";
  EXPECT_THAT(
      errorsIn(score, R"("instrument": "flut", "motifs": ["x:2/3 x x -:6"], "plan": "12", "registre": "C")"),
      ElementsAre("partition.accords[0] not-chord H", "partition.accords[2] not-chord Cm9",
                  "partition.melodie[0] bar-length 7", "partition.melodie[1] not-sign C:8",
                  "partition.melodie[2] not-sign C5:0", "parties[0].instrument misspelt-word \"flut\"",
                  "parties[0].plan not-plan 12", "parties[0].registre not-note C"));
  EXPECT_THAT(errorsIn(R"("tempo": 120, "accords": ["C", "G"], "melodie": ["C5:8"])",
                       R"("instrument": "flute", "joue": "melodie")"),
              ElementsAre("partition.melodie too-few 1"));
}

}  // namespace
}  // namespace recre::audio
