// What tuning makes of a level's file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/json.hpp"
#include "games/gardiens/bots/tuning/tune.hpp"
#include "games/gardiens/formats/content.hpp"

namespace recre::gardiens {

struct TunedLevel {
  std::vector<Problem> changes;     // "tuned-…", each at its field, with `from` and `to`.
  std::optional<std::string> text;  // With its unknown fields and its layout. Empty on failure.
};

// `file` is the one that was tuned.
TunedLevel applyTuning(const Content& content, const DataFile& file, const Tuning& tuning);

// {target, reached, before, confirmedOn, changes, obstacle}
Json tuningReport(const Tuning& tuning, const TunedLevel& tuned);

}  // namespace recre::gardiens
