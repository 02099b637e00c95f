#include "games/gouter/view/show/show.hpp"

#include <algorithm>
#include <cmath>

#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {
namespace {

constexpr double longestFrameSeconds = 0.1;
constexpr double restlessLife = 0.3;  // Under it, the cherry warns that it is about to leave.
constexpr double jiggleReach = 170;   // Beyond the event's own radius.
constexpr double sootReach = 1.7;     // Times that radius.

const Fighter* fighterAt(Seat seat, const Snapshot& scene) {
  for (const Fighter& fighter : scene.fighters) {
    if (fighter.seat == seat) return &fighter;
  }
  return nullptr;
}

std::optional<Trail> trailOf(const Fighter& fighter) {
  if (fighter.presence != Presence::Playing) return std::nullopt;
  const double speed = distance(fighter.velocity, {});
  if (fighter.action == Action::Special && fighter.character == Character::Gege) return Trail::Swimming;
  if (fighter.ground != material::empty && speed > 150) return Trail::Running;
  if (fighter.action == Action::Stunned && speed > 300) return Trail::Flying;
  return std::nullopt;
}

std::optional<Trail> trailOf(const Thing& thing) {
  switch (thing.kind) {
    case ThingKind::Cherry: return thing.life < restlessLife ? Trail::RestlessCherry : Trail::Cherry;
    case ThingKind::LitCandle:
    case ThingKind::Firecracker: return Trail::Fuse;
    case ThingKind::Flame: return Trail::Fire;
    default: return std::nullopt;
  }
}

// −1 when the column is empty.
int lowestSolidRow(const Patch& patch, int column) {
  int row = patch.pixels.empty() ? -1 : patch.area.height - 1;
  while (row >= 0 && patch.pixels[row * patch.area.width + column] == material::empty) --row;
  return row;
}

}  // namespace

void Show::play(const Effect& effect, Event event, const Sight& sight) {
  const Fighter* fighter = fighterAt(event.seat, sight.scene);
  if (effect.isAtFeet && fighter) {
    event.place = fighter->position + Vec2{0, fighter->radius - 4};
    if (event.material == material::empty) event.material = fighter->ground;
  }
  for (const Burst& burst : effect.bursts) specks_.throwBurst(burst, event, sight.terrain);
  shouts_.add(effect.shout, event, sight.scene);
  troupe_.react(event, effect.stretch);
  jolts_.add(effect, event, viewport_, sight.scene);
  wear_.jiggle(event.place, event.radius + jiggleReach, effect.jiggle * event.strength);
  wear_.blacken(event.place, event.radius * sootReach, effect.soot * event.strength);
}

void Show::takeIn(const Event& event, const Sight& sight) {
  Event seen = event;
  // These two happen everywhere, so they are shown wherever the camera is.
  if (event.kind == EventKind::FinalRush || event.kind == EventKind::Gust) {
    seen.place = viewport_.camera.centre;
    seen.radius = viewport_.size.x / viewport_.camera.zoom / 2;
  }
  play(effects_->of(event.kind), seen, sight);

  if (const Fighter* fighter = fighterAt(event.seat, sight.scene)) {
    const auto character = static_cast<size_t>(fighter->character);
    if (event.kind == EventKind::Attack) play(effects_->attacks[character], event, sight);
    if (event.kind == EventKind::Special) play(effects_->specials[character], event, sight);
  }
  if (event.kind == EventKind::Splash) custard_.splash(event.place.x, event.strength);
  if (event.kind == EventKind::Whisk) wear_.jiggle(event.place, 1e5, 1);
}

