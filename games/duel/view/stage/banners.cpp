#include "games/duel/view/stage/banners.hpp"

#include <algorithm>
#include <cmath>

#include "games/duel/view/scenery/banner_model.hpp"
#include "games/duel/view/setting/flag.hpp"

namespace recre::duel {

Banners::Banners(const Workshop& shop)
    : bySide_{gfx::Mesh(bannerModel(shop, Side::Rubis)), gfx::Mesh(bannerModel(shop, Side::Myrtille))} {}

void Banners::draw(Frame& frame, const Air& air) const {
  const Clearing& clearing = air.clearing;
  const float size = std::sqrt(clearing.scale());
  for (int banner = 0; banner < 4; ++banner) {
    const size_t side = banner / 2;
    const glm::vec2 way{banner % 2 == 0 ? 1 : -1, side == 0 ? 1 : -1};
    const glm::vec2 at = way * glm::vec2{clearing.half.x + frameWidth + 1.15F * size, 0.5F * clearing.half.y};
    const Bulk bulk{{at.x, groundHeight, at.y}, size * (bannerHeight + 0.3F), 0.3F * size, 1.3F * size};
    const float kept = size * clearing.headroomOf(bulk, frame.lens.eye()) / bulk.height;

    std::array<glm::mat4, flagStrips + 1> bones{};
    const auto cloth = flagBones(air.wind, air.look.weather.windHeading, air.seconds + 0.7 * banner);
    *std::copy(cloth.begin(), cloth.end(), bones.begin()) = glm::mat4{1};
    frame.scene.add(bySide_[side], frame.materials.figure,
                    {.place = gfx::matrixOf(
                         {.at = bulk.foot + glm::vec3{0, kept * bannerHeight, 0}, .size = glm::vec3{kept}}),
                     .castsShadow = false},
                    bones);
  }
}

}  // namespace recre::duel
