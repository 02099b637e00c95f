// What a room costs the network and the host's memory, on every built-in map.
#include <fstream>
#include <numeric>
#include <thread>

#include <malloc.h>
#include <nlohmann/json.hpp>

#include "engine/bench/measure.hpp"
#include "engine/core/step_clock.hpp"
#include "games/gouter/service/match/exhibition.hpp"
#include "games/gouter/service/workbench/workbench.hpp"
#include "games/gouter/tests/network/support/remote_guest.hpp"
#include "games/gouter/tests/network/support/served_host.hpp"

namespace recre::gouter {
namespace {

using std::chrono::steady_clock;

// A line of /proc/self/status: VmRSS is the memory in use, and VmHWM the most that ever was.
double megabytesOf(const std::string& name) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != name + ":") continue;
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

void measureMemory(const Content& content, const MapList& maps) {
  constexpr int matches = 20;
  const int settled = static_cast<int>(maps.size());  // By then, every map has been played.
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // Forgets the peak.
  const double before = megabytesOf("VmRSS");
  const Settings settings = {.rounds = 1, .roundSeconds = 45, .players = seatCount};
  Room room(content, maps, {.settings = settings, .isExhibition = true});
  room.admit(1, {.token = "watcher"});
  double settledPeak = 0;
  for (int match = 1; match <= matches; ++match) {
    while (room.match().phase() != Phase::Trophies) {
      room.tick();
      room.takeLetters();
    }
    if (match == settled) settledPeak = megabytesOf("VmHWM");
    room.receive(1, encodeRequest(request::Rematch{}));
  }
  printMeasure("Goûter: a room's memory at its peak, over 20 matches", megabytesOf("VmHWM") - before, "MB",
               {.atMost = 64});
  printMeasure("Goûter: growth of that peak once every map has been played",
               megabytesOf("VmHWM") - settledPeak, "MB", {.atMost = 4});
}

// Eight people of one character who never let go of both weapons, and run about.
size_t brawlBytesPerSecond(const Content& content, const SharedMap& map, Character character) {
  Room room(content, {map}, {.settings = {.rounds = 1, .roundSeconds = 20}});
  room.admit(1, {.token = "brawlers", .character = character});
  for (int local = 0; local < seatCount; ++local) {
    if (local > 0) room.receive(1, encodeRequest(request::Join{character}));
    room.receive(1, encodeRequest(request::Ready{local}));
  }
  Random random(1);
  std::deque<size_t> lastSecond(stepsPerSecond);
  size_t busiest = 0;
  for (int tick = 0; room.match().phase() != Phase::Trophies; ++tick) {
    Input input = {static_cast<uint8_t>(random.next())};
    input.aim = random.between(-3.14, 3.14);
    input.hold(Key::Attack);
    input.hold(Key::Special);
    room.receive(1, encodeRequest(request::Press{tick % seatCount, input}));
    room.tick();
    lastSecond.pop_front();
    lastSecond.push_back(0);
    for (const Letter& letter : room.takeLetters()) {
      if (room.match().phase() == Phase::Round) lastSecond.back() += letter.bytes->size();
    }
    busiest = std::max(busiest, std::accumulate(lastSecond.begin(), lastSecond.end(), size_t{0}));
  }
  return busiest;
}

void measureTraffic(const Content& content, const MapList& maps) {
  size_t botsBytes = 0;
  size_t brawlBytes = 0;
  int desyncs = 0;
  double tickMilliseconds = 0;
  for (const SharedMap& map : maps) {
    const Exhibition round =
        exhibit(content, map, {.rounds = 1, .roundSeconds = 90, .players = seatCount}, 1);
    botsBytes = std::max(botsBytes, round.busiestSecondBytes);
    desyncs += round.desyncs;
    tickMilliseconds = std::max(tickMilliseconds, percentile(round.tickMilliseconds, 0.99));
    for (size_t character = 0; character < characterIds.size(); ++character)
      brawlBytes = std::max(brawlBytes, brawlBytesPerSecond(content, map, static_cast<Character>(character)));
  }
  printMeasure("Goûter: to a client, busiest second of 8 bots, worst map", botsBytes / 1000.0, "KB/s",
               {.atMost = 60});
  printMeasure("Goûter: to a client, busiest second of 8 alike who never stop, worst map and character",
               brawlBytes / 1000.0, "KB/s", {.atMost = 60});
  printMeasure("Goûter: a room's tick with 8 bots and its messages, p99, worst map", tickMilliseconds, "ms",
               {.atMost = 2});
  printMeasure("Goûter: audits failed in those rounds", desyncs, "audits", {.atMost = 0});
}

// From a press to the first frame that shows its aim, in a round against seven bots.
std::vector<double> inputDelays(const Content& content, const ServedHost& host, const std::string& map) {
  const Json made = callApi(host.endpoint(), "/api/gouter/rooms", toText({{"name", "Bench"}, {"map", map}}));
  RemoteGuest client(content, host.endpoint(), {.room = made["id"], .token = "bench"});
  client.guest.ask(request::Ready{});
  if (!client.runUntil(Phase::Round)) throw std::runtime_error("the round did not start");
  const Seat seat = client.look()->own.at(0);
  Random random(1);
  std::vector<double> delays;
  for (int press = 0; press < 80; ++press) {
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(33'333)));  // At any point of a tick.
    Input input{.aim = press % 5 * 0.5 + 0.5};
    if (press % 2 == 0) input.hold(Key::Attack);
    const auto start = steady_clock::now();
    client.guest.press(0, input);
    const bool isShown = client.runUntil([&] {
      const auto* frame = std::get_if<notice::Frame>(&client.lastNotice);
      return frame != nullptr && std::abs(frame->scene.fighters.at(seat).aim - input.aim) < 0.1;
    });
    if (!isShown) throw std::runtime_error("a press was never shown");
    delays.push_back(std::chrono::duration<double, std::milli>(steady_clock::now() - start).count());
  }
  return delays;
}

void measureLatency(const Workbench& bench) {
  const ServedHost host({"--players=8"});
  double worst = 0;
  for (const std::string& map : bench.builtInMaps())
    worst = std::max(worst, percentile(inputDelays(bench.content(), host, map), 0.95));
  printMeasure("Goûter: input to the snapshot that shows it, p95 on loopback, worst map", worst, "ms",
               {.atMost = 40});
}

void measureAll() {
  const Workbench bench = Workbench::open().value();
  MapList maps;
  for (const std::string& id : bench.builtInMaps()) maps.push_back(packMap(bench.loadOrExplain(id).value()));
  measureMemory(bench.content(), maps);
  measureTraffic(bench.content(), maps);
  measureLatency(bench);
}

}  // namespace
}  // namespace recre::gouter

int main() { recre::gouter::measureAll(); }
