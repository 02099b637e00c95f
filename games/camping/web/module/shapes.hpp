// The values of types.ts.
#pragma once

#include "engine/core/json.hpp"
#include "games/camping/rules/events.hpp"

namespace recre::camping {

Json rulesJson(const Tuning& tuning);
Json viewJson(const Content& content, const Observation& seen);
// `seen` is from after the events: it tells which card its camper drew.
Json eventsJson(const Events& events, const Observation& seen);
Json moveJson(Move move);
Move moveFrom(const Json& json);

}  // namespace recre::camping
