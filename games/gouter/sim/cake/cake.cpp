#include "games/gouter/sim/cake/cake.hpp"

#include <chrono>

#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/blocks.hpp"
#include "games/gouter/sim/cake/reactions.hpp"
#include "games/gouter/sim/perches.hpp"

namespace recre::gouter {
namespace {

// Whoever loses their footing by another's doing has someone to blame.
void blameUnderfoot(Arena& arena, Area area, Seat author) {
  for (Actor& actor : arena.actors) {
    const Area reach = area.grown(pixelOf(actor.radius));
    const Vec2 feet = actor.feet();
    const bool isNear =
        feet.x >= reach.x && feet.x < reach.right() && feet.y >= reach.y && feet.y < reach.bottom();
    if (isNear && actor.isGrounded()) blame(arena, actor, author);
  }
}

BlockId detach(Arena& arena, Patch piece, Seat author, std::vector<Area>& changed) {
  Edit edit = Detach{noBlock, std::move(piece)};
  const Change change = apply(arena.terrain, arena.content.materials, edit);
  auto& detached = std::get<Detach>(edit);
  const BlockId block = dropPiece(arena, detached.patch, change, author);
  detached.block = block;
  if (block != noBlock) {
    arena.count(author, &Tally::pixelsBroughtDown, change.pixels);
    blameUnderfoot(arena, change.area, author);
  }
  changed.push_back(detached.patch.area);
  arena.news->edits.push_back(std::move(edit));
  return block;
}

void settle(Arena& arena, std::vector<Area> changed, Seat author) {
  const size_t edited = changed.size();
  for (size_t index = 0; index < edited; ++index) {
    for (Patch& piece : arena.looseFinder.find(arena.terrain, changed[index]))
      detach(arena, std::move(piece), author, changed);
  }
  for (const Area area : changed) updateSkyline(arena, area);
  arena.physics.outline(arena.terrain, changed);
}

void credit(Arena& arena, const Edit& edit, const Change& change, Seat author) {
  if (std::holds_alternative<Carve>(edit)) {
    arena.count(author, &Tally::pixelsDug, change.pixels);
    blameUnderfoot(arena, change.area, author);
  } else if (std::holds_alternative<Fill>(edit)) {
    arena.count(author, &Tally::pixelsBuilt, change.pixels);
  }
  const auto* convert = std::get_if<Convert>(&edit);
  const bool maySag = convert != nullptr ? arena.stuff(convert->to).sagPixelsPerSecond > 0
                                         : std::holds_alternative<Merge>(edit);
  if (maySag) watchForSag(arena, change.area);
}

}  // namespace

void serveCake(Arena& arena) {
  const Area whole{0, 0, arena.terrain.width(), arena.terrain.height()};
  arena.skyline.assign(whole.width, noSkyline);
  updateSkyline(arena, whole);
  arena.physics.outline(arena.terrain, {&whole, 1});
  watchForSag(arena, whole);
  arena.looseFinder.find(arena.terrain, whole);  // Fills its memory, which spares the first step that work.
}

void dropWhatFloats(Arena& arena) {
  std::vector<Area> changed;
  for (Patch& piece : arena.looseFinder.find(arena.terrain, arena.terrain.area()))
    detach(arena, std::move(piece), nobody, changed);
  settle(arena, std::move(changed), nobody);
}

Change alter(Arena& arena, std::span<const Edit> edits, Seat author) {
  const auto start = std::chrono::steady_clock::now();
  Change total;
  std::vector<Area> changed;
  for (const Edit& edit : edits) {
    const Change change = apply(arena.terrain, arena.content.materials, edit);
    const auto* merge = std::get_if<Merge>(&edit);
    if (change.pixels > 0 || (merge != nullptr && merge->block != noBlock)) arena.news->edits.push_back(edit);
    if (change.pixels == 0) continue;
    credit(arena, edit, change, author);
    changed.push_back(change.area);
    total.area = boundsOf(total.area, change.area);
    total.pixels += change.pixels;
    for (size_t id = 0; id < total.lost.size(); ++id) total.lost[id] += change.lost[id];
  }
  if (changed.empty()) return total;
  settle(arena, std::move(changed), author);
  const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - start;
  if (!std::holds_alternative<Merge>(edits.front())) arena.news->opMilliseconds.push_back(spent.count());
  return total;
}

Change alter(Arena& arena, const Edit& edit, Seat author) { return alter(arena, {&edit, 1}, author); }

BlockId cutOut(Arena& arena, Patch piece, Seat author) {
  std::vector<Area> changed;
  const BlockId block = detach(arena, std::move(piece), author, changed);
  settle(arena, std::move(changed), author);
  return block;
}

MaterialId mostLost(const Change& change) {
  return static_cast<MaterialId>(std::max_element(change.lost.begin(), change.lost.end()) -
                                 change.lost.begin());
}

}  // namespace recre::gouter
