// The names and phrases that a story and a summary share, in the terminal's language.
#pragma once

#include <string>
#include <vector>

#include "engine/platform/table.hpp"
#include "games/gardiens/bots/story/story.hpp"
#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

class Narrator {
 public:
  explicit Narrator(const Workbench& bench) : bench_(bench) {}

  [[nodiscard]] const Workbench& bench() const { return bench_; }

  // From the entries of story.json, less their "story-".
  [[nodiscard]] std::string say(const std::string& code, const Parameters& parameters = {}) const;

  // An old recording may know characters and blessings that today's data does not: they keep their id.
  [[nodiscard]] std::string character(const std::string& id) const;
  [[nodiscard]] std::string blessing(const std::string& id) const;

  [[nodiscard]] std::string percent(double share) const;
  [[nodiscard]] std::string decimal(double value) const;

  // The lines on purchases, powers and the hero that have something to say, as means over `games`.
  [[nodiscard]] platform::Table deeds(const Deeds& deeds, int games) const;
  [[nodiscard]] platform::Table dealers(const std::vector<Dealer>& dealers) const;
  [[nodiscard]] platform::Table dealersCompared(const std::vector<Dealer>& before,
                                                const std::vector<Dealer>& after) const;

 private:
  const Workbench& bench_;
};

// "a, b, c", or a dash for nothing.
std::string listed(const std::vector<std::string>& items);

// Laid out two spaces in, with an empty line after it.
std::string paragraph(platform::Table table);

}  // namespace recre::gardiens
