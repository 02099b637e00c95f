// One slip at a time, in each distinct place of each format: none may go unnoticed.
#include <algorithm>
#include <array>
#include <set>

#include <gmock/gmock.h>

#include "app/tests/files/tokens.hpp"
#include "engine/core/text.hpp"

namespace recre::samples {
namespace {

// Adds a letter to the first token of each pattern that `isChosen`. Gives `judge` that token, its new word,
// and the problems. Returns how many slips were tried.
template <typename Choose, typename Judge>
int slipEverywhere(Choose isChosen, Judge judge) {
  std::set<std::string> tried;
  for (const Sample& sample : all()) {
    const std::vector<Token> tokens = tokensOf(sample);
    const std::string text = rewritten(tokens, [](const Token& token) { return token.text; });
    size_t end = 0;
    for (const Token& token : tokens) {
      end += token.text.size();
      if (!isChosen(token) || !tried.insert(sample.format + token.pattern).second) continue;
      SCOPED_TRACE(sample.path + ": " + token.pattern + ": " + token.text);
      Report report = sample.read({sample.path, std::string(text).insert(end - 1, "q")});
      report.errors.insert(report.errors.end(), report.advice.begin(), report.advice.end());
      judge(token, token.word() + "q", report.errors);
    }
  }
  return static_cast<int>(tried.size());
}

bool mentions(const Problem& problem, const std::string& word) {
  const auto holdsIt = [&](const auto& parameter) {
    return parameter.second.find(word) != std::string::npos;
  };
  return problem.path.find(word) != std::string::npos ||
         std::any_of(problem.parameters.begin(), problem.parameters.end(), holdsIt);
}

TEST(AMisspeltKey, IsNamedAtEveryDepthOfEveryFormat) {
  const auto isKey = [](const Token& token) { return token.role == Token::Role::Key; };
  const auto judge = [](const Token& token, const std::string& slip, const std::vector<Problem>& problems) {
    const auto namesIt = [&](const Problem& problem) {
      return mentions(problem, slip) || (problem.code == "missing" && problem.path.ends_with(token.word()));
    };
    EXPECT_TRUE(std::any_of(problems.begin(), problems.end(), namesIt));
  };
  EXPECT_GT(slipEverywhere(isKey, judge), 2000);
}

// Words for people to read, and ids that a file gives to what it defines.
bool isFreeText(std::string_view pattern) {
  constexpr auto endings = std::to_array<std::string_view>({"/fr", "/en", "/nom", "/name", "/description"});
  return std::any_of(endings.begin(), endings.end(), [&](auto ending) { return pattern.ends_with(ending); });
}

TEST(AWordThatRefersToNothing, IsReportedInEveryFormat) {
  const auto isReference = [](const Token& token) {
    return token.role == Token::Role::Value && token.isString() && !isFreeText(token.pattern);
  };
  const auto judge = [](const Token&, const std::string&, const std::vector<Problem>& problems) {
    EXPECT_FALSE(problems.empty());
  };
  EXPECT_GT(slipEverywhere(isReference, judge), 300);
}

}  // namespace
}  // namespace recre::samples
