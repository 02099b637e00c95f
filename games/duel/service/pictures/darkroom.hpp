// Takes pictures without a window. Every sheet and strip starts here:
//
//   const auto room = Darkroom::open(bench);
//   Show show = room->newShow();
//   paste(sheet, room->photograph({show, {}, camera, look, seconds}), x, y);
//   return room->save(sheet, file);
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/gfx/offscreen.hpp"
#include "games/duel/service/workbench/workbench.hpp"
#include "games/duel/view/marks/highlights.hpp"
#include "games/duel/view/show/show.hpp"
#include "games/duel/view/view.hpp"

namespace recre::duel {

class Darkroom {
 public:
  // Null, once it has said why, when the art is broken or this machine cannot draw.
  static std::unique_ptr<Darkroom> open(const Workbench& bench) { return open(bench, bench.content()); }
  // For other cards than the game's, such as a recording's.
  static std::unique_ptr<Darkroom> open(const Workbench& bench, const Content& content);

  Darkroom(const Workbench& bench, const Content& content, const Palettes& palettes, Stagings stagings);

  [[nodiscard]] const std::vector<std::string>& cardIds() const { return cardIds_; }
  [[nodiscard]] Show newShow() const { return {stagings_, cardIds_}; }
  View& view() { return view_; }

  // As the two `View::draw`.
  Image photograph(const Sight& sight);
  Image photograph(const Tableau& tableau, const gfx::Lens& lens, const Look& look, double seconds,
                   const Troupe& troupe);
  // Of the last photograph.
  [[nodiscard]] const gfx::DrawStats& stats() const { return stats_; }

  // Writes a PNG file, unless GL refused anything. It gives the command's exit status.
  [[nodiscard]] int save(const Image& image, const std::string& file) const;

 private:
  const Workbench& bench_;
  Stagings stagings_;
  std::vector<std::string> cardIds_;
  gfx::OffscreenContext context_;  // Before the view, which it must outlive.
  View view_;
  gfx::DrawStats stats_;
};

void paste(Image& sheet, const Image& picture, int left, int top);

}  // namespace recre::duel
