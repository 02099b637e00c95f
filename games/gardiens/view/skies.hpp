// The four times of day of one style, as read from its ambiances.json. Each style has its own kind of sky.
#pragma once

#include <algorithm>
#include <array>

#include "engine/core/field.hpp"
#include "games/gardiens/rules/level.hpp"

namespace recre::gardiens {

// The ambiance, or a glide between two.
struct Daylight {
  Ambiance from = Ambiance::Golden;
  Ambiance to = Ambiance::Golden;
  double share = 1;
};

// The keys of a kind of sky. One table serves for reading it and for gliding.
template <typename Sky>
struct SkyFields {
  struct Tint {
    std::string_view key;
    Color Sky::*member;
  };
  struct Number {
    std::string_view key;
    double Sky::*member;
    Range range{0, 1, Unit::Share};
  };

  std::vector<Tint> colors;
  std::vector<Number> numbers;
};

// `Sky::fields()` gives its `SkyFields`.
template <typename Sky>
struct Skies {
  std::array<Sky, ambianceNames.size()> byAmbiance;

  [[nodiscard]] Sky at(const Daylight& daylight) const {
    const Sky& from = byAmbiance[indexOf(daylight.from)];
    const Sky& to = byAmbiance[indexOf(daylight.to)];
    const double share = std::clamp(daylight.share, 0.0, 1.0);
    Sky sky;
    for (const auto& field : Sky::fields().colors)
      sky.*field.member = mix(from.*field.member, to.*field.member, share);
    for (const auto& field : Sky::fields().numbers)
      sky.*field.member = from.*field.member * (1 - share) + to.*field.member * share;
    return sky;
  }
};

template <typename Sky>
Loaded<Skies<Sky>> loadSkies(const DataFile& file) {
  Skies<Sky> skies;
  Report report = readJson(file, [&](Field root) {
    root.formatVersion(1);
    for (size_t index = 0; index < ambianceNames.size(); ++index) {
      const Field given = root[ambianceNames[index]];
      Sky& sky = skies.byAmbiance[index];
      for (const auto& field : Sky::fields().colors) given[field.key].color(sky.*field.member);
      for (const auto& field : Sky::fields().numbers) given[field.key].number(sky.*field.member, field.range);
    }
  });
  return loadedIfOk(skies, std::move(report));
}

}  // namespace recre::gardiens
