// Plays the rules' events, one after the other, over the tableau on screen. It holds nothing of GL, so it
// outlives a change of style or a lost context. Nothing here reaches the rules.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/duel/rules/cue.hpp"
#include "games/duel/view/kit/look.hpp"

namespace recre::duel {

namespace theatre {
class Director;
struct Repertoire;
}  // namespace theatre

class Figures;
class Props;
struct Frame;

// All the stagings and their props, which never change once read.
using Stagings = std::shared_ptr<const theatre::Repertoire>;

// From props.json and stagings.json.
Loaded<Stagings> readStagings(const DataFolder& folder);

class Show {
 public:
  // `cardIds` is in the order of `CardId`.
  Show(Stagings stagings, std::vector<std::string> cardIds, uint32_t seed = 1);
  Show(Show&& other) noexcept;
  Show& operator=(Show&& other) noexcept;
  ~Show();

  // For its reduced motion and its economy.
  void setLook(const Look& look);

  // Shows this at once, and forgets all that was playing or waiting, with its cues.
  void reset(const Tableau& tableau);

  // They come after those that are waiting.
  void play(const Events& events);

  // A long step plays all that falls within it.
  void advance(double seconds);

  // Three times as fast, until nothing is waiting.
  void hurry();

  // To the end of all that is waiting. Each event still gives its `Shown`.
  void skip();

  // Whether an event has yet to be shown. The last sparks may still be falling when it is not.
  [[nodiscard]] bool isBusy() const;

  [[nodiscard]] const Tableau& shown() const;

  // Of its feet, even between two cells. A fallen piece keeps its last cell until the next `reset`.
  [[nodiscard]] std::optional<glm::vec3> placeOf(PieceId piece) const;

  // Those since the last call, in order.
  std::vector<Cue> takeCues();

  // The pieces, spells and dice; it adds to the frame's motes, lights and shake.
  void draw(Frame& frame, Figures& figures, Props& props) const;

 private:
  std::unique_ptr<theatre::Director> director_;
};

}  // namespace recre::duel
