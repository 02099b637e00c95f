#include "app/backup.hpp"

#include <filesystem>
#include <iostream>

#include <nlohmann/json.hpp>

#include "app/messages.hpp"
#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/service/workbench/workbench.hpp"
#include "server/store/backup.hpp"
#include "server/store/database.hpp"

namespace recre::app {

int backUp(const BackupOptions& options) {
  const Messages messages;
  try {
    const std::filesystem::path data = platform::pathFromUtf8(options.dataFolder);
    const auto copies = server::backUp(data, platform::pathFromUtf8(options.destination),
                                       gouter::foldersIn(gouter::userMapsIn(data)));
    Json files = Json::array();
    for (const auto& copy : copies) {
      files.push_back(platform::toUtf8(copy));
      if (!options.json) std::cout << messages.line("backed-up", {{"file", platform::toUtf8(copy)}});
    }
    if (options.json) std::cout << toText({{"files", files}}) << '\n';
    return platform::done;
  } catch (const server::StoreError& error) {
    std::cerr << messages.line(error.problem);
    return platform::badInput;
  }
}

}  // namespace recre::app
