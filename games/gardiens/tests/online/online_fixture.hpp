// The game's routes on a scratch folder, and short games to send them.
#pragma once

#include <gmock/gmock.h>

#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/service/online/online.hpp"
#include "games/gardiens/service/online/schema.hpp"
#include "games/gardiens/tests/support/shipped.hpp"
#include "server/tests/route_calls.hpp"
#include "server/tests/scratch_folder.hpp"

namespace recre::gardiens::online {

inline constexpr const char* arena = "arene-pixel";

inline const Scenario& shippedArena() {
  static const Scenario scenario = shippedLevel(arena);
  return scenario;
}

// The arena, after `edit` has changed the JSON of its recordings.
inline Scenario arenaWith(const std::function<void(Json&)>& edit) {
  Json file = Json::parse(writeRecording(shippedArena(), {}));
  edit(file);
  return valueOf(readRecording({"", toText(file)})).scenario;
}

inline Build buildOn(int pedestal) { return {static_cast<PedestalId>(pedestal), GuardianKind{}}; }

struct Plan {
  std::vector<Decision> opening = {buildOn(0)};  // Then waves are launched, and nothing more.
  Scenario scenario = shippedArena();
  uint32_t seed = scenario.setup->numbers.survival.rankedSeed;
  int mostWaves = INT32_MAX;
};

struct Played {
  Json file;
  int waves = 0;
  int kills = 0;
};

inline Played play(const Plan& plan = {}) {
  RecordedGame played(plan.scenario.setup, plan.seed);
  const Game& game = played.game();
  const auto take = [&](const Decision& decision) {
    Events events;
    EXPECT_EQ(played.decide(decision, events), std::nullopt);
    for (; !isIdle(game); events.clear()) played.step(events);
  };
  for (const Decision& decision : plan.opening) take(decision);
  while (!isOver(game) && game.wavesHeld < plan.mostWaves)
    take(game.offer.empty() ? Decision(LaunchWave{}) : ChooseBlessing{game.offer.front()});
  return {Json::parse(writeRecording(plan.scenario, played.recording())), game.wavesHeld, game.kills};
}

class OnlineTest : public testing::Test {
 protected:
  OnlineTest() { restart(); }

  void restart(const Scenario& scenario = shippedArena()) {
    online_.reset();
    online_.emplace(Levels{{scenario}, {{arena, scenario}, {trialArena, scenario}}},
                    OnlineOptions{.dataFolder = folder.path(), .clock = time.clock()});
  }

  void restartFrom(const std::filesystem::path& fixture) {
    online_.reset();
    std::filesystem::copy(
        fixture, folder.path(),
        std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
    restart();
  }

  Json get(const std::string& path, const server::Query& query) {
    return server::callRoute(online_->routes(), "GET " + path, {.query = query});
  }

  Json post(const std::string& path, const Json& body) {
    return server::callRoute(online_->routes(), "POST " + path, {.body = toText(body)});
  }

  std::string upload(const Played& game, const Json& label = Json::object()) {
    Json file = game.file;
    file.update(label);
    return post("/api/parties", file).at("id");
  }

  // Uploads the game, then claims its score. `changes` replace fields of the claim.
  Json rank(const Played& game, const Json& changes = Json::object()) {
    Json claim = {{"arene", arena}, {"pseudo", "Zoé"}, {"vagues", game.waves}, {"battus", game.kills}};
    claim.update(changes);
    if (!claim.contains("partie")) claim["partie"] = upload(game);
    return post("/api/scores", claim);
  }

  Json board(server::Query query = {}) {
    query.emplace("arene", arena);
    return get("/api/scores", query);
  }

  Json download(const std::string& id) { return get("/api/parties", {{"id", id}}); }

  server::ScratchFolder folder;
  server::TestClock time;

 private:
  std::optional<Online> online_;
};

}  // namespace recre::gardiens::online
