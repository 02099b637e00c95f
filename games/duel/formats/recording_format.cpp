#include "games/duel/formats/recording_format.hpp"

#include <memory>
#include <utility>
#include <vector>

#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/coordinates.hpp"
#include "games/duel/formats/references.hpp"

namespace recre::duel {
namespace {

enum class MoveName : uint8_t { End, Walk, Play, Strike, Disarm, Recruit, NextRound };
constexpr std::array<std::string_view, 7> moveNames = {"end",    "walk",    "play",      "strike",
                                                       "disarm", "recruit", "next-round"};
constexpr size_t decisionNameCount = 5;
constexpr size_t mostMoves = 3000;  // Three rounds of the longest that the numbers allow have fewer.

// All that is written is an id, so nothing needs escaping.
std::string inQuotes(std::string_view id) { return '"' + std::string(id) + '"'; }

std::string inBrackets(const std::vector<std::string>& items) {
  std::string list;
  for (const std::string& item : items) list += (list.empty() ? "" : ",") + item;
  return '[' + list + ']';
}

struct DecisionWriter {
  const Content& content;
  int boardSize = 0;

  [[nodiscard]] std::string cell(Cell at) const { return inQuotes(nameOf(at, boardSize)); }
  [[nodiscard]] std::string card(CardId id) const { return inQuotes(content.card(id).id); }
  static std::string piece(PieceId id) { return std::to_string(static_cast<int>(id)); }

