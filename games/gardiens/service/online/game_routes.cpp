#include "games/gardiens/service/online/game_routes.hpp"

#include <algorithm>
#include <cctype>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "games/gardiens/service/online/nickname.hpp"
#include "games/gardiens/service/online/schema.hpp"

namespace recre::gardiens::online {
namespace {

using server::Answer;
using server::Failure;

constexpr size_t longestBrowserName = 24;
constexpr size_t labelBytes = 1024;  // Room for what a download adds, so that it can still be read.
constexpr int longestList = 200;

bool isUploadKey(const std::string& key) {
  const auto isPlain = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '-'; };
  return key.size() >= 8 && key.size() <= 64 && std::all_of(key.begin(), key.end(), isPlain);
}

Shelf shelfOf(const RecordingLabel& label) {
  if (label.isPrivate) return Shelf::Private;
  return label.isTrial ? Shelf::Trial : Shelf::Shared;
}

// The stored object, with its label in front.
std::string labelled(const StoredGame& game) {
  const GameSummary& summary = game.summary;
  std::string label = toText({{"id", summary.id},
                              {"date", server::isoTime(summary.received)},
                              {"pseudo", summary.nickname},
                              {"navigateur", summary.browser}});
  label.back() = ',';
  return label.append(game.text, 1);
}

Json summaryJson(const GameSummary& game) {
  return {{"id", game.id},
          {"date", server::isoTime(game.received)},
          {"niveau", game.level},
          {"pseudo", game.nickname},
          {"navigateur", game.browser},
          {"pas", game.steps},
          {"vagues", game.waves},
          {"battus", game.kills}};
}

}  // namespace

GameUploads::GameUploads(const std::filesystem::path& dataFolder, const std::vector<Scenario>& builtInLevels,
                         server::Clock clock)
    : database_(openDatabase(dataFolder)), clock_(std::move(clock)) {
  know(builtInLevels);
}

void GameUploads::know(const std::vector<Scenario>& levels) {
  levels_.clear();
  for (const Scenario& level : levels) levels_[level.setup->level.id] = {level, termsOf(level, 0)};
}

Answer GameUploads::post(const server::Call& call) {
  const Loaded<RecordingFile> read = readRecording({"", call.body});
  if (!read.value) return Failure{.code = "bad-recording", .cause = read.report.errors.front()};
  const RecordingFile& file = *read.value;
  // With "privee" misspelt, the game would be shown to all.
  for (const Problem& advice : read.report.advice) {
    if (advice.code == "misspelt-key" && advice.parameters.back().second == "privee")
      return Failure{.code = "bad-recording", .cause = advice};
  }
  if (!file.label.uploadKey.empty() && !isUploadKey(file.label.uploadKey))
    return Failure{.code = "bad-upload-key"};

  // Written anew, so that no field of the sender's own, the key above all, is ever served.
  const std::string text = writeRecording(file.scenario, file.recording);
  if (text.size() + labelBytes > largestUploadBytes)
    return Failure{server::Status::ContentTooLarge,
                   "body-too-large",
                   {{"limit", std::to_string(largestUploadBytes / 1024)}}};

  // A game is worth keeping even when its nickname is not.
  GameSummary summary{.shelf = shelfOf(file.label),
                      .received = clock_(),
                      .level = file.scenario.setup->level.id,
                      .nickname = cleanNickname(file.label.nickname).value_or(""),
                      .browser = printable(file.label.browser, longestBrowserName),
                      .steps = file.recording.steps};
  addOutcome(summary, file);
  Json answer = {{"id", storeGame(database_, summary, text, file.label.uploadKey)}};
  if (!read.report.advice.empty()) answer["advice"] = recre::toJson(read.report)["advice"];
  return toText(answer);
}

// Only a replay tells whether the last wave was held. A game that we cannot replay on our own
// level and numbers is credited with the waves before it.
void GameUploads::addOutcome(GameSummary& summary, const RecordingFile& file) const {
  const Recording& recording = file.recording;
  const auto launches = std::count_if(
      recording.decisions.begin(), recording.decisions.end(),
      [](const TimedDecision& timed) { return std::holds_alternative<LaunchWave>(timed.decision); });
  summary.waves = std::max(static_cast<int>(launches) - 1, 0);
  summary.kills = recording.checks.empty() ? 0 : recording.checks.back().kills;

  const auto ours = levels_.find(summary.level);
  if (summary.shelf == Shelf::Private || ours == levels_.end() ||
      ours->second.terms != termsOf(file.scenario, 0))
    return;
  const auto ruling = referee(ours->second.scenario, recording);
  if (const auto* verdict = std::get_if<Verdict>(&ruling)) {
    summary.waves = verdict->waves;
    summary.kills = verdict->kills;
  }
}

void GameUploads::tidy() { dropOldGames(database_, clock_()); }

GameDownloads::GameDownloads(const std::filesystem::path& dataFolder) : database_(openDatabase(dataFolder)) {}

Answer GameDownloads::get(const server::Call& call) {
  if (const auto id = call.query.find("id"); id != call.query.end()) {
    const auto game = findGame(database_, id->second);
    if (!game || game->summary.shelf == Shelf::Private)
      return Failure{server::Status::NotFound, "no-such-game"};
    return labelled(*game);
  }

  int count = 50;
  std::string level;
  bool isTrial = false;
  const auto describe = [&](Field root) {
    root.optional("combien").integer(count, {1, INT32_MAX});
    root.optional("niveau").id(level);
    root.optional("essai").flag(isTrial);
  };
  if (auto failure = server::readQuery(call, describe)) return *failure;
  Json games = Json::array();
  for (const GameSummary& game :
       latestGames(database_, shelfOf({.isTrial = isTrial}), level, std::min(count, longestList)))
    games.push_back(summaryJson(game));
  return toText({{"parties", std::move(games)}});
}

}  // namespace recre::gardiens::online
