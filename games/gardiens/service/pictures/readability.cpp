#include "games/gardiens/service/pictures/readability.hpp"

#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/progress_bar.hpp"
#include "engine/platform/table.hpp"
#include "games/gardiens/service/pictures/darkroom.hpp"
#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/measures/readability.hpp"

namespace recre::gardiens {
namespace {

struct Tour {
  Era era{};
  std::string level;
  std::vector<Reading> readings;
};

struct Tally {
  int measures = 0;
  int red = 0;
  int warnings = 0;

  void add(const Tour& tour) {
    for (const Reading& reading : tour.readings) {
      measures += 1;
      red += static_cast<int>(reading.contrast.isRed());
      warnings += static_cast<int>(reading.contrast.isWarning());
    }
  }
};

std::string firstLevelOf(Era era, const Campaign& campaign) {
  for (const World& world : campaign.worlds) {
    if (world.era == era) return world.levels.front();
  }
  return builtInLevels(campaign).front();
}

Tour takeTour(Era era, const std::shared_ptr<const Art>& art, const std::shared_ptr<const Setup>& setup) {
  const auto style = makeStyle(era, art, setup);
  ReadabilityTour tour(setup, art->looks, *style, {}, {});
  platform::ProgressBar bar(tour.steps());
  while (tour.stepsDone() < tour.steps()) {
    if (tour.needsPictures()) {
      const auto [with, without] = tour.frames();
      tour.give({photograph(*style, with).image, photograph(*style, without).image});
    }
    tour.advance();
    bar.show(tour.stepsDone());
  }
  bar.clear();
  return {era, setup->level.id, tour.readings()};
}

Json rowOf(const Tour& tour, const Reading& reading) {
  const Contrast& contrast = reading.contrast;
  Json row = {{"style", eraNames[indexOf(tour.era)]},
              {"map", tour.level},
              {"ambiance", ambianceNames[indexOf(reading.ambiance)]},
              {"model", reading.model.id},
              {"level", reading.model.level},
              {"red", contrast.isRed()},
              {"warning", contrast.isWarning()},
              {"height", contrast.heightPixels},
              {"lookalike", nullptr}};
  for (size_t vision = 0; vision < visionNames.size(); ++vision)
    row["deltaE"][std::string(visionNames[vision])] = contrast.gaps[vision];
  if (const auto& other = reading.lookalike)
    row["lookalike"] = {{"model", other->id}, {"deltaE", other->colorGap}, {"sizeRatio", other->sizeRatio}};
  return row;
}

void printAsJson(const std::vector<Tour>& tours, const Tally& tally) {
  Json rows = Json::array();
  for (const Tour& tour : tours) {
    for (const Reading& reading : tour.readings) rows.push_back(rowOf(tour, reading));
  }
  const Json all = {
      {"measures", tally.measures}, {"red", tally.red}, {"warnings", tally.warnings}, {"rows", rows}};
  std::cout << toText(all) << '\n';
}

std::string cellOf(const Contrast& contrast) {
  const auto& [usual, deuteranopia, protanopia, tritanopia] = contrast.gaps;
  std::string cell =
      fmt::format("{:.0f}/{:.0f}/{:.0f}", usual, std::min(deuteranopia, protanopia), tritanopia);
  if (contrast.isWarning()) cell += " *";
  if (contrast.isRed()) cell += " **";
  return cell;
}

std::string nameOf(const Workbench& bench, const Model& model) {
  if (model.role == Model::Role::Pedestal) return bench.word("readability-pedestal");
  const std::string name = bench.nameOf(model.id);
  return model.role == Model::Role::Guardian ? fmt::format("{} {}", name, model.level) : name;
}

void printAsTable(const Workbench& bench, const Tour& tour) {
  platform::Table table = {{std::string(eraNames[indexOf(tour.era)])}};
  table[0].insert(table[0].end(), ambianceNames.begin(), ambianceNames.end());
  table[0].insert(table[0].end(), {bench.word("readability-height"), bench.word("readability-lookalike")});
  const size_t models = tour.readings.size() / ambianceNames.size();
  for (size_t model = 0; model < models; ++model) {
    const Reading& first = tour.readings[model];
    auto& cells = table.emplace_back(1, nameOf(bench, first.model));
    for (size_t index = model; index < tour.readings.size(); index += models)
      cells.push_back(cellOf(tour.readings[index].contrast));
    cells.push_back(fmt::format("{} px", first.contrast.heightPixels));
    cells.push_back(first.lookalike ? bench.nameOf(first.lookalike->id) : "");
  }
  Tally tally;
  tally.add(tour);
  std::cout << platform::layOut(table)
            << bench.word("readability-tally", {{"level", tour.level},
                                                {"measures", std::to_string(tally.measures)},
                                                {"red", std::to_string(tally.red)},
                                                {"warnings", std::to_string(tally.warnings)}})
            << "\n\n";
}

}  // namespace

int runReadability(const Workbench& bench, const ReadabilityOptions& options) {
  const auto darkroom = Darkroom::open(bench);
  if (!darkroom) return platform::badInput;
  std::vector<Tour> tours;
  Tally tally;
  for (const Era era : erasOf(options.style)) {
    const auto scenario = bench.loadOrExplain(
        options.level.empty() ? firstLevelOf(era, bench.content().campaign) : options.level);
    if (!scenario) return platform::badInput;
    tally.add(tours.emplace_back(takeTour(era, darkroom->art, scenario->setup)));
  }
  if (!Darkroom::drewWell(bench)) return platform::badInput;

  if (options.json) {
    printAsJson(tours, tally);
  } else {
    for (const Tour& tour : tours) printAsTable(bench, tour);
    std::cout << bench.word("readability-legend", {{"red", fmt::to_string(Contrast::redBelow)},
                                                   {"warning", fmt::to_string(Contrast::warningBelow)}})
              << '\n';
  }
  return tally.red == 0 ? platform::done : platform::fellShort;
}

}  // namespace recre::gardiens
