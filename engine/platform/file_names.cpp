#include "engine/platform/file_names.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/files.hpp"

namespace recre::platform {

namespace fs = std::filesystem;

std::string plainFileName(std::string_view name) {
  std::string folded = foldName(name);
  const size_t dot = folded.rfind('.');
  if (dot == std::string::npos) return folded;
  const std::string ending = folded.substr(dot);
  std::string rest = folded.substr(0, dot);
  const bool wasAdded = rest.ends_with(ending) || (ending == ".txt" && rest.ends_with(".json"));
  return wasAdded ? rest : folded;
}

std::vector<std::string> fileNamesIn(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (std::string name = toUtf8(entry->path().filename()); !name.starts_with('.'))
      names.push_back(std::move(name));
  }
  std::sort(names.begin(), names.end());
  return names;
}

fs::path findInAnyCase(const fs::path& folder, std::string_view path) {
  if (const size_t slash = path.find('/'); slash != std::string_view::npos)
    return findInAnyCase(findInAnyCase(folder, path.substr(0, slash)), path.substr(slash + 1));
  fs::path exact = folder / pathFromUtf8(path);
  std::error_code ignored;
  if (fs::exists(exact, ignored)) return exact;
  const std::string wanted = plainFileName(path);
  for (const std::string& name : fileNamesIn(folder)) {
    if (plainFileName(name) == wanted) return folder / pathFromUtf8(name);
  }
  return exact;
}

Problem whyUnreadable(Problem problem) {
  if (problem.code != "unreadable") return problem;
  const fs::path path = pathFromUtf8(problem.file);
  std::error_code ignored;
  const fs::file_type type = fs::status(path, ignored).type();
  if (type == fs::file_type::directory) problem.code = "unreadable-folder";
  if (type != fs::file_type::not_found) return problem;

  // By their stems, or the ending that they share would make any two short names close.
  const auto stemOf = [](std::string_view name) {
    const std::string plain = plainFileName(name);
    return plain.substr(0, plain.rfind('.'));
  };
  const std::vector<std::string> names = fileNamesIn(path.has_parent_path() ? path.parent_path() : ".");
  std::vector<std::string> stems(names.size());
  std::transform(names.begin(), names.end(), stems.begin(), stemOf);
  const std::vector<std::string_view> candidates(stems.begin(), stems.end());
  const auto nearest = nearestName(stemOf(toUtf8(path.filename())), candidates);
  problem.code = nearest ? "unreadable-misspelt" : "unreadable-absent";
  if (nearest) {
    const auto index = std::find(stems.begin(), stems.end(), *nearest) - stems.begin();
    problem.parameters = {{"nearest", printable(names[index])}};
  }
  return problem;
}

}  // namespace recre::platform
