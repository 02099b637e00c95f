#include "games/gardiens/view/ambiances.hpp"

#include "engine/core/field.hpp"

namespace recre::gardiens {
namespace {

struct ColorField {
  std::string_view key;
  Color PixelSky::*member;
};

struct NumberField {
  std::string_view key;
  double PixelSky::*member;
  Range range{0, 1, Unit::Share};
};

constexpr std::array colorFields = {
    ColorField{"soleil", &PixelSky::sunlight},    ColorField{"ombre", &PixelSky::shadow},
    ColorField{"voile", &PixelSky::veil},         ColorField{"air", &PixelSky::haze},
    ColorField{"eauClaire", &PixelSky::shallows}, ColorField{"eauProfonde", &PixelSky::depths},
};

constexpr std::array numberFields = {
    NumberField{"clarte", &PixelSky::brightness, {0.2, 1.5, Unit::Factor}},
    NumberField{"saturation", &PixelSky::saturation, {0, 1.5, Unit::Factor}},
    NumberField{"ombreX", &PixelSky::shadowX, {-1.5, 1.5, Unit::Factor}},
    NumberField{"ombreY", &PixelSky::shadowY, {0.1, 1, Unit::Factor}},
    NumberField{"lumieres", &PixelSky::lights},
    NumberField{"vent", &PixelSky::wind},
    NumberField{"nuages", &PixelSky::clouds},
    NumberField{"brume", &PixelSky::mist},
    NumberField{"rayons", &PixelSky::rays},
    NumberField{"vignette", &PixelSky::vignette},
    NumberField{"oiseaux", &PixelSky::birds},
    NumberField{"papillons", &PixelSky::butterflies},
    NumberField{"feuilles", &PixelSky::leaves},
    NumberField{"lucioles", &PixelSky::fireflies},
};

void describeSky(Field sky, PixelSky& out) {
  for (const ColorField& field : colorFields) sky[field.key].color(out.*field.member);
  for (const NumberField& field : numberFields) sky[field.key].number(out.*field.member, field.range);
}

}  // namespace

PixelSky mix(const PixelSky& from, const PixelSky& to, double share) {
  PixelSky sky;
  for (const ColorField& field : colorFields) {
    sky.*field.member = recre::mix(from.*field.member, to.*field.member, share);
  }
  for (const NumberField& field : numberFields) {
    sky.*field.member = from.*field.member * (1 - share) + to.*field.member * share;
  }
  return sky;
}

Loaded<Ambiances> loadAmbiances(const DataFile& file) {
  Ambiances ambiances;
  Report report = readJson(file, [&](Field root) {
    root.formatVersion(1);
    const Field pixel = root["pixel"];
    for (size_t index = 0; index < ambianceNames.size(); ++index) {
      describeSky(pixel[ambianceNames[index]], ambiances.pixel[index]);
    }
  });
  return loadedIfOk(ambiances, std::move(report));
}

}  // namespace recre::gardiens
