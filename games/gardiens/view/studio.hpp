// The pictures that pages ask for, on a transparent ground.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/image.hpp"
#include "games/gardiens/rules/level.hpp"

namespace recre::gardiens {

struct Art;

namespace solid {
class Booth;
}

struct PortraitRequest {
  std::string character;  // A guardian or monster id, or "heros".
  int level = 1;
  int side = 192;  // In pixels. Pixel art comes at its own size, for the page to enlarge by a whole factor.
};

// Pixel art needs no GL context. The other eras need one to be current, from their first picture
// until the studio goes.
class Studio {
 public:
  explicit Studio(std::shared_ptr<const Art> art);
  ~Studio();

  // Empty for an unknown character.
  Image portrait(Era era, const PortraitRequest& request);

  // The frames of its walk or idle loop, all of one size, with the feet at the middle of the bottom edge.
  std::vector<Image> parade(Era era, const PortraitRequest& request);

  // A square emblem: "meteore", "froid", "onde", "bond" or a blessing's id. Any other name gets a star.
  Image icon(Era era, const std::string& name, int side);

 private:
  solid::Booth& booth();

  std::shared_ptr<const Art> art_;
  std::unique_ptr<solid::Booth> booth_;
};

}  // namespace recre::gardiens
