// A game whose hands and pitches a test sets by itself, played through `decide`.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include <gtest/gtest.h>

#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/camping/formats/content_format.hpp"
#include "games/camping/rules/play.hpp"

namespace recre::camping {

constexpr Camper blue = Camper::Blue;
constexpr Camper red = Camper::Red;
constexpr Face defense(int value) { return {Category::Defense, value}; }
constexpr Face attaque(int value) { return {Category::Attaque, value}; }
constexpr Face bibine(int value) { return {Category::Bibine, value}; }

inline const Content& shippedContent() {
  static const Content content = valueOf(loadContent(platform::openFolder("games/camping/data")));
  return content;
}

struct Table {
  Content content{.tuning = {.stormPitches = 2,
                             .headacheTurns = 2,
                             .petanqueRefill = 4,
                             .highSeasonTurn = 20,
                             .turnsPerStake = 10,
                             .closingTurn = 50},
                  .cards = {{defense(1)}}};
  Game game = startGame(content, {});
  Site& site = game.site;
  Events events;

  void put(Target pitch, Camper owner, int strength) {
    site.pitches[pitch] = {owner, static_cast<int8_t>(strength)};
  }

  // To the camper to move, from the first slot.
  void deal(const std::vector<Face>& faces) {
    for (size_t slot = 0; slot < faces.size(); ++slot) {
      game.hands[site.toMove][slot] = static_cast<CardId>(content.cards.size());
      content.cards.push_back({faces[slot]});
    }
  }

  std::optional<Refusal> attempt(Face face, Target target) {
    deal({face});
    events.clear();
    const Game before = game;
    const auto refusal = decide(content, game, {0, target}, &events);
    EXPECT_EQ(refusal.has_value(), game == before && events.empty());
    return refusal;
  }

  void play(Face face, Target target) { EXPECT_EQ(attempt(face, target), std::nullopt); }
  void pass() { play(defense(1), bin); }

  // Blue's strengths are positive, and red's negative.
  [[nodiscard]] std::vector<int> strengths(const std::vector<Target>& pitches) const {
    std::vector<int> found;
    found.reserve(pitches.size());
    for (const Target number : pitches)
      found.push_back(site.pitches[number].strength * (site.pitches[number].owner == red ? -1 : 1));
    return found;
  }

  template <typename Happening>
  [[nodiscard]] int count() const {
    int found = 0;
    for (const Event& event : events) found += static_cast<int>(std::holds_alternative<Happening>(event));
    return found;
  }
};

}  // namespace recre::camping
