#include "games/duel/view/figures/figures.hpp"

#include "engine/gfx/model/shapes.hpp"

namespace recre::duel {

struct Figures::Models {
  gfx::Mesh pawn{gfx::lathe({{0, 0}, {0.35, 0}, {0.12, 0.7}, {0.25, 0.95}, {0, 1.3}}, 12)};
};

float heightOf(Figure figure) { return isSorcerer(figure) ? 1.3F : 0.9F; }

Figures::Figures(Style /*style*/) : models_(new Models) {}
Figures::~Figures() = default;

void Figures::draw(Frame& frame, const Pose& pose) {
  frame.scene.add(models_->pawn, frame.materials.solid, {pose.place, colorOf(pose.side), pose.flash});
}

}  // namespace recre::duel
