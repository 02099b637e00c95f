#include "games/gouter/rules/tally.hpp"

namespace recre::gouter {
namespace {

int figureFor(Trophy trophy, const Tally& tally) {
  switch (trophy) {
    case Trophy::Glutton: return tally.pixelsDug;
    case Trophy::Kamikaze: return tally.ownFalls;
    case Trophy::Developer: return tally.pixelsBuilt + tally.pixelsBroughtDown;
    case Trophy::NotTheirFault: return tally.blamedFalls;
    case Trophy::Pyrotechnist: return tally.blasts;
    case Trophy::Picker: return tally.pickUps;
  }
  return 0;
}

Award awardOf(Trophy trophy, const Tallies& tallies) {
  Award award{.trophy = trophy};
  for (Seat seat = 0; seat < seatCount; ++seat) {
    const int figure = figureFor(trophy, tallies[seat]);
    if (figure > award.figure) award = {.trophy = trophy, .figure = figure};
    if (figure > 0 && figure == award.figure) award.seats.push_back(seat);
  }
  return award;
}

}  // namespace

std::vector<Award> awardsOf(const Tallies& tallies) {
  std::vector<Award> awards;
  awards.reserve(trophyIds.size());
  for (size_t index = 0; index < trophyIds.size(); ++index) {
    awards.push_back(awardOf(static_cast<Trophy>(index), tallies));
  }
  return awards;
}

}  // namespace recre::gouter
