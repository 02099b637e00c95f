#include "games/duel/view/show/actors.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace recre::duel::theatre {
namespace {

constexpr float aboutTurn = std::numbers::pi_v<float>;
constexpr float vanishSeconds = 0.25F;
constexpr float cheerSeconds = 0.9F;

float shortestTurn(float from, float to) { return std::remainder(to - from, 2 * aboutTurn); }

// At rest, figures show their faces to the end of the board where the eye is, and lean towards its middle.
float restingYaw(glm::vec3 at, glm::vec3 eyeward) {
  const float eye = std::atan2(eyeward.x, eyeward.z);
  const float end = std::copysign(aboutTurn * glm::smoothstep(0.7F, aboutTurn - 0.7F, std::abs(eye)), eye);
  return end - std::clamp(at.x * 0.14F, -0.4F, 0.4F) * std::cos(end);
}

// About its middle, but squashed towards its feet.
void nudge(Pose& pose, const Nudge& by) {
  const glm::vec3 middle{0, figureMiddle, 0};
  pose.place[3] += glm::vec4{by.shift, 0};
  pose.place *=
      gfx::matrixOf({.at = middle, .yaw = by.turn.yaw, .pitch = by.turn.pitch, .roll = by.turn.roll}) *
      gfx::matrixOf({.at = -middle, .size = by.turn.size});
  if (by.flash.a > pose.flash.a) pose.flash = by.flash;
}

}  // namespace

float Span::shareAt(double now) const {
  if (now >= end()) return 1;
  return now <= start ? 0 : static_cast<float>((now - start) / seconds);
}

void Actors::reset(const Tableau& tableau) {
  actors_.clear();
  follow(tableau);
}

void Actors::follow(const Tableau& tableau) {
  for (const Standee& piece : tableau.pieces) {
    const glm::vec3 place = duel::placeOf(tableau, piece.at);
    const auto [entry, isNew] = actors_.try_emplace(piece.id, Actor{.side = piece.side, .at = place});
    entry->second.figure = piece.form.value_or(piece.figure);
    entry->second.bound = place;
  }
}

Actors::Actor* Actors::find(PieceId piece) {
  const auto found = actors_.find(piece);
  return found == actors_.end() || found->second.fellAt ? nullptr : &found->second;
}

void Actors::face(PieceId piece, glm::vec3 point, Span when) {
  Actor* actor = find(piece);
  if (actor == nullptr) return;
  const glm::vec3 aim = point - actor->bound;
  if (std::hypot(aim.x, aim.z) < 0.01F) return;
  actor->wantedHeading = std::atan2(aim.x, aim.z);
  if (actor->attention < 0.05F) actor->heading = actor->wantedHeading;
  actor->attentiveUntil = when.end();
}

void Actors::act(PieceId piece, Act act, Span when) {
  Actor* actor = find(piece);
  if (actor == nullptr) return;
  actor->act = act;
  actor->acting = when;
  actor->release = releaseProgress;
}

void Actors::cast(PieceId piece, Span windup) {
  constexpr float followThrough = 0.4F;
  const float seconds = std::max(windup.seconds, 0.05F);
  act(piece, Act::Cast, {windup.start, seconds + followThrough});
  if (Actor* actor = find(piece)) actor->release = seconds / (seconds + followThrough);
}

void Actors::travel(PieceId piece, glm::vec3 to, Span when) {
  Actor* actor = find(piece);
  if (actor == nullptr) return;
  actor->at = actor->bound;
  actor->bound = to;
  actor->trip = when;
}

void Actors::cheer(Side side) {
  for (auto& [piece, actor] : actors_) actor.isCheering = actor.side == side;
}

void Actors::fall(PieceId piece, std::optional<Throw> thrown, double now) {
  Actor* actor = find(piece);
  if (actor == nullptr) return;
  actor->fellAt = now;
  actor->thrown = std::move(thrown);
}

