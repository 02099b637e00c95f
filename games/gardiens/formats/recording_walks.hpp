// The orders that send the hero somewhere. A busy player gives thousands, so a file packs them
// into one text, at about 7 bytes each instead of 33.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/gardiens/rules/recording.hpp"

namespace recre::gardiens {

// Up to this many stay in the list of decisions, where people can read them.
inline constexpr size_t mostListedWalks = 100;

struct SortedDecisions {
  std::vector<TimedDecision> listed;
  std::vector<TimedDecision> walks;  // Each comes after all that is listed at its step.
};

SortedDecisions setWalksApart(const std::vector<TimedDecision>& decisions);
std::vector<TimedDecision> withWalks(const std::vector<TimedDecision>& listed,
                                     const std::vector<TimedDecision>& walks);

// Three numbers an order: its step, x and y, less those of the order before. They are written in
// Base64 VLQ, as in source maps.
std::string packWalks(const std::vector<TimedDecision>& walks);
// Empty when the text is damaged, goes back in time or aims out of reach.
std::optional<std::vector<TimedDecision>> unpackWalks(std::string_view packed);

}  // namespace recre::gardiens