  // What follows the decision's name.
  std::vector<std::string> operator()(const EndTurn& /*end*/) const { return {}; }
  std::vector<std::string> operator()(const Walk& walk) const { return {piece(walk.piece), cell(walk.to)}; }
  std::vector<std::string> operator()(const Strike& strike) const {
    return {piece(strike.piece), cell(strike.target)};
  }
  std::vector<std::string> operator()(const Disarm& disarm) const {
    return {piece(disarm.piece), cell(disarm.trap), disarm.byDie ? "true" : "false"};
  }
  std::vector<std::string> operator()(const Play& play) const {
    std::vector<std::string> targets;
    for (const Cell target : play.targets) targets.push_back(cell(target));
    std::vector<std::string> discards;
    for (const CardId discard : play.discards) discards.push_back(card(discard));
    return {piece(play.piece), card(play.card), inBrackets(targets), inBrackets(discards)};
  }
};

std::string writeMove(const Match& match, const Move& move) {
  if (const auto* decision = std::get_if<Decision>(&move)) {
    return writeDecision(match.content(), match.settings().boardSize, *decision);
  }
  const auto* recruit = std::get_if<Recruit>(&move);
  if (recruit == nullptr) return R"(["next-round"])";
  return inBrackets({inQuotes("recruit"), inQuotes(figureIds[static_cast<size_t>(recruit->sorcerer)])});
}

Play readPlay(Field list, size_t size, PieceId piece, const Content& content, int boardSize) {
  Play play = {.piece = piece};
  describeCardId(list.item(2), play.card, content);
  std::vector<Cell> targets;
  list.item(3).list(targets, {0, 2}, [&](Field item, Cell& cell) { describeCell(item, cell, boardSize); });
  for (const Cell target : targets) play.targets.add(target);
  if (size < 5) return play;
  std::vector<CardId> discards;
  list.item(4).list(discards, {0, highestThreshold - lowestThreshold},
                    [&](Field item, CardId& card) { describeCardId(item, card, content); });
  for (const CardId discard : discards) play.discards.add(discard);
  return play;
}

Decision readDecision(Field list, size_t size, MoveName name, const Content& content, int boardSize) {
  if (name == MoveName::End) return EndTurn{};
  int number = 0;
  list.item(1).integer(number, {0, UINT8_MAX});
  const auto piece = static_cast<PieceId>(number);
  if (name == MoveName::Play) return readPlay(list, size, piece, content, boardSize);
  Cell cell;
  describeCell(list.item(2), cell, boardSize);
  if (name == MoveName::Walk) return Walk{piece, cell};
  if (name == MoveName::Strike) return Strike{piece, cell};
  bool byDie = false;
  list.item(3).flag(byDie);
  return Disarm{piece, cell, byDie};
}

void describeMove(Field list, Move& out, Names names, const Content& content, int boardSize) {
  list.tuple({1, 5}, [&](size_t size) {
    MoveName name{};
    list.item(0).choice(name, names);
    if (!list.isSound()) return;
    if (name == MoveName::Recruit) {
      describeFigure(list.item(1), out.emplace<Recruit>().sorcerer, sorcererIds);
    } else if (name == MoveName::NextRound) {
      out = NextRound{};
    } else {
      out = readDecision(list, size, name, content, boardSize);
    }
  });
}

void describeSettings(Field field, Settings& out, const Content& content) {
  field["sorcerers"].integer(out.sorcerers, {1, maxTeam});
  field["boardSize"].integer(out.boardSize, {minBoardSize, maxBoardSize, Unit::Cells});
  field["quickStart"].flag(out.isQuickStart);
  field["firstToPick"].choice(out.firstToPick, sideIds);
  field["seed"].seed(out.seed);
  if (const auto refusal = check(content, out); refusal && field.isSound()) failAsRefused(field, *refusal);
}

void replayMoves(Field list, Match& match) {
  list.tuple({0, mostMoves}, [&](size_t size) {
    for (size_t index = 0; index < size && list.isSound(); ++index) {
      Move move;
      describeMove(list.item(index), move, moveNames, match.content(), match.settings().boardSize);
      Events events;
      if (const auto refusal = list.isSound() ? match.play(move, events) : std::nullopt) {
        failAsRefused(list.item(index), *refusal);
      }
    }
  });
}

void describeRecording(Field root, std::optional<Match>& out) {
  if (!root["settings"].isPresent() && !root["content"].isPresent()) {
    if (root.isSound()) root.fail("not-a-recording");
    return root.skipRest();
  }
  if (root.formatVersion(recordingFormat) > recordingFormat) return root.skipRest();
  int rules = rulesVersion;
  root["rules"].integer(rules, {1, 1e6});
  if (rules > rulesVersion) {
    root["rules"].fail("newer-rules",
                       {{"found", std::to_string(rules)}, {"current", std::to_string(rulesVersion)}});
  }
  const auto content = std::make_shared<Content>();
  Settings settings;
  if (root.isSound()) describeContent(root["content"], *content);
  if (root.isSound()) describeSettings(root["settings"], settings, *content);
  if (!root.isSound()) return root.skipRest();
  Match& match = out.emplace(content, settings);
  replayMoves(root["moves"], match);
  std::string hash;
  root["hash"].id(hash);
  if (root.isSound() && hash != match.hash()) root["hash"].fail("diverged");
}

}  // namespace

std::string writeRecording(const Match& match) {
  const Settings& settings = match.settings();
  std::vector<std::string> moves;
  moves.reserve(match.moves().size());
  for (const Move& move : match.moves()) moves.push_back(writeMove(match, move));
  return R"({"format":)" + std::to_string(recordingFormat) + R"(,"rules":)" + std::to_string(rulesVersion) +
         R"(,"settings":{"sorcerers":)" + std::to_string(settings.sorcerers) + R"(,"boardSize":)" +
         std::to_string(settings.boardSize) + R"(,"quickStart":)" +
         (settings.isQuickStart ? "true" : "false") + R"(,"firstToPick":)" +
         inQuotes(sideIds[static_cast<size_t>(settings.firstToPick)]) + R"(,"seed":)" +
         std::to_string(settings.seed) + R"(},"moves":)" + inBrackets(moves) + R"(,"hash":)" +
         inQuotes(match.hash()) + R"(,"content":)" + match.content().source + "}\n";
}

Loaded<Match> readRecording(const DataFile& file) {
  std::optional<Match> match;
  Report report =
      readJson(file, [&](Field root) { describeRecording(root, match); }, {.bytes = size_t{1024} * 1024});
  if (!report.ok()) match.reset();
  return {std::move(match), std::move(report)};
}

std::string writeDecision(const Content& content, int boardSize, const Decision& decision) {
  std::vector<std::string> items = std::visit(DecisionWriter{content, boardSize}, decision);
  items.insert(items.begin(), inQuotes(moveNames[decision.index()]));
  return inBrackets(items);
}

void describeDecision(Field list, Decision& out, const Content& content, int boardSize) {
  Move move;
  describeMove(list, move, Names(moveNames).first(decisionNameCount), content, boardSize);
  if (const auto* decision = std::get_if<Decision>(&move); decision != nullptr && list.isSound())
    out = *decision;
}

}  // namespace recre::duel
