// How much one server holds, over loopback.
#include <algorithm>
#include <deque>
#include <future>

#include <fmt/core.h>

#include "engine/bench/measure.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"
#include "games/gardiens/bench/server/served.hpp"
#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/service/online/ranking.hpp"
#include "games/gardiens/service/online/schema.hpp"
#include "games/gardiens/service/online/seasons.hpp"
#include "server/tests/scratch_folder.hpp"

namespace recre::gardiens {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr const char* arena = "arene-pixel";
constexpr const char* topTen = "/api/scores?arene=arene-pixel&combien=10";

struct LongGame {
  std::string file;
  int waves = 0;
  int kills = 0;
};

LongGame expertGame() {
  const DataFolder folder = platform::openFolder("games/gardiens/data");
  const Scenario scenario =
      loadScenario(loadContent(folder).value.value(), folder(levelPath(arena))).value.value();
  const RecordedGame played =
      playGame(PlayerKind::Expert, scenario.setup, scenario.setup->numbers.survival.rankedSeed);
  if (played.game().wavesHeld < 30) throw std::runtime_error("the expert no longer holds 30 waves");
  return {writeRecording(scenario, played.recording()), played.game().wavesHeld, played.game().kills};
}

// A server with a full leaderboard, and one long game that is not on it.
class Trial {
 public:
  explicit Trial(const LongGame& game) {
    const std::string answer = Client(served.port()).ask("/api/parties", game.file);
    gameId_ = answer.substr(answer.find(':') + 2, answer.rfind('"') - answer.find(':') - 2);
    claim_ = fmt::format(R"({{"arene":"{}","pseudo":"Zoé","vagues":{},"battus":{},"partie":"{}"}})", arena,
                         game.waves, game.kills, gameId_);
    const int64_t season = online::seasonsOf(database_, arena).back().id;
    database_.transact([&] {
      for (int kills = 0; kills < online::scoresKept; ++kills)
        online::addScore(
            database_,
            {.season = season, .nickname = "Un gardien", .waves = 20, .kills = kills, .game = gameId_}, "");
    });
  }

  // From the request to its answer, the commit included. The score is then taken off again.
  double millisecondsToRank(Client& client) {
    const auto start = steady_clock::now();
    client.ask("/api/scores", claim_);
    const std::chrono::duration<double, std::milli> time = steady_clock::now() - start;
    database_.run("DELETE FROM scores WHERE nickname = 'Zoé'");
    return time.count();
  }

  // Copies of the long game at its full size, whose ids are "game-N".
  void fillUpTo(int count) {
    constexpr int batch = 5000;
    for (; games_ < count; games_ += batch) {
      database_.run(
          "WITH RECURSIVE numbers (n) AS (SELECT ?1 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ?2) "
          "INSERT INTO recordings SELECT NULL, 'game-' || n, hex(randomblob(16)), NULL, shelf, received - n "
          "* 1000, "
          "iif(n % 10, 'monde1-1', level), nickname, browser, steps, waves, kills, size, packed "
          "FROM numbers, recordings WHERE id = ?3",
          games_, games_ + batch, gameId_);
    }
    database_.eraseTraces();
  }

  server::ScratchFolder folder;
  Served served{folder.path()};

