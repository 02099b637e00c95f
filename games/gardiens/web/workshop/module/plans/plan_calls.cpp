// What the editor's plan shows of a level, sound or not. calls.ts gives the shapes.
#include <set>
#include <vector>

#include <nlohmann/json.hpp>

#include "games/gardiens/formats/level_format.hpp"
#include "games/gardiens/formats/level_layout.hpp"
#include "games/gardiens/rules/waves.hpp"
#include "games/gardiens/web/module/answers.hpp"
#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre::gardiens::workshop {
namespace {

std::set<double> rangesOffered(const Level& level, const Numbers& numbers) {
  std::set<double> ranges;
  for (size_t kind = 0; kind < level.arrivals.size(); ++kind) {
    const GuardianStats& stats = numbers.guardians[kind].levels.front();
    if (level.arrivals[kind] && stats.attacks()) ranges.insert(stats.range);
  }
  return ranges;
}

Json surveyLevel(const Call& call) {
  const Numbers& numbers = call.content().numbers;
  Level level;
  readJson({"", std::string(call.bytes)}, [&](Field root) { describeLevel(root, level, numbers); });
  Json threats = Json::array();
  for (const Wave& wave : level.waves) threats.push_back(threatOf(numbers, wave));
  return {{"pathHalfWidth", pathHalfWidth},
          {"pedestalRadius", pedestalRadius},
          {"castleRadius", castleRadius},
          {"ranges", rangesOffered(level, numbers)},
          {"threats", threats}};
}

Json placeCastle(const Call& call) {
  std::vector<Vec2> path;
  for (const Json& point : call.args.at("path")) {
    path.emplace_back(point.at("x").get<double>(), point.at("y").get<double>());
  }
  const auto castle = castleAtEndOf(path);
  return castle ? answer::point(*castle) : Json();
}

}  // namespace

Calls planCalls() {
  static constexpr auto calls =
      std::to_array<NamedCall>({{"surveyLevel", surveyLevel}, {"placeCastle", placeCastle}});
  return calls;
}

}  // namespace recre::gardiens::workshop
