#include "games/duel/view/marks/marks.hpp"

#include <cmath>

#include "engine/core/noise.hpp"
#include "games/duel/view/figures/figures.hpp"
#include "games/duel/view/marks/looks.hpp"

namespace recre::duel {

using marks::Kind;
using marks::Mark;
using marks::Spot;

struct Marks::Parts {
  // Kept after its piece falls, while its statuses fade.
  struct Bearer {
    glm::vec3 feet{};
    float height = 1;
  };

  marks::Easel easel;
  std::vector<std::string> cardIds;
  marks::Growth growth;
  std::map<PieceId, Bearer> bearers;
  glm::ivec2 boardSize{};

  [[nodiscard]] float floorAt(Cell cell) const {
    return raisedHeight * static_cast<float>(smoothStep(growth.shareOf({Kind::Block, cell})));
  }

  [[nodiscard]] Spot spotOf(const Mark& mark, float share, float seconds) const {
    if (mark.kind == Kind::Status)
      return {bearers.at(PieceId{mark.detail}).feet, share, seconds, mark.detail};
    const glm::vec2 middle = (glm::vec2{mark.at.x, mark.at.y} + 0.5F) - glm::vec2{boardSize} / 2.0F;
    return {{middle.x, floorAt(mark.at), middle.y}, share, seconds, hashAt(mark.at.x, mark.at.y, mark.which)};
  }

  [[nodiscard]] marks::Neighbours neighboursOf(const Mark& terrain) const {
    marks::Neighbours neighbours{};
    for (int index = 0; index < 9; ++index) {
      Mark beside = terrain;
      beside.at = {static_cast<int8_t>(terrain.at.x + index % 3 - 1),
                   static_cast<int8_t>(terrain.at.y + index / 3 - 1)};
      const float share = growth.shareOf(beside);
      if (share > 0 && floorAt(beside.at) == floorAt(terrain.at)) neighbours[index] = share;
    }
    return neighbours;
  }

  void draw(Frame& frame, const Mark& mark, const Spot& spot) {
    switch (mark.kind) {
      case Kind::Block: easel.raise(frame, spot); break;
      case Kind::Terrain:
        easel.pour(frame, spot, Terrain{mark.which}, neighboursOf(mark));
        drawTerrain(easel, frame, spot, Terrain{mark.which});
        break;
      case Kind::Site: drawSite(easel, frame, spot, Site{mark.which}); break;
      case Kind::HeldSite: drawHeldSite(easel, frame, spot, mark.side); break;
      case Kind::Trap:
      case Kind::HiddenTrap:
        drawTrap(easel, frame, spot, mark,
                 mark.which < cardIds.size() ? sculpt::trapOf(cardIds[mark.which]) : sculpt::steelJaws);
        break;
      case Kind::Omen: drawOmen(easel, frame, spot, mark.side); break;
      case Kind::Status:
        drawStatus(easel, frame, spot, Status{mark.which}, bearers.at(PieceId{mark.detail}).height);
        break;
      default: drawHighlight(easel, frame, spot, mark); break;
    }
  }
};

Marks::Marks(Style style, std::vector<std::string> cardIds)
    : parts_(new Parts{marks::Easel(style), std::move(cardIds)}) {}
Marks::~Marks() = default;

void Marks::cut() { parts_->growth.cut(); }

void Marks::draw(Frame& frame, const Tableau& shown, const Highlights& highlights,
                 const PiecePlaces& places) {
  const glm::ivec2 boardSize{shown.width, shown.height};
  if (frame.look.isMotionReduced || boardSize != parts_->boardSize) cut();
  parts_->boardSize = boardSize;
  parts_->growth.follow(marks::marksOf(shown, highlights), frame.seconds);
  for (const Standee& piece : shown.pieces) {
    parts_->bearers[piece.id] = {places ? places(piece.id) : placeOf(shown, piece.at),
                                 heightOf(piece.form.value_or(piece.figure))};
  }

  // Wrapped, so that a float keeps its precision.
  constexpr double hour = 3600;
  const double seconds = frame.look.isMotionReduced ? 0 : std::fmod(frame.seconds, hour);
  for (const auto& [mark, progress] : parts_->growth.marks()) {
    const bool isEffect = mark.kind == Kind::Terrain || mark.kind == Kind::Status || mark.kind == Kind::Omen;
    const auto clock = static_cast<float>(isEffect ? effectSeconds(frame.look.style, seconds) : seconds);
    parts_->draw(frame, mark, parts_->spotOf(mark, progress.share, clock));
  }
}

}  // namespace recre::duel
