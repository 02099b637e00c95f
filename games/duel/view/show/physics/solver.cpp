#include "games/duel/view/show/physics/solver.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <glm/geometric.hpp>

#include "engine/core/step_clock.hpp"
#include "games/duel/view/kit/frame.hpp"

namespace recre::duel::theatre {
namespace {

constexpr auto solverStep = static_cast<float>(stepSeconds);

struct Touch {
  float bounce = 0;
  float friction = 0;
  float rolling = 0;  // The share of its spin that it loses in each step on the ground.
};

// In the order of `Matter`.
constexpr std::array<Touch, matterIds.size()> touches = {{{0.5F, 0.5F, 0.25F},
                                                          {0.15F, 0.015F, 0.02F},
                                                          {0.85F, 0.2F, 0.05F},
                                                          {0.25F, 0.8F, 0.3F},
                                                          {0.28F, 0.6F, 0.14F},
                                                          {0.4F, 0.35F, 0.03F}}};

struct Contact {
  glm::vec3 normal{};
  float depth = 0;
  glm::vec3 arm{};     // From the body's middle.
  float rebound = 0;   // The speed it should leave at.
  float pressure = 0;  // The impulse along the normal, so far.
  glm::vec3 grip{};    // And that across it.
};

// A ball leaves a block by its nearest face, but never downwards.
std::optional<Contact> contactWith(const Arena::Block& block, glm::vec3 centre, float radius) {
  Contact nearest{.normal = {0, 1, 0}, .depth = block.max.y + radius - centre.y};
  for (const int axis : {0, 2}) {
    for (const float side : {-1.0F, 1.0F}) {
      const float depth =
          radius + (side < 0 ? centre[axis] - block.min[axis] : block.max[axis] - centre[axis]);
      if (depth >= nearest.depth) continue;
      nearest = {.depth = depth};
      nearest.normal[axis] = side;
    }
  }
  return nearest.depth > 0 ? std::optional(nearest) : std::nullopt;
}

glm::vec3 velocityAt(const Body& body, glm::vec3 arm) { return body.velocity + glm::cross(body.spin, arm); }

// How much its speed there changes along `direction`, for an impulse of 1.
float yieldOf(const Body& body, glm::vec3 arm, glm::vec3 direction) {
  const glm::vec3 lever = glm::cross(arm, direction) / body.gyration;
  return 1 + glm::dot(lever, lever);
}

void push(Body& body, glm::vec3 arm, glm::vec3 impulse) {
  body.velocity += impulse;
  body.spin += glm::cross(arm, impulse) / (body.gyration * body.gyration);
}

void resolve(Body& body, Contact& contact, float friction) {
  const float lacking = contact.rebound - glm::dot(velocityAt(body, contact.arm), contact.normal);
  const float pressure =
      std::max(0.0F, contact.pressure + lacking / yieldOf(body, contact.arm, contact.normal));
  push(body, contact.arm, contact.normal * (pressure - contact.pressure));
  contact.pressure = pressure;

  glm::vec3 slip = velocityAt(body, contact.arm);
  slip -= contact.normal * glm::dot(slip, contact.normal);
  if (glm::length(slip) < 1e-5F) return;
  glm::vec3 grip = contact.grip - slip / yieldOf(body, contact.arm, glm::normalize(slip));
  grip *= std::min(1.0F, friction * pressure / std::max(glm::length(grip), 1e-6F));
  push(body, contact.arm, grip - contact.grip);
  contact.grip = grip;
}

void turn(Body& body) {
  for (const int axis : {0, 1}) body.axes[axis] += glm::cross(body.spin, body.axes[axis]) * solverStep;
  body.axes[0] = glm::normalize(body.axes[0]);
  body.axes[2] = glm::normalize(glm::cross(body.axes[0], body.axes[1]));
  body.axes[1] = glm::cross(body.axes[2], body.axes[0]);
}

}  // namespace

Arena::Arena(const Tableau& tableau) {
  constexpr float far = 1000;
  const glm::vec2 cells = glm::vec2{tableau.width, tableau.height} / 2.0F;
  reach_ = cells + frameWidth;
  const auto add = [this](glm::vec2 min, glm::vec2 max, float top) {
    blocks_.push_back({{min.x, -far, min.y}, {max.x, top, max.y}});
  };
  add(glm::vec2{-far}, glm::vec2{far}, groundHeight);
  add(-reach_, reach_, 0);
  add(-reach_, {reach_.x, -cells.y}, frameHeight);
  add(-reach_, {-cells.x, reach_.y}, frameHeight);
  add({-reach_.x, cells.y}, reach_, frameHeight);
  add({cells.x, -reach_.y}, reach_, frameHeight);
  for (int y = 0; y < tableau.height; ++y) {
    for (int x = 0; x < tableau.width; ++x) {
      const glm::vec2 corner = glm::vec2{x, y} - cells;
      if (tableau.tileAt({static_cast<int8_t>(x), static_cast<int8_t>(y)}).isRaised)
        add(corner, corner + 1.0F, raisedHeight);
    }
  }
}

bool Arena::isOverBoard(glm::vec3 point) const {
  return std::abs(point.x) < reach_.x && std::abs(point.z) < reach_.y;
}

bool Body::isStill() const { return glm::length(velocity) < 0.08F && glm::length(spin) < 0.3F; }

float step(Body& body, const Arena& arena) {
  constexpr float slowestBounce = 0.9F;
  constexpr float slop = 0.004F;  // Left sunk in, so that a body at rest keeps all its contacts.
  const Touch touch = touches[static_cast<size_t>(body.matter)];
  body.velocity.y -= gravity * solverStep;

  std::array<Contact, 24> contacts;
  size_t count = 0;
  float hardest = 0;
  glm::vec3 relief{};
  for (const glm::vec3 corner : body.corners) {
    const glm::vec3 arm = body.axes * corner;
    for (const Arena::Block& block : arena.blocks()) {
      std::optional<Contact> contact = contactWith(block, body.at + arm, body.radius);
      if (!contact || count == contacts.size()) continue;
      contact->arm = arm - contact->normal * body.radius;
      const float blow = -glm::dot(velocityAt(body, contact->arm), contact->normal);
      if (blow > slowestBounce) {
        contact->rebound = blow * touch.bounce;
        hardest = std::max(hardest, blow);
      }
      relief += contact->normal * std::max(0.0F, contact->depth - slop - glm::dot(relief, contact->normal));
      contacts[count++] = *contact;
    }
  }
  for (int pass = 0; pass < 6; ++pass) {
    for (size_t index = 0; index < count; ++index) resolve(body, contacts[index], touch.friction);
  }
  if (count > 0) body.spin *= 1 - touch.rolling;

  body.at += relief + body.velocity * solverStep;
  turn(body);
  return hardest;
}

}  // namespace recre::duel::theatre
