// A map's folder as the editor sends it: a JSON object of its files in Base64, by their names.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <system_error>
#include <variant>

#include "server/api/route.hpp"

namespace recre::gouter {

inline constexpr size_t largestParcelBytes = size_t{24} * 1024 * 1024;

// It holds no other names than those of a map's four files.
struct Parcel {
  std::map<std::string, std::string> files;

  DataFile operator()(const std::string& name) const;
};

std::variant<Parcel, server::Failure> readParcel(const std::string& body);

// In a new folder of `maps`, named after `id`. It appears whole or not at all.
[[nodiscard]] std::error_code addFolder(const Parcel& parcel, const std::filesystem::path& maps,
                                        const std::string& id);

// Leaves alone whatever else the map's author keeps there.
[[nodiscard]] std::error_code replaceFiles(const Parcel& parcel, const std::filesystem::path& folder);

}  // namespace recre::gouter
