// What `gardiens story` makes of a server's answers: its list of games, then a game.
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "app/tests/fuzz/services/readers.hpp"
#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/service/story/game_server.hpp"
#include "games/gardiens/service/story/report.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

// Longer games tell nothing more, and would take all the time.
constexpr int mostStepsTold = 6000;

std::vector<fuzz::Parts> storySeeds() {
  std::vector<fuzz::Parts> seeds;
  for (const char* level : {"monde1-1", "arene-pixel"}) {
    const Scenario scenario = shippedLevel(level);
    RecordedGame played(scenario.setup, 1);
    Player player(PlayerKind::Expert, played.game());
    Events events;
    for (int step = 0; step < mostStepsTold / 2 && !isOver(played.game()); ++step)
      player.playStep(played, events);
    Json game = Json::parse(writeRecording(scenario, played.recording()));
    game.update(
        {{"id", "ab"}, {"date", "2026-12-25T06:41:08Z"}, {"pseudo", "Zoé"}, {"navigateur", "Firefox"}});
    seeds.push_back({R"({"parties":[{"id":"ab"}]})", toText(game)});
  }
  return seeds;
}

void useAnswers(fuzz::Trial& trial) {
  static const Workbench bench = Workbench::open().value();
  const GameServer server("http://server.test", [&](const std::string& url) {
    const std::string body = trial.part(url.find("?id=") == std::string::npos ? 0 : 1);
    const bool isRefusal = body.find("erreur") != std::string::npos;
    return HttpAnswer{HttpAnswer::Kind::Answered, isRefusal ? 404 : 200, body};
  });
  const auto ids = trial.take(server.latest({}));
  if (!ids || ids->empty()) return;
  const auto source = trial.take(server.game(ids->front()));
  const auto file = source ? trial.take(readRecording(*source)) : std::nullopt;
  if (!file || file->recording.steps > mostStepsTold) return;

  const ToldGame game{source->name, file->label, tellStory(file->scenario.setup, file->recording),
                      tellWhatIf(file->scenario.setup, file->recording)};
  StoryReport report{{game}, summarise({&game.story}), summarise({&*game.whatIf})};
  if (trial.random().chance(0.5)) report.games.push_back(game);  // Several are told another way.
  toText(toJson(report));
  fuzz::expect(wordStories(bench, report).find('\x1b') == std::string::npos,
               "a server's text cannot steer the terminal");
}

}  // namespace

fuzz::Reader storyReader() { return {"story", storySeeds, useAnswers}; }

}  // namespace recre::gardiens
