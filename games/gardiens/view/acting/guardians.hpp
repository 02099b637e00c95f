// What guardians and their pedestals are doing in a frame.
#pragma once

#include "games/gardiens/view/acting/action.hpp"
#include "games/gardiens/view/acting/casting.hpp"
#include "games/gardiens/view/acting/script.hpp"

namespace recre::gardiens {

// How long a new guardian takes to fall onto its pedestal, and a sold one to leave.
inline constexpr double dropSeconds = 0.16;
inline constexpr double farewellSeconds = 0.22;

inline constexpr double attackSeconds = 0.2;
inline constexpr double windUpSeconds = 0.12;
inline constexpr double cheerSeconds = 1.3;
inline constexpr double hopSeconds = cheerSeconds / 3;
inline constexpr double digSeconds = 1.4;

// How long after its event a breath of fire reaches its victim, and stops.
inline constexpr double breathFlightSeconds = 0.22;
inline constexpr double breathSeconds = 0.6;

inline const GuardianCues& cuesOf(const Script& script, const Guardian& guardian) {
  return script.cues.guardians[indexOf(guardian.pedestal)];
}

// Its own clock, so that neighbours do not move as one.
double secondsOf(const Script& script, PedestalId pedestal);

// How long it has been cheering; negative when it is not.
double cheerOf(const Script& script, const Guardian& guardian);

// Stunned, and the fire has reached it.
bool isScorched(const Script& script, const Guardian& guardian);

Action actionOf(const Script& script, const Guardian& guardian, Power power);

// Null unless its beam is on.
const Monster* beamTargetOf(const Script& script, const Guardian& guardian);

// How much of the way to a new target its beam has gone.
double beamReachOf(const Script& script, const Guardian& guardian);

// The point that it is turned to.
Vec2 gazeOf(const Script& script, const Guardian& guardian);

// An upgrade's ghost takes its guardian's place.
inline bool hasGhost(const Frame& frame, PedestalId pedestal) {
  return frame.overlay.preview && frame.overlay.selected == pedestal;
}

// From 0 while a bonus pedestal sleeps to 1 once it has come out of the ground.
double riseOf(const Frame& frame, PedestalId pedestal);

inline bool isPointed(const Frame& frame, PedestalId pedestal) {
  return frame.overlay.selected == pedestal || frame.overlay.hovered == pedestal;
}

inline bool isStoneHidden(const Frame& frame, PedestalId pedestal) {
  return isHidden(frame, pedestal) && guardianOn(frame.game, pedestal) == nullptr;
}

// Whether an awake pedestal shows that it can be built on.
inline bool isInviting(const Frame& frame, PedestalId pedestal) {
  return guardianOn(frame.game, pedestal) == nullptr && !hasGhost(frame, pedestal) && !isOver(frame.game);
}

// The ranges round the selected pedestal, or else the hovered one. 0 is none.
struct Ranges {
  Vec2 centre{};
  bool isSelected = false;
  double now = 0;
  double next = 0;  // With the previewed purchase, when that reaches further.
};

std::optional<Ranges> rangesOf(const Frame& frame);

}  // namespace recre::gardiens