 private:
  server::Database database_ = online::openDatabase(folder.path());
  std::string gameId_;
  std::string claim_;
  int games_ = 0;
};

void measureVerifying(Trial& trial, const LongGame& game) {
  Client client(trial.served.port());
  std::vector<double> times(21);
  const double cpuBefore = trial.served.cpuSeconds();
  for (double& time : times) time = trial.millisecondsToRank(client);
  std::sort(times.begin(), times.end());
  printMeasure(fmt::format("A {}-wave game verified and ranked, median", game.waves), times[times.size() / 2],
               "ms", {.atMost = 60});
  printMeasure("Server CPU for it",
               (trial.served.cpuSeconds() - cpuBefore) * 1000 / static_cast<double>(times.size()), "ms");
}

void measureReads(Trial& trial) {
  constexpr auto duration = 3s;
  const auto read = [&] {
    return underLoad(trial.served, 64, duration, [](const Client& client) { client.send(topTen); });
  };
  const auto reportLoad = [](const std::string& when, const Load& load) {
    printMeasure("Leaderboard reads, 64 connections" + when, load.perSecond, "a second", {.atLeast = 15000});
    printMeasure("Their p99" + when, load.p99Ms, "ms", {.atMost = 20});
  };
  const Load alone = read();
  reportLoad("", alone);
  printMeasure("Server CPU for a read", alone.cpuMicrosecondsEach, "µs");

  std::future<Load> meanwhile = std::async(std::launch::async, read);
  Client client(trial.served.port());
  int verified = 0;
  for (; meanwhile.wait_for(0s) != std::future_status::ready; ++verified) trial.millisecondsToRank(client);
  reportLoad(", while verifying", meanwhile.get());
  printMeasure("Scores verified meanwhile", verified / static_cast<double>(duration.count()), "a second",
               {.atLeast = 1});
}

void measureConnections(const Trial& trial) {
  std::deque<Client> clients;
  while (clients.size() < 1000) clients.emplace_back(trial.served.port()).ask(topTen);
  printMeasure("Server memory with 1,000 open connections", trial.served.residentMegabytes(), "MB",
               {.atMost = 50});
  for (Client& client : clients) client.ask(topTen);  // They were all still open.
}

void measureWrites(const Trial& trial, const LongGame& game) {
  int sent = 0;
  const auto upload = [&](const Client& client) {
    client.send("/api/parties", fmt::format(R"({{"pseudo":"{}",{})", ++sent, game.file.substr(1)));
  };
  const auto visit = [](const Client& client) { client.send("/api/visites", R"({"page":"accueil"})"); };
  printMeasure("Long games uploaded", underLoad(trial.served, 8, 1s, upload).perSecond, "a second");
  printMeasure("Visits counted", underLoad(trial.served, 8, 1s, visit).perSecond, "a second");
}

// The two servers take turns, so that a busy moment of the machine falls on both.
void measureGrowth(Trial& small, Trial& large) {
  constexpr int few = 10000;
  constexpr int many = 100000;
  small.fillUpTo(few);
  large.fillUpTo(many);
  Random random(1);
  const std::vector<std::pair<std::string, std::function<std::string(int)>>> reads = {
      {"One game", [&](int games) { return fmt::format("/api/parties?id=game-{}", random.below(games)); }},
      {"The latest games of a level", [](int /*games*/) { return "/api/parties?niveau=arene-pixel"; }},
      {"The leaderboard", [](int /*games*/) { return topTen; }}};
  for (const auto& [name, targetAmong] : reads) {
    std::array<Client, 2> clients = {Client(small.served.port()), Client(large.served.port())};
    std::array<std::chrono::duration<double>, 2> spent{};
    for (size_t turn = 0; turn < 4000; ++turn) {
      const auto start = steady_clock::now();
      clients[turn % 2].ask(targetAmong(turn % 2 == 0 ? few : many));
      spent[turn % 2] += steady_clock::now() - start;
    }
    printMeasure(name + ", with 100,000 recordings against 10,000", spent[1] / spent[0], "times dearer",
                 {.atMost = 1.5});
  }
  const auto bytes = std::filesystem::file_size(online::schema().fileIn(large.folder.path()));
  printMeasure("Disk for a long game", static_cast<double>(bytes) / many / 1000, "kB");
}

void measureServer() {
  platform::prepareToServe();  // For our own thousand sockets.
  const LongGame game = expertGame();
  Trial trial(game);
  measureVerifying(trial, game);
  measureReads(trial);
  measureConnections(trial);
  measureWrites(trial, game);
  Trial large(game);
  measureGrowth(trial, large);
}

}  // namespace
}  // namespace recre::gardiens

int main() {
  try {
    recre::gardiens::measureServer();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
