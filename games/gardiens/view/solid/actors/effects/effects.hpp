// One effect for each event. An event without one does not compile.
#pragma once

#include "games/gardiens/view/solid/actors/effects/particles.hpp"

namespace recre::gardiens::solid::actors {

// guardian_effects.cpp
void play(const Moment& moment, const event::Built& built);
void play(const Moment& moment, const event::Upgraded& upgraded);
void play(const Moment& moment, const event::Sold& sold);
void play(const Moment& moment, const event::TakenBack& taken);
void play(const Moment& moment, const event::GuardianArrived& arrived);
void play(const Moment& moment, const event::Harvested& harvested);
void play(const Moment& moment, const event::BlessingsOffered& offered);
void play(const Moment& moment, const event::Blessed& blessed);
void play(const Moment& moment, const event::PedestalWoke& woke);

// wave_effects.cpp
void play(const Moment& moment, const event::WaveLaunched& launched);
void play(const Moment& moment, const event::WaveHeld& held);
void play(const Moment& moment, const event::Won& won);
void play(const Moment& moment, const event::Lost& lost);

// monster_effects.cpp
void play(const Moment& moment, const event::Entered& entered);
void play(const Moment& moment, const event::Burrowed& burrowed);
void play(const Moment& moment, const event::Surfaced& surfaced);
void play(const Moment& moment, const event::Hurt& hurt);
void play(const Moment& moment, const event::Pushed& pushed);
void play(const Moment& moment, const event::Defeated& defeated);
void play(const Moment& moment, const event::FireBreathed& fire);

// shot_effects.cpp
void play(const Moment& moment, const event::Fired& fired);
void play(const Moment& moment, const event::ShotLanded& landed);
void play(const Moment& moment, const event::ShotLost& lost);
void play(const Moment& moment, const event::Arced& arced);

// castle_powers.cpp
void play(const Moment& moment, const event::MeteorCalled& called);
void play(const Moment& moment, const event::MeteorLanded& landed);
void play(const Moment& moment, const event::FrostCast& cast);

// hero_effects.cpp
void play(const Moment& moment, const event::HeroSent& sent);
void play(const Moment& moment, const event::HeroStruck& struck);
void play(const Moment& moment, const event::HeroLevelled& levelled);
void play(const Moment& moment, const event::HeroKnockedOut& fallen);
void play(const Moment& moment, const event::HeroRevived& revived);
void play(const Moment& moment, const event::Shockwaved& wave);
void play(const Moment& moment, const event::HeroLeapt& leapt);
void play(const Moment& moment, const event::HeroLanded& landed);

}  // namespace recre::gardiens::solid::actors
