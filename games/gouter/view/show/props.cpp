#include "games/gouter/view/show/props.hpp"

#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {

void Props::advance(const Sight& sight, const Snapshot& scene, double seconds) {
  for (auto& [id, shown] : things_) shown.isThere = false;
  for (const Thing& thing : scene.things) {
    ShownThing& shown = things_[thing.id];
    if (!isWithin(shown.thing.position, thing.position, 300)) shown.entrance = 0;
    shown.thing = thing;
    shown.isThere = true;
  }
  for (auto& [id, shown] : things_) shown.entrance = ramped(shown.entrance, shown.isThere, seconds, 0.12);
  std::erase_if(things_,
                [](const auto& entry) { return !entry.second.isThere && entry.second.entrance <= 0; });

  for (auto& [id, shown] : blocks_) shown.opacity = ramped(shown.opacity, false, seconds, 0.3);
  for (const auto& [id, patch] : sight.blocks) {
    // Until a snapshot has it, a block is where it broke off.
    const Area& area = patch.area;
    const BlockPose inPlace{id, {area.x + area.width / 2.0, area.y + area.height / 2.0}};
    blocks_.try_emplace(id, ShownBlock{inPlace}).first->second.opacity = 1;
  }
  for (const BlockPose& pose : sight.scene.blocks) {
    if (const auto found = blocks_.find(pose.block); found != blocks_.end()) found->second.pose = pose;
  }
  std::erase_if(blocks_, [](const auto& entry) { return entry.second.opacity <= 0; });
}

void Props::stamp(Layer layer, double clock, StickerBook& book, Stamps& stamps) const {
  for (const auto& [id, shown] : things_) {
    if ((shown.thing.kind == ThingKind::Cloud) != (layer == Layer::Clouds)) continue;
    const size_t first = stamps.size();
    stampThing(shown.thing, clock, book, stamps);
    const Vec2 centre = shown.thing.position;
    if (shown.entrance < 1) restamp(stamps, first, centre, Placement{centre}.scaled(shown.entrance));
  }
}

}  // namespace recre::gouter
