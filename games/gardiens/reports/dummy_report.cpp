#include "games/gardiens/reports/dummy_report.hpp"

#include <nlohmann/json.hpp>

namespace recre::gardiens {

Json dummyReport(const Numbers& numbers, const DummyRow& row) {
  Json monsters = Json::array();
  for (size_t monster = 0; monster < row.against.size(); ++monster) {
    const DummyResult& result = row.against[monster];
    monsters.push_back({{"id", numbers.monsters[monster].id},
                        {"damage", result.damage},
                        {"lifeShare", result.lifeShare},
                        {"hold", result.holdFactor}});
  }
  return {{"id", row.id},
          {"level", row.level},
          {"price", row.price},
          {"upgradeReturn", row.upgradeReturn ? Json(*row.upgradeReturn) : Json()},
          {"monsters", std::move(monsters)}};
}

}  // namespace recre::gardiens
