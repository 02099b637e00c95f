#include "games/gardiens/bench/server/served.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <deque>
#include <fstream>
#include <stdexcept>
#include <utility>

#include <netinet/in.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace recre::gardiens {
namespace {

constexpr int patienceSeconds = 20;

void require(bool isMet, const std::string& what) {
  if (!isMet) throw std::runtime_error(what);
}

size_t numberAfter(const std::string& text, const std::string& mark) {
  const size_t at = text.find(mark);
  require(at != std::string::npos, "no \"" + mark + "\" in " + text);
  return std::strtoul(text.c_str() + at + mark.size(), nullptr, 10);
}

}  // namespace

Served::Served(const std::filesystem::path& dataFolder) {
  std::array<int, 2> ends{};
  require(pipe(ends.data()) == 0, "no pipe");
  output_ = ends[0];
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
  std::vector<std::string> words = {"build/bin/recre",
                                    "serve",
                                    "--no-open",
                                    "--port=0",
                                    "--site=web",
                                    "--data=" + dataFolder.string(),
                                    "--scores-per-minute=0",
                                    "--recordings-per-minute=0",
                                    "--visits-per-minute=0"};
  std::vector<char*> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  const int error = posix_spawn(&process_, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);

  std::string firstLine(256, '\0');
  require(error == 0 && read(output_, firstLine.data(), firstLine.size()) > 0, "recre serve did not start");
  port_ = static_cast<uint16_t>(numberAfter(firstLine, "127.0.0.1:"));
}

Served::~Served() {
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
  close(output_);
}

double Served::residentMegabytes() const {
  std::string status;
  std::getline(std::ifstream("/proc/" + std::to_string(process_) + "/status"), status, '\0');
  return static_cast<double>(numberAfter(status, "VmRSS:")) * 1024 / 1e6;
}

double Served::cpuSeconds() const {
  clockid_t clock = 0;
  timespec time{};
  require(clock_getcpuclockid(process_, &clock) == 0 && clock_gettime(clock, &time) == 0, "no CPU clock");
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

Client::Client(uint16_t port) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval patience{.tv_sec = patienceSeconds};
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  require(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0,
          "cannot connect");
}

Client::~Client() { close(socket_); }

void Client::send(const std::string& target, const std::string& body) const {
  const std::string request =
      (body.empty() ? "GET " : "POST ") + target +
      " HTTP/1.1\r\nHost: 127.0.0.1\r\nUser-Agent: Mozilla/5.0 (X11; Linux x86_64) Firefox/130.0\r\n"
      "Accept: */*\r\nAccept-Language: fr\r\nContent-Length: " +
      std::to_string(body.size()) + "\r\n\r\n" + body;
  require(::send(socket_, request.data(), request.size(), MSG_NOSIGNAL) == std::ssize(request),
          "cannot send");
}

std::optional<std::string> Client::receive() {
  std::array<char, 16384> block{};
  const ssize_t count = recv(socket_, block.data(), block.size(), 0);
  require(count > 0, "no answer");
  input_.append(block.data(), count);
  constexpr std::string_view blankLine = "\r\n\r\n";
  const size_t headEnd = input_.find(blankLine);
  if (headEnd == std::string::npos) return std::nullopt;
  const size_t bodyStart = headEnd + blankLine.size();
  if (input_.size() < bodyStart + numberAfter(input_, "content-length:")) return std::nullopt;
  require(input_.starts_with("HTTP/1.1 200"), input_);
  return std::exchange(input_, {}).substr(bodyStart);
}

std::string Client::ask(const std::string& target, const std::string& body) {
  send(target, body);
  while (true) {
    if (auto answer = receive()) return *answer;
  }
}

Load underLoad(const Served& server, int connections, std::chrono::seconds duration,
               const std::function<void(const Client&)>& sendOne) {
  using Clock = std::chrono::steady_clock;
  using Milliseconds = std::chrono::duration<double, std::milli>;
  std::deque<Client> clients;
  std::vector<pollfd> waits(connections);
  for (pollfd& wait : waits) wait = {clients.emplace_back(server.port()).socket(), POLLIN};

  const double cpuBefore = server.cpuSeconds();
  const Clock::time_point start = Clock::now();
  std::vector<Clock::time_point> sentAt(connections, start);
  std::vector<double> latencies;
  for (const Client& client : clients) sendOne(client);
  // The last answers are waited for, so that a stall at the end still counts.
  for (int unanswered = connections; unanswered > 0;) {
    require(poll(waits.data(), waits.size(), patienceSeconds * 1000) > 0, "no answer");
    for (size_t index = 0; index < waits.size(); ++index) {
      if (waits[index].revents == 0 || !clients[index].receive()) continue;
      const Clock::time_point now = Clock::now();
      latencies.push_back(Milliseconds(now - std::exchange(sentAt[index], now)).count());
      if (now - start < duration) {
        sendOne(clients[index]);
      } else {
        --unanswered;
      }
    }
  }
  const auto count = static_cast<double>(latencies.size());
  const double seconds = Milliseconds(Clock::now() - start).count() / 1000;
  std::sort(latencies.begin(), latencies.end());
  return {count / seconds, latencies[latencies.size() * 99 / 100],
          (server.cpuSeconds() - cpuBefore) / count * 1e6};
}

}  // namespace recre::gardiens
