// The figures on the board, between the cells and the acts that the events give them. Times are on the
// show's clock, and may be yet to come.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "games/duel/view/figures/figures.hpp"
#include "games/duel/view/show/physics/throws.hpp"
#include "games/duel/view/show/staging/sketch.hpp"

namespace recre::duel::theatre {

struct Span {
  double start = 0;
  float seconds = 0;

  [[nodiscard]] double end() const { return start + seconds; }
  // From 0 until it starts to 1 once it has ended.
  [[nodiscard]] float shareAt(double now) const;
};

class Actors {
 public:
  void reset(const Tableau& tableau);

  // Brings in who is new, and has all take their form and go to their cell.
  void follow(const Tableau& tableau);

  // It turns to `point` for that long.
  void face(PieceId piece, glm::vec3 point, Span when);
  void act(PieceId piece, Act act, Span when);
  // The spell leaves its hands at the end of `windup`.
  void cast(PieceId piece, Span windup);
  void travel(PieceId piece, glm::vec3 to, Span when);
  void cheer(Side side);
  // Without a throw, it shrinks away where it stands.
  void fall(PieceId piece, std::optional<Throw> thrown, double now);
  // Ends every act and fall.
  void calm();

  void advance(double now, float seconds);

  [[nodiscard]] std::optional<glm::vec3> placeOf(PieceId piece, double now) const;
  [[nodiscard]] std::vector<Pose> posesAt(double now, const Onlooker& onlooker,
                                          std::span<const Nudge> nudges) const;

 private:
  struct Actor {
    Figure figure{};
    Side side{};
    glm::vec3 at{};
    glm::vec3 bound{};  // Where it is going.
    Span trip;
    Act act = Act::Idle;
    Span acting;
    float release = releaseProgress;  // The share of `acting` at which the act is half done.
    float heading = 0;
    float wantedHeading = 0;
    float attention = 0;  // From 0, at rest, to 1, when it has turned to its heading.
    double attentiveUntil = 0;
    bool isCheering = false;
    std::optional<double> fellAt;
    std::optional<Throw> thrown;
  };

  Actor* find(PieceId piece);
  static glm::vec3 feetOf(const Actor& actor, double now);
  static Pose poseOf(PieceId piece, const Actor& actor, double now, const Onlooker& onlooker);

  std::map<PieceId, Actor> actors_;
};

}  // namespace recre::duel::theatre
