#pragma once

#include <utility>

#include "games/gardiens/rules/events.hpp"

namespace recre::gardiens {

// One event of each kind, with its fields at their defaults.
template <size_t... Indices>
std::vector<Event> oneOfEach(std::index_sequence<Indices...> /*indices*/) {
  return {Event(std::in_place_index<Indices>)...};
}
inline std::vector<Event> everyEvent() {
  return oneOfEach(std::make_index_sequence<std::variant_size_v<Event>>());
}

}  // namespace recre::gardiens
