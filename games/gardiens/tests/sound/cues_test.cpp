#include <set>

#include <gmock/gmock.h>

#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/sound/cue_gate.hpp"
#include "games/gardiens/sound/measures/situations.hpp"
#include "games/gardiens/tests/sound/shipped_sound.hpp"
#include "games/gardiens/tests/support/match.hpp"

namespace recre::gardiens::sound {
namespace {

using testing::ElementsAre;

std::string effectOf(const Event& event) {
  const auto cue = cueFor(shippedBook(), Match().game(), event);
  return cue ? shippedBook().effects[cue->effect].id : "";
}

audio::Playback playbackOf(const Event& event) {
  return cueFor(shippedBook(), Match().game(), event).value().playback;
}

template <size_t... Indices>
std::vector<size_t> silentKinds(std::index_sequence<Indices...> /*kinds*/) {
  std::vector<size_t> silent;
  ((effectOf(Event(std::in_place_index<Indices>)).empty() ? silent.push_back(Indices) : void()), ...);
  return silent;
}

TEST(Cues, EveryEventHasOneUnlessAnotherSoundSpeaksForIt) {
  EXPECT_THAT(
      silentKinds(std::make_index_sequence<std::variant_size_v<Event>>()),
      ElementsAre(Event(event::Won{}).index(), Event(event::Hurt{}).index(), Event(event::Arced{}).index()));
  EXPECT_EQ(effectOf(event::Hurt{.armoured = true}), "ricochet");
  EXPECT_EQ(effectOf(event::Arced{.jump = 1}), "eclair");
  EXPECT_EQ(effectOf(event::Entered{.monster = {.kind = dragon}}), "chefArrive");
  EXPECT_EQ(effectOf(event::Entered{.isChild = true}), "petits");
  EXPECT_EQ(effectOf(event::Defeated{.monster = {.kind = colosse}}), "chefBattu");
}

TEST(Cues, EachGuardianThatAttacksHasItsOwnShot) {
  const Numbers& numbers = shippedContent().numbers;
  for (size_t index = 0; index < numbers.guardians.size(); ++index) {
    const GuardianType& type = numbers.guardians[index];
    EXPECT_EQ(effectOf(event::Fired{.guardian = {.kind = static_cast<GuardianKind>(index)}}),
              "tir:" + (type.levels[0].attacks() ? type.id : "braise"));
  }
  EXPECT_EQ(effectOf(event::ShotLanded{.kind = grondin}), "impact:grondin");
  EXPECT_EQ(effectOf(event::ShotLanded{.kind = braise}), "impact");
}

TEST(Cues, ComeFromTheirSideOfTheMap) {
  const auto panAt = [](double x) { return playbackOf(event::MeteorLanded{.at = {x, 3}}).pan; };
  EXPECT_EQ(panAt(-5), -shippedBook().panWidth);
  EXPECT_EQ(panAt(pathLength / 2), 0);
  EXPECT_EQ(panAt(pathLength * 0.75), shippedBook().panWidth / 2);
}

TEST(Cues, ATougherMonsterFallsLower) {
  const auto rateOf = [](MonsterKind kind) {
    return playbackOf(event::Defeated{.monster = {.kind = kind}}).rate;
  };
  const std::array byLife = {filou, voltigeur, gluant, taupe, carapace, gigogne, cuirasse};
  for (size_t index = 1; index < byLife.size(); ++index)
    EXPECT_LT(rateOf(byLife[index]), rateOf(byLife[index - 1]));
  EXPECT_LT(rateOf(colosse), rateOf(dragon));
}

TEST(Hum, RisesByAnOctaveAsABeamHeatsAndStopsWithIt) {
  Match match({.standing = true});
  match.play(Build{firstPedestal, prisme});
  EXPECT_EQ(humOf(shippedBook(), match.game()).gain, 0);
  match.put(cuirasse, 10);
  match.until<event::Fired>();
  const audio::Playback cold = humOf(shippedBook(), match.game());
  match.seconds(2);
  const audio::Playback hot = humOf(shippedBook(), match.game());
  EXPECT_GT(cold.gain, 0);
  EXPECT_LT(cold.pan, 0);
  EXPECT_NEAR(hot.rate / cold.rate, 2, 0.02);
  match.until<event::Defeated>();
  match.steps(2);
  EXPECT_EQ(humOf(shippedBook(), match.game()).gain, 0);
}

TEST(Moods, FollowTheWaveAndItsBoss) {
  Match match({.standing = true});
  EXPECT_EQ(moodOf(match.game()), Mood::Calm);
  match.play(Build{firstPedestal, braise});
  match.play(LaunchWave{});
  EXPECT_EQ(moodOf(match.game()), Mood::Wave);
  match.put(colosse, 10, 0.002);
  match.steps(1);
  EXPECT_EQ(moodOf(match.game()), Mood::Boss);
  match.until<event::Defeated>();
  EXPECT_EQ(moodOf(match.game()), Mood::Wave);
  match.put(gluant, pathLength);
  match.steps(2);
  EXPECT_EQ(moodOf(match.game()), Mood::Defeat);
}

TEST(Limits, SpaceAnEffectsPlaysAndCapTheirNumberAndEachPlayVaries) {
  EffectBook book;
  book.effects.assign(
      2, {.recipe = {{.seconds = 1}}, .limit = {.atOnce = 2, .gapSeconds = 0.1}, .variation = 0.03});
  CueGate gate;
  std::vector<double> admitted;
  std::set<double> rates;
  for (const double now : {0.0, 0.0, 0.05, 0.2, 0.4, 0.9, 1.1}) {
    const auto cue = gate.admit(book, {}, now);
    if (!cue) continue;
    admitted.push_back(now);
    rates.insert(cue->playback.rate);
  }
  EXPECT_THAT(admitted, ElementsAre(0.0, 0.2, 1.1));
  EXPECT_THAT(rates, testing::AllOf(testing::SizeIs(3), testing::Each(testing::DoubleNear(1, 0.03))));
  EXPECT_TRUE(gate.admit(book, {.effect = 1}, 1.1));
}

std::optional<Excerpt> played(const Situation& situation) {
  const auto setup = shippedLevel(std::string(situation.level)).setup;
  return excerptOf(shippedBook(), situation,
                   [&setup](const auto& watch) { playGame(PlayerKind::Good, setup, situationSeed, watch); });
}

TEST(Situations, HoldTheMomentsThatTheyAreNamedFor) {
  const auto moodsOf = [](const Situation& situation) {
    std::vector<Mood> moods;
    const Excerpt excerpt = played(situation).value();
    EXPECT_EQ(excerpt.size(), 30 * 60);
    for (const HeardStep& step : excerpt) {
      if (moods.empty() || moods.back() != step.mood) moods.push_back(step.mood);
    }
    return moods;
  };
  EXPECT_THAT(moodsOf(situations[1]), ElementsAre(Mood::Calm, Mood::Wave, Mood::Boss));
  EXPECT_THAT(moodsOf(situations[2]), ElementsAre(Mood::Wave, Mood::Boss));
  EXPECT_THAT(moodsOf(situations[3]), ElementsAre(Mood::Boss, Mood::Victory));
  EXPECT_FALSE(played({"no boss", "monde1-1", 0, Situation::Moment::BossEnters}));
  EXPECT_FALSE(played({"too late", "monde1-1", 9}));
}

}  // namespace
}  // namespace recre::gardiens::sound
