#include "games/gouter/protocol/guest.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "engine/core/lists.hpp"
#include "engine/core/step_clock.hpp"
#include "games/gouter/protocol/timeline.hpp"
#include "games/gouter/terrain/run_length.hpp"

namespace recre::gouter {
namespace {

// A hidden page looks at nothing. When it comes back, older events are of no use.
constexpr Tick eventLifeTicks = 2 * stepsPerSecond;

// Edits show as they arrive, so that nobody digs into a wall that is still drawn. These go with them.
bool comesWithAnEdit(EventKind kind) {
  constexpr std::array kinds = {EventKind::Dig,   EventKind::Blast,   EventKind::Backfire,  EventKind::Knit,
                                EventKind::Burn,  EventKind::Soak,    EventKind::Crack,     EventKind::Detach,
                                EventKind::Merge, EventKind::Crumble, EventKind::JellySpell};
  return isAmong(kind, kinds);
}

// And these have gone off, when the newest frame lacks them.
bool endsInAnEdit(ThingKind kind) {
  return kind == ThingKind::LitCandle || kind == ThingKind::Firecracker || kind == ThingKind::Yarn;
}

// One pose for each block that the cake has lost and not had back, though the scene is older than the cake.
std::vector<BlockPose> posesOf(const std::map<BlockId, Patch>& blocks, const std::vector<BlockPose>& known) {
  std::vector<BlockPose> poses;
  for (const auto& entry : blocks) {
    const auto found = std::find_if(known.begin(), known.end(),
                                    [&](const BlockPose& pose) { return pose.block == entry.first; });
    const Area& area = entry.second.area;
    const Vec2 centre = {area.x + area.width / 2.0, area.y + area.height / 2.0};
    poses.push_back(found != known.end() ? *found : BlockPose{entry.first, centre});
  }
  return poses;
}

std::optional<Terrain> terrainOf(const notice::Cake& cake, const std::vector<uint8_t>& runs) {
  auto pixels = unpackRuns(runs, static_cast<size_t>(cake.width) * cake.height);
  if (!pixels) return std::nullopt;
  return Terrain(cake.width, cake.height, std::move(*pixels));
}

}  // namespace

struct Guest::State {
  struct Hand {
    Input held;
    Input sent;
    bool hasSentSinceFrame = false;
  };

  struct Awaited {
    Tick tick = 0;
    Event event;
  };

  const Content& content;
  std::vector<std::string> outbox;
  std::array<Hand, seatCount> hands;
  RoomState room;
  uint32_t roomRevision = 0;
  std::vector<MemberId> own;
  std::string farewell;
  Sight sight;
  uint32_t edits = 0;
  Timeline timeline;
  std::deque<Awaited> awaited;
  double now = 0;

  // A key goes at once. The aim alone goes once a frame at most, however fast the mouse reports.
  void sendHand(int local) {
    Hand& hand = hands[local];
    if (hand.held == hand.sent || (hand.held.keys == hand.sent.keys && hand.hasSentSinceFrame)) return;
    hand.sent = hand.held;
    hand.hasSentSinceFrame = true;
    outbox.push_back(encodeRequest(request::Press{local, hand.held}));
  }

  void dismiss(Dismissal why) { farewell = dismissalIds[static_cast<size_t>(why)]; }

  void take(notice::Farewell& last) { farewell = std::move(last.code); }

  // The host lets go of a screen's keys when its players change.
  void take(notice::Own& members) {
    own = std::move(members.members);
    if (roomRevision > 0) ++roomRevision;
    for (Hand& hand : hands) hand.sent = {};
    std::fill(hands.begin() + std::ssize(own), hands.end(), Hand{});
  }

  void take(RoomState& state) {
    room = std::move(state);
    ++roomRevision;
  }

  void take(notice::Cake& cake) {
    auto untouched = terrainOf(cake, cake.untouchedRuns);
    auto terrain = cake.runs.empty() ? untouched : terrainOf(cake, cake.runs);
    if (!untouched || !terrain) return dismiss(Dismissal::BadMessage);
    ++sight.serving;
    sight.untouched = std::move(*untouched);
    sight.terrain = std::move(*terrain);
    sight.blocks.clear();
    for (Detach& block : cake.blocks) sight.blocks[block.block] = std::move(block.patch);
    edits = cake.edits;
    timeline.clear();
  }

