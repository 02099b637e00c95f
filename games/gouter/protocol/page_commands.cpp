// A page's commands, as requests.
#include <array>

#include "engine/core/field.hpp"
#include "games/gouter/protocol/field_ranges.hpp"
#include "games/gouter/protocol/requests.hpp"

namespace recre::gouter {
namespace {

using PageCommand =
    std::variant<request::Ready, request::Become, request::Rename, request::Join, request::Leave,
                 request::Adjust, request::Remove, request::Choose, request::Rematch, request::Hold>;
constexpr std::array<std::string_view, 10> pageCommandNames = {
    "ready", "character", "name", "join", "leave", "settings", "remove", "choose", "rematch", "hold"};

struct PageCommandFields {
  static void local(Field command, int& index) {
    command.optional("local").integer(index, {0, seatCount - 1});
  }

  static void character(Field field, Character& out) { field.choice(out, characterIds); }

  static void mapId(Field field, std::string& id) { field.id(id); }

  static void setting(Field field, std::optional<int>& out, Bounds bounds) {
    field.maybe(out, [&](Field present, int& value) {
      present.integer(value, {static_cast<double>(bounds.min), static_cast<double>(bounds.max)});
    });
  }

  void operator()(Field command, request::Ready& ready) const {
    local(command, ready.local);
    command.optional("ready").flag(ready.isReady);
  }
  void operator()(Field command, request::Become& become) const {
    local(command, become.local);
    character(command["character"], become.character);
  }
  void operator()(Field command, request::Rename& rename) const {
    command["name"].string(rename.name, mostNameBytes);
    rename.name = tidyName(rename.name, mostPlayerNameCharacters);
  }
  void operator()(Field command, request::Join& join) const {
    character(command.optional("character"), join.character);
  }
  void operator()(Field command, request::Leave& leave) const { local(command, leave.local); }
  void operator()(Field command, request::Adjust& adjust) const {
    setting(command.optional("rounds"), adjust.rounds, Settings::roundsBounds);
    setting(command.optional("roundSeconds"), adjust.roundSeconds, Settings::roundSecondsBounds);
    setting(command.optional("pauseSeconds"), adjust.pauseSeconds, Settings::pauseSecondsBounds);
    setting(command.optional("players"), adjust.players, Settings::playersBounds);
    command.optional("rotation").maybe(adjust.rotation, [](Field field, Rotation& rotation) {
      field.choice(rotation, rotationIds);
    });
    command.optional("maps").maybe(adjust.maps, [](Field field, std::vector<std::string>& ids) {
      field.list(ids, {0, mostMaps}, mapId);
    });
    command.optional("botLevel").maybe(adjust.botLevel, [](Field field, BotLevel& level) {
      field.choice(level, botLevelIds);
    });
  }
  void operator()(Field command, request::Remove& remove) const { command["member"].seed(remove.member); }
  void operator()(Field command, request::Choose& choose) const {
    command.optional("map").maybe(choose.map, mapId);
    command.optional("character").maybe(choose.character, character);
  }
  void operator()(Field command, request::Rematch& rematch) const {
    command.optional("warmUp").flag(rematch.viaWarmUp);
  }
  void operator()(Field command, request::Hold& hold) const { command.optional("held").flag(hold.isHeld); }
};

}  // namespace

std::optional<Request> requestOf(const Json& command) {
  PageCommand read;
  const Report report = readJson({"", toText(command)}, [&](Field root) {
    root.variant(read, "do", pageCommandNames, PageCommandFields{});
  });
  if (!report.ok()) return std::nullopt;
  return std::visit([](auto& alternative) { return Request(std::move(alternative)); }, read);
}

}  // namespace recre::gouter
