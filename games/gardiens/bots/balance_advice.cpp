#include "games/gardiens/bots/balance_advice.hpp"

#include <algorithm>
#include <map>

#include "games/gardiens/bots/habits.hpp"

namespace recre::gardiens {
namespace {

constexpr double closeCallCells = 1.5;
constexpr double untroubledCells = 10;
constexpr int playersForAWall = 3;
constexpr int fewestArenaWaves = 12;
constexpr int mostArenaWaves = 50;
constexpr int leastArenaLead = 5;

class Adviser {
 public:
  Adviser(const Setup& setup, const Balance& balance) : setup_(setup), balance_(balance) {}

  std::vector<Problem> run() {
    if (setup_.level.survival) {
      onArena();
    } else {
      onTarget();
      onMargin();
      onWalls();
      onBeginners();
    }
    return advice_;
  }

 private:
  void say(std::string code, Parameters parameters = {}, std::string path = "") {
    advice_.push_back({std::move(code), setup_.level.id, std::move(path), std::move(parameters)});
  }

  [[nodiscard]] const PlayerRecord* recordOf(PlayerKind kind) const {
    const auto found = std::find_if(balance_.players.begin(), balance_.players.end(),
                                    [&](const PlayerRecord& record) { return record.kind == kind; });
    return found == balance_.players.end() ? nullptr : &*found;
  }

  void onTarget() {
    if (balance_.verdict == Verdict::TooHard) {
      say("good-player-loses");
    } else if (!balance_.met) {
      say(balance_.verdict < verdictFor(setup_.level.difficulty) ? "easier-than-target"
                                                                 : "harder-than-target");
    }
    const PlayerRecord* thrifty = recordOf(PlayerKind::NoUpgrades);
    if (setup_.level.difficulty == Difficulty::Normal && thrifty != nullptr && thrifty->winsMostly()) {
      say("won-without-upgrades");
    }
  }

  void onMargin() {
    const PlayerRecord* good = recordOf(PlayerKind::Good);
    if (good == nullptr || !good->winsMostly()) return;
    const Parameters cells = {{"cells", formatNumber(std::round(balance_.closestCells * 10) / 10)}};
    if (balance_.closestCells < closeCallCells) say("close-call", cells);
    if (balance_.closestCells > untroubledCells) say("never-troubled", cells);
  }

  void onWalls() {
    std::map<int, int> stoppedAt;
    for (const PlayerRecord& record : balance_.players) {
      const bool isStopped =
          !record.winsMostly() && record.usualWaves() < static_cast<int>(setup_.level.waves.size());
      if (isStopped) ++stoppedAt[record.usualWaves()];
    }
    for (const auto& [index, players] : stoppedAt) {
      if (players < playersForAWall) continue;
      say("wave-is-a-wall", {{"wave", std::to_string(index + 1)}, {"players", std::to_string(players)}},
          "vagues[" + std::to_string(index) + "]");
    }
  }

  void onBeginners() {
    if (setup_.level.difficulty == Difficulty::Normal) return;
    for (const BeginnerRecord& record : balance_.beginners) {
      if (record.isForgiven()) continue;
      Parameters parameters = {{"held", std::to_string(record.held)},
                               {"trials", std::to_string(record.trials)}};
      if (record.firstBuy) parameters.emplace_back("guardian", setup_.numbers[*record.firstBuy].id);
      say(record.firstBuy ? "beginner-trapped" : "beginner-loses", std::move(parameters), "vagues[0]");
    }
  }

  void onArena() {
    const PlayerRecord* good = recordOf(PlayerKind::Good);
    if (good == nullptr) return;
    const int waves = good->usualWaves();
    int clumsyWaves = 0;
    for (const PlayerRecord& record : balance_.players) {
      if (habitsOf(record.kind).skill == Habits::Skill::Clumsy)
        clumsyWaves = std::max(clumsyWaves, record.usualWaves());
    }
    const Parameters parameters = {{"waves", std::to_string(waves)}, {"clumsy", std::to_string(clumsyWaves)}};
    if (waves < fewestArenaWaves) say("arena-too-short", parameters);
    if (waves > mostArenaWaves) say("arena-too-long", parameters);
    if (waves - clumsyWaves < leastArenaLead) say("arena-hides-skill", parameters);
  }

  const Setup& setup_;
  const Balance& balance_;
  std::vector<Problem> advice_;
};

}  // namespace

std::vector<Problem> adviseOnBalance(const Setup& setup, const Balance& balance) {
  return Adviser(setup, balance).run();
}

}  // namespace recre::gardiens
