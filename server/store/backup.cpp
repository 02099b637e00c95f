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

// The unfinished copy has a hidden name, which a server started on the backup ignores.
void copyFolder(const fs::path& folder, const fs::path& copy) {
  const fs::path unfinished = copy.parent_path() / ".unfinished";
  fs::create_directories(copy.parent_path());
  fs::remove_all(unfinished);
  fs::copy(folder, unfinished, fs::copy_options::recursive);
  fs::remove_all(copy);
  fs::rename(unfinished, copy);
}

bool liesWithin(const fs::path& path, const fs::path& folder) {
  std::error_code missing;
  const fs::path way = fs::relative(fs::absolute(path), folder, missing);
  return !way.empty() && *way.begin() != "..";
}

}  // namespace

std::vector<fs::path> backUp(const fs::path& dataFolder, const fs::path& destination,
                             const std::vector<fs::path>& folders) {
  const std::vector<fs::path> files = databasesIn(dataFolder);
  if (files.empty() && folders.empty()) throw StoreError({"no-database", platform::toUtf8(dataFolder)});
  std::error_code missing;
  const auto holdsDestination = [&](const fs::path& folder) { return liesWithin(destination, folder); };
  if (fs::equivalent(dataFolder, destination, missing) ||
      std::any_of(folders.begin(), folders.end(), holdsDestination))
    throw StoreError({"backup-onto-itself", platform::toUtf8(destination)});

  std::vector<fs::path> copies;
  try {
    for (const fs::path& file : files) copyDatabase(file, copies.emplace_back(destination / file.filename()));
    for (const fs::path& folder : folders)
      copyFolder(folder, copies.emplace_back(destination / folder.lexically_relative(dataFolder)));
  } catch (const std::runtime_error& error) {
    throw StoreError({"backup-failed", platform::toUtf8(copies.back()), "", {{"reason", error.what()}}});
  }
  return copies;
}

}  // namespace recre::server
