#include "games/gouter/service/match/exhibition.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <deque>
#include <map>
#include <numeric>

#include "engine/core/step_clock.hpp"
#include "games/gouter/protocol/guest.hpp"

namespace recre::gouter {
namespace {

constexpr LinkId faithfulLink = 1;

class Gallery {
 public:
  Gallery(const Content& content, Room& room, Exhibition& figures)
      : content_(content), room_(room), figures_(figures) {
    admit("faithful");
  }

  void admitLatecomer() {
    if (lastLink_ != faithfulLink) {
      room_.disconnect(lastLink_);
      guests_.erase(lastLink_);
    }
    admit("latecomer");
  }

  // Both ways, for one tick.
  void carry(double now, bool isInRound) {
    size_t bytes = 0;
    for (const Letter& letter : room_.takeLetters()) {
      if (letter.to == faithfulLink && isInRound) bytes += letter.bytes->size();
      guests_.at(letter.to).receive(*letter.bytes, now);
    }
    lastSecond_.push_back(bytes);
    if (lastSecond_.size() > stepsPerSecond) lastSecond_.pop_front();
    figures_.busiestSecondBytes = std::max(
        figures_.busiestSecondBytes, std::accumulate(lastSecond_.begin(), lastSecond_.end(), size_t{0}));

    for (auto& [link, guest] : guests_) {
      if (!guest.farewell().empty()) throw std::runtime_error("a guest left: " + guest.farewell());
      for (const std::string& proof : guest.takeOutbox()) {
        room_.receive(link, proof);
        ++figures_.audits;
      }
    }
    figures_.desyncs += static_cast<int>(room_.takeIncidents().size());
  }

 private:
  void admit(const std::string& token) {
    Guest& guest = guests_.try_emplace(++lastLink_, content_, Greeting{.token = token}).first->second;
    room_.admit(lastLink_, std::get<Greeting>(readGreeting(guest.takeOutbox().front())));
  }

  const Content& content_;
  Room& room_;
  Exhibition& figures_;
  std::map<LinkId, Guest> guests_;
  LinkId lastLink_ = 0;
  std::deque<size_t> lastSecond_;
};

void countEdits(const StepNews& news, Exhibition& figures) {
  for (const Edit& edit : news.edits) {
    if (const auto* detach = std::get_if<Detach>(&edit)) {
      figures.detached += detach->block == noBlock ? 0 : 1;
    } else if (!std::holds_alternative<Merge>(edit)) {
      ++figures.ops;
    }
  }
  figures.opMilliseconds.insert(figures.opMilliseconds.end(), news.opMilliseconds.begin(),
                                news.opMilliseconds.end());
}

}  // namespace

Exhibition exhibit(const Content& content, const SharedMap& map, const Settings& settings, uint32_t seed) {
  Room room(content, {map}, {.settings = settings, .seed = seed, .isExhibition = true});
  Exhibition figures;
  Gallery gallery(content, room, figures);
  const auto halfway = static_cast<uint32_t>(settings.roundSeconds * stepsPerSecond / 2);

  for (int tick = 0; room.match().phase() != Phase::Trophies; ++tick) {
    const bool isInRound = room.match().phase() == Phase::Round;
    if (isInRound && room.match().serving().world().snapshot().step == halfway) gallery.admitLatecomer();
    const auto start = std::chrono::steady_clock::now();
    room.tick();
    const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - start;
    if (isInRound) figures.tickMilliseconds.push_back(spent.count());
    countEdits(room.lastNews(), figures);
    gallery.carry(tick * stepSeconds, isInRound);
  }

  figures.players = room.match().state().members;
  std::erase_if(figures.players, [](const Member& member) { return member.seat == nobody; });
  std::sort(figures.players.begin(), figures.players.end(),
            [](const Member& first, const Member& second) { return first.seat < second.seat; });
  return figures;
}

double percentile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  std::sort(values.begin(), values.end());
  return values[std::max<size_t>(std::ceil(share * static_cast<double>(values.size())), 1) - 1];
}

}  // namespace recre::gouter
