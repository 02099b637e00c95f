// A slip in each distinct place of each format: none may go unnoticed.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "app/tests/files/tokens.hpp"

namespace recre::samples {
namespace {

struct Slip {
  Token token;
  size_t end = 0;     // Where the closing quote is, in the sample.
  std::string extra;  // Goes before that quote. It tells apart the slips on one word.
};

// `slips` are in the file's order.
std::vector<Problem> problemsWith(const Sample& sample, std::string text, const std::vector<Slip>& slips) {
  size_t added = 0;
  for (const Slip& slip : slips) {
    text.insert(slip.end + added, slip.extra);
    added += slip.extra.size();
  }
  Report report = sample.read({sample.path, text});
  report.errors.insert(report.errors.end(), report.advice.begin(), report.advice.end());
  return report.errors;
}

bool namesSlip(const std::vector<Problem>& problems, const Slip& slip) {
  const std::string word = slip.token.word() + slip.extra;
  const auto holdsIt = [&](const auto& parameter) {
    return parameter.second.find(word) != std::string::npos;
  };
  return std::any_of(problems.begin(), problems.end(), [&](const Problem& problem) {
    return problem.path.ends_with(word) ||
           std::any_of(problem.parameters.begin(), problem.parameters.end(), holdsIt);
  });
}

// Many at a time, for speed. One slip may hide another, so those left unnamed are tried again in halves, and
// in the end alone, when `judge` gets the problems.
template <typename Judge>
void trySlips(const Sample& sample, const std::string& text, std::vector<Slip> slips, Judge judge) {
  if (slips.empty()) return;
  std::map<std::string, int> namesakes;
  for (Slip& slip : slips) slip.extra = std::to_string(namesakes[slip.token.text]++) + 'q';
  const std::vector<Problem> problems = problemsWith(sample, text, slips);
  if (slips.size() == 1) {
    SCOPED_TRACE(sample.path + ": " + slips.front().token.pattern + ": " + slips.front().token.text);
    return judge(slips.front(), problems);
  }
  std::erase_if(slips, [&](const Slip& slip) { return namesSlip(problems, slip); });
  const auto middle = slips.begin() + std::ssize(slips) / 2;
  trySlips(sample, text, {slips.begin(), middle}, judge);
  trySlips(sample, text, {middle, slips.end()}, judge);
}

// On the first token of each pattern that `isChosen`. Returns how many there were.
template <typename Choose, typename Judge>
size_t slipEverywhere(Choose isChosen, Judge judge) {
  std::set<std::string> tried;
  for (const Sample& sample : all()) {
    std::map<ptrdiff_t, std::vector<Slip>> byDepth;
    std::string text;
    for (const Token& token : tokensOf(sample)) {
      text += token.text;
      if (!isChosen(token) || !tried.insert(sample.format + token.pattern).second) continue;
      auto& slips = byDepth[std::count(token.pattern.begin(), token.pattern.end(), '/')];
      slips.push_back({token, text.size() - 1});
    }
    for (const auto& [depth, slips] : byDepth) trySlips(sample, text, slips, judge);
  }
  return tried.size();
}

TEST(AMisspeltKey, IsNamedAtEveryDepthOfEveryFormat) {
  const auto isKey = [](const Token& token) { return token.role == Token::Role::Key; };
  const auto judge = [](const Slip& slip, const std::vector<Problem>& problems) {
    const auto missesIt = [&](const Problem& problem) {
      return problem.code == "missing" && problem.path.ends_with(slip.token.word());
    };
    EXPECT_TRUE(namesSlip(problems, slip) || std::any_of(problems.begin(), problems.end(), missesIt));
  };
  EXPECT_GT(slipEverywhere(isKey, judge), 2000);
}

bool mayBeAnyWord(const std::string& pattern) {
  constexpr auto parts = std::to_array<std::string_view>(
      {// Words for people to read, and names that a file gives.
       "/fr$", "/en$", "/nom$", "/noms/", "/name$", "/title$", "/text$", "/texts/", "/description$", "/date$",
       "/pseudo$", "/navigateur$", "/id$", "/sfx$",
       // Other files, which are looked for when the whole folder is checked; and a hash, which a replay
       // checks.
       "/mondes/[]/niveaux/", "/arenes/", "/autres/", "/mesniveaux/", "/picture$", "/empreinte$"});
  return std::any_of(parts.begin(), parts.end(),
                     [&](auto part) { return (pattern + '$').find(part) != std::string::npos; });
}

TEST(AWordThatRefersToNothing, IsReportedInEveryFormat) {
  const auto isReference = [](const Token& token) {
    return token.role == Token::Role::Value && token.isString() && !mayBeAnyWord(token.pattern);
  };
  const auto judge = [](const Slip&, const std::vector<Problem>& problems) {
    EXPECT_FALSE(problems.empty());
  };
  EXPECT_GT(slipEverywhere(isReference, judge), 300);
}

}  // namespace
}  // namespace recre::samples
