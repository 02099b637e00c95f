// The calls for pictures that the page shows by itself. None needs a canvas.
#include <nlohmann/json.hpp>

#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/web/module/calls.hpp"

namespace recre::gouter {
namespace {

constexpr std::array<std::string_view, 3> portraitMoods = {"calm", "proud", "sorry"};

int sideIn(const Call& call) { return call.integer("side", 8, 1024); }

Seat seatIn(const Call& call) { return call.integer("seat", 0, seatCount - 1); }

Json drawPortrait(const Call& call) {
  const Seat seat = call.args.at("seat").is_null() ? nobody : seatIn(call);
  return call.module.handOver(portraitOf(choiceOf<Character>(call.args.at("id"), characterIds),
                                         choiceOf<Mood>(call.args.at("mood"), portraitMoods), sideIn(call),
                                         seat));
}

Json drawIcon(const Call& call) {
  return call.module.handOver(iconOf(choiceOf<Icon>(call.args.at("id"), iconIds), sideIn(call)));
}

Json drawTrophy(const Call& call) {
  return call.module.handOver(trophyImage(choiceOf<Trophy>(call.args.at("id"), trophyIds), sideIn(call)));
}

Json drawBadge(const Call& call) { return call.module.handOver(badgeImage(seatIn(call), sideIn(call))); }

}  // namespace

Calls pictureCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"portrait", drawPortrait},
      {"icon", drawIcon},
      {"trophy", drawTrophy},
      {"badge", drawBadge},
  });
  return calls;
}

}  // namespace recre::gouter
