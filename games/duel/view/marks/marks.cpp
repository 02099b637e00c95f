#include "games/duel/view/marks/marks.hpp"

#include "engine/gfx/model/shapes.hpp"

namespace recre::duel {

struct Marks::Parts {
  std::vector<std::string> cardIds;
  gfx::Mesh square{gfx::square()};
};

Marks::Marks(Style /*style*/, std::vector<std::string> cardIds) : parts_(new Parts{std::move(cardIds)}) {}
Marks::~Marks() = default;
void Marks::cut() {}

void Marks::draw(Frame& frame, const Tableau& shown, const Highlights& highlights,
                 const PiecePlaces& /*places*/) {
  for (const auto* cells : {&highlights.walk, &highlights.targets}) {
    for (const Cell cell : *cells) {
      const glm::vec3 at = placeOf(shown, cell) + glm::vec3{0, 0.01, 0};
      frame.scene.add(
          parts_->square, frame.materials.decal,
          {gfx::matrixOf({.at = at, .size = glm::vec3{0.8}, .pitch = -1.5708}), rgb(0xffe9a0, 120)});
    }
  }
}

}  // namespace recre::duel
