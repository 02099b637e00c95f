#include "games/gardiens/service/online/referee.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "server/store/secrets.hpp"

namespace recre::gardiens::online {
namespace {

// Notes what a replay does to the monsters.
class FightLog {
 public:
  void note(const Game& game) {
    if (game.phase == phase_ && game.kills == kills_) return;
    if (phase_ == Phase::Preparing) launchedAt_ = game.steps;
    phase_ = game.phase;
    kills_ = game.kills;
    log_ += std::to_string(game.steps - launchedAt_) + ":" + std::to_string(kills_) + " ";
  }

  [[nodiscard]] std::string digest() const { return server::digestOf(log_); }

 private:
  Phase phase_ = Phase::Preparing;
  int kills_ = 0;
  int64_t launchedAt_ = 0;
  std::string log_;
};

}  // namespace

Terms termsOf(const Scenario& scenario, uint32_t seed) {
  Json level = Json::parse(scenario.levelJson);
  for (const char* looks : {"format", "nom", "description", "style", "ambiance", "difficulte", "lanternes",
                            "decor", "didacticiel"})
    level.erase(looks);
  return {.level = server::digestOf(toText(level)),
          .rules = scenario.setup->rules,
          .numbers = server::digestOf(scenario.numbersJson),
          .seed = seed};
}

server::Failure mismatchOf(const Terms& played, const Terms& expected) {
  if (played.level != expected.level) return {.code = "other-level"};
  if (played.rules != expected.rules) return {.code = "other-rules"};
  if (played.numbers != expected.numbers) return {.code = "other-numbers"};
  return {
      .code = "other-seed",
      .parameters = {{"found", std::to_string(played.seed)}, {"expected", std::to_string(expected.seed)}}};
}

std::variant<Verdict, server::Failure> referee(const Scenario& trusted, const Recording& recording) {
  // A playback never goes past the recording's last step.
  if (recording.steps > stepBudget)
    return server::Failure{.code = "game-too-long", .parameters = {{"limit", std::to_string(stepBudget)}}};

  Playback playback(trusted.setup, recording);
  FightLog fight;
  for (Events events; playback.advance(events); events.clear()) fight.note(playback.played().game());
  const Replayed replayed = std::move(playback).finish();
  if (replayed.divergedAt)
    return server::Failure{.code = "game-altered",
                           .parameters = {{"step", std::to_string(*replayed.divergedAt)}}};
  const Game& game = replayed.played.game();
  return Verdict{
      .waves = game.wavesHeld, .kills = game.kills, .isOver = isOver(game), .fight = fight.digest()};
}

}  // namespace recre::gardiens::online
