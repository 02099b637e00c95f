#include "games/gouter/formats/map/checks.hpp"

#include <algorithm>

#include "games/gouter/rules/content.hpp"
#include "games/gouter/terrain/run_length.hpp"

namespace recre::gouter {
namespace {

constexpr size_t mostFallsListed = 5;

Parameters placeOf(Vec2 point) { return {{"x", formatNumber(point.x)}, {"y", formatNumber(point.y)}}; }

int countRuns(const Terrain& terrain) {
  int runs = 0;
  for (int y = 0; y < terrain.height(); ++y) {
    for (auto rest = terrain.row(0, y, terrain.width()); !rest.empty();
         rest = rest.subspan(lengthOfRun(rest)))
      ++runs;
  }
  return runs;
}

template <typename Test>
std::optional<int> firstRowWith(const Terrain& terrain, Test test) {
  const auto pixels = terrain.pixels();
  const auto found = std::find_if(pixels.begin(), pixels.end(), test);
  if (found == pixels.end()) return std::nullopt;
  return static_cast<int>((found - pixels.begin()) / terrain.width());
}

// The first solid row from `y`, going down (1) or up (−1).
std::optional<int> firstSolid(const Terrain& terrain, int x, int y, int direction) {
  for (; y >= 0 && y < terrain.height(); y += direction) {
    if (terrain.isSolid(x, y)) return y;
  }
  return std::nullopt;
}

// `what` is "spawn" or "cherry", and begins the code of each problem.
void inspectPoint(const Map& map, Vec2 point, const std::string& what, Problem problem, Report& report) {
  const auto add = [&](std::vector<Problem>& list, const char* fault) {
    problem.code = what + fault;
    problem.parameters = placeOf(point);
    list.push_back(problem);
  };
  const Terrain& terrain = map.terrain;
  if (point.x < 0 || point.y < 0 || point.x >= terrain.width() || point.y >= terrain.height()) {
    return add(report.errors, "-outside");
  }
  const int x = static_cast<int>(point.x);
  const int y = static_cast<int>(point.y);
  if (terrain.isSolid(x, y)) return add(report.errors, "-buried");
  const auto ground = firstSolid(terrain, x, y, 1);
  if (!ground) return add(report.errors, "-over-void");
  if (*ground > map.custard.startY) return add(report.advice, "-over-custard");
  const auto ceiling = firstSolid(terrain, x, y, -1);
  if (ceiling && *ground - *ceiling < 2 * CharacterSheet{}.radius) add(report.advice, "-cramped");
}

void adviseOnFalls(const std::vector<Fall>& falls, const std::string& file, Report& report) {
  for (size_t index = 0; index < std::min(falls.size(), mostFallsListed); ++index) {
    const auto& runs = falls[index].runs;
    const auto isHigher = [](const Area& a, const Area& b) {
      return std::pair(a.y, a.x) < std::pair(b.y, b.x);
    };
    const Area top = *std::min_element(runs.begin(), runs.end(), isHigher);
    Parameters parameters = placeOf({top.x, top.y});
    parameters.emplace_back("count", std::to_string(falls[index].pixels));
    report.advice.push_back({"loose-piece", file, "", std::move(parameters)});
  }
  if (falls.size() <= mostFallsListed) return;
  report.advice.push_back(
      {"more-loose-pieces", file, "", {{"count", std::to_string(falls.size() - mostFallsListed)}}});
}

}  // namespace

Inspection settleAndInspect(Map& map, const MapFileNames& files) {
  Inspection inspection;
  Report& report = inspection.report;
  if (const int runs = countRuns(map.terrain); runs > mostMapRuns) {
    const Parameters counts = {{"found", std::to_string(runs)}, {"max", std::to_string(mostMapRuns)}};
    report.errors.push_back({"too-intricate", files.terrain, "", counts});
    return inspection;
  }

  // Without a plate all would fall, and each spawn would be blamed for it.
  if (firstRowWith(map.terrain, [](MaterialId pixel) { return pixel == material::plate; })) {
    inspection.falls = settle(map.terrain);
    adviseOnFalls(inspection.falls, files.terrain, report);
  } else {
    report.errors.push_back({"no-plate", files.terrain});
  }

  if (map.spawns.empty()) report.errors.push_back({"no-spawn", files.sheet, "spawns"});
  for (size_t index = 0; index < map.spawns.size(); ++index) {
    const Problem problem{.file = files.sheet, .path = "spawns[" + std::to_string(index) + "]"};
    inspectPoint(map, map.spawns[index], "spawn", problem, report);
  }
  inspectPoint(map, map.cherrySpawn, "cherry", {.file = files.sheet, .path = "cherrySpawn"}, report);

  const auto summit = firstRowWith(map.terrain, [](MaterialId pixel) { return pixel != material::empty; });
  if (summit && map.custard.finalY() <= *summit) {
    report.advice.push_back({"custard-drowns-all", files.sheet, "custard"});
  }
  return inspection;
}

}  // namespace recre::gouter
