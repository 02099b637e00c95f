#include "engine/tests/fuzz/kit/seeds.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "engine/core/json_layout.hpp"
#include "engine/platform/files.hpp"

namespace recre::fuzz {

std::string bytesOf(const std::string& path) {
  DataFile file = platform::readFile(platform::pathFromUtf8(path));
  if (!file.bytes) throw std::runtime_error("cannot read " + path + ": run from the project's root");
  return std::move(*file.bytes);
}

Json documentOf(const std::string& path) {
  Json document;
  if (!readDocument({path, bytesOf(path)}, document).ok()) throw std::runtime_error(path + " is not JSON");
  return document;
}

std::string compactTextOf(const std::string& path) { return toText(documentOf(path)); }

std::vector<std::string> pathsIn(const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    paths.push_back(platform::toUtf8(entry.path()));
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::function<std::vector<Parts>()> seedTexts(std::vector<std::string> texts) {
  std::vector<Parts> seeds;
  seeds.reserve(texts.size());
  for (std::string& text : texts) seeds.push_back({std::move(text)});
  return [seeds] { return seeds; };
}

std::function<std::vector<Parts>()> seedDocuments(std::vector<std::string> paths) {
  return [files = std::move(paths)] {
    std::vector<Parts> seeds;
    seeds.reserve(files.size());
    for (const std::string& path : files) seeds.push_back({compactTextOf(path)});
    return seeds;
  };
}

std::vector<Json> shareOut(Json document, const std::string& key, size_t share, const Json& stub) {
  const Json members = std::exchange(document.at(key), Json::object());
  std::vector<Json> copies;
  size_t index = 0;
  for (const auto& member : members.items()) {
    if (index++ % share == 0) copies.push_back(document);
    copies.back()[key][member.key()] = member.value();
  }
  if (stub.is_null()) return copies;
  for (Json& copy : copies) {
    for (const auto& member : members.items()) copy[key].emplace(member.key(), Json(stub));
  }
  return copies;
}

void dropUnnamed(Json& document, const std::string& key, const std::string& elsewhere) {
  const Json members = std::exchange(document.at(key), Json::object());
  std::string names = elsewhere + toText(document);
  Json& kept = document[key];
  for (size_t before = SIZE_MAX; before != kept.size();) {
    before = kept.size();
    for (const auto& member : members.items()) {
      if (kept.contains(member.key()) || names.find('"' + member.key() + '"') == std::string::npos) continue;
      kept[member.key()] = nullptr;
      names += toText(member.value());
    }
  }
  // In the file's order, since a member may have to come before those that name it.
  const Json wanted = std::exchange(kept, Json::object());
  for (const auto& member : members.items()) {
    if (wanted.contains(member.key())) kept[member.key()] = member.value();
  }
}

}  // namespace recre::fuzz
