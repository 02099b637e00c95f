#include "games/gouter/sim/spoon.hpp"

#include "games/gouter/sim/cherry.hpp"
#include "games/gouter/sim/perches.hpp"

namespace recre::gouter {
namespace {

constexpr int spoonRoom = 70;  // Of open custard, on each side.
constexpr double seatHeight = 34;
constexpr double lowestArch = 110;
constexpr double highestArch = 1400;
constexpr int mostChangesOfAim = 3;  // Each starts a new arch, upwards.

double spoonColumnNear(const Arena& arena, double x) {
  const int width = arena.terrain.width();
  double best = x < width / 2.0 ? spoonRoom : width - spoonRoom;
  bool isFound = false;
  int open = 0;
  for (int column = 0; column < width; ++column) {
    open = arena.skyline[column] >= arena.custardY ? open + 1 : 0;
    const double middle = column - spoonRoom;
    if (open <= 2 * spoonRoom || (isFound && std::abs(middle - x) >= std::abs(best - x))) continue;
    best = middle;
    isFound = true;
  }
  return best;
}

Vec2 placeOn(const Flight& flight, double share) {
  return lerp(flight.from, flight.to, share) + upward * (4 * flight.arch * share * (1 - share));
}

bool clearsCake(const Arena& arena, const Flight& flight, double radius) {
  constexpr int samples = 40;
  for (int index = 1; index < samples; ++index) {
    const Vec2 place = placeOn(flight, static_cast<double>(index) / samples);
    if (place.y > restingHeight(arena, place.x, radius)) return false;
  }
  return true;
}

double spawnColumnNear(const Arena& arena, double x) {
  double best = arena.map.cherrySpawn.x;
  for (const Vec2 spawn : arena.map.spawns) {
    if (std::abs(spawn.x - x) < std::abs(best - x)) best = spawn.x;
  }
  return best;
}

// With no ground left, the cherry is all there is to aim for.
Flight planFlight(const Arena& arena, const Actor& actor, double x) {
  Flight flight{.from = actor.position, .to = perchNear(arena, x, actor.radius).value_or(cherryPlace(arena))};
  flight.arch = lowestArch + std::abs(flight.to.y - flight.from.y) / 3;
  while (flight.arch < highestArch && !clearsCake(arena, flight, actor.radius)) flight.arch *= 1.2;
  flight.seconds = std::sqrt(8 * flight.arch / arena.tuning.movement.gravity);
  return flight;
}

void launch(Arena& arena, Actor& actor) {
  const double scatter = arena.random.between(-60, 60);
  const Flight flight = planFlight(arena, actor, spawnColumnNear(arena, actor.position.x) + scatter);
  actor.presence = Presence::Playing;
  actor.flight = flight;
  actor.facesLeft = flight.to.x < flight.from.x;
  arena.tell({.kind = EventKind::Launch,
              .place = actor.position,
              .direction = angleOf(placeOn(flight, 0.01) - flight.from),
              .radius = actor.radius,
              .strength = 0.4,
              .seat = actor.seat});
}

void fly(Arena& arena, Actor& actor, Flight& flight) {
  actor.shieldLeft = arena.tuning.spoon.shieldSeconds;
  const double height = restingHeight(arena, flight.to.x, actor.radius);
  const bool isPerchGone = std::abs(height - flight.to.y) > 4 || height + actor.radius > arena.custardY;
  if (isPerchGone && flight.changesOfAim < mostChangesOfAim && perchNear(arena, flight.to.x, actor.radius)) {
    const int changesOfAim = flight.changesOfAim + 1;
    flight = planFlight(arena, actor, flight.to.x);
    flight.changesOfAim = changesOfAim;
  }

  flight.elapsed += stepSeconds;
  const Vec2 next = placeOn(flight, std::min(flight.elapsed / flight.seconds, 1.0));
  actor.velocity = (next - actor.position) / stepSeconds;
  actor.position = next;
  if (flight.elapsed < flight.seconds) return;
  actor.flight.reset();
  actor.velocity = {0, arena.tuning.movement.slowestBounce};
  actor.summitY = actor.position.y;
}

}  // namespace

Actor newActor(const Content& content, Seat seat, Character character) {
  Actor actor;
  actor.seat = seat;
  actor.character = character;
  actor.radius = content.sheet(character).radius;
  actor.kit = kitOf(character);
  return actor;
}

void awaitSpoon(const Arena& arena, Actor& actor, double seconds) {
  const double x = spoonColumnNear(arena, actor.position.x);
  actor = newActor(arena.content, actor.seat, actor.character);
  actor.presence = Presence::Out;
  actor.returnSeconds = seconds;
  actor.position = {x, arena.custardY - seatHeight};
  actor.facesLeft = spawnColumnNear(arena, x) < x;
}

void knockOut(Arena& arena, Actor& actor) {
  arena.count(actor.seat, actor.blameLeft > 0 ? &Tally::blamedFalls : &Tally::ownFalls);
  dropCherry(arena, actor, 0);
  awaitSpoon(arena, actor, arena.tuning.spoon.returnSeconds);
}

void drownIfSunk(Arena& arena, Actor& actor) {
  if (actor.position.y <= arena.custardY) return;
  arena.tell({.kind = EventKind::Splash,
              .place = {actor.position.x, arena.custardY},
              .direction = angleOf(upward),
              .radius = actor.radius,
              .strength = 0.6,
              .seat = actor.seat});
  knockOut(arena, actor);
}

void bringBack(Arena& arena, Actor& actor) {
  if (actor.flight) return fly(arena, actor, *actor.flight);
  actor.position.y = arena.custardY - seatHeight;
  if (runDown(actor.returnSeconds)) return launch(arena, actor);
  if (actor.returnSeconds <= arena.tuning.spoon.seatedSeconds) actor.presence = Presence::OnSpoon;
}

}  // namespace recre::gouter
