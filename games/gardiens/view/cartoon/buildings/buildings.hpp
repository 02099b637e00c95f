// The models of what people and monsters have built.
#pragma once

#include <span>

#include "games/gardiens/view/cartoon/kit/model.hpp"
#include "games/gardiens/view/landscape/props.hpp"

namespace recre::gardiens::cartoon {

// Buildings are taller and shallower than life, as a painter would draw them from this high up.
inline constexpr glm::vec3 storybook{1, 1.15, 0.76};

// A fence, or one of the kinds from `Cottage` on, with its foot at the origin.
void buildLandmark(Workbench& bench, PropKind kind, uint32_t shape);
void buildCottage(Workbench& bench, uint32_t shape);
void buildWindmill(Workbench& bench, uint32_t shape);
void buildWell(Workbench& bench);

// Round the origin, facing the camera, so that they may be turned about the line of sight.
void buildSails(Workbench& bench);

void buildLantern(Workbench& bench);

// These stand at their place in the level.
void buildCastle(Workbench& bench, const Level& level);
void buildBridges(Workbench& bench, const Landscape& landscape);

// A horned skull on a stake marks where monsters come from.
void buildTotem(Workbench& bench);
// Beside the road's entrance, one on each side that has room. Each is given as a prop of its size.
std::vector<Prop> totemSitesOf(const Landscape& landscape, std::span<const Prop> landmarks);

gfx::Geometry pedestalStone(Finesse finesse);

// A pointed roof with a flared rim, standing on `at`.
void addSpire(Workbench& bench, glm::vec3 at, glm::vec2 radiusAndHeight, const Coat& coat);

// An arched window that lights up at dusk, standing on `placing.at`.
void addWindow(Workbench& bench, const gfx::Placing& placing);

// On a round wall of `radius`, `yaw` from the south.
gfx::Placing onRoundWall(float radius, float height, float yaw);

}  // namespace recre::gardiens::cartoon
