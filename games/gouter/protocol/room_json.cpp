#include <nlohmann/json.hpp>

#include "games/gouter/protocol/guest.hpp"

namespace recre::gouter {
namespace {

template <typename Enum, size_t count>
std::string idIn(const std::array<std::string_view, count>& ids, Enum value) {
  return std::string(ids[static_cast<size_t>(value)]);
}

Json seatJson(Seat seat) { return seat == nobody ? Json() : Json(seat); }

Json partJson(Bounds bounds) { return {{"min", bounds.min}, {"max", bounds.max}}; }

Json partJson(const Settings& settings) {
  return {{"rounds", settings.rounds},
          {"roundSeconds", settings.roundSeconds},
          {"pauseSeconds", settings.pauseSeconds},
          {"players", settings.players},
          {"rotation", idIn(rotationIds, settings.rotation)},
          {"maps", settings.maps},
          {"botLevel", idIn(botLevelIds, settings.botLevel)}};
}

Json partJson(const Member& member) {
  return {{"id", member.id},
          {"name", member.name},
          {"seat", seatJson(member.seat)},
          {"character", idIn(characterIds, member.character)},
          {"isBot", member.isBot},
          {"isReady", member.isReady},
          {"isAway", member.isAway},
          {"isOwner", member.isOwner},
          {"score", member.score},
          {"roundScore", member.roundScore}};
}

Json partJson(const MapCard& card) {
  return {{"id", card.id}, {"name", recre::toJson(card.name)}, {"isInRotation", card.isInRotation}};
}

Json partJson(const CatchUp& catchUp) {
  return {{"chooser", seatJson(catchUp.chooser)},
          {"leader", seatJson(catchUp.leader)},
          {"map", catchUp.map},
          {"hasImposed", catchUp.hasImposed},
          {"imposed", idIn(characterIds, catchUp.imposed)}};
}

Json partJson(const Award& award) {
  return {{"trophy", idIn(trophyIds, award.trophy)}, {"seats", award.seats}, {"figure", award.figure}};
}

template <typename Part>
Json partsJson(const std::vector<Part>& parts) {
  Json list = Json::array();
  for (const Part& part : parts) list.push_back(partJson(part));
  return list;
}

Json limitsJson() {
  return {{"rounds", partJson(Settings::roundsBounds)},
          {"roundSeconds", partJson(Settings::roundSecondsBounds)},
          {"pauseSeconds", partJson(Settings::pauseSecondsBounds)},
          {"players", partJson(Settings::playersBounds)}};
}

}  // namespace

Json toJson(const RoomState& room) {
  return {{"name", room.name},
          {"phase", idIn(phaseIds, room.phase)},
          {"secondsLeft", room.secondsLeft},
          {"round", room.round},
          {"map", room.map},
          {"settings", partJson(room.settings)},
          {"limits", limitsJson()},
          {"members", partsJson(room.members)},
          {"maps", partsJson(room.maps)},
          {"catchUp", partJson(room.catchUp)},
          {"awards", partsJson(room.awards)}};
}

}  // namespace recre::gouter
