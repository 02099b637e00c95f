// The host's maps: the built-in ones, then those dropped in its data folder. Any thread may use it.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "games/gouter/party/packed_map.hpp"
#include "games/gouter/service/workbench/workbench.hpp"

namespace recre::gouter {

class Shelf {
 public:
  // `bench` must outlive it. It is empty until the first refresh.
  Shelf(const Workbench& bench, std::filesystem::path userFolder);

  // Loads the folders that are new or have changed. A bad one is logged once, and left out.
  void refresh();

  [[nodiscard]] MapList maps() const;
  [[nodiscard]] std::optional<std::filesystem::path> folderOf(const std::string& id) const;
  [[nodiscard]] bool isBuiltIn(const std::string& id) const;
  [[nodiscard]] const std::filesystem::path& userFolder() const { return userFolder_; }

 private:
  struct Folder {
    std::string stamp;  // The names, sizes and dates of its files.
    SharedMap map;      // Null when it is bad.
    bool isCrowdedOut = false;
  };

  [[nodiscard]] Folder examine(const std::filesystem::path& path) const;
  void complain(const std::filesystem::path& path, const Report& report) const;

  const Workbench& bench_;
  std::filesystem::path userFolder_;

  std::mutex refreshMutex_;
  std::map<std::filesystem::path, Folder> folders_;

  mutable std::mutex mutex_;  // Never held while the disk is read.
  MapList maps_;
  std::map<std::string, std::filesystem::path> foldersById_;
};

}  // namespace recre::gouter
