#include "app/messages.hpp"

#include <stdexcept>

#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"

namespace recre::app {

Messages::Messages() {
  for (const char* name : {"app/messages.json", "server/messages.json", "engine/problems.json"}) {
    const std::filesystem::path file = platform::shareFolder() / name;
    if (!catalogue_.add(platform::readFile(file)).ok())
      throw std::runtime_error("cannot read " + platform::toUtf8(file));
  }
}

std::string Messages::line(const std::string& code, const Parameters& parameters) const {
  return catalogue_.word(code, parameters, platform::terminalLanguage()) + '\n';
}

std::string Messages::line(const Problem& problem) const {
  return catalogue_.line(problem, platform::terminalLanguage()) + '\n';
}

std::string Messages::error(const Problem& problem) const {
  return line("error-line", {{"problem", catalogue_.line(problem, platform::terminalLanguage())}});
}

}  // namespace recre::app
