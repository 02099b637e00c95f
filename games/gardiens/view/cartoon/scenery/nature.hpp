// The models of what grows and lies about. Each fits the `bulkOf` its kind.
#pragma once

#include "games/gardiens/view/cartoon/kit/model.hpp"
#include "games/gardiens/view/landscape/props.hpp"

namespace recre::gardiens::cartoon {

// Trees and bushes. `shape` is any small number.
void buildTree(Workbench& bench, PropKind kind, Foliage foliage, uint32_t shape);

// Rocks, crystals, stumps and logs.
void buildLitter(Workbench& bench, PropKind kind, uint32_t shape);

// `hue` picks a flower's colour.
void buildSmallPlant(Workbench& bench, PropKind kind, uint32_t shape, uint8_t hue);

// The colour of a crown's top, and of a leaf that falls from it.
Color leafColorOf(Foliage foliage);

}  // namespace recre::gardiens::cartoon
