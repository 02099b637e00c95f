// What the formats of props and of stagings share: they read into floats.
#pragma once

#include <vector>

#include <glm/vec3.hpp>

#include "engine/core/field.hpp"
#include "games/duel/view/show/staging/prop_model.hpp"

namespace recre::duel::theatre {

inline constexpr Range lengthRange{-20, 20, Unit::Cells};
inline constexpr Range sizeRange{0, 20, Unit::Cells};
inline constexpr Range shareRange{0, 1, Unit::Share};
inline constexpr Range degreeRange{-3600, 3600};

inline void readFloat(Field field, float& out, Range range) {
  double value = out;
  field.number(value, range);
  out = static_cast<float>(value);
}

inline void readTriple(Field field, glm::vec3& out, Range range) {
  field.tuple({3, 3}, [&](size_t size) {
    for (size_t axis = 0; axis < size; ++axis)
      readFloat(field.item(axis), out[static_cast<int>(axis)], range);
  });
}

void describeProps(Field file, std::vector<PropModel>& out);

}  // namespace recre::duel::theatre
