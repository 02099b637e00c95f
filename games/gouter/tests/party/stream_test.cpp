#include <numbers>
#include <set>

#include <gmock/gmock.h>

#include "games/gouter/tests/party/party.hpp"

namespace recre::gouter {
namespace {

Input holding(std::initializer_list<Key> keys, double aim = std::numbers::pi / 2) {
  Input input{.aim = aim};
  for (const Key key : keys) input.hold(key);
  return input;
}

template <typename Kind>
bool carries(const Letter& letter) {
  return std::holds_alternative<Kind>(decodeNotice(*letter.bytes).value());
}

Request anyRequest(Random& random) {
  const int local = random.below(3);
  const auto character = static_cast<Character>(random.below(characterIds.size()));
  const std::string map(1, static_cast<char>('a' + random.below(6)));
  switch (random.below(16)) {
    case 0: return request::Become{local, character};
    case 1: return request::Join{character};
    case 2: return request::Leave{random.chance(0.1) ? 0 : 1};
    case 3: return request::Adjust{.players = 3 + random.below(6)};
    case 4: return request::Adjust{.rotation = static_cast<Rotation>(local), .maps = {{map}}};
    case 5: return request::Choose{map, character};
    case 6: return request::Rematch{local == 0};
    case 7: return request::Proof{static_cast<uint32_t>(local) + 1000};
    case 8:
    case 9:
    case 10: return request::Ready{local};
    default: return request::Press{local, {static_cast<uint8_t>(random.next()), random.between(-3, 3)}};
  }
}

TEST(Keypad, PlaysChangesTogetherAndKeepsEveryTap) {
  Keypad keypad;
  for (const Input& input : {holding({Key::Left}), holding({Key::Left, Key::Jump}), holding({Key::Left}),
                             holding({Key::Left, Key::Jump}), holding({Key::Jump}, 1)})
    keypad.press(input);
  EXPECT_EQ(keypad.next(), holding({Key::Left, Key::Jump}));
  EXPECT_EQ(keypad.next(), holding({Key::Left}));
  EXPECT_EQ(keypad.next(), holding({Key::Jump}, 1));
  EXPECT_EQ(keypad.next(), holding({Key::Jump}, 1));
}

TEST(Keypad, CatchesUpWithABurstInATenthOfASecond) {
  Keypad keypad;
  for (int tap = 0; tap < 100; ++tap) keypad.press(tap % 2 == 0 ? holding({Key::Jump}) : holding({}));
  keypad.press(holding({Key::Right}));
  for (int step = 1; step < 6; ++step) keypad.next();
  EXPECT_EQ(keypad.next(), holding({Key::Right}));
}

TEST(Stream, ATapShorterThanAStepStillCounts) {
  Party party;
  for (const char* name : {"Ada", "Ben", "Cléo"}) party.arrive(name);
  party.play(1);
  party.sight("Ada");
  party.guest("Ada").press(0, holding({Key::Attack}));
  party.guest("Ada").press(0, holding({}));
  party.tick(2);
  EXPECT_THAT(party.sight("Ada").news, testing::Contains(testing::Field(&Event::kind, EventKind::Attack)));
}

TEST(Stream, LosesNoEditAndNoEventWhenEveryFrameIsDropped) {
  Party party({.players = 8});
  party.arrive("Ada").press(0, holding({Key::Special, Key::Attack}));
  size_t sent = 0;
  party.isLost = [&](const Letter& letter) {
    if (carries<notice::News>(letter))
      sent += std::get<notice::News>(*decodeNotice(*letter.bytes)).events.size();
    return letter.kind == Letter::Kind::Fleeting;
  };
  size_t happened = 0;
  for (int tick = 0; tick < 180; ++tick) {
    party.tick();
    happened += party.room.lastNews().events.size();
  }
  EXPECT_GT(happened, 0U);
  EXPECT_EQ(sent, happened);
  EXPECT_GT(party.room.match().serving().edits(), 0U);
  EXPECT_EQ(party.sight("Ada").terrain.hash(), party.world().terrain().hash());
}

TEST(Stream, ANewcomerGetsTheCakeAsItIsAndAsItWasWithWhatIsFalling) {
  Map map = unpackMap(*smallCake("pillar"));
  map.terrain.paint({0, 130, 512, 70}, material::empty);
  map.terrain.paint({96, 30, 8, 170}, material::sponge);
  map.terrain.paint({40, 10, 120, 20}, material::sponge);
  map.spawns = {{70, 175}, {300, 175}, {400, 175}};
  Party party;
  party.room.offerMaps({packMap(map)});
  for (const char* name : {"Ada", "Ben", "Cléo"}) party.arrive(name);
  party.play(1);
  party.guest("Ada").press(0, holding({Key::Special, Key::Right}, 0));
  for (int tick = 0; tick < 180 && party.world().blocks().empty(); ++tick) party.tick();

  party.arrive("Dan");
  const Sight& sight = party.sight("Dan");
  EXPECT_THAT(sight.blocks, testing::Not(testing::IsEmpty()));
  EXPECT_EQ(sight.blocks, party.world().blocks());
  EXPECT_EQ(sight.terrain.hash(), party.world().terrain().hash());
  EXPECT_EQ(sight.untouched.hash(), map.terrain.hash());
}

TEST(Stream, AGuestWhoseCakeDiffersIsReportedOnceAndRepairedWithinFiveSeconds) {
  Party party;
  for (const char* name : {"Ada", "Ben", "Cléo"}) party.arrive(name);
  party.isLost = [&](const Letter& letter) {
    return letter.to == party.linkOf("Ben") && carries<notice::News>(letter);
  };
  party.guest("Ada").press(0, holding({Key::Special}));
  party.play(1);
  party.isLost = [](const Letter& /*letter*/) { return false; };
  ASSERT_NE(party.sight("Ben").terrain.hash(), party.world().terrain().hash());

  party.play(Courier::auditSeconds);
  EXPECT_EQ(party.sight("Ben").terrain.hash(), party.world().terrain().hash());
  party.play(Courier::auditSeconds);
  EXPECT_THAT(party.room.takeIncidents(), testing::ElementsAre(testing::Field(&Incident::player, "Ben")));
}

TEST(Stream, AWrongProofSentAgainAndAgainEarnsOneCake) {
  Party party;
  party.arrive("Ada");
  int cakes = 0;
  party.isLost = [&](const Letter& letter) {
    cakes += carries<notice::Cake>(letter) ? 1 : 0;
    return carries<notice::Audit>(letter);
  };
  party.play(Courier::auditSeconds);
  for (uint32_t count = 0; count < 10; ++count) party.ask("Ada", request::Proof{count % 3, 0, "wrong"});
  EXPECT_EQ(cakes, 1);
}

TEST(Stream, WhateverGuestsAskSeatsStayDistinctAndCakesEqual) {
  Party party;
  Random random(3);
  const std::array<std::string, 3> names = {"Ada", "Ben", "Cléo"};
  for (const std::string& name : names) party.arrive(name, "key");
  std::set<Phase> phases;
  for (int turn = 0; turn < 1200; ++turn) {
    const std::string& name = names[random.below(names.size())];
    if (random.chance(0.02) || !party.guest(name).farewell().empty()) party.arrive(name, "key");
    party.guest(name).ask(anyRequest(random));
    party.tick(2);
    std::set<Seat> seats = {nobody};
    for (const Member& member : party.state().members)
      ASSERT_TRUE(seats.insert(member.seat).second || member.seat == nobody);
    phases.insert(party.state().phase);
  }
  EXPECT_EQ(phases.size(), phaseIds.size());
  EXPECT_THAT(party.room.takeIncidents(), testing::IsEmpty());
  for (const std::string& name : names) {
    if (!party.guest(name).farewell().empty()) continue;
    EXPECT_EQ(party.sight(name).terrain.hash(), party.world().terrain().hash());
  }
}

}  // namespace
}  // namespace recre::gouter
