#include "games/gouter/service/balance/survey.hpp"

#include <algorithm>

#include "engine/platform/parallel.hpp"

namespace recre::gouter {
namespace {

constexpr int fewestPlayers = 3;

struct Trial {
  size_t map = 0;
  Lineup lineup;
  RoundRecord record;
};

Trial trialOf(const SurveyPlan& plan, uint32_t seed, size_t maps) {
  const auto turn = static_cast<int>(seed / maps % (seatCount - fewestPlayers + 1));
  return {seed % maps,
          drawLineup(seed, plan.players > 0 ? plan.players : fewestPlayers + turn, plan.roundSeconds)};
}

void addTrial(Survey& survey, const Trial& trial) {
  const RoundRecord& record = trial.record;
  MapSurvey& map = survey.maps[trial.map];
  ++map.matches;
  map.handovers += record.handovers;
  map.blocks += record.blocks;
  if (record.longestStall.seconds > map.longestStall.seconds) map.longestStall = record.longestStall;

  const std::vector<Character>& characters = trial.lineup.characters;
  const std::span<const SeatRecord> seats(record.seats.data(), characters.size());
  int best = 0;
  for (const SeatRecord& seat : seats) best = std::max(best, seat.tally.score());
  const auto winners = std::count_if(seats.begin(), seats.end(),
                                     [best](const SeatRecord& seat) { return seat.tally.score() == best; });
  for (size_t index = 0; index < seats.size(); ++index) {
    const SeatRecord& seat = seats[index];
    const int falls = seat.tally.ownFalls + seat.tally.blamedFalls;
    CharacterSurvey& character = survey.characters[static_cast<size_t>(characters[index])];
    ++character.matches;
    character.share += 1.0 / static_cast<double>(seats.size());
    if (seat.tally.score() == best) character.wins += 1.0 / static_cast<double>(winners);
    character.points += seat.tally.score();
    character.attacks += seat.attacks;
    character.specials += seat.specials;
    character.falls += falls;
    map.falls += falls;
  }
}

void average(Survey& survey) {
  for (MapSurvey& map : survey.maps) {
    for (double* total : {&map.handovers, &map.blocks, &map.falls}) *total /= std::max(map.matches, 1);
  }
  for (CharacterSurvey& character : survey.characters) {
    for (double* total : {&character.points, &character.attacks, &character.specials, &character.falls})
      *total /= std::max(character.matches, 1);
  }
}

}  // namespace

bool Survey::isMet() const {
  const auto passes = [](const auto& row) { return row.matches == 0 || row.isMet(); };
  return std::all_of(maps.begin(), maps.end(), passes) &&
         std::all_of(characters.begin(), characters.end(), passes);
}

Survey runSurvey(const Content& content, const std::vector<Map>& maps, const SurveyPlan& plan) {
  std::vector<Trial> trials(plan.matches);
  platform::runInParallel(trials.size(), plan.jobs, [&](size_t index) {
    Trial& trial = trials[index];
    trial = trialOf(plan, plan.seed + static_cast<uint32_t>(index), maps.size());
    trial.record = recordBotRound(content, maps[trial.map], trial.lineup);
  });

  Survey survey;
  for (const Map& map : maps) survey.maps.push_back({map.id});
  for (const Trial& trial : trials) addTrial(survey, trial);
  average(survey);
  return survey;
}

}  // namespace recre::gouter
