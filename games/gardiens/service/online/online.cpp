#include "games/gardiens/service/online/online.hpp"

#include <tuple>

#include "engine/core/lists.hpp"

namespace recre::gardiens::online {
namespace {

Levels gatherLevels(const Content& content, const DataFolder& folder, Report& report) {
  Levels levels;
  const std::vector<std::string>& arenas = content.campaign.arenas;
  for (const std::string& id : builtInLevels(content.campaign)) {
    const Loaded<Scenario> level = loadScenario(content, folder(levelPath(id)));
    report.append({.errors = level.report.errors});
    if (!level.value) continue;
    levels.builtIn.push_back(*level.value);
    if (!isAmong(id, arenas)) continue;
    levels.arenas[id] = *level.value;
    if (id == arenas.front()) levels.arenas.emplace(trialArena, *level.value);
  }
  return levels;
}

}  // namespace

Loaded<Levels> loadLevels(const Content& content, const DataFolder& folder) {
  Report report;
  Levels levels = gatherLevels(content, folder, report);
  return loadedIfOk(std::move(levels), std::move(report));
}

Levels soundLevels(const DataFolder& folder) {
  const Loaded<Content> content = loadContent(folder);
  Report ignored;
  return content.value ? gatherLevels(*content.value, folder, ignored) : Levels{};
}

Online::Online(const Levels& levels, OnlineOptions options)
    : options_(std::move(options)),
      desk_(options_.dataFolder, levels.arenas, options_.clock),
      leaderboards_(options_.dataFolder),
      uploads_(options_.dataFolder, levels.builtIn, options_.clock),
      downloads_(options_.dataFolder),
      uploadWorker_({.chore = [this] { uploads_.tidy(); }}),
      downloadWorker_({.capacity = 256}) {}

void Online::follow(const Levels& levels) {
  server::Database database = openDatabase(options_.dataFolder);
  renewSeasons(database, levels.arenas, options_.clock());
  // When too busy, it only goes on listing the new levels' games without their outcome.
  std::ignore = uploadWorker_.offer([this, known = levels.builtIn] { uploads_.know(known); });
}

std::vector<server::Route> Online::routes() {
  constexpr uint64_t scoreBytes = 4096;
  return {{.method = "GET",
           .path = "/api/scores",
           .answer = [this](const server::Call& call) { return leaderboards_.get(call); }},
          {.method = "POST",
           .path = "/api/scores",
           .answer = [this](const server::Call& call) { return desk_.post(call); },
           .worker = &deskWorker_,
           .bodyBytes = scoreBytes,
           .perMinute = options_.scoresPerMinute},
          {.method = "GET",
           .path = "/api/parties",
           .answer = [this](const server::Call& call) { return downloads_.get(call); },
           .worker = &downloadWorker_},
          {.method = "POST",
           .path = "/api/parties",
           .answer = [this](const server::Call& call) { return uploads_.post(call); },
           .worker = &uploadWorker_,
           .bodyBytes = largestUploadBytes,
           .perMinute = options_.recordingsPerMinute}};
}

}  // namespace recre::gardiens::online
