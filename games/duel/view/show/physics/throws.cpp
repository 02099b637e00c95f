#include "games/duel/view/show/physics/throws.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/core/step_clock.hpp"
#include "games/duel/view/kit/frame.hpp"

namespace recre::duel::theatre {
namespace {

constexpr size_t mostDieSteps = 90;
constexpr float dieRounding = 0.07F;
constexpr float dieCore = dieWidth / 2 - dieRounding;
constexpr std::array<glm::vec3, 8> dieCorners = {{{-dieCore, -dieCore, -dieCore},
                                                  {dieCore, -dieCore, dieCore},
                                                  {dieCore, -dieCore, -dieCore},
                                                  {-dieCore, -dieCore, dieCore},
                                                  {-dieCore, dieCore, -dieCore},
                                                  {dieCore, dieCore, dieCore},
                                                  {dieCore, dieCore, -dieCore},
                                                  {-dieCore, dieCore, dieCore}}};

// The rim of its base, its shoulders and its head.
constexpr std::array<glm::vec3, 7> figureCorners = {{{-0.2F, -0.39F, 0},
                                                     {0.2F, -0.39F, 0},
                                                     {0, -0.39F, -0.2F},
                                                     {0, -0.39F, 0.2F},
                                                     {-0.15F, 0.15F, 0},
                                                     {0.15F, 0.15F, 0},
                                                     {0, 0.5F, 0}}};

float drawBetween(Random& random, float low, float high) {
  return static_cast<float>(random.between(low, high));
}

// Until it has been still for a moment.
Throw simulate(Body body, const Arena& arena, size_t mostSteps) {
  Throw thrown;
  for (int still = 0; still < 3 && thrown.steps.size() < mostSteps;) {
    thrown.steps.emplace_back(body.axes)[3] = {body.at, 1};
    if (step(body, arena) > 0 && thrown.firstBlowSeconds == 0) thrown.firstBlowSeconds = thrown.seconds();
    still = body.isStill() ? still + 1 : 0;
  }
  return thrown;
}

glm::vec3 faceOnTop(const glm::mat4& place) {
  return *std::max_element(dieFaces.begin(), dieFaces.end(), [&](glm::vec3 left, glm::vec3 right) {
    return (glm::mat3{place} * left).y < (glm::mat3{place} * right).y;
  });
}

// The lower, the better it reads.
float faultOf(const Throw& thrown, const Tableau& tableau, glm::vec3 near) {
  const glm::mat4& end = thrown.steps.back();
  const glm::vec3 at = end[3];
  float fault = 0.3F * glm::distance(at, near) + thrown.seconds();
  if ((glm::mat3{end} * faceOnTop(end)).y < 0.999F) fault += 100;
  if (at.y < 0 || thrown.steps.size() == mostDieSteps) fault += 20;
  // From either end of the board, a figure hides more behind it than beside it.
  for (const Standee& piece : tableau.pieces)
    fault += 6 * std::max(0.0F, 1 - glm::length((at - placeOf(tableau, piece.at)) * glm::vec3{1, 0, 0.6F}));
  return fault;
}

// A turn of the cube onto itself, which takes the face `from` to `to`.
glm::mat4 turnBetween(glm::vec3 from, glm::vec3 to) {
  const auto axesOf = [](glm::vec3 face) {
    const glm::vec3 next{face.y, face.z, face.x};
    return glm::mat3{face, next, glm::cross(face, next)};
  };
  return glm::mat4{axesOf(to) * glm::transpose(axesOf(from))};
}

// How far the frame's outer edge is, that way.
float wayOut(const Arena& arena, glm::vec3 from, glm::vec3 direction) {
  const auto along = [](float reach, float place, float speed) {
    return (reach - (speed < 0 ? -place : place)) / std::max(std::abs(speed), 1e-3F);
  };
  return std::min(along(arena.reach().x, from.x, direction.x), along(arena.reach().y, from.z, direction.z));
}

}  // namespace

float Throw::seconds() const { return static_cast<float>(steps.size()) / stepsPerSecond; }

glm::mat4 Throw::placeAt(float age) const {
  const float place = std::clamp(age * stepsPerSecond, 0.0F, static_cast<float>(steps.size() - 1));
  const auto before = static_cast<size_t>(place);
  const float blend = place - static_cast<float>(before);
  return steps[before] * (1 - blend) + steps[std::min(before + 1, steps.size() - 1)] * blend;
}

Throw throwDie(const Tableau& tableau, Cell at, Side side, int value, Random& random) {
  constexpr int fewestTries = 4;
  constexpr int mostTries = 40;
  constexpr float fairFault = 2.2F;
  const Arena arena(tableau);
  const glm::vec3 inner{arena.reach().x - 2, raisedHeight, arena.reach().y - 2};
  const glm::vec3 near = glm::clamp(placeOf(tableau, at), -inner, inner);
  Throw best;
  float leastFault = 1e9F;
  for (int tries = 0; tries < mostTries && (tries < fewestTries || leastFault > fairFault); ++tries) {
    const float heading = drawBetween(random, -0.9F, 0.9F);
    const glm::vec3 ahead =
        glm::vec3{std::sin(heading), 0, std::cos(heading)} * (side == Side::Rubis ? -1.0F : 1.0F);
    const glm::vec3 aside{ahead.z, 0, -ahead.x};
    const float across = drawBetween(random, -1.6F, 1.6F);
    const float back = drawBetween(random, 1.2F, 3.6F);
    const float tumble = drawBetween(random, 9, 17);
    const float twist = drawBetween(random, -7, 7);
    Throw thrown =
        simulate({.at = near - ahead * back + aside * across + glm::vec3{0, 1.2F, 0},
                  .velocity = ahead * 4.2F - glm::vec3{0, 1.5F, 0},
                  .axes = glm::mat3{gfx::matrixOf({.yaw = twist, .pitch = tumble, .roll = across})},
                  .spin = aside * tumble + glm::vec3{0, twist, 0},
                  .matter = Matter::Ivory,
                  .corners = dieCorners,
                  .radius = dieRounding,
                  .gyration = dieWidth * 0.41F},
                 arena, mostDieSteps);
    const float fault = faultOf(thrown, tableau, near);
    if (fault >= leastFault) continue;
    leastFault = fault;
    best = std::move(thrown);
  }
  const glm::mat4 inHand = turnBetween(dieFaces[std::clamp(value, 1, 6) - 1], faceOnTop(best.steps.back()));
  for (glm::mat4& place : best.steps) place *= inHand;
  return best;
}

Throw throwFigure(const Tableau& tableau, Cell at, Cell blowFrom, Random& random) {
  const Arena arena(tableau);
  const glm::vec3 feet = placeOf(tableau, at);
  // Without a blow, it leaves by the nearest edge.
  const glm::vec3 away = at == blowFrom ? feet : feet - placeOf(tableau, blowFrom);
  const float heading = std::atan2(away.x, away.z) + drawBetween(random, -0.25F, 0.25F);
  const glm::vec3 ahead{std::sin(heading), 0, std::cos(heading)};
  const float twist = drawBetween(random, -4, 4);
  // Ever harder, until one clears the frame.
  Throw thrown;
  float speed = 0.8F + wayOut(arena, feet, ahead) * 0.6F;
  for (int tries = 0; tries < 12; ++tries, speed *= 1.15F) {
    thrown = simulate({.at = feet + glm::vec3{0, figureMiddle, 0},
                       .velocity = ahead * speed + glm::vec3{0, 6.8F, 0},
                       .spin = glm::vec3{ahead.z, 0, -ahead.x} * 9.0F + glm::vec3{0, twist, 0},
                       .matter = Matter::Lead,
                       .corners = figureCorners,
                       .radius = 0.16F,
                       .gyration = 0.36F},
                      arena, 140);
    const glm::vec3 end = thrown.steps.back()[3];
    if (!arena.isOverBoard(end) && end.y < 0) break;
  }
  return thrown;
}

}  // namespace recre::duel::theatre
