#include "games/gouter/tests/network/support/served_host.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"

namespace recre::gouter {

ServedHost::ServedHost(const std::vector<std::string>& flags) {
  folder_.write("index.html", "home");
  const std::string here = folder_.path();
  std::vector<std::string> words = {platform::installFolder() / "bin" / "recre",
                                    "serve",
                                    "--no-open",
                                    "--port=0",
                                    "--site=" + here,
                                    "--data=" + here};
  words.insert(words.end(), flags.begin(), flags.end());
  std::vector<char*> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  const std::string output = here + "/output";
  const std::string errors = here + "/errors";

  process_ = fork();
  if (process_ < 0) throw std::runtime_error("cannot start recre");
  if (process_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(creat(output.c_str(), S_IRWXU), STDOUT_FILENO);
    dup2(creat(errors.c_str(), S_IRWXU), STDERR_FILENO);
    const std::array<char*, 1> noEnvironment{};
    execve(arguments.front(), arguments.data(), noEnvironment.data());
    _exit(1);
  }

  constexpr std::string_view beforePort = "127.0.0.1:";
  while (waitpid(process_, nullptr, WNOHANG) == 0) {
    const std::string said = platform::readFile(output).bytes.value_or("");
    if (const size_t place = said.find(beforePort); place != std::string::npos) {
      port_ = static_cast<uint16_t>(std::stoi(said.substr(place + beforePort.size())));
      return;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  throw std::runtime_error("recre ended without serving: " + log());
}

ServedHost::~ServedHost() {
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
}

std::string ServedHost::log() const {
  return platform::readFile(folder_.path() / "errors").bytes.value_or("");
}

Json callApi(const server::Endpoint& to, const std::string& path, const std::string& body,
             const std::string& headers) {
  const server::TcpStream stream(to);
  if (!stream.connected()) return nullptr;
  stream.send((body.empty() ? "GET " : "POST ") + path + " HTTP/1.1\r\n" +
              (headers.empty() ? "Host: " + to.address + "\r\n" : headers) +
              "Connection: close\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
  std::string answer;
  for (std::optional<std::string> block;
       (block = stream.receive(std::chrono::seconds(30))) && !block->empty();)
    answer += *block;
  return Json::parse(answer.substr(answer.find("\r\n\r\n")));
}

}  // namespace recre::gouter
