// The contact sheets of `recre duel shot --sheet`.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/core/image.hpp"
#include "games/duel/rules/content.hpp"
#include "games/duel/view/kit/look.hpp"

namespace recre::duel {

class Darkroom;

enum class Sheet : uint8_t { Figures, Backs, Silhouettes, Faces, Acts, Marks, Statuses };
inline constexpr std::array<std::string_view, 7> sheetIds = {"figures", "backs", "silhouettes", "faces",
                                                             "acts",    "marks", "statuses"};

struct SheetOptions {
  Sheet sheet{};
  Figure figure{};  // Whose acts to show, one to a row.
  Look look;
  int width = 0;
  int height = 0;
  double seconds = 0;
};

Image drawSheet(Darkroom& room, const Content& content, const SheetOptions& options);

}  // namespace recre::duel
