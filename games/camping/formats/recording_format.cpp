#include "games/camping/formats/recording_format.hpp"

#include <nlohmann/json.hpp>

#include "games/camping/formats/content_format.hpp"
#include "games/camping/rules/play.hpp"

namespace recre::camping {
namespace {

constexpr int recordingFormat = 1;
constexpr size_t hashDigits = 16;

void describeSetup(Field file, Setup& out) {
  file["seed"].seed(out.seed);
  file["first"].choice(out.first, camperNames);
  for (size_t camper = 0; camper < camperNames.size(); ++camper)
    file["specials"][camperNames[camper]].choice(out.specials.values[camper], specialNames);
}

void describeMove(Field field, Move& out) {
  field.tuple({2, 2}, [&](size_t) {
    field.item(0).integer(out.slot, {0, handSize - 1});
    field.item(1).integer(out.target, {0, targetCount - 1});
  });
}

void replay(Field file, const std::string& hash, RecordedGame& out) {
  const Recording& recording = out.recording;
  out.game = startGame(recording.content, recording.setup);
  for (size_t index = 0; index < recording.moves.size(); ++index) {
    if (const auto refusal = decide(recording.content, out.game, recording.moves[index])) {
      const std::string_view name = refusalNames[static_cast<size_t>(*refusal)];
      return file["moves"].item(index).fail("move-refused", {{"refusal", std::string(name)}});
    }
  }
  if (hashOf(out.game) != hash) file["hash"].fail("recording-diverged");
}

void describeRecording(Field file, RecordedGame& out) {
  if (file.formatVersion(recordingFormat) > recordingFormat) return file.skipRest();
  int rules = 0;
  file["rules"].integer(rules, {1, rulesVersion});
  describeTuning(file["tuning"], out.recording.content.tuning);
  describeCardList(file["cards"], out.recording.content.cards);
  describeSetup(file, out.recording.setup);
  file["moves"].list(out.recording.moves, {0, size_t{2} * latestClosingTurn}, describeMove);
  std::string hash;
  file["hash"].string(hash, hashDigits);
  if (file.isSound()) replay(file, hash, out);
}

}  // namespace

std::string writeRecording(const RecordedGame& recorded) {
  const auto& [content, setup, moves] = recorded.recording;
  Json specials;
  for (size_t camper = 0; camper < camperNames.size(); ++camper)
    specials[std::string(camperNames[camper])] =
        specialNames[static_cast<size_t>(setup.specials.values[camper])];
  Json pairs = Json::array();
  for (const Move& move : moves) pairs.push_back({move.slot, move.target});
  return toText({{"format", recordingFormat},
                 {"rules", rulesVersion},
                 {"tuning", toJson(content.tuning)},
                 {"cards", toJson(content.cards)},
                 {"seed", setup.seed},
                 {"first", camperNames[static_cast<size_t>(setup.first)]},
                 {"specials", specials},
                 {"moves", pairs},
                 {"hash", hashOf(recorded.game)}});
}

Loaded<RecordedGame> readRecording(const DataFile& file) {
  RecordedGame recorded;
  Report report = readJson(
      file, [&](Field root) { describeRecording(root, recorded); }, cardListLimits);
  return loadedIfOk(std::move(recorded), std::move(report));
}

}  // namespace recre::camping
