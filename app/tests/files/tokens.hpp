// A sample cut into tokens, each with what its reader takes it for, so that a test can write it anew.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/tests/files/samples.hpp"

namespace recre::samples {

struct Token {
  enum class Role { Key, OwnId, Value, Mark, Blank };  // An own id is a key of the author's choosing.

  Role role = Role::Blank;
  std::string text;     // As written, quotes included.
  std::string kind;     // Of a value, as in a format's manual; empty if the reader never looked at it.
  std::string pattern;  // The same for a field in each item of a list: "/vagues/[]/[]/nombre".

  [[nodiscard]] bool isString() const { return text.starts_with('"'); }
  [[nodiscard]] std::string word() const { return text.substr(1, text.size() - 2); }
};

std::vector<Token> tokensOf(const Sample& sample);

std::string rewritten(const std::vector<Token>& tokens,
                      const std::function<std::string(const Token&)>& write);

struct Outcome {
  std::string understood;
  std::vector<Problem> problems;  // Errors, then advice.
};

Outcome outcomeOf(const Sample& sample, const std::string& bytes);

}  // namespace recre::samples
