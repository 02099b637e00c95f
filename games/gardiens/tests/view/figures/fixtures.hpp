// Looks to try, in every body and era.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/gardiens/view/solid/figures/figure.hpp"

namespace recre::gardiens::solid::fixtures {

inline constexpr std::array eras = {Era::Cartoon, Era::Voxel};
inline constexpr std::array details = {Detail::Speck, Detail::Sketch, Detail::Game, Detail::Portrait};

inline Look lookOf(Body body, const std::vector<Gear>& worn = {}) {
  Look look{.body = body, .light = rgb(0x90d8a0), .skin = rgb(0x50a870), .dark = rgb(0x306858)};
  for (const Gear gear : worn) look.accessories.push_back({gear});
  return look;
}

struct Case {
  Era era = Era::Cartoon;
  Body body = Body::Guardian;
  std::string name;
};

inline std::vector<Case> everyBody() {
  std::vector<Case> cases;
  for (const Era era : eras) {
    for (size_t body = 0; body < bodyNames.size(); ++body)
      cases.push_back({era, static_cast<Body>(body),
                       std::string(eraNames[indexOf(era)]) + " " + std::string(bodyNames[body])});
  }
  return cases;
}

}  // namespace recre::gardiens::solid::fixtures
