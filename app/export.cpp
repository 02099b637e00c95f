#include "app/export.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "app/messages.hpp"
#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "games/gardiens/service/studio/inspection.hpp"
#include "games/gardiens/service/studio/studio.hpp"
#include "games/gardiens/service/workbench.hpp"
#include "server/site/site_copy.hpp"

namespace recre::app {
namespace {

namespace fs = std::filesystem;
namespace studio = gardiens::studio;

// By their path in the site. Empty, once it has said why, when the studio is missing or broken.
std::optional<studio::Files> studioFiles(const std::string& name, const Messages& messages) {
  if (name.empty()) return studio::Files{};
  std::error_code ignored;
  if (!fs::is_directory(platform::pathFromUtf8(name), ignored)) {
    std::cerr << messages.line("studio-not-a-folder", {{"folder", name}});
    return std::nullopt;
  }
  const auto bench = gardiens::Workbench::open();
  if (!bench) return std::nullopt;
  const studio::StudioFolder folder(bench->folder(), platform::pathFromUtf8(name));
  const Report report = studio::inspect(folder);
  bench->explain(report);
  if (!report.ok()) return std::nullopt;

  studio::Files files;
  for (auto& [path, bytes] : folder.differences())
    files[std::string(studio::publishedAt) + path] = std::move(bytes);
  return files;
}

}  // namespace

int exportSite(const ExportOptions& options) {
  const Messages messages;
  const auto files = studioFiles(options.studioFolder, messages);
  if (!files) return platform::badInput;
  const auto problem = server::copySite(platform::pathFromUtf8(options.siteFolder),
                                        platform::pathFromUtf8(options.destination), *files);
  if (problem) {
    std::cerr << messages.line(problem->code, problem->parameters);
    return platform::badInput;
  }
  if (options.json) {
    std::cout << toText({{"folder", options.destination}, {"studioFiles", files->size()}}) << '\n';
  } else {
    std::cout << messages.line("exported",
                               {{"folder", options.destination}, {"count", std::to_string(files->size())}});
  }
  return platform::done;
}

}  // namespace recre::app
