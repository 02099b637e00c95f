#include "games/duel/view/show/effects.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include "engine/core/lists.hpp"
#include "engine/core/step_clock.hpp"

namespace recre::duel::theatre {
namespace {

constexpr size_t mostShards = 96;
constexpr float dieLeavingSeconds = 0.2F;

}  // namespace

void Effects::clear() {
  running_.clear();
  shards_.clear();
  dice_.clear();
}

void Effects::perform(Performance performance, double start, const Look& look) {
  if (performance.staging->parts.empty()) return;
  for (const Part& part : performance.staging->parts) {
    const auto* shards = std::get_if<Shards>(&part.kind);
    if (shards && !look.isMotionReduced) scatter(performance, part, *shards, start, look);
  }
  const double end = start + lengthOf(performance);
  running_.push_back({std::move(performance), start, end});
}

void Effects::scatter(const Performance& performance, const Part& part, const Shards& shards, double start,
                      const Look& look) {
  for (const Showing& showing : showingsOf(performance, part, 0)) {
    Random random(showing.seed, static_cast<uint32_t>(shards_.size()));
    const auto draw = [&random](float low, float high) {
      return static_cast<float>(random.between(low, high));
    };
    const int count = look.isEconomy ? (shards.count + 1) / 2 : shards.count;
    for (int index = 0; index < count && shards_.size() < mostShards; ++index) {
      const float angle = 2.4F * static_cast<float>(index) + draw(0, 1);
      const float outward = shards.speed * draw(0.35F, 0.9F);
      const float upward = shards.speed * draw(0.7F, 1.5F);
      const float radius = shards.size * part.scale * draw(0.35F, 0.6F);
      const Color color = colorAt(performance, part, draw(0, 1));
      const double birth = start + showing.start;
      shards_.push_back({.body = {.at = showing.to + glm::vec3{0, 0.25F, 0},
                                  .velocity = {std::sin(angle) * outward, upward, std::cos(angle) * outward},
                                  .spin = {outward * 4, angle / 4, upward * 2},
                                  .matter = shards.matter,
                                  .radius = radius,
                                  .gyration = radius * 0.63F},
                         .bit = shards.bit,
                         .color = color,
                         .birth = birth,
                         .death = birth + draw(1.1F, 1.7F)});
    }
  }
}

void Effects::roll(Throw thrown, Side side, double start) {
  dice_.push_back({std::move(thrown), side, start});
}

void Effects::advance(double now) {
  std::erase_if(running_, [now](const Running& running) { return now > running.end; });
  std::erase_if(shards_, [now](const Shard& shard) { return now > shard.death; });
  std::erase_if(dice_, [now](const Die& die) {
    return now > die.start + die.thrown.seconds() + dieShownSeconds + dieLeavingSeconds;
  });
  if (shards_.empty()) steppedUntil_ = now;
  while (steppedUntil_ < now) {
    steppedUntil_ += stepSeconds;
    for (Shard& shard : shards_) {
      if (steppedUntil_ > shard.birth) step(shard.body, arena_);
    }
  }
}

void Effects::addDie(Sketch& sketch, const Die& die, float age, const Onlooker& onlooker) const {
  const float rested = age - die.thrown.seconds();
  const float risen = onlooker.look.isMotionReduced ? 1 : glm::smoothstep(0.1F, 0.32F, rested);
  const float size = dieWidth * (1 + 0.5F * risen) * glm::smoothstep(0.0F, 0.12F, age) *
                     (1 - glm::smoothstep(0.0F, dieLeavingSeconds, rested - dieShownSeconds));
  if (size <= 0) return;

  // It tips its top face towards the eye.
  const glm::vec3 up{0, 1, 0};
  const glm::vec3 hinge = glm::cross(up, onlooker.eyeward);
  const glm::mat4 tip =
      glm::mat4_cast(glm::normalize(glm::quat(1 + onlooker.eyeward.y, hinge * (0.8F * risen))));
  glm::mat4 place = die.thrown.placeAt(age);
  const glm::vec3 at = glm::vec3{place[3]} + up * (0.9F * risen);
  place[3] = {0, 0, 0, 1};
  place = gfx::matrixOf({.at = at, .size = glm::vec3{size}}) * tip * place;
  for (const PropModel& model : repertoire_->props) {
    if (!isAmong(model.id, dieProps)) continue;
    sketch.props.push_back(
        {&model, {.place = place, .tint = model.isTinted ? colorOf(die.side) : rgb(0xffffff)}});
  }
  sketch.glooms.push_back({at, at, std::min(size, 0.5F)});
  sketch.lights.push_back({at + onlooker.eyeward, glm::vec3{size}, 2.5F});
}

Sketch Effects::sketchAt(double now, const Onlooker& onlooker) const {
  Sketch sketch;
  for (const Running& running : running_) {
    const double age = now - running.start;
    addTo(sketch, *repertoire_, running.performance, static_cast<float>(age), onlooker);
  }
  if (isToy(onlooker.look.style)) {
    // Figures keep the screen's rate: only fire and magic tick.
    Sketch ticked;
    for (const Running& running : running_) {
      const double age = effectSeconds(onlooker.look.style, now) - running.start;
      addTo(ticked, *repertoire_, running.performance, static_cast<float>(age), onlooker);
    }
    sketch.motes = std::move(ticked.motes);
    sketch.props = std::move(ticked.props);
  }
  for (const Shard& shard : shards_) {
    const float size = 2 * shard.body.radius * std::min(1.0F, static_cast<float>(shard.death - now) * 3);
    if (now < shard.birth || size <= 0) continue;
    glm::mat4 place{shard.body.axes * size};
    const glm::vec3 at = shard.body.at - shard.body.velocity * static_cast<float>(steppedUntil_ - now);
    place[3] = {at, 1};
    const float roll = std::atan2(shard.body.axes[0].y, shard.body.axes[0].x);
    sketch.add(*repertoire_, shard.bit, {.at = at, .size = size * 1.3F, .color = shard.color, .roll = roll},
               place);
  }
  for (const Die& die : dice_) addDie(sketch, die, static_cast<float>(now - die.start), onlooker);
  return sketch;
}

}  // namespace recre::duel::theatre
