#include "games/duel/formats/phrasebook.hpp"

#include <utility>

namespace recre::duel {
namespace {

// In ASCII, and in the second byte of an accented Latin-1 letter, one bit tells the case.
std::string withFirstLetter(std::string text, bool isCapital) {
  constexpr unsigned caseBit = 0x20;
  if (text.empty()) return text;
  const bool isAccented = text.size() > 1 && text[0] == '\xc3';
  char& letter = text[isAccented ? 1 : 0];
  const unsigned small = static_cast<unsigned char>(letter) | caseBit;
  if (isAccented || (small >= 'a' && small <= 'z'))
    letter = static_cast<char>(isCapital ? small ^ caseBit : small);
  return text;
}

}  // namespace

std::string Phrasebook::say(const std::string& code, const Parameters& parameters) const {
  return words_.word(code, parameters, language_);
}

std::string Phrasebook::count(const std::string& code, int amount, Parameters parameters) const {
  for (const char* unit : {"cells", "turns", "cards", "damage"})
    parameters.emplace_back(unit, agree(unit, amount, {}));
  return agree(code, amount, std::move(parameters));
}

std::string Phrasebook::join(const Phrases& phrases, const std::string& joint,
                             const std::string& lastJoint) const {
  std::string joined = phrases.empty() ? "" : phrases.front();
  for (size_t index = 1; index < phrases.size(); ++index) {
    joined =
        say(index + 1 == phrases.size() ? lastJoint : joint, {{"first", joined}, {"next", phrases[index]}});
  }
  return joined;
}

std::string Phrasebook::agree(const std::string& code, int amount, Parameters parameters) const {
  parameters.emplace_back("n", std::to_string(amount));
  return say(amount == 1 && words_.has(code + "-1") ? code + "-1" : code, parameters);
}

std::string capitalised(std::string text) { return withFirstLetter(std::move(text), true); }
std::string uncapitalised(std::string text) { return withFirstLetter(std::move(text), false); }

std::string sentencesOf(const Phrases& phrases) {
  std::string text;
  for (const std::string& phrase : phrases) {
    if (!phrase.empty()) text += (text.empty() ? "" : " ") + capitalised(phrase) + '.';
  }
  return text;
}

}  // namespace recre::duel
