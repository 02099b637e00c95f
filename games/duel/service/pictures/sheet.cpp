#include "games/duel/service/pictures/sheet.hpp"

#include <algorithm>
#include <functional>

#include "games/duel/service/pictures/darkroom.hpp"
#include "games/duel/service/pictures/sampler.hpp"
#include "games/duel/view/figures/figures.hpp"

namespace recre::duel {
namespace {

constexpr glm::ivec2 castGrid{7, 4};
static_assert(size_t{castGrid.x} * castGrid.y == figureIds.size());

Pose castMemberAt(int column, int row) {
  return {static_cast<Figure>(row * castGrid.x + column), static_cast<Side>((row + column) % 2)};
}

// Each row is a line of figures across a board, turned by `yaw` and seen from `pitch`.
Image lineUps(Darkroom& room, const SheetOptions& options, glm::ivec2 grid, float yaw, float pitch,
              const std::function<Pose(int column, int row)>& poseAt) {
  constexpr float spacing = 1.4F;
  constexpr int side = 14;
  const Tableau board{side, side, std::vector<Tile>(size_t{side} * side)};
  const glm::ivec2 size{options.width, options.height / grid.y};
  const float halfWidth = spacing * static_cast<float>(grid.x) / 2;
  const auto subject = gfx::Bounds{{-halfWidth, 0, -0.2F}, {halfWidth, 1.55F, 0.5F}}.corners();
  const gfx::Lens lens({.pitch = pitch, .distance = 16}, subject, size, {0, 0, size.x, size.y});

  Image sheet(size.x, size.y * grid.y);
  for (int row = 0; row < grid.y; ++row) {
    const auto troupe = [&](Frame& frame, Figures& figures) {
      for (int column = 0; column < grid.x; ++column) {
        Pose pose = poseAt(column, row);
        pose.place = gfx::matrixOf(
            {.at = {spacing * (static_cast<float>(column) + 0.5F) - halfWidth, 0, 0}, .yaw = yaw});
        figures.draw(frame, pose);
      }
    };
    paste(sheet, room.photograph(board, lens, options.look, options.seconds, troupe), 0, row * size.y);
  }
  return sheet;
}

Image actStrips(Darkroom& room, const SheetOptions& options) {
  constexpr glm::ivec2 grid{9, actIds.size()};
  return lineUps(room, options, grid, 0.6F, 0.5F, [&](int column, int row) {
    const float progress = static_cast<float>(column) / (grid.x - 1);
    const auto act = static_cast<Act>(row);
    // An idle row goes through a blink and a fidget.
    return Pose{.figure = options.figure,
                .act = act,
                .progress = progress,
                .phase = progress * (act == Act::Idle ? 8.0F : 0.4F)};
  });
}

Image portraits(Darkroom& room, const SheetOptions& options) {
  const bool isBlack = options.sheet == Sheet::Silhouettes;
  const glm::ivec2 size = glm::ivec2{options.width, options.height} / castGrid;
  Image sheet(size.x * castGrid.x, size.y * castGrid.y);
  for (int row = 0; row < castGrid.y; ++row) {
    for (int column = 0; column < castGrid.x; ++column) {
      const Pose pose = castMemberAt(column, row);
      Image portrait = room.view().portrait(pose.figure, pose.side, size, options.look,
                                            isBlack ? Framing::Whole : Framing::Bust);
      for (Color& pixel : portrait.pixels) {
        const Color shape = isBlack ? rgb(0x000000) : Color{pixel.r, pixel.g, pixel.b, 255};
        pixel = mix(rgb(isBlack ? 0xffffff : 0x3a3560), shape, pixel.a / 255.0);
      }
      paste(sheet, portrait, column * size.x, row * size.y);
    }
  }
  return sheet;
}

Image sampled(Darkroom& room, const SheetOptions& options, const Sampler& sampler) {
  Show show = room.newShow();
  show.setLook(options.look);
  show.reset(sampler.tableau);
  Camera camera;
  camera.fit({options.width, options.height}, {0, 0, options.width, options.height});
  return room.photograph({show, sampler.highlights, camera, options.look, options.seconds});
}

std::vector<CardId> trapCardsOf(const Content& content) {
  std::vector<CardId> traps;
  for (size_t index = 0; index < content.cards.size(); ++index) {
    if (content.cards[index].family == Family::Trap) traps.push_back(static_cast<CardId>(index));
  }
  return traps;
}

}  // namespace

Image drawSheet(Darkroom& room, const Content& content, const SheetOptions& options) {
  switch (options.sheet) {
    case Sheet::Figures: return lineUps(room, options, castGrid, 0.15F, 0.6F, castMemberAt);
    case Sheet::Backs: return lineUps(room, options, castGrid, 3.3F, 0.8F, castMemberAt);
    case Sheet::Silhouettes:
    case Sheet::Faces: return portraits(room, options);
    case Sheet::Acts: return actStrips(room, options);
    case Sheet::Marks: return sampled(room, options, boardSampler(trapCardsOf(content)));
    case Sheet::Statuses: return sampled(room, options, statusSampler());
  }
  return {};
}

}  // namespace recre::duel