  void take(notice::News& news) {
    for (const Event& event : news.events) awaited.push_back({news.tick, event});
    if (news.firstEdit != edits) return;  // The next audit finds the gap.
    for (Edit& edit : news.edits) {
      gouter::apply(sight.terrain, content.materials, edit);
      ++edits;
      if (auto* detach = std::get_if<Detach>(&edit); detach && detach->block != noBlock)
        sight.blocks[detach->block] = std::move(detach->patch);
      if (const auto* merge = std::get_if<Merge>(&edit)) sight.blocks.erase(merge->block);
    }
  }

  void take(notice::Frame& frame) {
    while (!awaited.empty() && awaited.front().tick + eventLifeTicks < frame.tick) awaited.pop_front();
    timeline.add(std::move(frame), now);
    for (int local = 0; local < seatCount; ++local) {
      hands[local].hasSentSinceFrame = false;
      sendHand(local);
    }
  }

  void take(const notice::Audit& audit) {
    outbox.push_back(encodeRequest(request::Proof{audit.number, edits, sight.terrain.hash()}));
  }

  void findOwnSeats() {
    sight.own.clear();
    for (const MemberId id : own) {
      for (const Member& member : room.members) {
        if (member.id == id && member.seat != nobody) sight.own.push_back(member.seat);
      }
    }
  }

  void releaseEvents() {
    sight.news.clear();
    std::deque<Awaited> later;
    for (const auto& [tick, event] : awaited) {
      const bool isOwn = isAmong(event.seat, sight.own);
      if (isOwn || comesWithAnEdit(event.kind) || tick <= timeline.playhead()) {
        sight.news.push_back(event);
      } else {
        later.push_back({tick, event});
      }
    }
    awaited = std::move(later);
  }

  void matchSceneToCake() {
    sight.scene.blocks = posesOf(sight.blocks, sight.scene.blocks);
    const std::vector<Thing>& latest = timeline.newest().scene.things;
    std::erase_if(sight.scene.things, [&](const Thing& thing) {
      const auto isSame = [&](const Thing& other) { return other.id == thing.id; };
      return endsInAnEdit(thing.kind) && std::none_of(latest.begin(), latest.end(), isSame);
    });
  }
};

Guest::Guest(const Content& content, const Greeting& greeting)
    : state_(std::make_unique<State>(State{content})) {
  Greeting tidy = greeting;
  tidy.name = tidyName(greeting.name, mostPlayerNameCharacters);
  state_->outbox.push_back(encodeRequest(std::move(tidy)));
}

Guest::~Guest() = default;

void Guest::receive(std::string_view message, double now) {
  if (!state_->farewell.empty()) return;
  auto notice = decodeNotice(message);
  if (!notice) return state_->dismiss(Dismissal::BadMessage);
  state_->now = now;
  std::visit([&](auto& alternative) { state_->take(alternative); }, *notice);
}

std::vector<std::string> Guest::takeOutbox() { return std::exchange(state_->outbox, {}); }

void Guest::press(int local, Input input) {
  if (local < 0 || local >= seatCount) return;
  state_->hands[local].held = input;
  state_->sendHand(local);
}

bool Guest::command(const Json& command) {
  auto request = requestOf(command);
  if (request) ask(std::move(*request));
  return request.has_value();
}

void Guest::ask(Request request) { state_->outbox.push_back(encodeRequest(std::move(request))); }

const Sight* Guest::look(double now) {
  State& state = *state_;
  if (state.sight.serving == 0) return nullptr;
  state.findOwnSeats();
  if (state.timeline.isEmpty()) {  // Between a cake and its first frame.
    state.sight.news.clear();
    state.sight.scene.blocks.clear();
    return state.sight.scene.fighters.empty() ? nullptr : &state.sight;
  }
  state.sight.scene = state.timeline.sceneAt(now, state.sight.own, state.sight.terrain);
  state.matchSceneToCake();
  state.releaseEvents();
  return &state.sight;
}

const RoomState& Guest::room() const { return state_->room; }
uint32_t Guest::roomRevision() const { return state_->roomRevision; }
std::span<const MemberId> Guest::own() const { return state_->own; }
const std::string& Guest::farewell() const { return state_->farewell; }

}  // namespace recre::gouter
