// The emblems of powers and blessings. They show the same things as the pixel era's.
#include <algorithm>
#include <utility>

#include "games/gardiens/view/cartoon/cast/cast.hpp"
#include "games/gardiens/view/cartoon/cast/face.hpp"

namespace recre::gardiens::cartoon::cast {
namespace {

constexpr Color fireOrange = rgb(0xff8a1e);
constexpr Color iceBlue = rgb(0x6cccff);
constexpr Color stoneGrey = rgb(0x9494ac);
constexpr Color leatherBrown = rgb(0xb06c3c);
constexpr Color growthGreen = rgb(0x6cd848);

void addStar(const Part& part, Color color, const gfx::Placing& placing) {
  plate(part, shiny(color), starOutline(5, 0.54), 0.34, placing);
}

// Its foot is at the origin, and it is one unit high.
void addBlaze(const Part& part, Color color) {
  limb(part, fiery(color),
       {{{0, 0, 0}, 0},
        {{0, 0.08, 0}, 0.22},
        {{0, 0.3, 0}, 0.3},
        {{0.02, 0.56, 0}, 0.19},
        {{-0.04, 0.78, 0}, 0.08},
        {{0.04, 1, 0}, 0}});
  for (const Part& side : part.sides())
    limb(side, fiery(color),
         {{{0.12, 0.12, -0.05}, 0},
          {{0.21, 0.32, -0.05}, 0.13},
          {{0.28, 0.54, -0.05}, 0.075},
          {{0.25, side.isMirrored() ? 0.72F : 0.82F, -0.05}, 0}});
}

// It points along +Y.
void addArrowHead(const Part& part, Color color, const gfx::Placing& placing) {
  plate(part, shiny(color), {{-0.5, -0.25}, {0, -0.16}, {0.5, -0.25}, {0, 0.5}}, 0.45, placing);
}

void addCoin(const Part& part, const gfx::Placing& placing) {
  turned(part, shiny(hue::gold), {{0, -0.09}, {0.44, -0.09}, {0.5, 0}, {0.44, 0.1}, {0.35, 0.05}, {0, 0.06}},
         placing);
}

void meteorEmblem(const Part& part) {
  addBlaze(part.moved({.at = {-0.42, -0.42, -0.15}, .size = {1.15, 1.2, 0.6}, .roll = -0.78}), fireOrange);
  constexpr glm::vec3 size{0.48};
  const Part stone = part.moved({.at = {-0.17, -0.17, 0.08}, .yaw = 0.3, .roll = 0.3});
  rock(stone, {tonesOf(rgb(0x84606c))}, {.size = size}, 0.9);
  Easel(stone, size, 0.9)
      .towards(-0.5, 0.1)
      .crack(flat(fireOrange, 1), {{0.04, 0.2}, {-0.03, 0.08}, {0.05, 0}, {-0.04, -0.13}}, 0.06);
}

void frostEmblem(const Part& part) {
  for (int arm = 0; arm < 6; ++arm) {
    const Part branch = part.moved({.roll = fullTurn * arm / 6});
    gem(branch, shiny(iceBlue), {.at = {0, 0.27, 0}, .size = {0.14, 0.52, 0.12}}, 0.7);
    for (const Part& side : branch.sides())
      gem(side, shiny(iceBlue), {.at = {0.075, 0.33, -0.01}, .size = {0.09, 0.22, 0.07}, .roll = -0.9});
  }
  plate(part, shiny(hue::white), starOutline(6, 0.7), 0.7, {.at = {0, 0, 0.03}, .size = glm::vec3{0.34}});
}

void shockwaveEmblem(const Part& part) {
  const Part ground = part.moved({.at = {0, -0.14, 0}, .pitch = 0.3});
  for (const float radius : {0.29F, 0.48F}) {
    turned(ground, shiny(hue::glass),
           {{radius - 0.04F, -0.03},
            {radius + 0.04F, -0.02},
            {radius + 0.02F, 0.04},
            {radius - 0.04F, 0.02},
            {radius - 0.04F, -0.03}});
  }
  plate(part, fiery(hue::gold), starOutline(8, 0.5), 0.35, {.at = {0, 0.13, 0.03}, .size = glm::vec3{0.72}});
}

void leapEmblem(const Part& part) {
  limb(part, shiny(hue::gold),
       {{{-0.32, 0.02, 0}, 0.03}, {{-0.2, 0.3, 0}, 0.06}, {{0.06, 0.39, 0}, 0.08}, {{0.28, 0.16, 0}, 0.085}});
  addArrowHead(part, hue::gold, {.at = {0.32, 0.05, 0.04}, .size = glm::vec3{0.46}, .roll = 3.45});
  constexpr glm::vec3 size{0.4, 0.36, 0.3};
  const Part hero = part.moved({.at = {-0.26, -0.24, 0}, .roll = -0.2});
  ball(hero, {tonesOf(hue::white)}, {.size = size}, 0.56);
  for (const Easel& side : Easel(hero, size, 0.56).sides())
    side.towards(0.45, 0.1).oval(flat(hue::ink), {}, {0.032, 0.058});
  for (const Part& side : hero.sides())
    ball(side, {tonesOf(hue::white)}, {.at = {0.1, -0.2, 0}, .size = glm::vec3{0.12}});
  ball(part, {tonesOf(stoneGrey)}, {.at = {0.3, -0.4, 0}, .size = {0.4, 0.1, 0.3}});
}

void bonfireEmblem(const Part& part) {
  addBlaze(part.moved({.at = {0, -0.36, 0}, .size = {1, 0.9, 0.6}}), fireOrange);
  for (const Part& side : part.sides())
    limb(side, {tonesOf(leatherBrown)}, {{{-0.38, -0.27, 0.05}, 0.08}, {{0.36, -0.42, 0.26}, 0.085}});
}

void snowmanEmblem(const Part& part) {
  constexpr glm::vec3 headSize{0.42};
  ball(part, {tonesOf(hue::white)}, {.at = {0, -0.24, 0}, .size = {0.62, 0.54, 0.56}});
  const Part head = part.moved({.at = {0, 0.15, 0.02}, .roll = 0.12});
  ball(head, {tonesOf(hue::white)}, {.size = headSize});
  for (const Easel& side : Easel(head, headSize).sides())
    side.towards(0.4, 0.2).oval(flat(hue::ink), {}, {0.028, 0.036});
  limb(head, {tonesOf(fireOrange)}, {{{0, -0.02, 0.19}, 0.042}, {{0.1, -0.02, 0.38}, 0}});
  turned(head, {tonesOf(hue::iron)}, {{0, 0.13}, {0.23, 0.14}, {0.15, 0.19}, {0.15, 0.34}, {0, 0.35}},
         {.pitch = -0.2});
  turned(part, {tonesOf(hue::ruby)}, {{0.16, -0.09}, {0.24, -0.03}, {0.15, 0.03}});
  limb(part, {tonesOf(hue::ruby)}, {{{0.1, -0.05, 0.21}, 0.04}, {{0.16, -0.22, 0.27}, 0.048}});
  for (const Part& side : part.sides())
    limb(side, {tonesOf(hue::wood)}, {{{0.26, -0.14, 0}, 0.028}, {{0.46, 0.04, 0}, 0.024}});
}

void bouldersEmblem(const Part& part) {
  constexpr glm::vec3 size{0.84, 0.8, 0.7};
  const Coat stone{tonesOf(rgb(0x9484b4))};
  const Part large = part.moved({.at = {-0.06, 0.04, -0.1}, .yaw = 0.3, .roll = 0.25});
  rock(large, stone, {.size = size}, 0.88);
  Easel(large, size, 0.88)
      .towards(-0.3, 0.4)
      .crack(flat(stone.tones.dark), {{0.08, 0.22}, {0, 0.1}, {0.06, 0}, {-0.06, -0.16}}, 0.05);
  rock(part, {tonesOf(stoneGrey)}, {.at = {0.27, -0.27, 0.28}, .size = {0.44, 0.38, 0.4}, .roll = -0.3},
       0.88);
}

void lynxEmblem(const Part& part) {
  constexpr glm::vec3 size{0.82, 0.68, 0.6};
  const Coat fur{tonesOf(rgb(0xe8a850))};
  const Part head = part.moved({.at = {0, -0.1, 0}, .pitch = -0.2});
  ball(head, fur, {.size = size});
  for (const Part& side : head.sides()) {
    const Part ear = side.moved({.at = {0.24, 0.22, 0}, .roll = -0.25});
    plate(ear, fur, {{-0.15, -0.04}, {0.15, -0.04}, {0, 0.32}}, 0.16);
    plate(ear, {.tones = tonesOf(hue::pink), .ink = 0}, {{-0.07, 0.05}, {0.07, 0.05}, {0, 0.21}}, 0.04,
          {.at = {0, 0, 0.06}});
    limb(ear, flat(hue::ink), {{{0, 0.27, 0}, 0.025}, {{0, 0.41, 0}, 0}});
    plate(side, {tonesOf(hue::ivory)}, {{0.2, -0.28}, {0.42, -0.34}, {0.4, -0.22}, {0.53, -0.18}, {0.36, 0}},
          0.14);
    ball(side, {.tones = tonesOf(hue::ivory), .ink = 0.6},
         {.at = {0.07, -0.16, 0.26}, .size = {0.18, 0.14, 0.12}});
  }
  ball(head, shiny(hue::tongue), {.at = {0, -0.09, 0.32}, .size = {0.1, 0.07, 0.06}});
  for (const Easel& side : Easel(head, size).sides()) {
    Easel eye = side.towards(0.55, 0.18);
    eye.oval(flat(hue::ink), {}, {0.125, 0.115});
    eye.oval(flat(rgb(0x9cec48), 0.6), {}, {0.105, 0.095});
    eye.oval(flat(hue::ink), {}, {0.032, 0.085});
    eye.oval(flat(hue::white), {0.04, 0.04}, {0.022, 0.022});
    side.towards(0.2, 0.9).crack(flat(fur.tones.dark), {{0, 0.1}, {-0.01, -0.07}}, 0.05);
  }
}

void trainingEmblem(const Part& part) {
  const Part bar = part.moved({.at = {0, -0.22, 0}});
  limb(bar, shiny(hue::white), {{{-0.46, 0, 0}, 0.05}, {{0.46, 0, 0}, 0.05}});
  for (const Part& side : bar.sides()) {
    ball(side, shiny(stoneGrey), {.at = {0.26, 0, 0}, .size = {0.15, 0.48, 0.48}}, 0.7);
    ball(side, shiny(stoneGrey), {.at = {0.39, 0, 0}, .size = {0.11, 0.33, 0.33}}, 0.7);
  }
  limb(part, shiny(growthGreen), {{{0, 0.02, 0}, 0.07}, {{0, 0.2, 0}, 0.07}});
  addArrowHead(part, growthGreen, {.at = {0, 0.27, 0.02}, .size = glm::vec3{0.48}});
}

void furyEmblem(const Part& part) {
  for (const auto& [across, color] : {std::pair{-0.2F, hue::ruby}, {0.2F, fireOrange}}) {
    plate(part, shiny(color), {{-0.3, -0.42}, {-0.02, -0.42}, {0.3, 0}, {-0.02, 0.42}, {-0.3, 0.42}, {0, 0}},
          0.2, {.at = {across, 0, 0}});
  }
}

void fallingStarsEmblem(const Part& part) {
  for (const glm::vec3 star : {glm::vec3{-0.18, -0.2, 0.62}, {0.3, -0.16, 0.34}, {-0.2, 0.27, 0.32}}) {
    const Part place = part.moved({.at = {star.x, star.y, 0}, .size = glm::vec3{star.z}});
    limb(place, shiny(rgb(0xb48cff)), {{{0.1, 0.1, -0.25}, 0.17}, {{0.85, 0.9, -0.25}, 0}});
    addStar(place, hue::gold, {.roll = 0.3});
  }
}

void cometEmblem(const Part& part) {
  addBlaze(part.moved({.at = {-0.42, -0.42, -0.15}, .size = {1, 1.3, 0.6}, .roll = -0.78}), rgb(0x8c64ff));
  ball(part, fiery(iceBlue), {.at = {-0.18, -0.18, 0.08}, .size = glm::vec3{0.44}});
}

void icebergEmblem(const Part& part) {
  ball(part, shiny(rgb(0x3c7ce8)), {.at = {0, -0.34, 0}, .size = {1, 0.16, 0.7}});
  for (const glm::vec3 peak : {glm::vec3{-0.04, 0.82, -0.05}, {0.24, 0.52, 0.08}, {-0.27, 0.4, 0.12}}) {
    gem(part, shiny(hue::glass),
        {.at = {peak.x, 0.45F * peak.y - 0.33F, peak.z},
         .size = {0.56F * peak.y, peak.y, 0.5F * peak.y},
         .yaw = peak.x},
        0.3);
  }
  plate(part, shiny(hue::white), starOutline(4, 0.36), 0.3, {.at = {0.33, 0.33, 0}, .size = glm::vec3{0.28}});
}

void chestEmblem(const Part& part) {
  const auto addHalf = [](const Part& half, glm::vec3 size) {
    ball(half, {tonesOf(leatherBrown)}, {.size = size}, 0.35);
    if (!half.shows(Detail::Game)) return;
    for (const Part& side : half.sides())
      ball(side, shiny(hue::gold), {.at = {0.29, 0, 0}, .size = {0.11, size.y + 0.04F, size.z + 0.04F}},
           0.35);
  };
  addHalf(part.moved({.at = {0, -0.22, 0}}), {0.88, 0.44, 0.54});
  addHalf(part.moved({.at = {0, 0.25, -0.17}, .pitch = -0.6}), {0.88, 0.24, 0.54});
  for (const glm::vec3 at : {glm::vec3{-0.22, 0.04, 0.13}, {0.2, 0.04, 0.14}, {0, 0.1, 0.1}})
    addCoin(part, {.at = at, .size = glm::vec3{0.26}, .pitch = 0.8, .roll = -1.5F * at.x});
  ball(part, shiny(hue::gold), {.at = {0, -0.14, 0.27}, .size = {0.2, 0.22, 0.08}}, 0.5);
  ball(part, {.tones = plain(hue::ink), .ink = 0}, {.at = {0, -0.14, 0.31}, .size = {0.06, 0.1, 0.03}});
}

void purseEmblem(const Part& part) {
  turned(part, {tonesOf(leatherBrown)},
         {{0, -0.45}, {0.3, -0.42}, {0.41, -0.2}, {0.31, 0.07}, {0.12, 0.24}, {0.22, 0.42}, {0, 0.4}},
         {.size = {1, 1, 0.8}});
  turned(part, shiny(hue::gold), {{0.13, 0.18}, {0.18, 0.23}, {0.12, 0.28}});
  addStar(part, hue::gold, {.at = {-0.04, -0.16, 0.33}, .size = {0.36, 0.36, 0.2}});
  addCoin(part, {.at = {0.34, -0.32, 0.28}, .size = glm::vec3{0.3}, .pitch = 1.2});
}

void pedestalEmblem(const Part& part) {
  turned(part, {tonesOf(stoneGrey)},
         {{0, -0.14}, {0.46, -0.13}, {0.47, 0.02}, {0.41, 0.11}, {0.3, 0.09}, {0, 0.09}},
         {.at = {0, -0.26, 0}, .pitch = 0.2});
  for (const glm::vec3 size : {glm::vec3{0.52, 0.17, 0.15}, {0.17, 0.52, 0.15}})
    ball(part, shiny(growthGreen), {.at = {0, 0.22, 0}, .size = size}, 0.4);
}

struct Emblem {
  std::string_view name;
  void (*make)(const Part&) = nullptr;
};

constexpr std::array<Emblem, 16> emblems = {{{"meteore", meteorEmblem},
                                             {"froid", frostEmblem},
                                             {"onde", shockwaveEmblem},
                                             {"bond", leapEmblem},
                                             {"feu", bonfireEmblem},
                                             {"hiver", snowmanEmblem},
                                             {"rochers", bouldersEmblem},
                                             {"lynx", lynxEmblem},
                                             {"entrainement", trainingEmblem},
                                             {"furie", furyEmblem},
                                             {"etoiles", fallingStarsEmblem},
                                             {"comete", cometEmblem},
                                             {"polaire", icebergEmblem},
                                             {"tresor", chestEmblem},
                                             {"butin", purseEmblem},
                                             {"socle", pedestalEmblem}}};

}  // namespace

void makeEmblem(const Part& middle, std::string_view name) {
  const auto* known = std::find_if(emblems.begin(), emblems.end(),
                                   [name](const Emblem& emblem) { return emblem.name == name; });
  if (known == emblems.end()) {
    addStar(middle, hue::gold, {});
  } else {
    known->make(middle);
  }
}

}  // namespace recre::gardiens::cartoon::cast
