#include "games/duel/service/pictures/cover.hpp"

#include <array>
#include <cmath>
#include <vector>

#include <glm/common.hpp>

#include "engine/core/random.hpp"
#include "engine/platform/exit_status.hpp"
#include "games/duel/service/pictures/darkroom.hpp"
#include "games/duel/view/figures/figures.hpp"

namespace recre::duel {
namespace {

constexpr glm::vec3 clash{0, 0.85F, 1.5F};

void addSorcerers(Frame& frame, Figures& figures) {
  const auto add = [&](Figure figure, glm::vec2 at, Act act, float progress) {
    const gfx::Placing placing{.at = {at.x, 0, at.y}, .yaw = -0.32F * at.x};
    figures.draw(frame,
                 {figure, at.x < 0 ? Side::Rubis : Side::Myrtille, gfx::matrixOf(placing), act, progress});
  };
  add(Figure::Pyromancer, {-1.5F, 1.5F}, Act::Cast, 0.6F);
  add(Figure::Cryomancer, {1.5F, 1.5F}, Act::Cast, 0.6F);
  add(Figure::Witch, {-2.4F, -0.5F}, Act::Idle, 0);
  add(Figure::Druid, {2.4F, -0.5F}, Act::Idle, 0);
  add(Figure::Runesmith, {-0.75F, -1.5F}, Act::Cheer, 0.3F);
  add(Figure::Mycomancer, {0.8F, -1.5F}, Act::Idle, 0);
}

void addClash(Frame& frame) {
  Random random(2);
  const auto between = [&random](double low, double high) {
    return static_cast<float>(random.between(low, high));
  };
  for (int step = 0; step < 6; ++step) {
    const float share = static_cast<float>(step) / 5;
    const glm::vec3 aside{0.85F - 0.66F * share, between(-0.06, 0.06), 0};
    frame.motes.push_back({MoteShape::Flame,
                           clash - aside,
                           0.2F + 0.34F * share,
                           mix(rgb(0xf04818), rgb(0xff9020), share),
                           0,
                           {-0.2F, 0.05F, 0}});
    frame.motes.push_back({MoteShape::Crystal,
                           clash + aside * glm::vec3{1, 2.5F, 1},
                           0.16F + 0.2F * share,
                           rgb(0x98dcff),
                           0,
                           {-0.3F, 0, 0}});
  }
  for (int spark = 0; spark < 16; ++spark) {
    const float bearing = 0.4F * static_cast<float>(spark);
    const glm::vec3 way{0.7F * std::cos(bearing), std::sin(bearing), 0.1F};
    const float away = between(0.35, 0.75);
    frame.motes.push_back({MoteShape::Star, clash + way * away, between(0.07, 0.17),
                           way.x < 0 ? rgb(0xffc040) : rgb(0xb0e8ff), bearing});
  }
  frame.motes.push_back({MoteShape::Glow, clash, 1.1F, rgb(0xffb860, 70)});
  frame.motes.push_back({MoteShape::Star, clash + glm::vec3{0, 0, 0.3F}, 0.6F, rgb(0xfff4d0), 0.2F});
  frame.spellLights = {{clash + glm::vec3{-0.4F, 0.2F, 0.8F}, {1.5F, 0.6F, 0.1F}, 3.2F},
                       {clash + glm::vec3{0.6F, 0.2F, 0.8F}, {0.05F, 0.2F, 0.5F}, 2.8F}};
}

}  // namespace

int shootCover(const Workbench& bench, const PictureOptions& options, platform::PictureSize size) {
  const auto room = Darkroom::open(bench);
  if (!room) return platform::badInput;
  const Tableau board{.width = 6, .height = 6, .tiles = std::vector<Tile>(36)};
  const std::array<glm::vec3, 3> subject = {{{-2.6F, 0, 1.5F}, {2.6F, 0, 1.5F}, {0, 2.3F, 1.5F}}};
  const gfx::Lens lens({.pitch = 0.24F, .distance = 11}, subject, {size.width, size.height},
                       {0, 0, size.width, size.height * 92 / 100});
  const auto troupe = [](Frame& frame, Figures& figures) {
    addSorcerers(frame, figures);
    addClash(frame);
  };
  return room->save(room->photograph(board, lens, options.look, 2, troupe), options.file);
}

}  // namespace recre::duel
