#include "games/gardiens/service/online/nickname.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/core/text.hpp"

namespace recre::gardiens::online {
namespace {

std::string repeated(const std::string& text, int times) {
  return times == 0 ? "" : text + repeated(text, times - 1);
}

TEST(Nicknames, AnyScriptIsKeptAsItIs) {
  for (const char* name : {"Z", "Zoé", "Мария", "小さな守護者", "حارس", "می\u200cخواهم", "रक्षक", "지킴이",
                           "❤️", "<i>'\"&--"})
    EXPECT_EQ(cleanNickname(name), name);
}

TEST(Nicknames, SixteenCharactersFitHoweverManyBytesTheyTake) {
  for (const char* character : {"a", "é", "守", "👩‍🚀", "🇫🇷", "👨‍👩‍👧‍👦"}) {
    EXPECT_EQ(cleanNickname(repeated(character, 16)), repeated(character, 16));
    EXPECT_EQ(cleanNickname(repeated(character, 17)), std::nullopt) << character;
  }
}

TEST(Nicknames, SpacesAndAccentsHaveOneForm) {
  EXPECT_EQ(cleanNickname("  Zoe\u0301 \u00a0\t B\u3000"), "Zoé B");
}

TEST(Nicknames, ControlsAndMarksThatTurnTextAreDropped) {
  EXPECT_EQ(cleanNickname(std::string("\x1b[31ma\0b\x7f", 9) + "\u009b\u200b"), "[31mab");
  EXPECT_EQ(cleanNickname("a\u202eb\u202c"), "ab");
}

TEST(Nicknames, WhatCannotBeSeenOrReadIsRefused) {
  for (const char* name :
       {"", "   ", "\u200b\u200d", "\u3164", "\u2800", "\ufff0", "\u0301", "\ufe0f", "a\xff"})
    EXPECT_EQ(cleanNickname(name), std::nullopt) << printable(name);
  EXPECT_EQ(cleanNickname("x" + repeated("\u0336", 30)), std::nullopt);
}

TEST(Nicknames, CaseAndWidthDoNotMakeAnotherName) {
  EXPECT_EQ(nicknameKey("ＧＲＯẞ\u200dÉ"), nicknameKey("grossé"));
  EXPECT_NE(nicknameKey("Zoé"), nicknameKey("Zoe"));
}

RC_GTEST_PROP(Nicknames, ACleanOneStaysAsItIsAndIsSafeForATerminal, ()) {
  const auto pieces = rc::gen::element<std::string>("e", "\u0301", " ", "\n", "\x1b", "\u200d", "\u200b",
                                                    "\u0085", "守", "\u2028");
  std::string typed;
  for (const std::string& piece : *rc::gen::resize(24, rc::gen::container<std::vector<std::string>>(pieces)))
    typed += piece;
  const std::string clean = cleanNickname(typed).value_or("Zoé");
  RC_ASSERT(cleanNickname(clean).value_or("") == clean);
  RC_ASSERT(printable(clean, clean.size()) == clean);
}

}  // namespace
}  // namespace recre::gardiens::online
