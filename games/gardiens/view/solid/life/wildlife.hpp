// Where the small life of a 3D land is at a time. Each era gives it models of its own.
#pragma once

#include <span>
#include <vector>

#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::solid {

// Its model faces +Z, with its wings along X.
struct Creature {
  gfx::Placing placing;  // Its size goes from 0 to 1 as it comes and goes, so that it never pops.
  float beat = 0;        // Of wings, from -1 (down) to 1 (up); of a firefly's glow, from 0 to 1.
  uint32_t variety = 0;  // Picks its colour. A leaf's is its tree's `Foliage`; a duck's is 0 for the mother.
};

struct Swarms {
  std::vector<Creature> birds;
  std::vector<Creature> butterflies;
  std::vector<Creature> leaves;
  std::vector<Creature> fireflies;
  std::vector<Creature> ducks;
};

class Wildlife {
 public:
  // It lives on the `props` in and round the play area, and keeps none of its arguments.
  Wildlife(const Landscape& landscape, std::span<const Prop> props, const Land& land);

  // As many as the sky's abundances allow. Valid until the next call.
  const Swarms& at(const Take& take);

 private:
  struct Haunt {
    glm::vec3 at{};
    uint32_t seed = 0;
    float rank = 0;  // It is lived in once the abundance is above this.
  };
  struct Round {
    Haunt home;
    std::array<glm::vec3, 3> flowers{};
  };
  struct Bough {
    Haunt haunt;
    Foliage foliage = Foliage::Green;
    float height = 0;
  };
  struct Lap {
    glm::vec3 centre{};
    float radius = 0;  // 0 when no pond has room.
  };

  void findRounds(const std::vector<Haunt>& flowers);
  void flyFlock(const Take& take);
  void flutter(const Round& round, double seconds, float size);
  void fall(const Bough& bough, double seconds, float size);
  void hover(const Haunt& perch, double seconds, float size);
  void paddle(double seconds);

  Vec2 playArea_;
  std::vector<Round> rounds_;
  std::vector<Bough> boughs_;
  std::vector<Haunt> perches_;
  Lap lap_;
  Swarms swarms_;
};

}  // namespace recre::gardiens::solid
