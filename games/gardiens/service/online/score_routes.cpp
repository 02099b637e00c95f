#include "games/gardiens/service/online/score_routes.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "games/gardiens/service/online/nickname.hpp"
#include "games/gardiens/service/online/schema.hpp"

namespace recre::gardiens::online {
namespace {

constexpr int mostWavesClaimed = 300;

Json scoreJson(const Score& score) {
  Json json = {{"pseudo", score.nickname},
               {"vagues", score.waves},
               {"battus", score.kills},
               {"date", server::isoTime(score.ranked)}};
  if (score.isGameShown) json["partie"] = score.game;
  return json;
}

server::Failure unknownArena(const std::string& arena) {
  return {.code = "no-such-arena", .parameters = {{"arena", arena}}};
}

std::optional<server::Failure> readClaim(const server::Call& call, std::string& arena, Score& score) {
  constexpr size_t longestText = 1000;
  auto failure = server::readBody(call, [&](Field root) {
    root["arene"].id(arena);
    root.optional("pseudo").string(score.nickname, longestText);
    root["vagues"].integer(score.waves, {0, mostWavesClaimed});
    root["battus"].integer(score.kills, {0, INT32_MAX});
    root.optional("partie").string(score.game, longestText);
  });
  if (failure) return failure;
  score.nickname = cleanNickname(score.nickname).value_or("");
  if (score.nickname.empty())
    return server::Failure{.code = "bad-nickname", .parameters = {{"max", std::to_string(longestNickname)}}};
  if (score.game.empty()) return server::Failure{.code = "game-needed"};
  return std::nullopt;
}

std::optional<server::Failure> objectionTo(const Score& claim, const Verdict& verdict) {
  if (!verdict.isOver) return server::Failure{.code = "game-not-over"};
  if (claim.waves == verdict.waves && claim.kills == verdict.kills) return std::nullopt;
  return server::Failure{
      .code = "wrong-score",
      .parameters = {{"waves", std::to_string(verdict.waves)}, {"kills", std::to_string(verdict.kills)}}};
}

}  // namespace

Leaderboards::Leaderboards(const std::filesystem::path& dataFolder) : database_(openDatabase(dataFolder)) {}

server::Answer Leaderboards::get(const server::Call& call) {
  std::string arena;
  int count = 10;
  int number = 0;
  const auto describe = [&](Field root) {
    root["arene"].id(arena);
    root.optional("combien").integer(count, {1, INT32_MAX});
    root.optional("saison").integer(number, {1, INT32_MAX});
  };
  if (auto failure = server::readQuery(call, describe)) return *failure;
  std::vector<Board>* boards = boardsOf(arena);
  if (boards == nullptr) return unknownArena(arena);
  if (number > std::ssize(*boards))
    return server::Failure{
        server::Status::NotFound, "no-such-season", {{"current", std::to_string(boards->size())}}};

  Board& board = number == 0 ? boards->back() : (*boards)[number - 1];
  if (!board.scores) {
    std::vector<std::string> texts;
    for (const Score& score : scoresOf(database_, board.season.id)) texts.push_back(toText(scoreJson(score)));
    board.scores = std::move(texts);
  }
  const auto best = std::span(*board.scores).first(std::min<size_t>(count, board.scores->size()));
  return fmt::format(R"({{"scores":[{}],"total":{},"saison":{}}})", fmt::join(best, ","),
                     board.scores->size(), board.season.number);
}

std::vector<Leaderboards::Board>* Leaderboards::boardsOf(const std::string& arena) {
  if (const int64_t revision = database_.revision(); revision != revision_) {
    revision_ = revision;
    boards_.clear();
  }
  if (!boards_.contains(arena)) {
    for (const Season& season : seasonsOf(database_, arena)) boards_[arena].push_back({season});
  }
  const auto found = boards_.find(arena);
  return found == boards_.end() ? nullptr : &found->second;
}

ScoreDesk::ScoreDesk(const std::filesystem::path& dataFolder, const Arenas& arenas, server::Clock clock)
    : database_(openDatabase(dataFolder)), clock_(std::move(clock)) {
  renewSeasons(database_, arenas, clock_());
}

server::Answer ScoreDesk::post(const server::Call& call) {
  std::string arena;
  Score score{.ranked = clock_()};
  if (auto failure = readClaim(call, arena, score)) return *failure;
  const std::vector<Season> seasons = seasonsOf(database_, arena);
  if (seasons.empty()) return unknownArena(arena);
  const auto game = findGame(database_, score.game);
  if (!game) return server::Failure{.code = "no-such-game"};
  const Loaded<RecordingFile> file = readRecording({"", game->text});
  if (!file.value) return server::Failure{.code = "bad-recording", .cause = file.report.errors.front()};

  const Terms terms = termsOf(file.value->scenario, file.value->recording.seed);
  const auto season = seasonOf(seasons, terms, game->summary.received);
  if (!season) return mismatchOf(terms, cachedGround(seasons.back()).value_or(Ground()).terms);
  const auto ruling = referee(cachedGround(*season)->scenario, file.value->recording);
  if (const auto* failure = std::get_if<server::Failure>(&ruling)) return *failure;
  const auto& verdict = std::get<Verdict>(ruling);
  if (auto objection = objectionTo(score, verdict)) return *objection;

  score.season = season->id;
  score.isGameShown = game->summary.shelf != Shelf::Private;
  server::Answer answer;
  database_.transact([&] { answer = rank(score, *season, *game, verdict.fight); });
  return answer;
}

const std::optional<Ground>& ScoreDesk::cachedGround(const Season& season) {
  if (!grounds_.contains(season.id)) grounds_.emplace(season.id, groundOf(database_, season));
  return grounds_.at(season.id);
}

std::optional<Season> ScoreDesk::seasonOf(const std::vector<Season>& seasons, const Terms& terms,
                                          server::Time received) {
  std::optional<Season> own;
  for (const Season& season : seasons) {
    const auto& ground = cachedGround(season);
    if (ground && ground->terms == terms && (!own || season.started <= received)) own = season;
  }
  return own;
}

server::Answer ScoreDesk::rank(const Score& score, const Season& season, const StoredGame& game,
                               const std::string& fight) {
  // An upload with its key may have replaced it while it was being replayed.
  if (!isUnchanged(database_, game)) return server::Failure{server::Status::Unavailable, "busy"};

  if (const auto earlier = scoreOfFight(database_, season.arena, fight)) {
    server::Failure refusal{.code = "already-ranked"};
    const bool isRetry = earlier->game == score.game && earlier->nickname == score.nickname;
    const Standing standing = standingOf(database_, *earlier);
    if (isRetry) refusal.figures = {{"place", standing.place.value_or(0)}, {"total", standing.total}};
    return refusal;
  }
  const Standing standing = addScore(database_, score, fight);
  return toText({{"place", standing.place ? Json(*standing.place) : Json()},
                 {"total", standing.total},
                 {"score", scoreJson(score)},
                 {"saison", season.number}});
}

}  // namespace recre::gardiens::online