void Show::leaveTrails(const Sight& sight, double seconds) {
  const auto leave = [&](std::optional<Trail> trail, const Event& source, double rate = 1) {
    if (trail) specks_.trickle(effects_->trails[static_cast<size_t>(*trail)], source, seconds * rate);
  };
  for (const Fighter& fighter : sight.scene.fighters) {
    const std::optional<Trail> trail = trailOf(fighter);
    const Vec2 place = fighter.position + Vec2{0, trail == Trail::Running ? fighter.radius - 4 : 0};
    leave(trail, {.place = place,
                  .direction = std::atan2(fighter.velocity.y, fighter.velocity.x),
                  .radius = fighter.radius,
                  .material = sight.terrain.at(static_cast<int>(place.x), static_cast<int>(place.y))});
  }
  for (const Thing& thing : sight.scene.things)
    leave(trailOf(thing), {.place = thing.position, .radius = thing.radius});

  for (const auto& [id, patch] : sight.blocks) {
    const Vec2 size{patch.area.width, patch.area.height};
    const int column = random_.below(patch.area.width);
    const BlockPose& pose = props_.blocks().at(id).pose;
    const int row = lowestSolidRow(patch, column);
    if (row < 0) continue;
    const Vec2 place = Placement{pose.position}.turned(pose.angle).apply(Vec2{column, row} - size / 2.0);
    leave(Trail::Block, {.place = place, .material = patch.pixels[row * patch.area.width + column]},
          size.x / 100);
  }

  const double across = random_.unit();
  const double down = random_.unit();
  const Vec2 anywhere = viewport_.toCake(viewport_.size * Vec2{across, down});
  const double wind = sight.scene.wind;
  leave(Trail::Wind,
        {.place = anywhere, .direction = wind < 0 ? paths::halfTurn : 0, .strength = std::abs(wind)},
        std::abs(wind));
  leave(Trail::Custard, {.place = {anywhere.x, custard_.yAt(anywhere.x) + 14 + 80 * down * down}},
        (1 + sight.scene.urgency) * std::min(2.0, viewport_.size.x / viewport_.camera.zoom / 1000));
}

void Show::drawVeil(const Sight& sight, const Screen& screen, double seconds) {
  const auto coughing = std::count_if(sight.own.begin(), sight.own.end(), [&](Seat seat) {
    const Fighter* fighter = troupe_.find(seat);
    return fighter != nullptr && fighter->isCoughing;
  });
  // Those who share a screen share the nuisance.
  const double share = static_cast<double>(coughing) / std::max<double>(1, sight.own.size());
  veil_.fumes += std::clamp(share - veil_.fumes, -2 * seconds, 4 * seconds);
  veil_.blur = screen.reducedMotion ? 0 : veil_.fumes;
  veil_.flash = screen.reducedMotion ? 0 : jolts_.flash();
}

void Show::advance(const Sight& sight, const Screen& screen, double seconds) {
  seconds = std::clamp(seconds, 0.0, longestFrameSeconds);
  if (serving_ && serving_ != sight.serving) {
    props_ = {};
    if (!screen.camera) jolts_.turnPage();
  }
  serving_ = sight.serving;

  jolts_.advance(seconds);
  const double played = jolts_.isFrozen() ? 0 : seconds;
  clock_ += played;
  lining_.follow(sight);
  wear_.advance(sight, lining_.pixels(), played);
  follower_.advance(sight, screen, wear_.boundsAbove(sight.scene.custardY), played);
  viewport_ = {follower_.camera(), screen.size()};
  custard_.advance(sight.scene, played);

  const Snapshot scene = jolts_.held(sight.scene);
  troupe_.advance(scene, sight.own, played);
  props_.advance(sight, scene, played);
  for (const Event& event : sight.news) takeIn(event, sight);
  leaveTrails(sight, played);
  // A freeze frame holds the blow in full bloom.
  const double flown = jolts_.isAboutToFreeze() ? played + freezeSeconds : played;
  specks_.advance(sight, flown);
  shouts_.advance(flown);
  markers_.advance(sight, troupe_, viewport_, screen, seconds);
  drawVeil(sight, screen, seconds);
  if (!screen.reducedMotion) viewport_.camera.centre += jolts_.shake();
}

void Show::stampUnderCustard(const Screen& screen, StickerBook& book, Stamps& stamps) const {
  props_.stamp(Props::Layer::Clouds, clock_, book, stamps);
  specks_.stamp(Specks::Layer::Behind, viewport_, book, stamps);
  shouts_.stamp(viewport_, screen, book, stamps);
  troupe_.stamp(clock_, book, stamps);
  props_.stamp(Props::Layer::Solids, clock_, book, stamps);
}

void Show::stampOverCustard(const Screen& screen, StickerBook& book, Stamps& stamps) const {
  specks_.stamp(Specks::Layer::InFront, viewport_, book, stamps);

  if (screen.showsMarkers) markers_.stamp(viewport_, screen, clock_, book, stamps);
}

}  // namespace recre::gouter
