#include "games/gardiens/view/voxel/world/sightlines.hpp"

#include <algorithm>
#include <limits>

#include <glm/geometric.hpp>

#include "games/gardiens/view/solid/framing.hpp"
#include "games/gardiens/view/voxel/models/castle.hpp"

namespace recre::gardiens::voxel {
namespace {

constexpr double sightMargin = 12;  // Cells round the play area.
constexpr float endless = std::numeric_limits<float>::max();

// Points of the road and of the pedestals, at the height of a walker's feet and of a stone's top.
std::vector<glm::vec3> marksOf(const Setup& setup, double spacing) {
  std::vector<glm::vec3> marks;
  for (int step = 0; step * spacing < setup.path.length(); ++step) {
    for (const double aside : {-0.3, 0.0, 0.3})
      marks.push_back(solid::above(setup.path.pointAt(step * spacing, aside), 0.08));
  }
  for (const Vec2 pedestal : setup.pedestals) {
    for (const double aside : {-0.5, -0.25, 0.0, 0.25, 0.5}) {
      for (const double south : {-0.4, 0.4})
        marks.push_back(solid::above(pedestal + Vec2{aside, south}, 0.2));
    }
  }
  return marks;
}

glm::vec3 eyeOf(Viewpoint viewpoint, const gfx::Angle& angle, const Setup& setup) {
  return solid::lensOf({.viewpoint = viewpoint}, angle, setup).eye();
}

// Follows the line from `mark` to `eye`, up to `height`.
template <typename Visit>
void climb(glm::vec3 mark, glm::vec3 eye, float height, Visit visit) {
  const glm::vec3 stride = glm::normalize(eye - mark) * (blockSide / 2);
  for (glm::vec3 point = mark; point.y < std::min(height, eye.y); point += stride) visit(point);
}

int marksBehindCastle(const Grid& castle, glm::vec3 eye, const Setup& setup) {
  int hidden = 0;
  for (const glm::vec3 mark : marksOf(setup, 0.5)) {
    const double away = distance({mark.x, mark.z}, setup.level.castle);
    // The last steps to a north gate are behind the castle from anywhere.
    if (away < 3 || away > 12) continue;
    bool isHidden = false;
    climb(mark, eye, castle.cornerOf(castle.last()).y,
          [&](glm::vec3 point) { isHidden = isHidden || castle.isFilled(castle.placeOf(point)); });
    hidden += static_cast<int>(isHidden);
  }
  return hidden;
}

}  // namespace

gfx::Angle chooseAngle(Viewpoint viewpoint, const Setup& setup) {
  const auto size = static_cast<float>(std::max({setup.level.width / 24.0, setup.level.height / 14.0, 0.7}));
  if (viewpoint == Viewpoint::Game) return {.pitch = 0.79, .distance = 34 * size};

  const Grid castle = castleOf(setup.level).buildings.front();
  gfx::Angle best;
  int fewestHidden = std::numeric_limits<int>::max();
  for (const float pitch : {0.37F, 0.44F, 0.51F, 0.58F, 0.65F}) {
    for (const float yaw : {0.16F, -0.16F}) {
      const gfx::Angle angle{.yaw = yaw, .pitch = pitch, .distance = 14.5F * size};
      const int hidden = marksBehindCastle(castle, eyeOf(viewpoint, angle, setup), setup);
      if (hidden == 0) return angle;
      if (hidden >= fewestHidden) continue;
      best = angle;
      fewestHidden = hidden;
    }
  }
  return best;
}

Sightlines::Sightlines(Viewpoint viewpoint, const Setup& setup)
    : angle_(chooseAngle(viewpoint, setup)),
      columns_((Vec2{setup.level.width, setup.level.height} + 2 * sightMargin) * double{blocksPerCell}),
      ceilings_(static_cast<size_t>(columns_.x) * columns_.y, endless) {
  constexpr float tallestScenery = 7;
  const glm::vec3 eye = eyeOf(viewpoint, angle_, setup);
  std::vector<glm::vec3> marks = marksOf(setup, 0.25);
  if (viewpoint == Viewpoint::Cinema) {
    // A gap in the trees, on the side away from the castle, opens on the lake.
    const double middle = setup.level.width * (setup.level.castle.x < setup.level.width / 2.0 ? 0.62 : 0.38);
    for (int step = -20; step <= 20; ++step)
      marks.push_back(solid::above({middle + 0.25 * step, -sightMargin - 2}, 0.5));
  }
  for (const glm::vec3 mark : marks) {
    climb(mark, eye, tallestScenery, [&](glm::vec3 point) {
      if (const auto index = indexAt({point.x, point.z}))
        ceilings_[*index] = std::min(ceilings_[*index], point.y);
    });
  }
}

std::optional<size_t> Sightlines::indexAt(Vec2 point) const {
  const glm::ivec2 column = glm::floor((point + sightMargin) * double{blocksPerCell});
  if (column.x < 0 || column.y < 0 || column.x >= columns_.x || column.y >= columns_.y) return std::nullopt;
  return column.y * columns_.x + column.x;
}

float Sightlines::ceilingAt(Vec2 point) const {
  const auto index = indexAt(point);
  return index ? ceilings_[*index] : endless;
}

bool Sightlines::areClearOf(const Grid& grid) const {
  const glm::ivec3 first = grid.first();
  const glm::ivec3 last = grid.last();
  bool isClear = true;
  eachPlace({first.x, last.y, first.z}, last, [&](glm::ivec3 place) {
    const glm::vec3 centre = grid.centreOf(place);
    const float ceiling = ceilingAt({centre.x, centre.z});
    for (; place.y >= first.y && grid.cornerOf(place + 1).y > ceiling; --place.y)
      isClear = isClear && grid.at(place).stuff >= Stuff::Air;
  });
  return isClear;
}

bool Sightlines::areClearOf(const Box& box) const {
  const glm::mat4 place = gfx::matrixOf(box.placing);
  bool isClear = true;
  eachPlace({-2, 0, -2}, {2, 0, 2}, [&](glm::ivec3 quarter) {
    const glm::vec3 point = place * glm::vec4{quarter.x / 4.0, 1, quarter.z / 4.0, 1};
    isClear = isClear && point.y <= ceilingAt({point.x, point.z});
  });
  return isClear;
}

bool Sightlines::areClearOf(const Model& model) const {
  const auto areAllClear = [this](const auto& parts) {
    return std::all_of(parts.begin(), parts.end(),
                       [this](const auto& part) { return this->areClearOf(part); });
  };
  return areAllClear(model.growths) && areAllClear(model.buildings) && areAllClear(model.boxes);
}

}  // namespace recre::gardiens::voxel
