// Numbers, cards, figures, the lesson and recordings.
#include <memory>
#include <string>

#include <nlohmann/json.hpp>

#include "engine/platform/files.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/lesson_format.hpp"
#include "games/duel/formats/recording_format.hpp"
#include "games/duel/formats/wording.hpp"
#include "games/duel/rules/match.hpp"
#include "games/duel/tests/support/shipped.hpp"

namespace recre::duel {
namespace {

using fuzz::expect;
using fuzz::Parts;
using fuzz::Trial;

constexpr const char* dataFolder = "games/duel/data/";

// Any legal move, but a card when it can be: most of them are walks.
Move anyMove(const Match& match, Random& random) {
  if (match.phase() == Phase::BetweenRounds) return NextRound{};
  if (match.phase() == Phase::Draft) return Recruit{match.recruitable().back()};
  std::vector<Decision> decisions;
  legalDecisions(sampleRound(match.observe(match.toPlay()), random), decisions);
  expect(!decisions.empty(), "the side to play has a decision");
  const auto draw = [&] { return decisions[random.below(static_cast<int>(decisions.size()))]; };
  const Decision first = draw();
  return std::holds_alternative<Walk>(first) ? draw() : first;
}

void playOn(Match& match, int moves, Random& random) {
  for (Events events; moves > 0 && match.phase() != Phase::Over; --moves, events.clear())
    expect(!match.play(anyMove(match, random), events), "a legal move is played");
}

void expectRecordable(const Match& match) {
  const auto again = readRecording({"", writeRecording(match)}).value;
  expect(again && again->hash() == match.hash(), "a match replays from its file");
}

void wordEverything(const Content& content) {
  static const Catalogue words = [] {
    Catalogue catalogue;
    catalogue.add(shippedFolder()(std::string(wordingFile)));
    return catalogue;
  }();
  for (const Card& card : content.cards) wordCard(words, content, card);
  for (const Profile& profile : content.profiles) wordProfile(words, content, profile);
}

void dropProse(Json& value) {
  if (!value.is_structured()) return;
  if (value.is_object()) value.erase("advice");
  if (value.is_object() && value.contains("fr")) value = "x";
  if (!value.is_structured()) return;
  for (Json& member : value) dropProse(member);
}

// Two sorcerers to a seed, with their cards.
std::vector<Parts> contentSeeds() {
  const auto shipped = [](size_t file) {
    Json document = fuzz::documentOf(dataFolder + std::string(contentFiles[file]));
    dropProse(document);
    return document;
  };
  const Json allCards = shipped(1);
  std::vector<Parts> seeds;
  for (const Json& figures : fuzz::shareOut(shipped(2), "sorcerers", 2, nullptr)) {
    Json cards = allCards;
    fuzz::dropUnnamed(cards, "cards", toText(figures));
    seeds.push_back({toText(shipped(0)), toText(cards), toText(figures)});
  }
  return seeds;
}

std::optional<Match> matchOf(Trial& trial) {
  auto content = trial.take(readContent(trial.folder({contentFiles.begin(), contentFiles.end()})));
  if (!content) return std::nullopt;
  Random& random = trial.random();
  Settings settings = {.sorcerers = 1, .boardSize = minBoardSize + random.below(3)};
  settings.isQuickStart = random.chance(0.5);
  settings.seed = random.next();
  if (!trial.accepts(!check(*content, settings))) return std::nullopt;
  Match match(std::make_shared<const Content>(std::move(*content)), settings);
  playOn(match, 80, random);
  return match;
}

void useContent(Trial& trial) {
  const auto match = matchOf(trial);
  if (match && trial.random().chance(0.3)) wordEverything(match->content());
  if (match && trial.random().chance(0.2)) expectRecordable(*match);
}

std::vector<Parts> recordingSeeds() {
  std::vector<Parts> seeds;
  for (Parts& files : contentSeeds()) {
    Trial trial(std::move(files));
    if (seeds.size() < 3) seeds.push_back({writeRecording(matchOf(trial).value())});
  }
  seeds.push_back({fuzz::compactTextOf("games/duel/tests/fixtures/recording_format_1.json")});
  return seeds;
}

void useRecording(Trial& trial) {
  auto match = trial.take(readRecording(trial.file()));
  if (!match) return;
  std::ignore = match->takeBack();
  playOn(*match, 10, trial.random());
  if (trial.random().chance(0.3)) expectRecordable(*match);
}

void useLesson(Trial& trial) {
  const auto lesson = trial.take(readLesson(trial.file(), *shippedContent()));
  if (!lesson) return;
  Match match(lesson->content, lesson->opening);
  playOn(match, 30, trial.random());
}

// A changed recording nearly always diverges, so decisions are also tried alone, on the lesson's board.
const Lesson& shippedLesson() {
  static const Lesson lesson =
      valueOf(readLesson(shippedFolder()(std::string(lessonFile)), *shippedContent()));
  return lesson;
}

std::vector<Parts> decisionSeeds() {
  const Lesson& lesson = shippedLesson();
  const int boardSize = Match(lesson.content, lesson.opening).settings().boardSize;
  Parts script;
  for (const LessonLine& line : lesson.script)
    script.push_back(writeDecision(*lesson.content, boardSize, line.decision));
  return {script};
}

void useDecisions(Trial& trial) {
  Match match(shippedLesson().content, shippedLesson().opening);
  for (size_t index = 0; index < trial.parts().size(); ++index) {
    Decision decision;
    const auto describe = [&](Field list) {
      describeDecision(list, decision, match.content(), match.settings().boardSize);
    };
    if (!trial.accepts(readJson(trial.file(index), describe))) continue;
    const std::string before = match.hash();
    Events events;
    if (match.play(decision, events)) expect(match.hash() == before, "a refusal changes nothing");
  }
}

std::vector<fuzz::Reader> ruleReaders() {
  return {{"content", contentSeeds, useContent, fuzz::Layout::Files, 12},
          {"recording", recordingSeeds, useRecording},
          {"lesson", fuzz::seedDocuments({dataFolder + std::string(lessonFile)}), useLesson},
          fuzz::briefly({"decisions", decisionSeeds, useDecisions, fuzz::Layout::Sequence})};
}

}  // namespace
}  // namespace recre::duel

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() { return duel::ruleReaders(); }
