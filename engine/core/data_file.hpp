// Files as the readers get them. Where they come from (a disk, a page's fetch) is the caller's affair.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace recre {

struct FieldNode;

struct DataFile {
  std::string name;                                    // As problems will show it.
  std::optional<std::string> bytes;                    // Empty when the file is missing or cannot be read.
  std::function<void(const FieldNode&)> afterReading;  // For form.hpp.
};

// A game's data folder. Paths are relative, with forward slashes: "levels/monde1-1.json".
using DataFolder = std::function<DataFile(const std::string& path)>;

}  // namespace recre
