#include "app/tests/files/samples.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "engine/audio/soundtrack/effect_book.hpp"
#include "engine/audio/soundtrack/song_book.hpp"
#include "engine/core/catalogue.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/file_names.hpp"
#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/camping/formats/content_format.hpp"
#include "games/camping/formats/recording_format.hpp"
#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/lesson_format.hpp"
#include "games/duel/formats/recording_format.hpp"
#include "games/duel/view/setting/palette.hpp"
#include "games/duel/view/show/show.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/sound/effect_book.hpp"
#include "games/gardiens/sound/orchestra.hpp"
#include "games/gardiens/view/style.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/formats/map/sheet.hpp"
#include "games/gouter/sound/effect_book.hpp"
#include "games/gouter/sound/music.hpp"
#include "games/gouter/view/show/effects.hpp"

namespace recre::samples {
namespace {

using Paths = std::vector<std::string>;

template <typename Load>
auto inPlaceOf(const std::string& name, const Paths& needs, const DataFolder& others, Load load) {
  return [=](const DataFile& file) {
    Report report =
        load([&](const std::string& path) {
          if (path == name) return file;
          return std::find(needs.begin(), needs.end(), path) == needs.end() ? DataFile{path} : others(path);
        }).report;
    std::erase_if(report.errors, [](const Problem& problem) { return problem.code == "unreadable"; });
    return report;
  };
}

class GameSamples {
 public:
  GameSamples(const std::string& game, std::vector<Sample>& out) : root_("games/" + game + "/"), out_(out) {}

  [[nodiscard]] DataFolder data() const { return platform::openFolder(root_ + "data"); }

  // The files at `places` whose path holds `word`, for a reader of one file.
  template <typename Read>
  void files(const Paths& places, const std::string& word, Read read) {
    for (const std::string& place : places) {
      for (const std::string& path : jsonFilesUnder(root_ + place)) {
        if (foldName(path).find(word) == std::string::npos) continue;
        out_.push_back({path, root_ + word, [read](const DataFile& file) { return read(file).report; }});
      }
    }
  }

  // For a reader of a folder: the game's, and each fixture's that has `name`. To save time, the reader finds
  // no other file there than those that `name` needs.
  template <typename Load>
  void inFolder(const std::string& name, const Paths& needs, Load load) {
    Paths folders = {root_ + "data"};
    for (const std::string& fixture : platform::fileNamesIn(root_ + "tests/fixtures"))
      folders.push_back(root_ + "tests/fixtures/" + fixture);
    for (const std::string& folder : folders) {
      const DataFolder others = platform::openFolder(folder);
      const DataFile own = others(name);
      if (own.bytes) out_.push_back({own.name, root_ + name, inPlaceOf(name, needs, others, load)});
    }
  }

  void catalogues(const Paths& names) {
    for (const std::string& name : names) {
      out_.push_back({root_ + "data/" + name + ".json", "catalogue",
                      [](const DataFile& file) { return Catalogue().add(file); }});
    }
  }

  void soundtrack() {
    inFolder("sound/effects.json", {}, audio::loadEffectBook);
    inFolder("sound/music.json", {}, audio::loadSongBook);
  }

 private:
  std::string root_;
  std::vector<Sample>& out_;
};

void addGardiens(GameSamples game) {
  const auto content = valueOf(gardiens::loadContent(game.data()));
  game.inFolder("numbers.json", {}, gardiens::loadContent);
  game.inFolder("characters.json", {"numbers.json"}, gardiens::loadContent);
  game.inFolder("campaign.json", {"numbers.json", "characters.json"}, gardiens::loadContent);
  game.files({"data", "tests/fixtures"}, "level",
             [content](const DataFile& file) { return gardiens::loadScenario(content, file); });
  game.files({"tests/fixtures"}, "recording",
             [](const DataFile& file) { return gardiens::readRecording(file); });

  const auto loadArt = [content](const DataFolder& folder) {
    return gardiens::loadArt(folder, content.numbers);
  };
  game.inFolder("looks.json", {}, loadArt);
  game.inFolder("sound/effects.json", {}, gardiens::sound::loadEffectBook);
  game.inFolder("sound/music.json", {}, gardiens::sound::loadOrchestras);
  for (const std::string era : {"pixel", "cartoon", "voxel"}) {
    game.inFolder(era + "/ambiances.json", {}, loadArt);
    game.inFolder(era + "/textures.json", {}, loadArt);
    game.inFolder("sound/" + era + ".json", {"sound/music.json"}, gardiens::sound::loadOrchestras);
  }
  game.catalogues({"problems", "reports", "story", "online", "fields", "studio"});
}

void addGouter(GameSamples game) {
  for (const std::string& name : gouter::contentFiles()) game.inFolder(name, {}, gouter::loadContent);
  game.inFolder("effects.json", {}, gouter::loadEffects);
  game.inFolder("sound/effects.json", {}, gouter::sound::loadEffectBook);
  game.inFolder("sound/music.json", {}, gouter::sound::loadMusic);
  game.files({"data", "tests/fixtures"}, "map.json",
             [materials = valueOf(gouter::loadContent(game.data())).materials](const DataFile& file) {
               return gouter::readMapSheet(file, materials);
             });
  game.catalogues({"problems", "reports"});
}

void addDuel(GameSamples game) {
  game.inFolder("numbers.json", {}, duel::readContent);
  game.inFolder("cards.json", {"numbers.json"}, duel::readContent);
  game.inFolder("figures.json", {"numbers.json", "cards.json"}, duel::readContent);
  game.files({"data", "tests/fixtures"}, "lesson",
             [content = valueOf(duel::readContent(game.data()))](const DataFile& file) {
               return duel::readLesson(file, content);
             });
  game.files({"tests/fixtures"}, "recording", duel::readRecording);
  game.inFolder("props.json", {}, duel::readStagings);
  game.inFolder("stagings.json", {"props.json"}, duel::readStagings);
  game.inFolder("styles.json", {}, duel::readPalettes);
  game.soundtrack();
  game.catalogues({"problems", "reports", "wording"});
}

void addCamping(GameSamples game) {
  game.inFolder("tuning.json", {}, camping::loadContent);
  game.files({"data", "tests/fixtures"}, "cards", [](const DataFile& file) {
    std::vector<camping::Card> cards;
    const auto describe = [&](Field root) {
      camping::describeCardFile(root, cards, [](Field, camping::Card&) {});
    };
    return Loaded<bool>{.report = readJson(file, describe)};
  });
  game.files({"tests/fixtures"}, "recording", camping::readRecording);
  game.soundtrack();
  game.catalogues({"problems", "reports"});
}

}  // namespace

const std::vector<Sample>& all() {
  static const std::vector<Sample> samples = [] {
    std::vector<Sample> list;
    addGardiens({"gardiens", list});
    addGouter({"gouter", list});
    addDuel({"duel", list});
    addCamping({"camping", list});
    return list;
  }();
  return samples;
}

std::vector<std::string> jsonFilesUnder(const std::string& folder) {
  Paths paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".json") paths.push_back(platform::toUtf8(entry.path()));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

}  // namespace recre::samples
