// The calls about a room. The page owns the socket, and only carries bytes between it and the guest.
#include <utility>

#include <nlohmann/json.hpp>

#include "games/gouter/web/module/calls.hpp"

namespace recre::gouter {
namespace {

constexpr std::array<std::string_view, 8> actionIds = {"left", "right",  "up",      "down",
                                                       "jump", "attack", "special", "throw"};

Json leaveRoom(const Call& call) {
  // The next guest will number its cakes from the start.
  if (call.module.sight != nullptr) call.module.restage();
  call.module.sight = nullptr;
  call.module.guest.reset();
  return nullptr;
}

Json greetHost(const Call& call) {
  leaveRoom(call);
  call.module.guest = std::make_unique<Guest>(
      call.content(), Greeting{.room = call.string("room"),
                               .token = call.string("token"),
                               .name = call.string("name"),
                               .character = choiceOf<Character>(call.args.at("character"), characterIds),
                               .ownerKey = call.string("ownerKey")});
  return nullptr;
}

Json takeLetters(const Call& call) {
  std::string& letters = call.module.letters;
  letters.clear();
  Json sizes = Json::array();
  for (const std::string& letter : call.guest().takeOutbox()) {
    letters += letter;
    sizes.push_back(letter.size());
  }
  call.module.offer(letters);
  return sizes;
}

Json receiveLetter(const Call& call) {
  Guest& guest = call.guest();
  guest.receive(call.bytes, secondsNow());
  return {{"revision", guest.roomRevision()}, {"farewell", guest.farewell()}, {"outbox", takeLetters(call)}};
}

Json pressKeys(const Call& call) {
  Input input{.aim = call.number("aim")};
  for (const Json& action : call.args.at("held")) input.hold(choiceOf<Key>(action, actionIds));
  Guest& guest = call.guest();
  const int local = call.integer("local", 0, seatCount - 1);
  guest.press(local, input);

  if (!call.module.stage || std::cmp_greater_equal(local, guest.own().size())) return nullptr;
  for (const Member& member : guest.room().members) {
    if (member.id == guest.own()[local] && member.seat != nobody)
      call.module.stage->press(member.seat, input);
  }
  return nullptr;
}

Json giveCommand(const Call& call) { return call.guest().command(call.args); }

Json describeRoom(const Call& call) {
  const Guest& guest = call.guest();
  Json room = toJson(guest.room());
  room["own"] = std::vector<MemberId>(guest.own().begin(), guest.own().end());
  return room;
}

}  // namespace

Calls guestCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"receive", receiveLetter},
      {"takeOutbox", takeLetters},
      {"press", pressKeys},
      {"command", giveCommand},
      {"room", describeRoom},
      {"greet", greetHost},
      {"leave", leaveRoom},
  });
  return calls;
}

}  // namespace recre::gouter
