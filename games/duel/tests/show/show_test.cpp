#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/observation.hpp"
#include "games/duel/rules/opening.hpp"
#include "games/duel/tests/show/watching.hpp"

namespace recre::duel::theatre {
namespace {

std::vector<size_t> kindsShown(const std::vector<Cue>& cues) {
  std::vector<size_t> kinds;
  for (const Cue& cue : cues) {
    if (cue.moment == Moment::Shown) kinds.push_back(cue.event.index());
  }
  return kinds;
}

std::vector<size_t> kindsOf(const Events& events) {
  std::vector<size_t> kinds;
  for (const Event& event : events) kinds.push_back(event.index());
  return kinds;
}

// Once all is still, the living stand whole on their cells, and no one else is drawn.
void expectAtRest(Director& director, const std::string& name) {
  director.advance(4);
  EXPECT_TRUE(director.effects().isEmpty()) << name;
  const std::vector<Pose> poses = director.actors().posesAt(director.now(), {}, {});
  ASSERT_EQ(poses.size(), director.shown().pieces.size()) << name;
  for (size_t index = 0; index < poses.size(); ++index) {
    const Standee& piece = director.shown().pieces[index];
    EXPECT_LT(glm::distance(glm::vec3{poses[index].place[3]}, placeOf(director.shown(), piece.at)), 0.01F)
        << name;
    EXPECT_EQ(poses[index].figure, piece.form.value_or(piece.figure)) << name;
  }
}

// In Cartoon, which draws a solid again for its outline; the sun's pass counts too.
gfx::DrawStats costOf(const PropModel& model) {
  gfx::DrawStats cost;
  for (const PropFinish finish : {PropFinish::Solid, PropFinish::Glass, PropFinish::Light}) {
    const gfx::Geometry shape = geometryOf(model, finish);
    const bool isSolid = finish == PropFinish::Solid;
    const size_t casting = isSolid ? shape.casting.size() / 3 : 0;
    cost.drawCalls += (shape.triangles() > 0 ? 1 : 0) + (casting > 0 ? 1 : 0);
    cost.triangles += static_cast<int>(shape.triangles() * (isSolid && model.isInked ? 2 : 1) + casting);
  }
  return cost;
}

// With its motes at their dearest, which is as toys.
void expectAffordable(const Sketch& sketch, const std::string& name) {
  static std::map<const PropModel*, gfx::DrawStats> costs;
  gfx::DrawStats total{.drawCalls = 6, .triangles = 60 * static_cast<int>(sketch.motes.size())};
  std::set<const PropModel*> drawn;
  for (const PlacedProp& prop : sketch.props) {
    if (!costs.contains(prop.model)) costs[prop.model] = costOf(*prop.model);
    if (drawn.insert(prop.model).second) total.drawCalls += costs[prop.model].drawCalls;
    total.triangles += costs[prop.model].triangles;
  }
  EXPECT_LE(total.drawCalls, 25) << name;
  EXPECT_LE(total.triangles, 35'000) << name;
}

TEST(Show, PlaysEverySpellBrisklyWithinItsShareOfTheFrame) {
  for (const std::string& id : rehearsalIds(*shippedContent())) {
    const std::optional<Rehearsal> rehearsal = rehearse(*shippedContent(), id);
    ASSERT_TRUE(rehearsal) << id;
    Director director = directing(rehearsal.value());
    size_t mostBits = 0;
    double seconds = 0;
    for (; director.isBusy() && seconds < 10; seconds += 0.1) {
      director.advance(0.1);
      const Sketch sketch = director.effects().sketchAt(director.now(), {});
      expectAffordable(sketch, id);
      mostBits = std::max(mostBits, sketch.motes.size() + sketch.props.size());
    }
    EXPECT_THAT(mostBits, testing::Gt(0)) << id;
    EXPECT_LT(seconds, 3) << id;  // With its card's flight, and all that it does.
    EXPECT_EQ(kindsShown(director.takeCues()), kindsOf(rehearsal.value().events)) << id;
    EXPECT_EQ(director.shown(), endOf(rehearsal.value())) << id;
    expectAtRest(director, id);
  }
}

TEST(Show, FliesTheCardThenBurstsTheSpellThenShowsTheDamage) {
  const Rehearsal rehearsal = rehearsalOf("fireball");
  Director director = directing(rehearsal);
  std::vector<Moment> moments;
  for (double promised = 0; moments.size() < 5;) {
    EXPECT_EQ(director.shown(), rehearsal.before);
    director.advance(promised + 1e-4);
    const Cue cue = director.takeCues().at(0);
    moments.push_back(cue.moment);
    promised = cue.seconds;
  }
  EXPECT_THAT(moments, testing::ElementsAre(Moment::CardFlies, Moment::Start, Moment::Flight, Moment::Impact,
                                            Moment::Shown));
  EXPECT_NE(director.shown(), rehearsal.before);
}

TEST(Show, HurriesThreefoldAndSkipsToTheEndWithEachEventShownOnce) {
  const Rehearsal rehearsal = rehearsalOf("boulder");
  Director calm = directing(rehearsal);
  Director hurried = directing(rehearsal);
  hurried.hurry();
  EXPECT_NEAR(playOut(hurried, 0.01) * 3, playOut(calm, 0.01), 0.15);

  for (int tenths = 0; tenths < 20; ++tenths) {
    Director skipped = directing(rehearsal);
    skipped.advance(tenths * 0.1);
    skipped.skip();
    EXPECT_FALSE(skipped.isBusy());
    EXPECT_EQ(kindsShown(skipped.takeCues()), kindsOf(rehearsal.events));
    EXPECT_EQ(skipped.shown(), endOf(rehearsal));
    expectAtRest(skipped, "boulder");
  }
}

TEST(Show, KeepsUpWithRandomRoundsWhateverIsSkipped) {
  for (uint32_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    Round round = startRound(*shippedContent(),
                             usualOpening(6, dealTeams(*shippedContent(), 4, random), Side::Rubis, seed));
    Director director = directing({tableauOf(observe(round, Side::Rubis)), {}});
    std::vector<Decision> decisions;
    for (legalDecisions(round, decisions); !decisions.empty(); legalDecisions(round, decisions)) {
      Events events;
      ASSERT_FALSE(decide(round, decisions[random.below(static_cast<int>(decisions.size()))], events));
      director.play(seenBy(*shippedContent(), events, Side::Rubis));
      director.advance(random.between(0, 2));
      if (random.chance(0.3)) director.skip();
    }
    playOut(director, 0.5);
    EXPECT_EQ(director.shown(), tableauOf(observe(round, Side::Rubis)));
    expectAtRest(director, std::to_string(seed));
  }
}

// How many times a spell bursts when that reaction follows it. It is aimed at `area`.
int burstsBefore(const std::string& reaction, const std::vector<Cell>& area) {
  Rehearsal rehearsal = rehearsalOf(reaction);
  const Standee& rival = rehearsal.before.pieces.at(2);
  const Cast attack{rival.side, rival.id, shippedContent()->findCard("fireball"), Occasion::Played, rival.at,
                    {area[0]},  area};
  rehearsal.events.insert(rehearsal.events.begin(), attack);
  Director director = directing(rehearsal);
  playOut(director);
  const std::vector<Cue> cues = director.takeCues();
  return static_cast<int>(std::count_if(cues.begin(), cues.end(), [&](const Cue& cue) {
    return cue.moment == Moment::Impact && std::get<Cast>(cue.event).card == attack.card;
  }));
}

TEST(Show, DoesNotBurstASpellThatIsCounteredOrThatItsOnlyVictimTurnsAway) {
  const std::vector<Standee> pieces = rehearsalOf("mirror").before.pieces;
  EXPECT_EQ(burstsBefore("counterspell", {pieces[0].at, pieces[1].at}), 0);
  EXPECT_EQ(burstsBefore("mirror", {pieces[0].at}), 0);
  EXPECT_EQ(burstsBefore("mirror", {pieces[0].at, pieces[1].at}), 1);
  EXPECT_EQ(burstsBefore("riposte", {pieces[0].at}), 1);
}

TEST(Show, DoesNotLendASpellsWayOfMovingToTheNextDecision) {
  const Rehearsal ride = rehearsalOf("broom-ride");
  const Standee rider = endOf(ride).pieces.front();
  Director director = directing(ride);
  director.play({Moved{rider.id, rider.at, {0, 0}, Gait::Flight}});
  while (director.shown() != endOf(ride)) director.advance(0.05);
  director.advance(0.4);
  EXPECT_TRUE(director.isBusy());
  EXPECT_THAT(director.effects().sketchAt(director.now(), {}).props, testing::IsEmpty());
}

struct Tally {
  size_t motes = 0;
  float shake = 0;
  float mostNudge = 0;
  int changes = 0;  // From one sixtieth of a second to the next.
};

Tally tallyOf(const std::string& id, const Look& look) {
  Director director = directing(rehearsalOf(id), look);
  Tally tally;
  glm::vec3 last{};
  for (int frame = 0; frame < 90; ++frame) {
    director.advance(1.0 / 60);
    const Sketch sketch = director.effects().sketchAt(director.now(), {.look = look});
    tally.motes += sketch.motes.size();
    tally.shake = std::max(tally.shake, sketch.shake);
    for (const Nudge& nudge : sketch.nudges)
      tally.mostNudge = std::max(tally.mostNudge, glm::length(nudge.shift));
    const auto flame = std::find_if(sketch.motes.begin(), sketch.motes.end(),
                                    [](const Mote& mote) { return mote.shape == MoteShape::Flame; });
    if (flame != sketch.motes.end() && std::exchange(last, flame->at) != flame->at) ++tally.changes;
  }
  return tally;
}

TEST(Show, ObeysReducedMotionEconomyAndTheToysTick) {
  const Tally full = tallyOf("flame-column", {});
  const Tally reduced = tallyOf("flame-column", {.isMotionReduced = true});
  EXPECT_GT(full.shake * full.mostNudge, 0);
  EXPECT_EQ(reduced.shake + reduced.mostNudge, 0);
  EXPECT_LT(tallyOf("flame-column", {.isEconomy = true}).motes, full.motes * 6 / 10);
  EXPECT_NEAR(tallyOf("flame-column", {.style = Style::Jouet}).changes, full.changes / 4.0, 1.5);
}

}  // namespace
}  // namespace recre::duel::theatre
