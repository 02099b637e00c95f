#include "games/gardiens/service/dummy.hpp"

#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/table.hpp"
#include "games/gardiens/bots/dummy.hpp"

namespace recre::gardiens {
namespace {

struct Row {
  std::string id;
  int level = 1;
  int price = 0;
  std::optional<double> upgradeReturn;
  std::vector<DummyResult> against;  // By monster kind.
};

std::vector<Row> measure(const Numbers& numbers) {
  std::vector<Row> rows;
  for (size_t index = 0; index < numbers.guardians.size(); ++index) {
    const auto kind = static_cast<GuardianKind>(index);
    for (int level = 1; level <= topGuardianLevel; ++level) {
      Row row{numbers[kind].id, level, numbers[kind].levels[level - 1].price};
      if (level > 1) row.upgradeReturn = upgradeReturn(numbers, kind, level);
      for (size_t monster = 0; monster < numbers.monsters.size(); ++monster) {
        row.against.push_back(tryAgainstDummies(numbers, kind, level, static_cast<MonsterKind>(monster)));
      }
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

Json jsonOf(const Numbers& numbers, const std::vector<Row>& rows) {
  Json guardians = Json::array();
  for (const Row& row : rows) {
    Json monsters = Json::array();
    for (size_t monster = 0; monster < row.against.size(); ++monster) {
      const DummyResult& result = row.against[monster];
      monsters.push_back({{"id", numbers.monsters[monster].id},
                          {"damage", result.damage},
                          {"lifeShare", result.lifeShare},
                          {"hold", result.holdFactor}});
    }
    guardians.push_back({{"id", row.id},
                         {"level", row.level},
                         {"price", row.price},
                         {"upgradeReturn", row.upgradeReturn ? Json(*row.upgradeReturn) : Json()},
                         {"monsters", std::move(monsters)}});
  }
  return {{"guardians", std::move(guardians)}};
}

platform::Table tableOf(const Workbench& bench, const std::vector<Row>& rows) {
  platform::Table table = {{"", bench.word("dummy-price")}};
  for (const MonsterType& monster : bench.content().numbers.monsters)
    table.front().push_back(bench.nameOf(monster.id));
  table.front().insert(table.front().end(), {bench.word("dummy-hold"), bench.word("dummy-return")});
  for (const Row& row : rows) {
    auto& cells = table.emplace_back();
    cells = {fmt::format("{} {}", bench.nameOf(row.id), row.level), std::to_string(row.price)};
    double longestHold = 1;
    for (const DummyResult& result : row.against) {
      cells.push_back(result.damage > 0 ? fmt::format("{:.0f}%", result.lifeShare * 100) : "-");
      longestHold = std::max(longestHold, result.holdFactor);
    }
    cells.push_back(longestHold > 1 ? fmt::format("×{:.1f}", longestHold) : "-");
    cells.push_back(row.upgradeReturn ? fmt::format("×{:.2f}", *row.upgradeReturn) : "");
  }
  return table;
}

}  // namespace

int runDummy(const Workbench& bench, const DummyOptions& options) {
  const std::vector<Row> rows = measure(bench.content().numbers);
  if (options.json) {
    std::cout << toText(jsonOf(bench.content().numbers, rows)) << '\n';
  } else {
    std::cout << platform::layOut(tableOf(bench, rows)) << '\n' << bench.word("dummy-legend") << '\n';
  }
  return platform::done;
}

}  // namespace recre::gardiens
