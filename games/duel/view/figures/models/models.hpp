// The twenty-eight figures. A sorcerer has a head about 22 in radius, and keeps within 55 of its axis.
#pragma once

#include "games/duel/view/figures/rig/doll.hpp"

namespace recre::duel::sculpt {

void pyromancer(Doll& d);
void cryomancer(Doll& d);
void stormcaller(Doll& d);
void geomancer(Doll& d);
void tidecaller(Doll& d);

void chronomancer(Doll& d);
void priestess(Doll& d);
void alchemist(Doll& d);
void windwalker(Doll& d);
void astrologer(Doll& d);

void necromancer(Doll& d);
void vampire(Doll& d);
void illusionist(Doll& d);
void witch(Doll& d);
void shade(Doll& d);

void druid(Doll& d);
void runesmith(Doll& d);
void charmer(Doll& d);
void spellknight(Doll& d);
void mycomancer(Doll& d);

void wolf(Doll& d);
void skeleton(Doll& d);
void hydra(Doll& d);
void decoy(Doll& d);
void sporeling(Doll& d);

void toad(Doll& d);
void sheep(Doll& d);
void dragon(Doll& d);

}  // namespace recre::duel::sculpt
