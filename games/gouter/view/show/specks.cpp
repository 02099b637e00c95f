#include "games/gouter/view/show/specks.hpp"

#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/show/motion.hpp"
#include "games/gouter/view/show/speck_art.hpp"

namespace recre::gouter {
namespace {

constexpr double speckGravity = 1300;
constexpr double windPush = 260;
constexpr double smallestReach = 18;  // For an event that gives no radius.
constexpr double largestFit = 130;
constexpr double crowdReach = 70;
constexpr double crowd = 14;  // So many specks within that reach halve the next burst.
constexpr double widestGround = 1000;

Speck debrisOf(const Material& material) {
  const auto named = std::find(speckIds.begin(), speckIds.end(), material.particles);
  return named == speckIds.end() ? Speck::Crumb : static_cast<Speck>(named - speckIds.begin());
}

double angleOf(Heading heading, double direction, bool isEven) {
  switch (heading) {
    case Heading::Up: return -paths::halfTurn / 2;
    case Heading::Down: return paths::halfTurn / 2;
    case Heading::Sideways: return isEven ? -0.2 : paths::halfTurn + 0.2;
    case Heading::Ahead: return direction;
    case Heading::Back: return direction + paths::halfTurn;
  }
  return 0;
}

bool isInCake(const Terrain& terrain, Vec2 place) {
  return terrain.isSolid(static_cast<int>(place.x), static_cast<int>(place.y));
}

}  // namespace

Color Specks::colorFor(const Burst& burst, const Event& event) {
  if (!burst.colors.empty()) return burst.colors[random_.below(static_cast<int>(burst.colors.size()))];
  const Material& material = (*materials_)[event.material];
  if (material.exists) return mix(material.color, rgb(0xfff0d8), random_.between(0, 0.25));
  if (burst.speck != Speck::Debris && event.seat != nobody) return seatColor(event.seat);
  return (*materials_)[material::sponge].color;
}

void Specks::throwOne(const Burst& burst, const Event& event) {
  if (flying_.size() >= maxSpecks) return;
  Flying flying{.speck = burst.speck, .color = colorFor(burst, event), .burst = &burst};
  if (burst.speck == Speck::Debris) flying.speck = debrisOf((*materials_)[event.material]);
  const SpeckArt& art = artOf(flying.speck);
  const bool isAlone = burst.count == 1;
  const double reach = std::max(event.radius, smallestReach);

  const double heading = angleOf(burst.heading, event.direction, flying_.size() % 2 == 0) +
                         burst.spread * random_.between(-paths::halfTurn, paths::halfTurn);
  const double vigour = (0.7 + 0.6 * event.strength) * (isAlone ? 1 : random_.between(0.35, 1));
  flying.velocity = paths::polar(heading, burst.speed * vigour);
  // What flies every way starts on its own side, so that the burst opens like a flower.
  const double side = burst.spread == 1 ? heading : random_.between(0, paths::fullTurn);
  flying.place = event.place + paths::polar(side, reach * burst.scatter * std::sqrt(random_.unit()));

  flying.size = burst.size * (isAlone ? 1 : random_.between(0.65, 1.25));
  if (burst.fitsRadius) flying.size *= std::min(reach, largestFit) / art.radius;
  flying.seconds = burst.seconds * (isAlone ? 1 : random_.between(0.7, 1.2));
  flying.angle = art.poise == Poise::Upright ? 0 : heading;
  if (art.poise == Poise::Tumbling) flying.spin = random_.between(-60, 60) / art.radius;
  flying_.push_back(flying);
}

// From 1, in clear air, to 0.
double Specks::roomFor(const Burst& burst, Vec2 place) const {
  int near = 0;
  for (const Flying& flying : flying_) {
    if (flying.age == 0 && flying.burst != &burst) continue;  // The rest of the same effect.
    if (!isWithin(flying.place, place, crowdReach)) continue;
    if (burst.count == 1 && flying.burst == &burst && flying.age < flying.seconds / 2) return 0;
    near += 1;
  }
  return burst.count == 1 ? 1 : 1 / (1 + near / crowd);
}

void Specks::raiseFromGround(const Burst& burst, const Event& event, const Terrain& terrain) {
  const double reach = std::clamp(event.radius, smallestReach, widestGround);
  const double count = burst.count * (0.5 + event.strength) * std::sqrt(reach / largestFit);
  for (int thrown = 0; thrown < count; ++thrown) {
    Event spot = event;
    spot.radius = 0;
    spot.place += Vec2{reach * random_.between(-1, 1), -smallestReach};
    const double lowest = event.place.y + reach / 2 + smallestReach;
    const auto isOnFloor = [&] {
      return !isInCake(terrain, spot.place) && isInCake(terrain, spot.place + Vec2{0, 2});
    };
    while (spot.place.y < lowest && !isOnFloor()) spot.place.y += 2;
    if (isOnFloor()) throwOne(burst, spot);
  }
}

void Specks::throwBurst(const Burst& burst, const Event& event, const Terrain& terrain) {
  if (burst.isOnGround) {
    raiseFromGround(burst, event, terrain);
    return;
  }
  const double wanted = burst.count == 1 ? 1 : burst.count * (0.5 + event.strength);
  const long count = std::lround(wanted * roomFor(burst, event.place));
  for (long thrown = 0; thrown < count; ++thrown) throwOne(burst, event);
}

void Specks::trickle(const Burst& burst, const Event& event, double seconds) {
  const auto count = static_cast<int>(burst.count * seconds + random_.unit());
  for (int thrown = 0; thrown < count; ++thrown) throwOne(burst, event);
}

void Specks::move(Flying& flying, const Sight& sight, double seconds) {
  const Burst& burst = *flying.burst;
  flying.velocity += Vec2{sight.scene.wind * windPush, burst.weight * speckGravity} * seconds;
  flying.velocity /= 1 + burst.drag * seconds;
  const Vec2 next = flying.place + flying.velocity * seconds;
  if (burst.weight > 0 && isInCake(sight.terrain, next) && !isInCake(sight.terrain, flying.place)) {
    const bool isWall = isInCake(sight.terrain, {next.x, flying.place.y});
    flying.velocity *= isWall ? Vec2{-0.45, 0.8} : Vec2{0.65, -0.45};
    flying.spin *= -0.5;
  } else {
    flying.place = next;
  }
  flying.angle += flying.spin * seconds;
  if (artOf(flying.speck).poise == Poise::AlongItsWay && dot(flying.velocity, flying.velocity) > 900)
    flying.angle = std::atan2(flying.velocity.y, flying.velocity.x);

  const bool isSinking = burst.weight > 0 && flying.velocity.y > 0 && flying.place.y > sight.scene.custardY;
  if (isSinking) flying.velocity *= 0.5;
  flying.age += isSinking ? 5 * seconds : seconds;
}

void Specks::advance(const Sight& sight, double seconds) {
  for (Flying& flying : flying_) move(flying, sight, seconds);
  std::erase_if(flying_, [](const Flying& flying) { return flying.age >= flying.seconds; });
}

void Specks::stamp(Layer layer, const Viewport& viewport, StickerBook& book, Stamps& stamps) const {
  for (const Flying& flying : flying_) {
    const bool isBehind = flying.burst->speck != Speck::Drop && flying.speck != Speck::Bubble;
    if (isBehind != (layer == Layer::Behind)) continue;
    const SpeckArt& art = artOf(flying.speck);
    const double share = flying.age / flying.seconds;
    const double grown = 1 + (flying.burst->growth - 1) * (1 - (1 - share) * (1 - share));
    const double coming = std::min(1.0, 0.4 + flying.age / 0.07);
    const double going = std::min(1.0, (1 - share) / 0.4);
    const double size = flying.size * grown * coming * (art.fades ? 1 : going);
    if (!viewport.shows(flying.place, 2 * size * art.radius)) continue;
    stamps.push_back(
        {book.get(art.sketch), Placement{flying.place}.turned(flying.angle).scaled(size),
         art.fades ? fadedTo(flying.color, going * std::min(1.0, 0.1 + share * 8)) : flying.color});
  }
}

}  // namespace recre::gouter
