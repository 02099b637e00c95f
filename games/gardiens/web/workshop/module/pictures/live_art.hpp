// Art that follows the files being edited, in place, so that a style made from it can stay.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/voxel/blocks/recipes.hpp"
#include "games/gardiens/web/module/calls.hpp"

namespace recre::gardiens::workshop::pictures {

class LiveArt {
 public:
  // What a style must make again.
  struct Changes {
    bool looks = false;
    bool textures = false;
    bool meshes = false;
  };

  // Reads the files as the page last put them. Throws when they have an error.
  Changes follow(const Call& call);

  [[nodiscard]] std::shared_ptr<const Art> art() const { return art_; }

 private:
  std::map<std::string, std::string> filesRead_;
  std::shared_ptr<Art> art_ = std::make_shared<Art>();
  std::shared_ptr<voxel::Recipes> voxelRecipes_ = std::make_shared<voxel::Recipes>();
};

}  // namespace recre::gardiens::workshop::pictures
