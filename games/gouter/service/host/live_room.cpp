#include "games/gouter/service/host/live_room.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "engine/core/step_clock.hpp"

namespace recre::gouter {
namespace {

constexpr auto tickTime = std::chrono::nanoseconds(std::chrono::seconds(1)) / stepsPerSecond;
constexpr auto longestCatchUp = std::chrono::milliseconds(100);  // After a longer stall, time is let go.
constexpr int ticksPerListing = 15;

server::Delivery deliveryOf(Letter::Kind kind) {
  if (kind == Letter::Kind::Needed) return server::Delivery::Needed;
  return kind == Letter::Kind::Fleeting ? server::Delivery::Fleeting : server::Delivery::Last;
}

}  // namespace

void sendFarewell(server::Channel& channel, Dismissal why) {
  channel.send(std::make_shared<const std::string>(encodeFarewell(why)), server::Delivery::Last);
}

LiveRoom::LiveRoom(const Workbench& bench, RoomPlan plan) : bench_(bench), plan_(std::move(plan)) {
  publish(nullptr);
  thread_ = std::jthread([this](const std::stop_token& stop) { live(stop); });
}

bool LiveRoom::post(LinkId link, Post post) {
  const bool isArrival = std::holds_alternative<Arrival>(post);
  {
    const std::scoped_lock lock(mutex_);
    if (isClosed_) return false;
    inbox_.emplace_back(link, std::move(post));
  }
  if (isArrival) wakeUp_.notify_one();
  return true;
}

void LiveRoom::close() { thread_ = {}; }

Listing LiveRoom::listing() const {
  const std::scoped_lock lock(mutex_);
  return listing_;
}

bool LiveRoom::isClosed() const {
  const std::scoped_lock lock(mutex_);
  return isClosed_;
}

std::optional<LiveRoom::Clock::time_point> LiveRoom::emptySince() const {
  const std::scoped_lock lock(mutex_);
  return emptySince_;
}

// No world exists until the first guest comes.
void LiveRoom::live(const std::stop_token& stop) {
  do {
    try {
      if (awaitGuest(stop, Clock::now() + plan_.emptyTime)) play(stop);
      publish(nullptr);
    } catch (const std::exception& error) {
      std::cerr << bench_.word("room-failed",
                               {{"room", plan_.options.name}, {"reason", printable(error.what(), 200)}}) +
                       '\n';
      dismissAll();
    }
  } while (plan_.isStanding && !stop.stop_requested());
  {
    const std::scoped_lock lock(mutex_);
    isClosed_ = true;
  }
  dismissAll();
}

bool LiveRoom::awaitGuest(const std::stop_token& stop, Clock::time_point until) {
  std::unique_lock lock(mutex_);
  return wakeUp_.wait_until(lock, stop, until, [this] {
    return std::any_of(inbox_.begin(), inbox_.end(),
                       [](const auto& entry) { return std::holds_alternative<Arrival>(entry.second); });
  });
}

void LiveRoom::play(const std::stop_token& stop) {
  MapList maps = plan_.maps();
  if (maps.empty()) throw std::runtime_error(bench_.word("no-maps"));
  RoomOptions options = plan_.options;
  options.seed += static_cast<uint32_t>(Clock::now().time_since_epoch().count());
  Room room(bench_.content(), maps, options);

  auto due = Clock::now();
  for (uint32_t tick = 0; !stop.stop_requested(); ++tick) {
    if (tick % stepsPerSecond == 0) {
      if (MapList latest = plan_.maps(); latest != maps) room.offerMaps(maps = std::move(latest));
    }
    takePost(room);
    room.tick();
    deliver(room);
    if (room.isEmpty() || tick % ticksPerListing == 0) publish(&room);
    if (room.isEmpty() && !awaitGuest(stop, Clock::now() + plan_.emptyTime)) return;
    due += tickTime;
    if (Clock::now() > due + longestCatchUp) due = Clock::now();
    std::this_thread::sleep_until(due);
  }
}

void LiveRoom::takePost(Room& room) {
  Inbox inbox;
  {
    const std::scoped_lock lock(mutex_);
    inbox.swap(inbox_);
  }
  // The channels first: after an error, every guest must be told.
  for (const auto& [link, post] : inbox) {
    if (const auto* arrival = std::get_if<Arrival>(&post)) channels_[link] = arrival->channel;
  }
  for (const auto& [link, post] : inbox) {
    if (const auto* arrival = std::get_if<Arrival>(&post)) {
      room.admit(link, arrival->greeting);
    } else if (const auto* message = std::get_if<std::string>(&post)) {
      room.receive(link, *message);
    } else {
      room.disconnect(link, std::get<Departure>(post).why);
      channels_.erase(link);
    }
  }
}

void LiveRoom::deliver(Room& room) {
  for (Letter& letter : room.takeLetters()) {
    const auto channel = channels_.find(letter.to);
    if (channel == channels_.end()) continue;
    channel->second->send(std::move(letter.bytes), deliveryOf(letter.kind));
    if (letter.kind == Letter::Kind::Last) channels_.erase(channel);
  }
  for (const Incident& incident : room.takeIncidents()) {
    Parameters parameters = {{"room", plan_.options.name}, {"player", incident.player}};
    if (incident.dismissal)
      parameters.emplace_back("reason", dismissalIds[static_cast<size_t>(*incident.dismissal)]);
    std::cerr << bench_.word(incident.dismissal ? "guest-dropped" : "guest-repaired", parameters) + '\n';
  }
}

void LiveRoom::publish(const Room* room) {
  Listing listing = {.id = plan_.id, .name = plan_.options.name};
  const auto show = [&](const Map& map) {
    listing.map = map.id;
    listing.mapName = map.name;
  };
  if (room) {
    const RoomState state = room->match().state();
    show(room->match().serving().map());
    listing.phase = state.phase;
    for (const Member& member : state.members) listing.players += !member.isBot && !member.isAway ? 1 : 0;
  } else {
    for (const SharedMap& map : plan_.maps()) {
      if (listing.map.empty() || map->sheet.id == plan_.options.map) show(map->sheet);
    }
  }
  const std::scoped_lock lock(mutex_);
  listing_ = std::move(listing);
  emptySince_ = room && !room->isEmpty() ? std::nullopt : std::optional(emptySince_.value_or(Clock::now()));
}

void LiveRoom::dismissAll() {
  const std::scoped_lock lock(mutex_);
  for (const auto& [link, post] : std::exchange(inbox_, {})) {
    if (const auto* arrival = std::get_if<Arrival>(&post)) channels_[link] = arrival->channel;
  }
  for (const auto& entry : std::exchange(channels_, {})) sendFarewell(*entry.second, Dismissal::RoomClosed);
}

}  // namespace recre::gouter
