// The fields that requests and notices have in common.
#pragma once

#include <cmath>
#include <numbers>

#include "games/gouter/protocol/room_state.hpp"
#include "games/gouter/protocol/wire.hpp"

namespace recre::gouter {

inline constexpr size_t mostIdBytes = 128;  // Of ids, tokens, keys and hashes.
inline constexpr size_t mostNameBytes = 400;

inline void carryCharacter(Wire& wire, Character& character) { wire.choice(character, characterIds.size()); }

inline void carryBounded(Wire& wire, int& value, Bounds bounds) { wire.whole(value, bounds.min, bounds.max); }

inline void carryMapIds(Wire& wire, std::vector<std::string>& ids) {
  wire.list(ids, mostMaps, [&](std::string& id) { wire.text(id, mostIdBytes); });
}

inline void carryAngle(Wire& wire, double& angle, double partsPerRadian) {
  angle = std::remainder(angle, 2 * std::numbers::pi);
  wire.real(angle, {-std::numbers::pi, std::numbers::pi, partsPerRadian});
}

}  // namespace recre::gouter