void Actors::calm() {
  for (auto& [piece, actor] : actors_) {
    actor.at = actor.bound;
    actor.trip = actor.acting = {};
    actor.attentiveUntil = 0;
    actor.thrown.reset();
    if (actor.fellAt) actor.fellAt = -vanishSeconds;
  }
}

void Actors::advance(double now, float seconds) {
  const auto pull = [seconds](float rate) { return 1 - std::exp(-rate * seconds); };
  for (auto& [piece, actor] : actors_) {
    const bool isAttentive = now < actor.attentiveUntil;
    actor.attention = glm::mix(actor.attention, isAttentive ? 1.0F : 0.0F, pull(isAttentive ? 20 : 7));
    actor.heading += shortestTurn(actor.heading, actor.wantedHeading) * pull(20);
    if (now < actor.trip.end()) continue;
    // Its cell may be rising or sinking under it.
    const float height =
        actor.trip.seconds > 0 ? actor.bound.y : glm::mix(actor.at.y, actor.bound.y, pull(14));
    actor.at = {actor.bound.x, height, actor.bound.z};
    actor.trip = {};
  }
}

glm::vec3 Actors::feetOf(const Actor& actor, double now) {
  if (actor.trip.seconds <= 0) return actor.at;
  const float share = actor.trip.shareAt(now);
  const float hop = std::abs(actor.bound.y - actor.at.y) * 3 * share * (1 - share);
  return glm::mix(actor.at, actor.bound, share) + glm::vec3{0, hop, 0};
}

std::optional<glm::vec3> Actors::placeOf(PieceId piece, double now) const {
  const auto found = actors_.find(piece);
  return found == actors_.end() ? std::nullopt : std::optional(feetOf(found->second, now));
}

Pose Actors::poseOf(PieceId piece, const Actor& actor, double now, const Onlooker& onlooker) {
  const glm::vec3 feet = feetOf(actor, now);
  const float resting = restingYaw(feet, onlooker.eyeward);
  const float yaw = resting + shortestTurn(resting, actor.heading) * actor.attention;
  Pose pose{.figure = actor.figure,
            .side = actor.side,
            .place = gfx::matrixOf({.at = feet, .yaw = yaw}),
            .phase = 1.37F * static_cast<float>(piece)};
  const float share = actor.acting.shareAt(now);
  if (actor.fellAt) {
    const auto age = static_cast<float>(now - *actor.fellAt);
    const float lastsFor = actor.thrown ? actor.thrown->seconds() : 0;
    const float size = 1 - std::clamp((age - lastsFor) / vanishSeconds, 0.0F, 1.0F);
    if (actor.thrown) {
      pose.place =
          actor.thrown->placeAt(age) * gfx::matrixOf({.at = {0, -figureMiddle * size, 0}, .yaw = yaw});
    }
    pose.place *= gfx::matrixOf({.size = glm::vec3{size}});
    pose.act = Act::Limp;
    pose.progress = std::min(1.0F, age * 4);
  } else if (share > 0 && share < 1) {
    pose.act = actor.act;
    pose.progress = share < actor.release
                        ? releaseProgress * share / actor.release
                        : glm::mix(releaseProgress, 1.0F, (share - actor.release) / (1 - actor.release));
  } else if (actor.isCheering) {
    pose.act = Act::Cheer;
    pose.progress = onlooker.look.isMotionReduced
                        ? 0.5F
                        : static_cast<float>(std::fmod(now / cheerSeconds + pose.phase, 1));
  }
  return pose;
}

std::vector<Pose> Actors::posesAt(double now, const Onlooker& onlooker, std::span<const Nudge> nudges) const {
  std::vector<Pose> poses;
  for (const auto& [piece, actor] : actors_) {
    Pose pose = poseOf(piece, actor, now, onlooker);
    for (const Nudge& by : nudges) {
      if (by.piece == piece && !actor.fellAt) nudge(pose, by);
    }
    if (glm::determinant(glm::mat3{pose.place}) > 1e-5F) poses.push_back(pose);
  }
  return poses;
}

}  // namespace recre::duel::theatre
