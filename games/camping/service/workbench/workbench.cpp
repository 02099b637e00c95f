#include "games/camping/service/workbench/workbench.hpp"

#include <algorithm>
#include <filesystem>

#include "engine/platform/file_names.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/png_reader.hpp"
#include "games/camping/formats/content_format.hpp"

namespace recre::camping {
namespace {

namespace fs = std::filesystem;

bool decodesIfPng(const DataFile& picture, std::string_view mediaType) {
  return mediaType != "image/png" || platform::decodePng(picture).report.ok();
}

Album albumIn(const fs::path& folder) {
  Album album{.read = platform::openFolder(folder), .decodes = decodesIfPng};
  const std::string pictures = platform::toUtf8(platform::findInAnyCase(folder, "pictures").filename());
  for (const std::string& prefix : {std::string(), pictures + '/'}) {
    std::error_code error;
    for (fs::directory_iterator entry(folder / platform::pathFromUtf8(prefix), error), end;
         !error && entry != end; entry.increment(error)) {
      std::error_code ignored;
      if (entry->is_regular_file(ignored))
        album.names.push_back(prefix + platform::toUtf8(entry->path().filename()));
    }
  }
  std::sort(album.names.begin(), album.names.end());
  return album;
}

}  // namespace

std::optional<Workbench> Workbench::open() {
  Workbench bench;
  Report report = bench.openGame("camping", {"problems.json", "reports.json"});
  Loaded<Content> content = loadContent(bench.folder());
  report.append(content.report);
  bench.explain(report);
  if (!report.ok() || !content.value) return std::nullopt;
  bench.content_ = std::move(*content.value);
  return bench;
}

Loaded<OwnCards> Workbench::loadOwnCards(const std::string& file) const {
  fs::path path = platform::pathFromUtf8(file);
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) path = platform::findInAnyCase(path, cardsFile);
  const Album album = albumIn(path.has_parent_path() ? path.parent_path() : ".");
  Loaded<OwnCards> own = readOwnCards(platform::readFile(path), album, content_);
  explain(own.report);
  return own;
}

std::optional<Content> Workbench::contentWith(const std::string& file) const {
  if (file.empty()) return content_;
  Loaded<OwnCards> own = loadOwnCards(file);
  if (!own.value) return std::nullopt;
  return Content{content_.tuning, std::move(own.value->cards)};
}

}  // namespace recre::camping
