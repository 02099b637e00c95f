#include "games/gouter/view/show/effects.hpp"

#include <string>
#include <utility>

#include "engine/core/field.hpp"

namespace recre::gouter {
namespace {

void describeBurst(Field field, Burst& burst) {
  field["of"].choice(burst.speck, speckIds);
  field.optional("count").integer(burst.count, {1, 100});
  field.optional("colors").list(burst.colors, {0, 8}, [](Field item, Color& color) { item.color(color); });
  field.optional("heading").choice(burst.heading, headingIds);
  field.optional("spread").number(burst.spread, {0, 1, Unit::Share});
  field.optional("speed").number(burst.speed, {0, 2000});
  field.optional("scatter").number(burst.scatter, {0, 4, Unit::Factor});
  field.optional("onGround").flag(burst.isOnGround);
  field.optional("size").number(burst.size, {0.05, 8, Unit::Factor});
  field.optional("fitsRadius").flag(burst.fitsRadius);
  field.optional("growth").number(burst.growth, {0, 10, Unit::Factor});
  field.optional("seconds").number(burst.seconds, {0.05, 5, Unit::Seconds});
  field.optional("weight").number(burst.weight, {-1, 2, Unit::Factor});
  field.optional("drag").number(burst.drag, {0, 20});
}

void describeShout(Field field, Shout& shout) {
  field["texts"].list(shout.texts, {1, 8}, [](Field item, Text& text) { item.text(text, 24); });
  field.optional("color").color(shout.color);
  field.optional("size").number(shout.size, {0.3, 3, Unit::Factor});
  field.optional("chance").number(shout.chance, {0, 1, Unit::Share});
}

void describeEffect(Field field, Effect& effect) {
  field.optional("bursts").list(effect.bursts, {0, 8}, describeBurst);
  std::optional<Shout> shout;
  field.optional("shout").maybe(shout, describeShout);
  effect.shout = shout.value_or(Shout{});
  field.optional("atFeet").flag(effect.isAtFeet);
  field.optional("stretch").number(effect.stretch, {-0.7, 0.7});
  field.optional("shake").number(effect.shake, {0, 40, Unit::Pixels});
  field.optional("flash").number(effect.flash, {0, 1, Unit::Share});
  field.optional("jiggle").number(effect.jiggle, {0, 4, Unit::Factor});
  field.optional("soot").number(effect.soot, {0, 4, Unit::Factor});
  field.optional("freezes").flag(effect.freezes);
}

void describeEach(Field field, Names ids, std::span<Effect> effects) {
  for (size_t index = 0; index < ids.size(); ++index) describeEffect(field[ids[index]], effects[index]);
}

}  // namespace

Loaded<Effects> loadEffects(const DataFolder& folder) {
  Effects effects;
  Report report = readJson(folder(std::string(effectsFile)), [&effects](Field root) {
    root.formatVersion(1);
    describeEach(root["events"], eventIds, effects.events);
    describeEach(root["attacks"], characterIds, effects.attacks);
    describeEach(root["specials"], characterIds, effects.specials);
    const Field trails = root["trails"];
    for (size_t index = 0; index < trailIds.size(); ++index)
      describeBurst(trails[trailIds[index]], effects.trails[index]);
  });
  return loadedIfOk(std::move(effects), std::move(report));
}

}  // namespace recre::gouter
