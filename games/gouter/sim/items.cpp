#include "games/gouter/sim/items.hpp"

#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/reactions.hpp"
#include "games/gouter/sim/perches.hpp"
#include "games/gouter/sim/props.hpp"

namespace recre::gouter {
namespace {

constexpr double dropHeight = 520;
constexpr double itemBounciness = 0.25;
constexpr double throwSeconds = 0.25;

bool isItem(const Prop& prop) {
  return prop.kind == ThingKind::Candle || prop.kind == ThingKind::Smarties || prop.kind == ThingKind::Whisk;
}

void whisk(Arena& arena, const Actor& user) {
  for (Actor& actor : arena.actors) {
    if (actor.seat == user.seat || !actor.isGrounded()) continue;
    const bool isOnJelly = arena.stuff(actor.ground).carriesShocks;
    if (isOnJelly) tellOfWobble(arena, actor.feet(), actor.ground);
    const Vec2 away{signOf(actor.position.x - user.position.x), 0};
    strike(arena, actor, user.seat, away,
           isOnJelly ? arena.tuning.reactions.shock : arena.tuning.items.whiskBlow);
  }
  shakeCake(arena, user.seat);
}

void pickUp(Arena& arena, Prop& item, Actor& actor) {
  item.isGone = true;
  arena.count(actor.seat, &Tally::pickUps);
  if (item.kind == ThingKind::Candle) {
    actor.hasCandle = true;
    arena.tell(EventKind::Candle, actor, 0.1);
  } else if (item.kind == ThingKind::Smarties) {
    actor.sugarLeft = arena.tuning.items.sugarSeconds;
    arena.tell(EventKind::Smarties, actor, 0.1);
  } else {
    arena.tell(EventKind::Whisk, actor, 1);
    whisk(arena, actor);
  }
}

void liveAsItem(Arena& arena, Prop& item) {
  item.velocity.y = std::min(item.velocity.y, arena.tuning.items.fallSpeed);
  item.isGone = !rollOn(arena, item, itemBounciness);
  for (Actor& actor : arena.actors) {
    if (item.isGone || !actor.isInPlay() || actor.isBurrowed) continue;
    if (item.kind == ThingKind::Candle && actor.hasCandle) continue;
    if (isWithin(actor.position, item.position, actor.radius + item.radius + 4)) pickUp(arena, item, actor);
  }
}

void liveAsLitCandle(Arena& arena, Prop& candle) {
  const bool isBuried = !rollOn(arena, candle, itemBounciness);
  if (!isBuried && !candle.isSpent() && rivalTouching(arena, candle) == nullptr) return;
  candle.isGone = true;
  explode(arena, candle.position, arena.tuning.items.candleBlast, candle.seat);
}

std::optional<ThingKind> drawItem(Arena& arena) {
  const ItemDrops& weights = arena.map.items;
  const double total = weights.candle + weights.smarties + weights.whisk;
  if (total <= 0) return std::nullopt;
  const double drawn = arena.random.between(0, total);
  if (drawn < weights.candle) return ThingKind::Candle;
  return drawn < weights.candle + weights.smarties ? ThingKind::Smarties : ThingKind::Whisk;
}

}  // namespace

void scheduleItem(Arena& arena) {
  arena.itemLeft = arena.draw({arena.map.items.minSeconds, arena.map.items.maxSeconds});
}

void dropItems(Arena& arena) {
  if (!runDown(arena.itemLeft)) return;
  scheduleItem(arena);
  const ItemTuning& tuning = arena.tuning.items;
  const auto kind = drawItem(arena);
  const auto perch =
      perchNear(arena, arena.random.between(0.15, 0.85) * arena.terrain.width(), tuning.radius);
  if (!kind || !perch) return;
  // The oldest makes way, or those that nobody can reach would end the drops.
  if (std::count_if(arena.props.begin(), arena.props.end(), isItem) >= tuning.most)
    std::find_if(arena.props.begin(), arena.props.end(), isItem)->isGone = true;
  const Prop& item = addProp(arena, *kind, *perch + upward * dropHeight, tuning.radius, liveAsItem);
  arena.tell({.kind = EventKind::ItemDrop,
              .place = item.position,
              .direction = angleOf(downward),
              .radius = item.radius,
              .strength = 0.05});
}

void throwCandle(Arena& arena, Actor& actor) {
  actor.hasCandle = false;
  shoot(arena, actor, ThingKind::LitCandle, arena.tuning.items.candle, liveAsLitCandle);
  beginAction(actor, Action::Throw, throwSeconds);
  arena.tell(EventKind::Throw, actor, 0.1);
}

}  // namespace recre::gouter
