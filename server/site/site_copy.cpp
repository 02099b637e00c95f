#include "server/site/site_copy.hpp"

#include <algorithm>

#include "engine/core/hash.hpp"
#include "engine/platform/files.hpp"

namespace recre::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* workerFile = "service_worker.js";

bool isHidden(const fs::path& path) { return platform::toUtf8(path.filename()).starts_with('.'); }

bool isSite(const fs::path& folder) {
  return fs::exists(folder / "index.html") && fs::exists(folder / workerFile);
}

bool isVacant(const fs::path& folder) {
  if (!fs::exists(folder)) return true;
  return fs::is_directory(folder) &&
         std::all_of(fs::directory_iterator(folder), fs::directory_iterator(),
                     [](const fs::directory_entry& entry) { return isHidden(entry.path()); });
}

// fs::copy would make a read-only copy of a read-only site, and under MinGW it overwrites nothing.
void copyOver(const fs::path& source, const fs::path& copy) {
  if (fs::is_directory(source)) {
    fs::create_directories(copy);
    for (const fs::path& inner : fs::directory_iterator(source)) copyOver(inner, copy / inner.filename());
    return;
  }
  fs::remove(copy);
  fs::copy_file(source, copy);
  fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
}

void copyFiles(const fs::path& site, const fs::path& destination) {
  const bool hasOwnServer = fs::exists(destination / "server.json");
  fs::create_directories(destination);
  for (const fs::directory_entry& entry : fs::directory_iterator(site)) {
    const fs::path name = entry.path().filename();
    if (isHidden(name) || (hasOwnServer && platform::toUtf8(name).starts_with("server.json"))) continue;
    copyOver(entry.path(), destination / name);
  }
}

// Its compressed forms go, or a host would send them in its place.
void replaceFile(const fs::path& file, const std::string& bytes) {
  fs::create_directories(file.parent_path());
  if (const std::error_code error = platform::writeFile(file, bytes))
    throw fs::filesystem_error("", file, error);
  for (const char* suffix : {".br", ".gz"}) fs::remove(fs::path(file).concat(suffix));
}

void applyChanges(const fs::path& destination, const std::map<std::string, std::string>& changes) {
  std::string entries;
  for (const auto& [path, bytes] : changes) {
    replaceFile(destination / platform::pathFromUtf8(path), bytes);
    entries.append(R"({"url":")").append(path).append(R"(","revision":")");
    entries.append(std::to_string(seedOf(bytes))).append(R"("},)");
  }
  const fs::path worker = destination / workerFile;
  replaceFile(worker,
              "self.changedFiles=[" + entries + "];\n" + platform::readFile(worker).bytes.value_or(""));
}

}  // namespace

std::optional<Problem> copySite(const fs::path& site, const fs::path& destination,
                                const std::map<std::string, std::string>& changes) {
  const auto about = [](const char* code, const fs::path& folder, const std::string& reason = "") {
    return Problem{.code = code, .parameters = {{"folder", platform::toUtf8(folder)}, {"reason", reason}}};
  };
  try {
    if (!isSite(site)) return about("no-site", site);
    const fs::path fromSite =
        fs::weakly_canonical(fs::absolute(destination)).lexically_relative(fs::canonical(site));
    if (!fromSite.empty() && *fromSite.begin() != "..") return about("export-into-site", destination);
    if (!isVacant(destination) && !isSite(destination)) return about("export-folder-taken", destination);
    copyFiles(site, destination);
    if (!changes.empty()) applyChanges(destination, changes);
  } catch (const fs::filesystem_error& error) {
    return about("export-failed", destination, error.code().message());
  }
  return std::nullopt;
}

}  // namespace recre::server
