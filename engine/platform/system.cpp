#include "engine/platform/system.hpp"

#include <cstdlib>

#include <unistd.h>

namespace recre::platform {

std::filesystem::path installFolder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
}

Language terminalLanguage() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* locale = std::getenv(variable);
    if (locale == nullptr || *locale == '\0') continue;
    return std::string_view(locale).starts_with("fr") ? Language::French : Language::English;
  }
  return Language::English;
}

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace recre::platform
