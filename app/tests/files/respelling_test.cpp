// Every sample, saved and typed as people do, is understood as the clean one.
#include <algorithm>
#include <array>
#include <cctype>
#include <iterator>
#include <set>

#include <gmock/gmock.h>

#include "app/tests/files/tokens.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"

namespace recre::samples {
namespace {

using Role = Token::Role;

std::string replacedEverywhere(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string inCapitals(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return text;
}

std::string withLooseAccents(std::string text) {
  constexpr auto letters = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"é", "e\u0301"}, {"É", "E\u0301"}, {"à", "a\u0300"}, {"û", "u\u0302"}, {"ç", "c\u0327"}});
  for (const auto& [joined, loose] : letters) text = replacedEverywhere(text, joined, loose);
  return text;
}

// Each token is spelt one of the ways that its kind allows.
class Typist {
 public:
  explicit Typist(uint32_t seed) : random_(seed) {}

  std::string operator()(const Token& token) {
    if (token.role == Role::Blank) return token.text;
    const bool closesItems = (token.text == "]" || token.text == "}") && previous_ != "[" && previous_ != "{";
    previous_ = token.text;
    if (token.role != Role::Mark) return spell(token);
    return (closesItems ? oneOf({"", ","}) : "") + token.text + (random_.chance(0.03) ? filler() : "");
  }

 private:
  std::string oneOf(const std::vector<std::string>& ways) {
    return ways[static_cast<size_t>(random_.below(static_cast<int>(ways.size())))];
  }

  std::string filler() { return oneOf({"// l’\"été\"\n", "/* [, */", "# }\n", "\u00a0", "\t"}); }

  std::string spell(const Token& token) {
    const auto inQuotes = [](const std::string& word) { return '"' + word + '"'; };
    const bool isName = token.role != Role::Value || token.kind == "id" || token.kind == "choice";
    if (token.isString() && (isName || token.kind == "color")) {
      const std::string word = token.word();
      const std::string accented =
          isName ? replacedEverywhere(word, "e", oneOf({"é", "É", "e\u0300"})) : word;
      return inQuotes(oneOf({word, inCapitals(word), " " + word + "\u00a0", accented}));
    }
    if (token.isString() && token.kind == "text")
      return oneOf({token.text, withLooseAccents(token.text), inQuotes(" " + token.word() + " ")});
    if (token.kind == "flag") return oneOf({inQuotes(token.text), token.text == "true" ? "\"Oui\"" : "0"});
    if (token.kind != "number" && token.kind != "integer") return token.text;
    // Three figures after a comma could be thousands.
    const size_t point = token.text.find('.');
    const bool takesComma = point != std::string::npos && token.text.size() - point != 4;
    return oneOf({token.text, inQuotes(takesComma ? replacedEverywhere(token.text, ".", ",") : token.text)});
  }

  Random random_;
  std::string previous_;
};

// Samples keep to the first plane of Unicode.
std::u16string unitsOf(std::string_view text) {
  std::u16string units;
  for (const char signedByte : text) {
    const auto byte = static_cast<unsigned char>(signedByte);
    if ((byte & 0xc0U) == 0x80) {
      units.back() = static_cast<char16_t>(units.back() * 64U + (byte & 0x3fU));
    } else {
      units.push_back(static_cast<char16_t>(byte < 0x80 ? byte : byte & (byte < 0xe0 ? 0x1fU : 0x0fU)));
    }
  }
  return units;
}

std::string inUtf16(std::string_view text, bool isBigEndian) {
  std::string bytes;
  for (const unsigned unit : unitsOf(text)) {
    bytes += static_cast<char>(isBigEndian ? unit >> 8U : unit);
    bytes += static_cast<char>(isBigEndian ? unit : unit >> 8U);
  }
  return bytes;
}

// What the code page lacks is escaped.
std::string inWindows1252(std::string_view text) {
  constexpr std::u16string_view beyondLatin = u"’“”…œ";
  std::string bytes;
  for (const char16_t unit : unitsOf(text)) {
    if (unit < 0x100) {
      bytes += static_cast<char>(unit);
    } else if (const size_t index = beyondLatin.find(unit); index != std::u16string_view::npos) {
      bytes += "\x92\x93\x94\x85\x9c"[index];
    } else {
      bytes += "\\u";
      for (const unsigned shift : {12U, 8U, 4U, 0U})
        bytes += "0123456789abcdef"[(unsigned{unit} >> shift) & 15U];
    }
  }
  return bytes;
}

