#include "games/gouter/service/host/rooms.hpp"

#include <algorithm>

namespace recre::gouter {
namespace {

// Time for its maker to come in, or for its last player to reload.
constexpr auto shortestEmptyTime = std::chrono::seconds(10);

class Usher : public server::Correspondent {
 public:
  Usher(Rooms& rooms, LinkId link, std::shared_ptr<server::Channel> channel)
      : rooms_(rooms), link_(link), channel_(std::move(channel)) {}

  void receive(std::string message) override {
    if (std::exchange(hasGreeted_, true)) return pass(std::move(message));
    auto greeting = readGreeting(message);
    if (const auto* refusal = std::get_if<Dismissal>(&greeting)) return sendFarewell(*channel_, *refusal);
    const auto room = rooms_.find(std::get<Greeting>(greeting).room);
    if (!room || !room->post(link_, LiveRoom::Arrival{channel_, std::get<Greeting>(std::move(greeting))}))
      return sendFarewell(*channel_, Dismissal::NoSuchRoom);
    room_ = room;
  }

  std::string lastWords(server::Misconduct misconduct) override {
    dismissal_ = misconduct == server::Misconduct::Flooding ? Dismissal::Flooding : Dismissal::TooSlow;
    return encodeFarewell(*dismissal_);
  }

  void hangUp() override { pass(LiveRoom::Departure{dismissal_}); }

 private:
  void pass(LiveRoom::Post post) {
    if (const auto room = room_.lock()) room->post(link_, std::move(post));
  }

  Rooms& rooms_;
  LinkId link_;
  std::shared_ptr<server::Channel> channel_;
  std::weak_ptr<LiveRoom> room_;
  bool hasGreeted_ = false;
  std::optional<Dismissal> dismissal_;
};

}  // namespace

Rooms::~Rooms() {
  for (const auto& room : rooms_) room->close();
}

bool Rooms::open(RoomPlan plan) {
  const std::scoped_lock lock(mutex_);
  dropClosed();
  if (rooms_.size() == most) {
    std::shared_ptr<LiveRoom> idlest;
    auto earliest = LiveRoom::Clock::now() - shortestEmptyTime;
    for (const auto& room : rooms_) {
      const auto since = room->emptySince();
      if (room->plan().isStanding || !since || *since > earliest) continue;
      idlest = room;
      earliest = *since;
    }
    if (!idlest) return false;
    idlest->close();
    dropClosed();
  }
  rooms_.push_back(std::make_shared<LiveRoom>(bench_, std::move(plan)));
  return true;
}

std::shared_ptr<LiveRoom> Rooms::find(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  dropClosed();
  const auto found =
      std::find_if(rooms_.begin(), rooms_.end(), [&](const auto& room) { return room->plan().id == id; });
  return found == rooms_.end() ? nullptr : *found;
}

std::vector<Listing> Rooms::listings() {
  const std::scoped_lock lock(mutex_);
  dropClosed();
  std::vector<Listing> listings;
  listings.reserve(rooms_.size());
  for (const auto& room : rooms_) listings.push_back(room->listing());
  return listings;
}

std::unique_ptr<server::Correspondent> Rooms::greet(std::shared_ptr<server::Channel> channel) {
  return std::make_unique<Usher>(*this, ++lastLink_, std::move(channel));
}

void Rooms::dropClosed() {
  std::erase_if(rooms_, [](const auto& room) { return room->isClosed(); });
}

}  // namespace recre::gouter
