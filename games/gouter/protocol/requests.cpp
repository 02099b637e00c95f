#include "games/gouter/protocol/requests.hpp"

#include "games/gouter/protocol/field_ranges.hpp"

namespace recre::gouter {
namespace {

struct RequestFields {
  Wire& wire;

  void local(int& index) const { wire.whole(index, 0, seatCount - 1); }

  void setting(std::optional<int>& value, Bounds bounds) const {
    wire.maybe(value, [&](int& present) { carryBounded(wire, present, bounds); });
  }

  void operator()(Greeting& greeting) const {
    int version = protocolVersion;
    wire.whole(version, protocolVersion, protocolVersion);
    wire.text(greeting.room, mostIdBytes);
    wire.text(greeting.token, mostIdBytes);
    wire.text(greeting.name, mostNameBytes);
    carryCharacter(wire, greeting.character);
    wire.text(greeting.ownerKey, mostIdBytes);
  }
  void operator()(request::Press& press) const {
    local(press.local);
    wire.whole(press.input.keys, 0, UINT8_MAX);
    carryAngle(wire, press.input.aim, 1000);
  }
  void operator()(request::Proof& proof) const {
    wire.counter(proof.audit);
    wire.counter(proof.edits);
    wire.text(proof.hash, mostIdBytes);
  }
  void operator()(request::Ready& ready) const {
    local(ready.local);
    wire.flag(ready.isReady);
  }
  void operator()(request::Become& become) const {
    local(become.local);
    carryCharacter(wire, become.character);
  }
  void operator()(request::Rename& rename) const { wire.text(rename.name, mostNameBytes); }
  void operator()(request::Join& join) const { carryCharacter(wire, join.character); }
  void operator()(request::Leave& leave) const { local(leave.local); }
  void operator()(request::Adjust& adjust) const {
    setting(adjust.rounds, Settings::roundsBounds);
    setting(adjust.roundSeconds, Settings::roundSecondsBounds);
    setting(adjust.pauseSeconds, Settings::pauseSecondsBounds);
    setting(adjust.players, Settings::playersBounds);
    wire.maybe(adjust.rotation, [&](Rotation& rotation) { wire.choice(rotation, rotationIds.size()); });
    wire.maybe(adjust.maps, [&](std::vector<std::string>& ids) { carryMapIds(wire, ids); });
    wire.maybe(adjust.botLevel, [&](BotLevel& level) { wire.choice(level, botLevelIds.size()); });
  }
  void operator()(request::Remove& remove) const { wire.counter(remove.member); }
  void operator()(request::Choose& choose) const {
    wire.maybe(choose.map, [&](std::string& id) { wire.text(id, mostIdBytes); });
    wire.maybe(choose.character, [&](Character& character) { carryCharacter(wire, character); });
  }
  void operator()(request::Rematch& rematch) const { wire.flag(rematch.viaWarmUp); }
  void operator()(request::Hold& hold) const { wire.flag(hold.isHeld); }
};

}  // namespace

std::string encodeRequest(Request request) {
  Wire wire;
  wire.variant(request, RequestFields{wire});
  return wire.written();
}

std::optional<Request> decodeRequest(std::string_view bytes) {
  if (bytes.size() > mostRequestBytes) return std::nullopt;
  Wire wire(bytes);
  Request request;
  wire.variant(request, RequestFields{wire});
  if (!wire.wasReadWhole()) return std::nullopt;
  return request;
}

bool greetsInOtherVersion(std::string_view bytes) {
  constexpr int unreadable = -1;
  Wire wire(bytes.substr(0, mostRequestBytes));
  int kind = 0;
  int version = 0;
  wire.whole(kind, unreadable, 0);
  wire.whole(version, unreadable, INT32_MAX);
  return kind == 0 && version != unreadable && version != protocolVersion;
}

std::string tidyName(std::string_view typed, size_t most) {
  constexpr std::string_view blanks = " \t\r\n";
  typed.remove_prefix(std::min(typed.find_first_not_of(blanks), typed.size()));
  typed.remove_suffix(typed.size() - (typed.find_last_not_of(blanks) + 1));
  const std::string whole = printable(typed, most);
  return countCharacters(whole) <= most ? whole : printable(typed, most - 1);
}

}  // namespace recre::gouter
