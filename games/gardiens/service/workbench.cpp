#include "games/gardiens/service/workbench.hpp"

#include <algorithm>
#include <iostream>

#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"

namespace recre::gardiens {

std::optional<Workbench> Workbench::open() {
  const std::filesystem::path share = platform::installFolder() / "share";
  Workbench bench;
  bench.language_ = platform::terminalLanguage();
  bench.folder_ = platform::openFolder(share / "gardiens");
  Report report = bench.catalogue_.add(platform::readFile(share / "engine" / "problems.json"));
  report.append(bench.catalogue_.add(platform::readFile(share / "server" / "messages.json")));
  for (const char* file : {"problems.json", "reports.json", "story.json", "online.json", "fields.json"})
    report.append(bench.catalogue_.add(bench.folder_(file)));
  Loaded<Content> content = loadContent(bench.folder_);
  report.append(content.report);
  bench.explain(report);
  if (!report.ok() || !content.value) return std::nullopt;
  bench.content_ = std::move(*content.value);
  return bench;
}

Loaded<Scenario> Workbench::load(const std::string& level) const {
  const std::vector<std::string> ids = builtInLevels(content_.campaign);
  const std::string id = foldName(level);
  if (std::find(ids.begin(), ids.end(), id) != ids.end())
    return loadScenario(content_, folder_(levelPath(id)));

  const DataFile file = platform::readFile(platform::pathFromUtf8(level));
  const bool looksLikePath = level.find_first_of("./\\") != std::string::npos;
  if (file.bytes || looksLikePath) return loadScenario(content_, file);

  const std::vector<std::string_view> names(ids.begin(), ids.end());
  if (const auto nearest = nearestName(level, names)) {
    return {.report = {.errors = {{"misspelt-level", level, "", {{"nearest", std::string(*nearest)}}}}}};
  }
  return {.report = {.errors = {{"no-such-level", level, "", {{"levels", joinNames(names)}}}}}};
}

std::optional<Scenario> Workbench::loadOrExplain(const std::string& level) const {
  Loaded<Scenario> loaded = load(level);
  explain(loaded.report);
  return std::move(loaded.value);
}

std::string Workbench::word(const std::string& code, const Parameters& parameters) const {
  return catalogue_.word(code, parameters, language_);
}

std::string Workbench::word(const Text& text) const { return printable(text.in(language_)); }

std::string Workbench::nameOf(const std::string& character) const {
  return word(content_.characters.at(character).names.front());
}

void Workbench::explain(const Report& report) const {
  const auto print = [&](const std::vector<Problem>& problems, const std::string& label) {
    for (const Problem& problem : problems) {
      std::cerr << word(label, {{"problem", catalogue_.line(problem, language_)}}) << '\n';
    }
  };
  print(report.errors, "error-line");
  print(report.advice, "advice-line");
}

bool Workbench::write(const std::string& file, std::string_view bytes) const {
  const std::error_code error = platform::writeFile(platform::pathFromUtf8(file), bytes);
  if (error) explain({.errors = {{"cannot-write", file, "", {{"reason", error.message()}}}}});
  return !error;
}

}  // namespace recre::gardiens
