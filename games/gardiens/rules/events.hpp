// What happened during a step or a decision. Rules append; picture, sound and page read afterwards.
// An event carries all its effect needs, since its subject may be gone by then.
#pragma once

#include <variant>
#include <vector>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// A guardian as it was at the time.
struct GuardianSeen {
  PedestalId pedestal{};
  GuardianKind kind{};
  int level = 1;
};

// A monster as it was at the time.
struct MonsterSeen {
  MonsterId id{};
  MonsterKind kind{};
  Vec2 at{};
};

namespace event {

// clang-format off
struct Built { GuardianSeen guardian; int price = 0; };
struct Upgraded { GuardianSeen guardian; int price = 0; };  // At its new level.
struct Sold { GuardianSeen guardian; int refund = 0; };
struct TakenBack { GuardianSeen guardian; int refund = 0; };  // At the level it loses.
struct GuardianArrived { GuardianKind kind{}; };              // Now on sale.

struct WaveLaunched { int wave = 0; };  // From 1.
struct WaveHeld { int wave = 0; int bonus = 0; };
struct Harvested { GuardianSeen guardian; int gold = 0; };
struct Won {};
struct Lost { MonsterSeen monster; };

struct Entered { MonsterSeen monster; bool isChild = false; };
struct Burrowed { MonsterSeen monster; };
struct Surfaced { MonsterSeen monster; };
struct Hurt { MonsterSeen monster; double damage = 0; bool armoured = false; };  // Never by a beam.
struct Pushed { MonsterSeen monster; };
struct Defeated { MonsterSeen monster; double travelled = 0; int bounty = 0; Source by; };
struct FireBreathed { MonsterSeen monster; GuardianSeen victim; };

struct Fired { GuardianSeen guardian; Vec2 toward{}; };  // For a beam: it took a new target.
struct ShotLanded { GuardianKind kind{}; int level = 1; Vec2 at{}; bool onFlyer = false; };
struct ShotLost { GuardianKind kind{}; int level = 1; Vec2 at{}; };
// One link of an instant hit. Jump 0 leaves the guardian, and has no `from`.
struct Arced { GuardianSeen guardian; int jump = 0; MonsterSeen from; MonsterSeen to; };

struct MeteorCalled { Vec2 at{}; };
struct MeteorLanded { Vec2 at{}; double radius = 0; int victims = 0; int frozenVictims = 0; };
struct FrostCast { int victims = 0; };

struct HeroSent { Vec2 to{}; };
struct HeroStruck { Vec2 at{}; double radius = 0; };
struct HeroLevelled { Vec2 at{}; int level = 1; };
struct HeroKnockedOut { Vec2 at{}; };
struct HeroRevived { Vec2 at{}; };
struct Shockwaved { Vec2 at{}; double radius = 0; };
struct HeroLeapt { Vec2 from{}; Vec2 to{}; };
struct HeroLanded { Vec2 at{}; double radius = 0; };

struct BlessingsOffered {};
struct Blessed { BlessingKind kind{}; };
struct PedestalWoke { PedestalId pedestal{}; };
// clang-format on

}  // namespace event

using Event =
    std::variant<event::Built, event::Upgraded, event::Sold, event::TakenBack, event::GuardianArrived,
                 event::WaveLaunched, event::WaveHeld, event::Harvested, event::Won, event::Lost,
                 event::Entered, event::Burrowed, event::Surfaced, event::Hurt, event::Pushed,
                 event::Defeated, event::FireBreathed, event::Fired, event::ShotLanded, event::ShotLost,
                 event::Arced, event::MeteorCalled, event::MeteorLanded, event::FrostCast, event::HeroSent,
                 event::HeroStruck, event::HeroLevelled, event::HeroKnockedOut, event::HeroRevived,
                 event::Shockwaved, event::HeroLeapt, event::HeroLanded, event::BlessingsOffered,
                 event::Blessed, event::PedestalWoke>;

// The caller clears it. Kept from step to step, it stops allocating.
using Events = std::vector<Event>;

inline GuardianSeen seen(const Guardian& guardian) {
  return {guardian.pedestal, guardian.kind, guardian.level};
}
inline MonsterSeen seen(const Monster& monster) { return {monster.id, monster.kind, monster.position}; }

}  // namespace recre::gardiens
