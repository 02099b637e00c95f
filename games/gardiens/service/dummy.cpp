#include "games/gardiens/service/dummy.hpp"

#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/table.hpp"
#include "games/gardiens/bots/dummy.hpp"
#include "games/gardiens/reports/dummy_report.hpp"

namespace recre::gardiens {
namespace {

std::vector<DummyRow> measure(const Numbers& numbers) {
  std::vector<DummyRow> rows;
  for (size_t kind = 0; kind < numbers.guardians.size(); ++kind) {
    const std::vector<DummyRow> levels = tryEachLevel(numbers, static_cast<GuardianKind>(kind));
    rows.insert(rows.end(), levels.begin(), levels.end());
  }
  return rows;
}

Json jsonOf(const Numbers& numbers, const std::vector<DummyRow>& rows) {
  Json guardians = Json::array();
  for (const DummyRow& row : rows) guardians.push_back(dummyReport(numbers, row));
  return {{"guardians", std::move(guardians)}};
}

platform::Table tableOf(const Workbench& bench, const std::vector<DummyRow>& rows) {
  platform::Table table = {{"", bench.word("dummy-price")}};
  for (const MonsterType& monster : bench.content().numbers.monsters)
    table.front().push_back(bench.nameOf(monster.id));
  table.front().insert(table.front().end(), {bench.word("dummy-hold"), bench.word("dummy-return")});
  for (const DummyRow& row : rows) {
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
  const std::vector<DummyRow> rows = measure(bench.content().numbers);
  if (options.json) {
    std::cout << toText(jsonOf(bench.content().numbers, rows)) << '\n';
  } else {
    std::cout << platform::layOut(tableOf(bench, rows)) << '\n' << bench.word("dummy-legend") << '\n';
  }
  return platform::done;
}

}  // namespace recre::gardiens