void expectAlike(const Sample& sample, const Outcome& clean, const std::string& way,
                 const std::string& bytes) {
  const Outcome outcome = outcomeOf(sample, bytes);
  EXPECT_THAT(summaries(outcome.problems), testing::IsEmpty()) << sample.path << ", " << way;
  if (!outcome.problems.empty()) return;
  EXPECT_TRUE(outcome.understood == clean.understood) << sample.path << ", " << way;
}

std::string textOf(const Sample& sample) { return platform::readFile(sample.path).bytes.value_or(""); }

TEST(Samples, AreAllTheDataFilesAndFixturesOfAllTheGames) {
  std::set<std::string> sampled;
  for (const Sample& sample : all()) sampled.insert(sample.path);
  for (const std::string& path : jsonFilesUnder("games")) {
    const auto has = [&](std::string_view part) { return path.find(part) != std::string::npos; };
    const bool isRead = has("/data/") || (has("/tests/fixtures/") && !has("storage"));
    EXPECT_TRUE(sampled.contains(path) || !isRead) << path;
  }
}

TEST(EverySample, ReadsAlikeInAnyEncodingAndWithAnyLineEnding) {
  for (const Sample& sample : all()) {
    const std::string text = textOf(sample);
    const Outcome clean = outcomeOf(sample, text);
    ASSERT_THAT(clean.understood, testing::Not(testing::IsEmpty())) << sample.path;
    const std::string windows = replacedEverywhere(text, "\n", "\r\n");
    expectAlike(sample, clean, "UTF-8 with a mark, CR", "\ufeff" + replacedEverywhere(text, "\n", "\r"));
    expectAlike(sample, clean, "UTF-16 with a mark, CRLF", inUtf16("\ufeff" + windows, false));
    expectAlike(sample, clean, "UTF-16, big-endian", inUtf16(text, true));
    expectAlike(sample, clean, "Windows-1252, CRLF", inWindows1252(windows));
  }
}

TEST(EverySample, ReadsAlikeAsTypedByHand) {
  for (const Sample& sample : all()) {
    const std::vector<Token> tokens = tokensOf(sample);
    const Outcome clean = outcomeOf(sample, textOf(sample));
    for (uint32_t seed = 1; seed <= 2; ++seed)
      expectAlike(sample, clean, "seed " + std::to_string(seed), rewritten(tokens, Typist(seed)));
  }
}

TEST(EverySample, ThatIsCutOrHasACurlyQuoteIsRefusedAtItsLine) {
  Random random(1);
  for (const Sample& sample : all()) {
    const std::string text = textOf(sample);
    const auto expectAt = [&](size_t at, const std::string& bytes, const std::string& code) {
      const auto line = std::to_string(1 + std::count(text.begin(), text.begin() + at, '\n'));
      const auto problems = outcomeOf(sample, bytes).problems;
      ASSERT_THAT(summaries(problems), testing::ElementsAre(": " + code)) << sample.path << ':' << line;
      EXPECT_THAT(problems.front().parameters, testing::Contains(testing::Pair("line", line))) << sample.path;
    };
    const size_t keyEnd =
        text.find("\":", static_cast<size_t>(random.below(static_cast<int>(text.rfind("\":")))));
    const size_t keyStart = text.rfind('"', keyEnd - 1);
    expectAt(keyEnd, text.substr(0, keyEnd), "cut-short");
    for (const size_t at : {keyStart, keyEnd})
      expectAt(at, std::string(text).replace(at, 1, "”"), "wrong-quotes");
  }
}

// The files that a player hands to a command or to a page.
TEST(AFileOfAnotherKind, IsRefusedAsSuchInOneMessage) {
  const auto paths = std::to_array<std::string_view>(
      {"gardiens/data/levels/monde1-1.json", "gardiens/data/numbers.json",
       "gardiens/tests/fixtures/recording_format_1.json", "gouter/data/maps/roule/map.json",
       "duel/tests/fixtures/recording_format_1.json", "camping/tests/fixtures/recording_format_1.json"});
  std::vector<Sample> chosen;
  std::copy_if(all().begin(), all().end(), std::back_inserter(chosen), [&](const Sample& sample) {
    return std::any_of(paths.begin(), paths.end(), [&](auto path) { return sample.path.ends_with(path); });
  });
  ASSERT_EQ(chosen.size(), paths.size());
  for (const Sample& wanted : chosen) {
    for (const Sample& given : chosen) {
      if (given.path == wanted.path) continue;
      EXPECT_THAT(summaries(outcomeOf(wanted, textOf(given)).problems),
                  testing::ElementsAre(testing::AnyOf(": other-kind", ": not-a-recording")))
          << given.path << " for " << wanted.path;
    }
  }
}

}  // namespace
}  // namespace recre::samples
