#include "engine/core/catalogue.hpp"

#include <algorithm>

#include "engine/core/field.hpp"

namespace recre {

Report Catalogue::add(const DataFile& file) {
  return readJson(file, [&](Field root) {
    root.entries({0, 1000}, [&](const std::string& code, Field entry) { entry.text(entries_[code], 1000); });
  });
}

std::string Catalogue::word(const std::string& code, const Parameters& parameters, Language language) const {
  const auto entry = entries_.find(foldName(code));
  if (entry == entries_.end()) {
    std::string bare = code;
    for (const auto& [name, value] : parameters) bare.append(" ").append(name).append("=").append(value);
    return bare;
  }
  // One pass, so that braces in a user's text are never taken for a parameter.
  std::string worded;
  std::string_view rest = entry->second.in(language);
  while (!rest.empty()) {
    const auto named = std::find_if(parameters.begin(), parameters.end(), [&](const auto& parameter) {
      return rest.front() == '{' && rest.substr(1).starts_with(parameter.first + "}");
    });
    worded += named == parameters.end() ? rest.substr(0, 1) : named->second;
    rest.remove_prefix(named == parameters.end() ? 1 : named->first.size() + 2);
  }
  return worded;
}

std::string Catalogue::line(const Problem& problem, Language language) const {
  const std::string place = problem.file + ": " + (problem.path.empty() ? "" : problem.path + ": ");
  return printable(place + word(problem.code, problem.parameters, language), 2000);
}

}  // namespace recre
