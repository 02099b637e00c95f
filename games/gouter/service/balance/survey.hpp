// Many short matches between bots, summed by map and by character.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/gouter/service/balance/bot_round.hpp"
#include "games/gouter/service/balance/survey_plan.hpp"

namespace recre::gouter {

// The targets.
inline constexpr double fewestHandovers = 1;  // A match, on average.
inline constexpr double fewestBlocks = 1;     // Likewise.
inline constexpr double longestStallSeconds = 8;
inline constexpr double widestWinRatio = 2;  // Between a character's wins and its share, either way.

struct MapSurvey {
  std::string id;
  int matches = 0;
  double handovers = 0;  // A match, like the next two.
  double blocks = 0;
  double falls = 0;
  Stall longestStall;

  [[nodiscard]] bool isMet() const {
    return handovers >= fewestHandovers && blocks >= fewestBlocks &&
           longestStall.seconds <= longestStallSeconds;
  }
};

struct CharacterSurvey {
  int matches = 0;
  double wins = 0;    // A tie is split.
  double share = 0;   // The wins that it would have if all were equal.
  double points = 0;  // A match, like the next three.
  double attacks = 0;
  double specials = 0;
  double falls = 0;

  [[nodiscard]] double winRatio() const { return share > 0 ? wins / share : 0; }
  [[nodiscard]] bool isMet() const {
    return winRatio() <= widestWinRatio && winRatio() >= 1 / widestWinRatio && attacks > 0 && specials > 0;
  }
};

struct Survey {
  std::vector<MapSurvey> maps;
  std::array<CharacterSurvey, characterIds.size()> characters{};

  // Of the maps and the characters that were played.
  [[nodiscard]] bool isMet() const;
};

Survey runSurvey(const Content& content, const std::vector<Map>& maps, const SurveyPlan& plan);

}  // namespace recre::gouter
