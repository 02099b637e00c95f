// Every model of the game, posed on a level to be photographed.
#pragma once

#include <string>
#include <vector>

#include "engine/gfx/rect.hpp"
#include "games/gardiens/view/look.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

struct Model {
  enum class Role { Monster, Guardian, Hero, Pedestal };

  Role role = Role::Pedestal;
  std::string id;   // A character's, or "socle" for the free pedestal.
  size_t kind = 0;  // Of a monster or a guardian.
  int level = 1;
};

// Monsters, guardians at each level, the hero and the free pedestal.
std::vector<Model> modelsOf(const Numbers& numbers);

// The view time at which models are photographed.
inline constexpr double paradeSeconds = 1;

// A frozen game whose models are too far apart to cover one another.
struct Tableau {
  struct Sitter {
    size_t model = 0;
    gfx::Rect box;         // All of the picture that it may fill.
    bool isAtHome = true;  // Where `paradeOf` puts it.
  };

  Game game;
  Hidden sittersHidden;
  std::vector<Sitter> sitters;
};

// Each monster stands at three places of the path, the guardians take the pedestals in turn, and the
// hero is at his post.
std::vector<Tableau> tableauxOf(const std::shared_ptr<const Setup>& setup, const Looks& looks,
                                const Style& style, const Camera& camera);

// All at once: the monsters in file, the hero, and a guardian on each pedestal. `star`, a place in
// `modelsOf`, is sure to be in it.
Game paradeOf(const std::shared_ptr<const Setup>& setup, size_t star);

}  // namespace recre::gardiens
