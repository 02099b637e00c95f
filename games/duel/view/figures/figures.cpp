#include "games/duel/view/figures/figures.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include "games/duel/view/figures/miniature.hpp"

namespace recre::duel {
namespace {

// From this many pixels to a cell, the corners of the board's mesh would show.
constexpr float closeUpPixels = 135;

// A little light of their own lifts them off the night.
constexpr float ownGlow = 0.14F;

struct Stature {
  float height = 0;
  float width = 0;
  glm::vec3 face{};
};

const Stature& statureOf(Figure figure) {
  static std::array<std::optional<Stature>, figureIds.size()> measured;
  std::optional<Stature>& stature = measured[static_cast<size_t>(figure)];
  if (!stature) {
    const Miniature miniature = miniatureOf(figure, Side::Rubis, Style::Realiste, Finesse::Board);
    stature = {.face = miniature.face};
    for (const gfx::Vertex& vertex : miniature.geometry.vertices) {
      stature->height = std::max(stature->height, vertex.position.y);
      stature->width = std::max(stature->width, 2 * std::abs(vertex.position.x));
    }
  }
  return *stature;
}

}  // namespace

struct Figures::Models {
  struct Model {
    gfx::Mesh mesh;
    sculpt::Rig rig;
    int triangles;  // Its shadow's too.
  };

  Style style;
  std::map<std::tuple<Figure, Side, Finesse>, Model> built;
  std::vector<glm::mat4> bones;

  const Model& of(Figure figure, Side side, Finesse finesse) {
    const std::tuple key{figure, side, finesse};
    if (const auto found = built.find(key); found != built.end()) return found->second;
    Miniature miniature = miniatureOf(figure, side, style, finesse);
    const gfx::Geometry& shape = miniature.geometry;
    const auto triangles = static_cast<int>(shape.triangles() + shape.casting.size() / 3);
    return built.emplace(key, Model{gfx::Mesh(shape), std::move(miniature.rig), triangles}).first->second;
  }

  const Model& chosenFor(const Pose& pose, Frame& frame) {
    const glm::vec3 feet = pose.place[3];
    const Model& usual = of(pose.figure, pose.side, Finesse::Board);
    const bool isLarge = frame.lens.pixelsPerUnitAt(feet) > closeUpPixels && frame.lens.sees(feet, 1.3F);
    if (!isLarge || frame.spareTriangles <= 0) return usual;
    const Model& fine = of(pose.figure, pose.side, Finesse::CloseUp);
    frame.spareTriangles -= fine.triangles - usual.triangles;
    return frame.spareTriangles >= 0 ? fine : usual;
  }
};

float heightOf(Figure figure) { return statureOf(figure).height; }

float widthOf(Figure figure) { return statureOf(figure).width; }

Bust faceOf(Figure figure) { return {statureOf(figure).face + glm::vec3{0, 0.08, 0}, 0.46F}; }

Figures::Figures(Style style) : models_(new Models{style}) {}
Figures::~Figures() = default;

void Figures::draw(Frame& frame, const Pose& pose) {
  const glm::vec3 feet = pose.place[3];
  // Out of the picture, shadow and all.
  if (!frame.lens.sees(feet, 3 * glm::length(pose.place[1]))) return;
  const auto& model = models_->chosenFor(pose, frame);
  const double seconds = frame.look.isMotionReduced ? 0 : frame.seconds + pose.phase;
  const glm::vec3 eyeward = glm::normalize(glm::normalize(frame.lens.eye() - feet) * glm::mat3{pose.place});
  poseBones(model.rig, {pose.act, pose.progress, seconds, {eyeward.x, eyeward.y, eyeward.z}}, models_->bones);
  frame.scene.add(model.mesh, frame.materials.figure,
                  {.place = pose.place, .flash = pose.flash, .glow = ownGlow}, models_->bones);
}

}  // namespace recre::duel
