#include "games/gouter/tests/network/private_lan.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

namespace recre::gouter {
namespace {

bool runsIp(const std::string& lines) {
  return std::system(("PATH=$PATH:/usr/sbin:/sbin ip -batch - <<END\n" + lines + "\nEND").c_str()) == 0;
}

void runIp(const std::string& lines) {
  if (!runsIp(lines)) throw std::runtime_error("ip failed on: " + lines);
}

bool writes(const char* file, const std::string& line) {
  return !(std::ofstream(file) << line).flush().fail();
}

std::optional<std::string> becomeRootOfNothing() {
  const std::string user = "0 " + std::to_string(geteuid()) + " 1";
  const std::string group = "0 " + std::to_string(getegid()) + " 1";
  if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0) return std::string("unshare: ") + std::strerror(errno);
  if (!writes("/proc/self/setgroups", "deny") || !writes("/proc/self/uid_map", user) ||
      !writes("/proc/self/gid_map", group))
    return "this user cannot be root of a namespace";
  if (!runsIp("link add trial type bridge\nlink add one type veth peer name other"))
    return "ip cannot make a bridge and a veth pair";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> leaveRealNetwork() {
  static const std::optional<std::string> refusal = becomeRootOfNothing();
  return refusal;
}

PrivateLan::PrivateLan(int machines) {
  if (leaveRealNetwork()) throw std::logic_error("this process is still on the real network");
  for (int machine = 0; machine <= machines; ++machine) {
    if (unshare(CLONE_NEWNET) != 0) throw std::runtime_error(std::strerror(errno));
    namespaces_.push_back(open("/proc/thread-self/ns/net", O_RDONLY));  // `ip` inherits it.
  }
  moveTo(0);
  runIp("link add switch up type bridge");
  for (int machine = 1; machine <= machines; ++machine) {
    moveTo(0);
    runIp("link add port" + std::to_string(machine) + " up master switch type veth peer name eth0 netns " +
          "/proc/self/fd/" + std::to_string(namespaces_[machine]));
    moveTo(machine);
    runIp("link set lo up\naddress add " + addressOf(machine) + "/24 dev eth0\nlink set eth0 up");
  }
}

PrivateLan::~PrivateLan() {
  for (const int space : namespaces_) close(space);
}

void PrivateLan::moveTo(int machine) const {
  if (setns(namespaces_.at(machine), CLONE_NEWNET) != 0) throw std::runtime_error(std::strerror(errno));
}

}  // namespace recre::gouter
