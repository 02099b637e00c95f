// What a move did, in order. Values are those after the event.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "games/camping/rules/move.hpp"

namespace recre::camping {

enum class PitchCause { Settled, Strengthened, Weakened, Cleared, Invaded, Storm };
inline constexpr std::array<std::string_view, 6> pitchCauseNames = {"settled", "strengthened", "weakened",
                                                                    "cleared", "invaded",      "storm"};

enum class GlassCause { Poured, Drained, Drunk, Petanque };
inline constexpr std::array<std::string_view, 4> glassCauseNames = {"poured", "drained", "drunk", "petanque"};

struct Played {
  Camper camper;
  Move move;
  CardId card;
};

struct PitchChanged {
  int number;
  Pitch pitch;
  PitchCause cause;
};

struct GlassChanged {
  Camper camper;
  int level;
  GlassCause cause;
};

struct SpecialFired {
  Camper camper;
  Special special;
};

// It does not say which card, so that both campers may see every event.
struct Drew {
  Camper camper;
  int slot;
};

struct Skipped {
  Camper camper;
};

struct StakesRose {
  int stakes;
};

struct Ended {
  Outcome outcome;
};

using Event =
    std::variant<Played, PitchChanged, GlassChanged, SpecialFired, Drew, Skipped, StakesRose, Ended>;
using Events = std::vector<Event>;

}  // namespace recre::camping
