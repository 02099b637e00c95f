// Makes a copy of the site that any host can publish.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "engine/core/problem.hpp"

namespace recre::server {

// `changes` are contents by path in the site; the service worker is told of them. The destination must be
// new, empty but for hidden files, or an earlier copy, whose server.json is kept.
std::optional<Problem> copySite(const std::filesystem::path& site, const std::filesystem::path& destination,
                                const std::map<std::string, std::string>& changes);

}  // namespace recre::server
