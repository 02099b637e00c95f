#include "games/duel/sound/cue_sound.hpp"

#include <array>
#include <span>
#include <string_view>
#include <variant>

namespace recre::duel::sound {
namespace {

constexpr std::array<std::string_view, 3> phaseIds = {"start", "flight", "impact"};
constexpr auto plainEffectIds = std::to_array<std::string_view>(
    {"card-flies",    "secret",  "swing",  "blow",     "die-thrown",    "die-lands",   "drawn",
     "discarded",     "blocked", "healed", "restored", "fall",          "trap-set",    "trap-sprung",
     "trap-disarmed", "tinker",  "omen",   "talent",   "points-gained", "points-lost", "gong"});

std::string joined(std::string_view group, std::string_view name) {
  return std::string(group).append(":").append(name);
}

template <typename Enum>
std::string joined(std::string_view group, std::span<const std::string_view> ids, Enum value) {
  return joined(group, ids[static_cast<size_t>(value)]);
}

std::string effectOfCast(const Cast& cast, Moment moment, const Content& content) {
  if (moment == Moment::CardFlies) return "card-flies";
  if (moment == Moment::Shown) return "";
  if (!cast.card) return moment == Moment::Start ? "secret" : "";
  const Card& card = content.card(*cast.card);
  // Its impact is kept for when it goes off.
  if (moment == Moment::Impact && !card.actsAtOnce() && cast.occasion == Occasion::Played) return "";
  return joined(card.id, momentIds, moment);
}

// The events that are heard once, as they show.
struct ShownEffect {
  std::string operator()(const HandChanged& event) const {
    return event.change == HandChange::Drawn ? "drawn" : "discarded";
  }
  std::string operator()(const Moved& event) const { return joined("move", gaitIds, event.gait); }
  std::string operator()(const Hurt& event) const {
    return event.lifeLost == 0 ? "blocked" : joined("hurt", harmIds, event.harm);
  }
  std::string operator()(const Healed& /*event*/) const { return "healed"; }
  std::string operator()(const StatusChanged& event) const {
    return event.after > event.before ? joined("status", statusIds, event.status) : "";
  }
  std::string operator()(const Transformed& event) const {
    return event.form ? cryOf(*event.form) : "restored";
  }
  std::string operator()(const Summoned& event) const { return cryOf(event.piece.figure); }
  std::string operator()(const Fell& /*event*/) const { return "fall"; }
  std::string operator()(const TileChanged& event) const {
    return event.tile.terrain == Terrain::None ? "" : joined("terrain", terrainIds, event.tile.terrain);
  }
  std::string operator()(const TrapSet& /*event*/) const { return "trap-set"; }
  std::string operator()(const TrapRemoved& event) const {
    return event.hasSprung ? "trap-sprung" : "trap-disarmed";
  }
  std::string operator()(const DisarmTried& /*event*/) const { return "tinker"; }
  std::string operator()(const OmenSet& /*event*/) const { return "omen"; }
  std::string operator()(const TalentStirred& /*event*/) const { return "talent"; }
  std::string operator()(const PointsChanged& event) const {
    return event.change > 0 ? "points-gained" : "points-lost";
  }
  std::string operator()(const RoundEnded& /*event*/) const { return "gong"; }
  std::string operator()(const auto& /*event*/) const { return ""; }

  static std::string cryOf(Figure figure) {
    return isSorcerer(figure) ? "" : joined("cry", figureIds, figure);
  }
};

std::string atStartOrImpact(Moment moment, const char* start, const char* impact) {
  if (moment == Moment::Start) return start;
  return moment == Moment::Impact ? impact : "";
}

}  // namespace

std::string effectOf(const Cue& cue, const Content& content) {
  if (const auto* cast = std::get_if<Cast>(&cue.event)) return effectOfCast(*cast, cue.moment, content);
  if (std::holds_alternative<Struck>(cue.event)) return atStartOrImpact(cue.moment, "swing", "blow");
  if (std::holds_alternative<DieRolled>(cue.event))
    return atStartOrImpact(cue.moment, "die-thrown", "die-lands");
  return cue.moment == Moment::Shown ? std::visit(ShownEffect{}, cue.event) : "";
}

std::vector<std::string> effectsNeeded(const Content& content) {
  std::vector<std::string> ids(plainEffectIds.begin(), plainEffectIds.end());
  const auto addGroup = [&ids](std::string_view group, std::span<const std::string_view> names) {
    for (const std::string_view name : names) ids.push_back(joined(group, name));
  };
  addGroup("move", gaitIds);
  addGroup("hurt", harmIds);
  addGroup("status", statusIds);
  addGroup("terrain", std::span(terrainIds).subspan(1));
  addGroup("cry", std::span(figureIds).subspan(sorcererCount));
  for (const Card& card : content.cards) addGroup(card.id, phaseIds);
  return ids;
}

}  // namespace recre::duel::sound
