#include "app/messages.hpp"

#include <stdexcept>

#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"

namespace recre::app {

Messages::Messages() {
  for (const char* owner : {"app", "server"}) {
    const std::filesystem::path file = platform::shareFolder() / owner / "messages.json";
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

}  // namespace recre::app
