// A studio's folder, as its pages save into it and as a designer writes in it by hand.
#include <filesystem>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "app/tests/fuzz/requests.hpp"
#include "app/tests/fuzz/services/readers.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/service/online/online.hpp"
#include "games/gardiens/service/studio/studio.hpp"
#include "games/gardiens/service/workbench.hpp"
#include "server/tests/scratch_folder.hpp"

namespace recre::gardiens {
namespace {

const Workbench& studioBench() {
  static const Workbench bench = Workbench::open().value();
  return bench;
}

std::string shippedText(const std::string& path) {
  return fuzz::compactTextOf("games/gardiens/data/" + path);
}

std::string ownLevelText() {
  Json level = Json::parse(shippedText("levels/essai.json"));
  level["id"] = "own";
  return toText(level);
}

std::vector<fuzz::Parts> saveSeeds() {
  const auto head = [](const std::string& query) {
    return "POST /api/studio?fichier=" + query + "\nHost: localhost";
  };
  return {{head("levels/own.json&monde=2&remplacer=1"), ownLevelText()},
          {head("campaign.json"), shippedText("campaign.json")},
          {head("numbers.json"), shippedText("numbers.json")}};
}

void useSave(fuzz::Trial& trial) {
  const auto request = server::requestOf(trial.part(), trial.part(1));
  if (!trial.accepts(request.has_value())) return;
  const server::ScratchFolder scratch;
  const studio::StudioFolder folder(studioBench().folder(), scratch.path() / "studio");
  studio::Studio studio({.folder = folder, .isWritable = true});
  studio.onChange = [](const DataFolder& data) { online::soundLevels(data); };
  server::Router router({}, studioBench().catalogue(), [&](const server::Request& other) {
    auto file = studio.serve(other);
    return file ? std::move(*file) : server::plainResponse(server::Status::NotFound);
  });
  router.add(studio.routes());

  const server::Heard heard = ask(router, *request);
  const bool hasSaved = heard.json.contains("files") && !heard.json["files"].empty();
  if (!trial.accepts(hasSaved))
    return fuzz::expect(std::filesystem::is_empty(scratch.path()), "a refused save writes nothing");
  fuzz::expect(loadContent(folder.data()).value.has_value(), "the game still opens after a save");
  for (const auto& entry : std::filesystem::directory_iterator(scratch.path()))
    fuzz::expect(entry.path() == folder.path(), "a save stays in the studio's folder");
}

const std::vector<std::string>& handWrittenPaths() {
  static const std::vector<std::string> paths = {"campaign.json", "levels/own.json", "numbers.json"};
  return paths;
}

// Its numbers lack a monster, as if it had come with a later release.
std::vector<fuzz::Parts> folderSeeds() {
  Json numbers = Json::parse(shippedText("numbers.json"));
  numbers["monstres"].erase(numbers["monstres"].begin());
  return {{shippedText("campaign.json")},
          {shippedText("campaign.json"), ownLevelText()},
          {shippedText("campaign.json"), ownLevelText(), toText(numbers)}};
}

void useHandWritten(fuzz::Trial& trial) {
  const server::ScratchFolder scratch;
  for (size_t index = 0; index < std::min(trial.parts().size(), handWrittenPaths().size()); ++index)
    scratch.write(handWrittenPaths()[index], trial.part(index));
  const studio::StudioFolder folder(studioBench().folder(), scratch.path());
  const bool isStoredSound =
      loadContent([&](const std::string& path) { return folder.stored(path); }).value.has_value();
  std::ignore = folder.differences();
  if (!trial.accepts(isStoredSound)) return;
  fuzz::expect(loadContent(folder.data()).value.has_value(), "listing a level never breaks the campaign");
}

}  // namespace

fuzz::Reader studioSaveReader() { return {"studio-save", saveSeeds, useSave}; }
fuzz::Reader studioFolderReader() { return {"studio-folder", folderSeeds, useHandWritten}; }

}  // namespace recre::gardiens
