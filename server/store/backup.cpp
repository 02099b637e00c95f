#include "server/store/backup.hpp"

#include <algorithm>

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include "engine/platform/files.hpp"
#include "server/store/database.hpp"

namespace recre::server {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> databasesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(folder, missing)) {
    if (entry.path().extension() == databaseExtension) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

// SQLite writes the copy in one transaction, under its own locks.
void copyDatabase(const fs::path& file, const fs::path& copy) {
  constexpr int patienceMs = 5000;
  fs::create_directories(copy.parent_path());
  SQLite::Database source(platform::toUtf8(file), SQLite::OPEN_READWRITE, patienceMs);
  SQLite::Database target(platform::toUtf8(copy), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patienceMs);
  const int status = SQLite::Backup(target, source).executeStep();
  if (status != SQLITE_DONE) throw std::runtime_error(sqlite3_errstr(status));
}

}  // namespace

std::vector<fs::path> backUp(const fs::path& dataFolder, const fs::path& destination) {
  const std::vector<fs::path> files = databasesIn(dataFolder);
  if (files.empty()) throw StoreError({"no-database", platform::toUtf8(dataFolder)});
  std::error_code missing;
  if (fs::equivalent(dataFolder, destination, missing))
    throw StoreError({"backup-onto-itself", platform::toUtf8(destination)});

  std::vector<fs::path> copies;
  for (const fs::path& file : files) {
    const fs::path& copy = copies.emplace_back(destination / file.filename());
    try {
      copyDatabase(file, copy);
    } catch (const std::runtime_error& error) {
      throw StoreError({"backup-failed", platform::toUtf8(copy), "", {{"reason", error.what()}}});
    }
  }
  return copies;
}

}  // namespace recre::server
