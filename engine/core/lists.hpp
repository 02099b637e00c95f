// What <ranges> would give, which Emscripten 3.1.6 lacks.
#pragma once

#include <algorithm>
#include <iterator>

namespace recre {

template <typename Value, typename List>
bool isAmong(const Value& value, const List& list) {
  return std::find(std::begin(list), std::end(list), value) != std::end(list);
}

}  // namespace recre
