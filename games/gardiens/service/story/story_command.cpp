#include "games/gardiens/service/story/story_command.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/progress_bar.hpp"
#include "games/gardiens/service/story/report.hpp"

namespace recre::gardiens {
namespace {

// A folder gives its JSON files, by name.
std::vector<std::filesystem::path> recordingsAt(const std::vector<std::string>& names) {
  std::vector<std::filesystem::path> paths;
  for (const std::string& name : names) {
    const std::filesystem::path path = platform::pathFromUtf8(name);
    std::error_code notAFolder;
    const std::filesystem::directory_iterator folder(path, notAFolder);
    if (notAFolder) paths.push_back(path);
    const auto first = static_cast<std::ptrdiff_t>(paths.size());
    for (const auto& entry : folder) {
      if (foldName(platform::toUtf8(entry.path().extension())) == ".json") paths.push_back(entry.path());
    }
    std::sort(paths.begin() + first, paths.end());
  }
  return paths;
}

// Tells each game that it can, and says what is wrong with the others.
class StoryGatherer {
 public:
  StoryGatherer(const Workbench& bench, const StoryOptions& options) : bench_(bench), options_(options) {}

  [[nodiscard]] int exitStatus() const { return exitStatus_; }

  // False when they are unsound.
  bool readOtherNumbers() {
    if (options_.numbersFile.empty()) return true;
    otherNumbers_ = accept(readNumbersText(platform::readFile(platform::pathFromUtf8(options_.numbersFile))));
    return otherNumbers_.has_value();
  }

  void addFiles() {
    const std::vector<std::filesystem::path> paths = recordingsAt(options_.files);
    platform::ProgressBar progress(paths.size());
    for (size_t done = 0; done < paths.size(); ++done) {
      progress.show(done);
      add(platform::readFile(paths[done]));
    }
    progress.clear();
  }

  void addFrom(const GameServer& server) {
    const auto ids =
        options_.gameId.empty() ? accept(server.latest(options_.query)) : std::vector{options_.gameId};
    if (!ids) return;
    platform::ProgressBar progress(ids->size());
    for (size_t done = 0; done < ids->size(); ++done) {
      progress.show(done);
      const Loaded<DataFile> fetched = server.game((*ids)[done]);
      if (const auto file = accept(fetched)) add(*file);
      // Each of the others would wait as long for nothing.
      if (!fetched.value && fetched.report.errors.front().code == "server-silent") break;
    }
    progress.clear();
  }

  [[nodiscard]] StoryReport report() const {
    std::vector<const Story*> real;
    std::vector<const Story*> imagined;
    for (const ToldGame& game : games_) {
      real.push_back(&game.story);
      if (game.whatIf && !game.story.divergedAt) imagined.push_back(&*game.whatIf);
    }
    return {games_, summarise(real), otherNumbers_ ? std::optional(summarise(imagined)) : std::nullopt};
  }

 private:
  template <typename Value>
  std::optional<Value> accept(Loaded<Value> loaded) {
    bench_.explain(loaded.report);
    if (!loaded.value) exitStatus_ = platform::badInput;
    return std::move(loaded.value);
  }

  void add(const DataFile& source) {
    const auto file = accept(readRecording(source));
    const std::string level = foldName(options_.query.level);
    if (!file || (!level.empty() && file->scenario.setup->level.id != level)) return;
    ToldGame game{source.name, file->label, tellStory(file->scenario.setup, file->recording)};
    if (otherNumbers_) {
      const auto other = accept(withNumbers(*file, source.name, *otherNumbers_));
      if (!other) return;
      game.whatIf = tellWhatIf(other->scenario.setup, other->recording);
    }
    if (const auto step = game.story.divergedAt) {
      bench_.explain({.errors = {{"diverged", source.name, "", {{"step", std::to_string(*step)}}}}});
      exitStatus_ = std::max<int>(exitStatus_, platform::fellShort);
    }
    games_.push_back(std::move(game));
  }

  const Workbench& bench_;
  const StoryOptions& options_;
  std::optional<std::string> otherNumbers_;
  std::vector<ToldGame> games_;
  int exitStatus_ = platform::done;
};

}  // namespace

int runStory(const Workbench& bench, const StoryOptions& options) {
  StoryGatherer gatherer(bench, options);
  if (!gatherer.readOtherNumbers()) return platform::badInput;
  gatherer.addFiles();
  if (options.files.empty() || !options.server.empty() || !options.gameId.empty()) {
    const char* language = bench.language() == Language::French ? "fr" : "en";
    gatherer.addFrom(GameServer(options.server.empty() ? localServer : options.server,
                                [language](const std::string& url) { return httpGet(url, language); }));
  }

  const StoryReport report = gatherer.report();
  if (!report.games.empty() || gatherer.exitStatus() == platform::done)
    std::cout << (options.json ? toText(toJson(report)) + "\n" : wordStories(bench, report));
  return gatherer.exitStatus();
}

}  // namespace recre::gardiens
