#include <string>

#include <gtest/gtest.h>

#include "engine/platform/files.hpp"
#include "games/gouter/bots/bot.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/service/balance/bot_round.hpp"

namespace recre::gouter {
namespace {

// Four seats: gentle bots in the first, and their rivals in the others.
struct Contest {
  int gentleSeats = 0;
  BotLevel rivals = BotLevel::Tough;
};

struct Points {
  int gentle = 0;
  int rivals = 0;
};

void playContestRound(const Contest& contest, const Content& content, const Map& map, uint32_t seed,
                      Points& points) {
  constexpr int seats = 4;
  const Lineup lineup = drawLineup(seed, seats, 40);
  World world(content, map, lineup.options);
  for (Seat seat = 0; seat < seats; ++seat) world.enter(seat, lineup.characters[seat]);
  Bots gentle(content, seed, BotLevel::Gentle);
  Bots rivals(content, seed, contest.rivals);
  while (!world.isOver()) {
    Inputs inputs{};
    for (Seat seat = 0; seat < seats; ++seat)
      inputs[seat] =
          (seat < contest.gentleSeats ? gentle : rivals).play(seat, world.terrain(), world.snapshot());
    StepNews news;
    world.step(inputs, news);
  }
  for (Seat seat = 0; seat < seats; ++seat)
    (seat < contest.gentleSeats ? points.gentle : points.rivals) += world.tallies()[seat].score();
}

// Over one seeded round on each shipped cake.
Points pointsOf(const Contest& contest) {
  const Content content = loadContent(platform::openFolder("games/gouter/data")).value.value();
  Points points;
  uint32_t seed = 0;
  for (const std::string id :
       {"gateau-etages", "crepes", "mille-feuille", "piece-montee", "roule", "tarte-fruits"}) {
    const Map map = loadMapIn("games/gouter/data/maps/" + id, content.materials).value.value();
    playContestRound(contest, content, map, ++seed, points);
  }
  return points;
}

TEST(GentleBots, ScoreUnderHalfOfWhatToughOnesDoAtTheSameTable) {
  const Points points = pointsOf({.gentleSeats = 2});
  EXPECT_LT(2 * points.gentle, points.rivals);
}

// One gentle bot stands in for that player.
TEST(GentleBots, LeaveAClumsyPlayerOverTwiceThePointsThatToughOnesDo) {
  EXPECT_GT(pointsOf({.gentleSeats = 1, .rivals = BotLevel::Gentle}).gentle,
            2 * pointsOf({.gentleSeats = 1}).gentle);
}

}  // namespace
}  // namespace recre::gouter
