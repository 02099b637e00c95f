// What every actor and effect is drawn from, and where actors are.
#pragma once

#include "games/gardiens/view/acting/colors.hpp"
#include "games/gardiens/view/acting/guardians.hpp"
#include "games/gardiens/view/acting/monsters.hpp"
#include "games/gardiens/view/solid/actors/actors.hpp"
#include "games/gardiens/view/solid/actors/kits/kit.hpp"
#include "games/gardiens/view/solid/actors/troupe.hpp"

namespace recre::gardiens::solid::actors {

// What the player can point at, as it was last drawn.
struct Pickables {
  struct Pedestal {
    Sitting guardian;
    glm::mat4 marker{1};
  };
  std::vector<Pedestal> pedestals;
  Sitting hero;
  Vec2 heroAt{};  // Where the rules had him.
};

struct Show : Script {
  const Take& take;
  Land& land;
  Troupe& troupe;
  Kit& kit;
  Jolt& jolt;
  Pickables& pickables;
  Sitting& spare;  // For a figure that cannot be picked.
  Plan plan;
  double eyeYaw = 0;          // A figure with this yaw faces the eye.
  double moteShare = 1;       // Of each burst, in this quality.
  double pieceTriangles = 0;  // What the kit may spend.
};

inline constexpr double hoverCells = 0.75;
inline constexpr double leapCells = 2.2;
inline constexpr double markerHeight = Stone::top + 0.62;

// How far a guardian turns from the eye to shoot.
inline constexpr double widestTurn = 1.15;

inline Place floorAt(const Show& show, Vec2 point) { return placeAt(point, show.land.floorAt(point)); }

inline Place footOf(const Show& show, PedestalId pedestal) {
  return placeAt(show.frame.game.setup->pedestals[indexOf(pedestal)]);
}
inline Place feetOn(const Show& show, PedestalId pedestal) { return footOf(show, pedestal) + up(Stone::top); }
inline Place gateOf(const Show& show) { return placeAt(show.frame.game.setup->level.path.back()); }

// From -π to π, 0 being towards the eye.
inline double turnFromEye(const Show& show, Vec2 way) {
  return std::remainder(yawOf(way) - show.eyeYaw, fullTurn);
}

// One that walks across the picture turns a little, to show its face.
double walkingYawOf(const Show& show, Vec2 heading);

// By the shorter way round.
inline double yawBetween(double from, double to, double share) {
  return from + std::remainder(to - from, fullTurn) * share;
}

// Wider and lower by `squash`, from `springBack`.
inline glm::dvec3 squashed(Vec2 squash) { return {squash.x, squash.y, squash.x}; }

Place muzzleOf(const Show& show, const Persona& persona, const Attitude& attitude);

// Where a guardian's shot leaves from, when it is turned to `target`.
Place muzzleOf(const Show& show, const GuardianSeen& guardian, Vec2 target);

// Its height above the ground.
double chestOf(const Show& show, MonsterKind kind);

inline Place chestOf(const Show& show, const MonsterSeen& monster) {
  return placeAt(whereIs(show, monster), chestOf(show, monster.kind));
}

// A round shadow, fainter under what is `height` above it.
void putShade(const Show& show, Place ground, double radius, double height = 0);

// While `isHidden` it is only seated.
void putFigure(const Show& show, const Persona& persona, Rendition rendition, const Stance& stance,
               Sitting& sitting, bool isHidden = false);

// How a guardian is turned when it has nothing to look at.
double restingYawOf(const Show& show, PedestalId pedestal);

// A breather turns to its victim for as long as it breathes.
double monsterYawOf(const Show& show, const Walk& walk);

void putBeam(const Show& show, const Guardian& guardian, Place from, const Monster& target);

void putPedestals(const Show& show);
void putGuardians(const Show& show);
void putMonsters(const Show& show);
void putHero(const Show& show);
void putShots(const Show& show);
void putMeteors(const Show& show);
void putEnding(const Show& show);  // What goes on for as long as a game is over.
void putOverlays(const Show& show);

}  // namespace recre::gardiens::solid::actors
