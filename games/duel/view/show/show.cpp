#include "games/duel/view/show/show.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "games/duel/view/show/director.hpp"
#include "games/duel/view/show/props.hpp"

namespace recre::duel {
namespace {

void drawGlooms(Frame& frame, Props& props, const Tableau& tableau,
                const std::vector<theatre::Gloom>& glooms) {
  for (int index = 0; index < tableau.width * tableau.height; ++index) {
    const glm::vec3 cell = placeOf(
        tableau, {static_cast<int8_t>(index % tableau.width), static_cast<int8_t>(index / tableau.width)});
    float depth = 0;
    for (const theatre::Gloom& gloom : glooms) depth = std::max(depth, gloom.depthAt(cell));
    if (depth > 0) props.shade(frame, cell, depth);
  }
}

}  // namespace

Show::Show(Stagings stagings, std::vector<std::string> cardIds, uint32_t seed)
    : director_(std::make_unique<theatre::Director>(std::move(stagings), std::move(cardIds), seed)) {}

Show::Show(Show&& other) noexcept = default;
Show& Show::operator=(Show&& other) noexcept = default;
Show::~Show() = default;

void Show::setLook(const Look& look) { director_->setLook(look); }
void Show::reset(const Tableau& tableau) { director_->reset(tableau); }
void Show::play(const Events& events) { director_->play(events); }
void Show::advance(double seconds) { director_->advance(seconds); }
void Show::hurry() { director_->hurry(); }
void Show::skip() { director_->skip(); }
bool Show::isBusy() const { return director_->isBusy(); }
const Tableau& Show::shown() const { return director_->shown(); }
std::vector<Cue> Show::takeCues() { return director_->takeCues(); }

std::optional<glm::vec3> Show::placeOf(PieceId piece) const {
  return director_->actors().placeOf(piece, director_->now());
}

void Show::draw(Frame& frame, Figures& figures, Props& props) const {
  const glm::vec3 eyeward = frame.lens.facing({}, {1, 1})[2];
  const theatre::Onlooker onlooker{eyeward, frame.wind, frame.look};
  const theatre::Sketch sketch = director_->effects().sketchAt(director_->now(), onlooker);
  for (const Pose& pose : director_->actors().posesAt(director_->now(), onlooker, sketch.nudges))
    figures.draw(frame, pose);
  for (const theatre::PlacedProp& prop : sketch.props) props.draw(frame, *prop.model, prop.instance);
  drawGlooms(frame, props, shown(), sketch.glooms);
  frame.motes.insert(frame.motes.end(), sketch.motes.begin(), sketch.motes.end());
  frame.spellLights.insert(frame.spellLights.end(), sketch.lights.begin(), sketch.lights.end());
  frame.shake = std::max(frame.shake, sketch.shake);
}

}  // namespace recre::duel
