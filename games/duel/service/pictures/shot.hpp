// `recre duel shot`: a picture of a match, from the page's own renderer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/duel/rules/match.hpp"
#include "games/duel/service/pictures/sheet.hpp"
#include "games/duel/service/workbench/workbench.hpp"
#include "games/duel/view/camera/camera.hpp"
#include "games/duel/view/kit/look.hpp"

namespace recre::duel {

// What every command that draws takes.
struct PictureOptions {
  Look look;
  std::string size = "1280x720";
  std::string file;
};

struct ShotOptions : PictureOptions {
  uint32_t seed = 1;
  int sorcerers = Settings{}.sorcerers;
  int boardSize = Settings{}.boardSize;
  int moves = 16;         // Played by two greedy bots, or fewer if the round would end.
  std::string recording;  // Its match is played to its end instead.

  Side side = Side::Rubis;  // Whose secrets show, and from behind whom.
  // Empty, or the yaw and the pitch in degrees, the zoom, and then the target of a `Viewpoint`.
  std::vector<float> camera;
  double seconds = 0;  // On the view's clock.
  bool isCover = false;
  bool json = false;

  std::optional<Sheet> sheet;       // Drawn instead of a match.
  Figure figure{};                  // Of the sheet of acts.
  std::vector<std::string> spells;  // With any, it draws their strips instead.
  int frames = 6;
};

std::optional<Viewpoint> askedViewpoint(const ShotOptions& options);

int runShot(const Workbench& bench, const ShotOptions& options);

}  // namespace recre::duel
