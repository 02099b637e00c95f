#include <map>
#include <set>

#include <gtest/gtest.h>

#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/rules/waves.hpp"
#include "games/gardiens/tests/support/match.hpp"

namespace recre::gardiens {
namespace {

constexpr Aim atTen = {1000, 500};

// An arena whose waves are trifles, with a guardian that holds them.
Match easyArena(uint32_t seed = 1, const std::function<void(Numbers&, Level&)>& tweak = {}) {
  Match match({.waves = std::vector<Wave>(60, {{.kind = gluant, .strength = 0.1}}),
               .arena = true,
               .seed = seed,
               .tweak = [&](Numbers& numbers, Level& level) {
                 level.pedestals[0].x = 0;
                 if (tweak) tweak(numbers, level);
               }});
  match.play(Build{firstPedestal, etincelle});
  return match;
}

// Every offer of a game of fifty waves, always taking the first.
std::vector<std::vector<std::string>> offersOf(Match match) {
  std::vector<std::vector<std::string>> offers;
  while (match.game().wavesHeld < 50) {
    match.playWave();
    if (match.game().offer.empty()) continue;
    offers.emplace_back();
    for (const auto kind : match.game().offer) offers.back().push_back(match.game().setup->numbers[kind].id);
    match.play(ChooseBlessing{match.game().offer.front()});
  }
  return offers;
}

TEST(EndlessWaves, BringAFifthMoreThreatEachTimeInFourThemes) {
  const Match match({.waves = {{{gluant, 100}}}, .arena = true});
  const auto& setup = *match.game().setup;
  double threat = 100 * 44 * 1.15;
  for (int index = 1; index < 30; ++index) {
    threat *= 1.2;
    EXPECT_NEAR(threatOf(setup.numbers, waveAt(setup, index)) / threat, 1, 0.02) << index;
  }
  EXPECT_EQ(waveAt(setup, 4).size(), 1U);
  EXPECT_EQ(waveAt(setup, 5).front().kind, filou);
  EXPECT_EQ(waveAt(setup, 6).front().kind, cuirasse);
  EXPECT_EQ(waveAt(setup, 7).size(), 3U);
}

TEST(EndlessWaves, GrowStrongerPastFifteenToAGroupAndCloseUp) {
  const Match match({.waves = {{{gluant, 100}}}, .arena = true});
  const Wave wave = waveAt(*match.game().setup, 2);  // A threat of 7,286: 31 Cuirassés and 33 Filous.
  EXPECT_EQ(wave[0].count, 15);
  EXPECT_NEAR(wave[0].strength, 31.0 / 15, tiny);
  EXPECT_NEAR(wave[0].spacingSeconds, 4 * 0.6 * 0.97 * 0.97, tiny);
  EXPECT_NEAR(wave[1].strength, 33.0 / 15, tiny);
  EXPECT_EQ(wave[1].delaySeconds, 4);
  EXPECT_EQ(waveAt(*match.game().setup, 40).front().spacingSeconds, 0.2);
}

TEST(AnArena, IsNotWonWithItsLastWrittenWave) {
  Match match = easyArena(1, [](Numbers&, Level& level) { level.waves.resize(1); });
  match.playWave();
  EXPECT_EQ(match.game().phase, Phase::Preparing);
}

TEST(Powers, NeedALevelThatHasThemAndAWave) {
  EXPECT_EQ(Match().attempt(CastFrost{}), Refusal::NotOffered);
  EXPECT_EQ(Match().attempt(SendHero{}), Refusal::NotOffered);
  EXPECT_EQ(Match({.arena = true}).attempt(CallMeteor{}), Refusal::OnlyDuringWaves);
}

TEST(Meteor, FallsThenTakesHalfTheLifeLeftThroughArmourButNotUnderground) {
  Match match({.standing = true, .arena = true});
  const auto armoured = match.put(carapace, 10);
  const auto flyer = match.put(voltigeur, 11.5);
  const auto outside = match.put(gluant, 11.7);
  const auto mole = match.put(taupe, 10);
  match.seconds(2);
  match.play(CallMeteor{atTen});
  EXPECT_EQ(match.until<event::MeteorLanded>().victims, 2);
  EXPECT_NEAR(match.now(), 2.9, twoSteps);
  EXPECT_EQ(match.damageTo(armoured), 45);
  EXPECT_EQ(match.damageTo(flyer), 17);
  EXPECT_EQ(match.damageTo(outside) + match.damageTo(mole), 0);
  EXPECT_EQ(match.game().damage.meteor, 62);
}

TEST(Meteor, TakesThreeQuartersOfAFrozenMonster) {
  Match match({.standing = true, .arena = true});
  const auto target = match.put(cuirasse, 10);
  match.steps(1);
  match.play(CastFrost{});
  match.play(CallMeteor{atTen});
  match.until<event::MeteorLanded>();
  EXPECT_EQ(match.damageTo(target), 195);
}

TEST(Meteor, ComesOnceAWaveAndIsNotSavedUp) {
  Match match = easyArena();
  match.playWave();
  match.play(LaunchWave{});
  match.play(CallMeteor{atTen});
  EXPECT_EQ(match.attempt(CallMeteor{atTen}), Refusal::NoMeteorLeft);
}

TEST(Frost, HoldsForFourSecondsABossForTwoAndSparesThoseUnderground) {
  Match match({.arena = true});
  const auto walker = match.put(gluant, 1);
  const auto boss = match.put(colosse, 1);
  const auto mole = match.put(taupe, 1);
  match.until<event::Burrowed>();
  match.play(CastFrost{});
  EXPECT_GT(match.speedOf(mole), 0);
  match.seconds(1.8);
  EXPECT_EQ(match.speedOf(boss), 0);
  match.seconds(0.3);
  EXPECT_GT(match.speedOf(boss), 0);
  match.seconds(1.7);
  EXPECT_EQ(match.speedOf(walker), 0);
  match.seconds(0.2);
  EXPECT_GT(match.speedOf(walker), 0);
}

TEST(Frost, DoublesWhatArmourLetsThrough) {
  Match match({.standing = true, .arena = true});
  match.play(Build{firstPedestal, braise});
  match.put(carapace, 10);
  match.steps(1);
  match.play(CastFrost{});
  EXPECT_EQ(match.until<event::Hurt>().damage, 8);
}

TEST(Frost, StopsADragonsBreath) {
  Match match({.standing = true, .arena = true});
  match.play(Build{firstPedestal, braise});
  match.put(dragon, 10);
  match.seconds(4);
  match.play(CastFrost{});
  match.until<event::FireBreathed>();
  EXPECT_NEAR(match.now(), 7, twoSteps);
}

TEST(Frost, RechargesInAMinuteOfWavesOnly) {
  Match match = easyArena();
  match.play(LaunchWave{});
  match.play(CastFrost{});
  match.until<event::WaveHeld>();
  const double left = 60 - match.now();
  match.play(SendHero{atTen});
  match.seconds(20);
  EXPECT_NEAR(match.game().frostRechargeSeconds, left, tiny);
  match.play(LaunchWave{});
  EXPECT_EQ(match.attempt(CastFrost{}), Refusal::Recharging);
}

TEST(Blessings, ComeEveryFiveWavesAndMustBeChosenFromTheOffer) {
  Match match = easyArena();
  for (int wave = 0; wave < 5; ++wave) match.playWave();
  ASSERT_EQ(match.game().offer.size(), 3U);
  EXPECT_EQ(match.attempt(LaunchWave{}), Refusal::BlessingAwaited);
  EXPECT_EQ(match.attempt(ChooseBlessing{BlessingKind{99}}), Refusal::NotOffered);
  match.play(ChooseBlessing{match.game().offer[2]});
  EXPECT_EQ(match.attempt(LaunchWave{}), std::nullopt);
}

TEST(Blessings, FollowTheSeedHoweverTheFightsWent) {
  const auto busier = [](Numbers&, Level& level) { level.waves[0][0].count = 3; };
  EXPECT_EQ(offersOf(easyArena(7)), offersOf(easyArena(7, busier)));
  EXPECT_NE(offersOf(easyArena(7)), offersOf(easyArena(8)));
}

TEST(Blessings, KeepToTheirCapsAndToWhatTheLevelHas) {
  const std::map<std::string, int> caps = {{"hiver", 2},   {"lynx", 2},  {"etoiles", 1}, {"comete", 2},
                                           {"polaire", 2}, {"butin", 1}, {"socle", 1},   {"rochers", 0}};
  std::set<std::string> everOffered;
  for (uint32_t seed = 1; seed <= 30; ++seed) {
    std::map<std::string, int> taken;
    int wave = 0;
    for (const auto& offer : offersOf(
             easyArena(seed, [](Numbers&, Level& level) { level.arrivals[indexOf(grondin)].reset(); }))) {
      wave += 5;
      const std::set<std::string> ids(offer.begin(), offer.end());
      EXPECT_EQ(ids.size(), 3U);
      EXPECT_LE(ids.count("tresor") + ids.count("butin"), wave <= 15 ? 1U : 0U);
      for (const auto& [id, cap] : caps) EXPECT_TRUE(!ids.contains(id) || taken[id] < cap) << id;
      ++taken[offer.front()];
      everOffered.insert(ids.begin(), ids.end());
    }
  }
  EXPECT_EQ(everOffered.size(), 11U);
}

TEST(Blessings, ForOneGuardianLeaveTheOthersAlone) {
  Match match({.arena = true});
  for (const char* id : {"feu", "feu", "hiver", "rochers"}) match.bless(id);
  const Game& game = match.game();
  EXPECT_NEAR(statsOf(game, braise, 3).damage, 22 * 1.35 * 1.35, tiny);
  EXPECT_NEAR(statsOf(game, givrine, 1).slow.value().factor, 0.45 * 0.8, tiny);
  EXPECT_EQ(statsOf(game, givrine, 1).slow.value().seconds, 4);
  EXPECT_EQ(statsOf(game, grondin, 1).maxVictims, 7);
  EXPECT_NEAR(statsOf(game, grondin, 1).blastRadius, 1.45, tiny);
  EXPECT_EQ(statsOf(game, grondin, 1).damage, 24);
  EXPECT_EQ(statsOf(game, match.hero()).damage, 14);
}

TEST(Blessings, ForAllGuardiansCountForTheHeroToo) {
  Match match({.arena = true});
  for (const char* id : {"lynx", "entrainement", "furie"}) match.bless(id);
  const Game& game = match.game();
  EXPECT_EQ(statsOf(game, braise, 1).range, 3.5);
  EXPECT_NEAR(statsOf(game, grondin, 1).damage, 24 * 1.15, tiny);
  EXPECT_NEAR(statsOf(game, braise, 1).reloadSeconds, 0.8 * 0.88, tiny);
  EXPECT_EQ(statsOf(game, pepite, 1).range, 0);
  EXPECT_NEAR(statsOf(game, match.hero()).damage, 14 * 1.15, tiny);
  EXPECT_NEAR(heroNumbersOf(game).reloadSeconds, 1.1 * 0.88, tiny);
  EXPECT_NEAR(heroNumbersOf(game).range, 1.8, tiny);
}

TEST(Blessings, ImprovePowersGiveGoldAndWakeAPedestal) {
  Match match({.gold = 0, .standing = true, .arena = true});
  for (const char* id : {"etoiles", "comete", "polaire", "tresor", "butin", "socle"}) match.bless(id);
  EXPECT_EQ(match.gold(), 400);
  EXPECT_EQ(powersOf(match.game()).meteor.radius, 2);
  EXPECT_EQ(powersOf(match.game()).frost.seconds, 5);
  EXPECT_EQ(powersOf(match.game()).frost.rechargeSeconds, 50);
  match.play(Build{PedestalId{3}, braise});
  match.put(gluant, 13);
  EXPECT_EQ(match.game().meteorsLeft, 2);
  EXPECT_EQ(match.until<event::Defeated>().bounty, 9);
}

}  // namespace
}  // namespace recre::gardiens
