#include "app/backup.hpp"

#include <iostream>

#include "app/messages.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "server/store/backup.hpp"
#include "server/store/database.hpp"

namespace recre::app {

int backUp(const BackupOptions& options) {
  const Messages messages;
  try {
    const auto copies = server::backUp(platform::pathFromUtf8(options.dataFolder),
                                       platform::pathFromUtf8(options.destination));
    for (const auto& copy : copies)
      std::cout << messages.line("backed-up", {{"file", platform::toUtf8(copy)}});
    return platform::done;
  } catch (const server::StoreError& error) {
    std::cerr << messages.line(error.problem);
    return platform::badInput;
  }
}

}  // namespace recre::app
