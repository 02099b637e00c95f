// Words for one spell, in one language. Phrases come without a capital or a full stop.
#pragma once

#include <optional>
#include <string>

#include "games/duel/formats/phrasebook.hpp"
#include "games/duel/rules/content.hpp"

namespace recre::duel {

// What the spell's target and its caster are called: the ends of the codes "who-…" and "to-…".
struct Roles {
  std::string target = "target";
  std::string caster = "caster";
  std::optional<Trigger> trigger;
};

class SpellWording {
 public:
  SpellWording(const Phrasebook& book, const Content& content, const Spell& spell, Roles roles);

  // "this, that and the other"
  [[nodiscard]] std::string effects() const;
  // Empty when the effects say it all.
  [[nodiscard]] std::string area() const;
  // "when…: this and that"
  [[nodiscard]] std::string upon(const std::string& when) const;
  [[nodiscard]] std::string upon(const Watch& watch) const;
  [[nodiscard]] std::string keyPhrase() const;

 private:
  [[nodiscard]] bool isRoundCaster() const;
  [[nodiscard]] std::string roleOf(Whom whom) const;
  [[nodiscard]] std::string subject(const std::string& prefix, Whom whom) const;
  [[nodiscard]] std::string codeOf(const std::string& prefix, const Effect& effect) const;
  // `standIn` replaces the name of whom it concerns.
  [[nodiscard]] std::string phrase(const std::string& prefix, const Effect& effect,
                                   const std::optional<std::string>& standIn = {}) const;
  [[nodiscard]] std::string phraseWithPronoun(const Effect& effect) const;
  [[nodiscard]] std::string qualified(std::string text, const Effect& effect) const;

  const Phrasebook& book_;
  const Content& content_;
  const Spell& spell_;
  Roles roles_;
};

}  // namespace recre::duel
