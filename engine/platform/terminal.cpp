#include "engine/platform/terminal.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/platform/file_names.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"

namespace recre::platform {

Report Terminal::openGame(const std::string& game, const std::vector<std::string>& catalogues) {
  const std::filesystem::path share = shareFolder();
  language_ = terminalLanguage();
  folder_ = openFolder(share / game);
  Report report = catalogue_.add(readFile(share / "engine" / "problems.json"));
  report.append(catalogue_.add(readFile(share / "engine" / "pictures.json")));
  report.append(catalogue_.add(readFile(share / "server" / "messages.json")));
  for (const std::string& file : catalogues) report.append(catalogue_.add(folder_(file)));
  return report;
}

std::string Terminal::word(const std::string& code, const Parameters& parameters) const {
  return catalogue_.word(code, parameters, language_);
}

std::string Terminal::word(const Text& text) const { return printable(text.in(language_)); }

void Terminal::explain(const Report& report) const {
  const auto print = [&](const std::vector<Problem>& problems, const std::string& label) {
    for (const Problem& problem : problems) {
      std::cerr << word(label, {{"problem", catalogue_.line(whyUnreadable(problem), language_)}}) + '\n';
    }
  };
  print(report.errors, "error-line");
  print(report.advice, "advice-line");
}

Json Terminal::wordedJson(const std::vector<Problem>& problems) const {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    list.push_back(toJson(problem));
    const Problem cause = whyUnreadable(problem);
    list.back()["message"] = word(cause.code, cause.parameters);
  }
  return list;
}

bool Terminal::write(const std::string& file, std::string_view bytes) const {
  const std::error_code error = writeFile(pathFromUtf8(file), bytes);
  if (error) explain({.errors = {{"cannot-write", file, "", {{"reason", error.message()}}}}});
  return !error;
}

}  // namespace recre::platform
