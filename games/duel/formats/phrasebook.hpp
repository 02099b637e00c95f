// The catalogue in one language, with plurals and punctuation.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/catalogue.hpp"

namespace recre::duel {

using Phrases = std::vector<std::string>;

class Phrasebook {
 public:
  Phrasebook(const Catalogue& words, Language language) : words_(words), language_(language) {}

  [[nodiscard]] std::string say(const std::string& code, const Parameters& parameters = {}) const;
  // Also fills {n}, {cells}, {turns}, {cards} and {damage}. For one, it prefers the entry "CODE-1".
  [[nodiscard]] std::string count(const std::string& code, int amount, Parameters parameters = {}) const;
  [[nodiscard]] bool has(const std::string& code) const { return words_.has(code); }
  [[nodiscard]] bool uses(const std::string& code, const std::string& parameter) const {
    return say(code).find('{' + parameter + '}') != std::string::npos;
  }
  [[nodiscard]] const std::string& pick(const Text& text) const { return text.in(language_); }

  // Joins them two by two with the entry `joint`, but the last two with `lastJoint`.
  [[nodiscard]] std::string join(const Phrases& phrases, const std::string& joint,
                                 const std::string& lastJoint) const;

 private:
  [[nodiscard]] std::string agree(const std::string& code, int amount, Parameters parameters) const;

  const Catalogue& words_;
  Language language_;
};

// "PREFIX-ID"
template <typename Enum, size_t size>
std::string codeFor(std::string_view prefix, const std::array<std::string_view, size>& ids, Enum value) {
  return std::string(prefix) + '-' + std::string(ids[static_cast<size_t>(value)]);
}

// Of its first letter, which may have a Latin-1 accent.
std::string capitalised(std::string text);
std::string uncapitalised(std::string text);

// Each with a capital and a full stop. Empty ones are left out.
std::string sentencesOf(const Phrases& phrases);

// Calls `word(Phrasebook)` for each language.
template <typename Word>
Text inBothLanguages(const Catalogue& words, Word word) {
  return {word(Phrasebook(words, Language::French)), word(Phrasebook(words, Language::English))};
}

}  // namespace recre::duel
