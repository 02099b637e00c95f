// Le Chat pushes things off the edge. Now and then he stops to lick a paw, whatever is going on.
#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/blocks.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cherry.hpp"
#include "games/gouter/sim/kits/kits.hpp"

namespace recre::gouter {
namespace {

bool isInShove(const Arena& arena, const Actor& self, Vec2 place, double radius) {
  const double reach = self.radius + radius + arena.tuning.chat.shove.reach;
  return isWithin(place, self.position, reach) &&
         (place.x - self.position.x) * self.aimSide() > -self.radius / 2;
}

bool shoveRivals(Arena& arena, const Actor& self) {
  const ChatKit& kit = arena.tuning.chat;
  const std::vector<Actor*> rivals = rivalsBefore(arena, self, kit.shove.reach);
  for (Actor* rival : rivals) {
    if (rival->isHelpless()) {
      strike(arena, *rival, self.seat, {self.aimSide(), 0}, kit.shove.blow);
    } else {
      rival->drift += self.aimSide() * kit.nudgeSpeed / arena.sheet(*rival).mass;
      blame(arena, *rival, self.seat);
    }
  }
  return !rivals.empty();
}

bool shoveThings(Arena& arena, const Actor& self) {
  bool hasShoved = false;
  for (Prop& prop : arena.props) {
    const bool isHeld = prop.kind == ThingKind::Cherry && prop.seat != nobody;
    if (prop.weight == 0 || isHeld || !isInShove(arena, self, prop.position, prop.radius)) continue;
    prop.velocity = Vec2{self.aimSide(), -0.6} * arena.tuning.chat.thingSpeed;
    // What was thrown at him is now his.
    if (prop.kind != ThingKind::Cherry && prop.seat != nobody) prop.seat = self.seat;
    hasShoved = true;
  }
  return hasShoved;
}

bool shoveBlocks(Arena& arena, const Actor& self) {
  bool hasShoved = false;
  for (const auto& [id, block] : arena.blocks) {
    const Motion& motion = block.motion;
    const auto isInReach = [&](const Grain& grain) {
      return isInShove(arena, self, motion.toWorld(grain.place), 0);
    };
    if (std::none_of(block.rim.begin(), block.rim.end(), isInReach)) continue;
    pushBlock(arena, id, Vec2{self.aimSide(), -0.5} * arena.tuning.chat.blockSpeed, self.seat);
    hasShoved = true;
  }
  return hasShoved;
}

void scoopLump(Arena& arena, const Actor& self) {
  const ChatKit& kit = arena.tuning.chat;
  const Vec2 centre = self.feet() + Vec2{self.aimSide() * (self.radius + kit.lumpRadius), 0};
  // Under a wall it would have nowhere to go.
  if (materialAt(arena.terrain, centre + upward * kit.lumpRadius) != material::empty) return;
  Patch lump{.area = areaRound(centre, kit.lumpRadius)};
  for (int y = lump.area.y; y < lump.area.bottom(); ++y) {
    for (int x = lump.area.x; x < lump.area.right(); ++x) {
      const MaterialId found = arena.terrain.at(x, y);
      const bool isTaken = isWithin({x, y}, centre, kit.lumpRadius) &&
                           arena.stuff(found).hardness <= arena.tuning.fight.scratch.power;
      lump.pixels.push_back(isTaken && found != material::plate ? found : material::empty);
    }
  }
  if (std::all_of(lump.pixels.begin(), lump.pixels.end(),
                  [](MaterialId id) { return id == material::empty; }))
    return;
  const BlockId block = cutOut(arena, std::move(lump), self.seat);
  if (block == noBlock) return;
  const Vec2 way{self.aimSide(), -1.2};
  // The hole's lip would hold it back.
  alter(arena,
        Carve{strokeOf(centre, centre + way * kit.lumpRadius, kit.lumpRadius),
              arena.tuning.fight.scratch.power},
        self.seat);
  pushBlock(arena, block, way * kit.blockSpeed, self.seat);
}

class Chat : public Kit {
 public:
  void onAttack(Arena& arena, Actor& self) override { swingAndScratch(arena, self, arena.tuning.chat.paw); }

  void onSpecial(Arena& arena, Actor& self) override {
    const double reach = arena.tuning.chat.shove.reach;
    beginSpecial(arena, self, 0.35);
    reloadSpecial(arena, self);
    arena.tell({.kind = EventKind::Shove,
                .place = self.position + Vec2{self.aimSide() * (self.radius + reach / 2), 0},
                .direction = angleOf({self.aimSide(), 0}),
                .radius = reach / 2,
                .strength = 0.25,
                .seat = self.seat});
    // Things first, so that a cherry knocked out of someone's hands stays here.
    const bool hasThings = shoveThings(arena, self);
    const bool hasRivals = shoveRivals(arena, self);
    const bool hasBlocks = shoveBlocks(arena, self);
    if (!hasThings && !hasRivals && !hasBlocks && self.isGrounded()) scoopLump(arena, self);
  }

  void onTick(Arena& arena, Actor& self) override {
    const ChatKit& kit = arena.tuning.chat;
    if (self.action == Action::Lick) return;
    if (!lickLeft_) lickLeft_ = arena.draw(kit.lickEvery);
    if (!runDown(*lickLeft_) || !self.isGrounded() || self.action == Action::Stunned ||
        self.action == Action::Special)
      return;
    lickLeft_.reset();
    beginAction(self, Action::Lick, kit.lickSeconds);
    arena.tell(EventKind::Lick, self, 0);
  }

 private:
  std::optional<double> lickLeft_;
};

}  // namespace

std::unique_ptr<Kit> chatKit() { return std::make_unique<Chat>(); }

}  // namespace recre::gouter
