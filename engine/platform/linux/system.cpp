#include "engine/platform/system.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <optional>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace recre::platform {
namespace {

// Empty when the variable is not set.
std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// A service manager may set no HOME. Never a relative path: the data would move with the working folder.
std::filesystem::path homeFolder() {
  std::filesystem::path home = environmentVariable("HOME");
  if (home.is_absolute()) return home;
  const passwd* account = getpwuid(getuid());
  return std::filesystem::path("/") / (account == nullptr ? "" : account->pw_dir);
}

// The program gets its own session and none of our files: it outlives a Ctrl-C, and holds no port.
std::optional<pid_t> startApart(std::string program, std::string argument) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

  const std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) return std::nullopt;
  return child;
}

bool endsWell(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) return false;
  }
  return status == 0;
}

in_addr_t bitsOf(const sockaddr& ipv4) { return reinterpret_cast<const sockaddr_in&>(ipv4).sin_addr.s_addr; }

std::string dotted(in_addr_t address) {
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &address, text.data(), text.size());
}

}  // namespace

std::filesystem::path installFolder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
}

std::filesystem::path userDataFolder() {
  const std::filesystem::path chosen = environmentVariable("XDG_DATA_HOME");
  return (chosen.is_absolute() ? chosen : homeFolder() / ".local" / "share") / "recre";
}

void prepareTerminal() {}

Language terminalLanguage() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = environmentVariable(variable);
    if (!locale.empty()) return locale.starts_with("fr") ? Language::French : Language::English;
  }
  return Language::English;
}

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

std::vector<LanInterface> lanInterfaces() {
  std::vector<LanInterface> found;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return found;
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    if ((entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
    const in_addr_t address = bitsOf(*entry->ifa_addr);
    const bool hasSubnet = (entry->ifa_flags & IFF_BROADCAST) != 0 && entry->ifa_netmask != nullptr;
    found.push_back({dotted(address), hasSubnet ? dotted(address | ~bitsOf(*entry->ifa_netmask)) : ""});
  }
  freeifaddrs(interfaces);
  return found;
}

void prepareToServe() {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  std::signal(SIGXFSZ, SIG_IGN);
}

bool openInBrowser(const std::string& address) {
  std::vector<std::string> openers{environmentVariable("BROWSER")};
  // Without a desktop, these two would start a text browser that nobody can see.
  if (!environmentVariable("DISPLAY").empty() || !environmentVariable("WAYLAND_DISPLAY").empty()) {
    openers.insert(openers.end(), {"xdg-open", "x-www-browser"});
  }
  for (const std::string& opener : openers) {
    if (const auto child = startApart(opener, address)) return endsWell(*child);
  }
  return false;
}

}  // namespace recre::platform
