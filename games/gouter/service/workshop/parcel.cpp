#include "games/gouter/service/workshop/parcel.hpp"

#include "engine/core/lists.hpp"
#include "engine/platform/file_names.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/formats/map/sheet.hpp"
#include "games/gouter/service/workshop/base64.hpp"

namespace recre::gouter {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> parcelNames = {map_file::sheet, map_file::terrain,
                                                         map_file::background, map_file::thumb};

std::error_code writeFiles(const Parcel& parcel, const fs::path& folder) {
  for (const auto& [name, bytes] : parcel.files) {
    if (const std::error_code error = platform::writeFile(folder / name, bytes)) return error;
  }
  return {};
}

}  // namespace

DataFile Parcel::operator()(const std::string& name) const {
  const auto found = files.find(name);
  return {name, found == files.end() ? std::nullopt : std::optional(found->second)};
}

std::variant<Parcel, server::Failure> readParcel(const std::string& body) {
  Parcel parcel;
  const auto describe = [&](Field root) {
    for (const std::string_view name : parcelNames) {
      const Field field = root.optional(name);
      std::string text;
      field.string(text, largestParcelBytes);
      auto bytes = fromBase64(text);
      if (!bytes) field.fail("not-base64");
      if (bytes && field.isPresent()) parcel.files.emplace(name, std::move(*bytes));
    }
  };
  const Report report = readJson({"", body}, describe, {.bytes = largestParcelBytes, .depth = 1});
  if (!report.ok()) return server::Failure{.code = "bad-parcel", .cause = report.errors.front()};
  // The map would go without that file.
  for (const Problem& advice : report.advice) {
    if (advice.code == "misspelt-key") return server::Failure{.code = "bad-parcel", .cause = advice};
  }
  return parcel;
}

std::error_code addFolder(const Parcel& parcel, const fs::path& maps, const std::string& id) {
  std::error_code error;
  fs::path folder = maps / id;
  for (int number = 2; fs::exists(folder, error); ++number)
    folder = maps / (id + "-" + std::to_string(number));

  const fs::path hidden = maps / ".installing";
  std::error_code ignored;
  fs::remove_all(hidden, ignored);
  fs::create_directories(hidden, error);
  if (!error) error = writeFiles(parcel, hidden);
  if (!error) fs::rename(hidden, folder, error);
  if (error) fs::remove_all(hidden, ignored);
  return error;
}

std::error_code replaceFiles(const Parcel& parcel, const fs::path& folder) {
  std::error_code error = writeFiles(parcel, folder);
  if (error) return error;
  // A picture that the new map does without, whatever the case of its name.
  std::vector<fs::path> stale;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string name = platform::plainFileName(platform::toUtf8(entry->path().filename()));
    const bool isOfMap = isAmong(name, parcelNames);
    if (isOfMap && !parcel.files.contains(name)) stale.push_back(entry->path());
  }
  for (const fs::path& path : stale) fs::remove(path, error);
  return error;
}

}  // namespace recre::gouter
