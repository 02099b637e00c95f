#include "games/gouter/sim/modifiers.hpp"

#include "games/gouter/sim/cake/reactions.hpp"

namespace recre::gouter {
namespace {

constexpr double windChangePerSecond = 1.2;

void blowWind(Arena& arena) {
  Weather& weather = arena.weather;
  weather.wind = approach(weather.wind, weather.windGoal, windChangePerSecond * stepSeconds);
  if (!runDown(weather.windLeft)) return;
  const bool wasCalm = weather.windGoal == 0;
  weather.windLeft = arena.draw(wasCalm ? arena.tuning.modifiers.gust : arena.tuning.modifiers.calm);
  weather.windGoal = 0;
  if (!wasCalm) return;
  const double force = arena.random.between(0.6, 1);
  weather.windGoal = arena.random.chance(0.5) ? force : -force;
  arena.tell({.kind = EventKind::Gust,
              .place = {arena.terrain.width() / 2.0, arena.custardY / 2},
              .direction = angleOf({weather.windGoal, 0}),
              .radius = arena.terrain.width() / 2.0,
              .strength = force * 0.3});
}

// In something brittle if any is found above the custard, or else in whatever there is.
void crackAtRandom(Arena& arena) {
  if (!runDown(arena.weather.crackLeft)) return;
  arena.weather.crackLeft = arena.draw(arena.tuning.modifiers.cracks);
  std::optional<Vec2> chosen;
  for (int attempt = 0; attempt < 600; ++attempt) {
    const double x = arena.random.between(0, arena.terrain.width());
    const Vec2 place{x, arena.random.between(0, arena.custardY)};
    const MaterialId found = materialAt(arena.terrain, place);
    if (found == material::empty || found == material::plate) continue;
    chosen = place;
    if (arena.stuff(found).isBrittle) break;
  }
  if (chosen)
    crack(arena, *chosen, arena.tuning.reactions.crackRadius, materialAt(arena.terrain, *chosen), nobody);
}

}  // namespace

void startModifiers(Arena& arena) {
  arena.weather.windLeft = arena.draw(arena.tuning.modifiers.calm);
  arena.weather.crackLeft = arena.draw(arena.tuning.modifiers.cracks);
}

void applyModifiers(Arena& arena) {
  for (const Modifier modifier : arena.map.modifiers) {
    switch (modifier) {
      case Modifier::Wind: blowWind(arena); break;
      case Modifier::RandomCracks: crackAtRandom(arena); break;
    }
  }
}

}  // namespace recre::gouter
