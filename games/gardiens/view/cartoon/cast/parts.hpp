// Every body and accessory of the cartoon era.
#pragma once

#include "games/gardiens/view/cartoon/cast/face.hpp"

namespace recre::gardiens::cartoon::cast {

using solid::Anchors;

Anchors makeGuardian(const Part& feet, const Look& look);
Anchors makeJelly(const Part& feet, const Look& look);
Anchors makeRodent(const Part& feet, const Look& look);
Anchors makeGolem(const Part& feet, const Look& look);
Anchors makeBat(const Part& feet, const Look& look);
Anchors makeTurtle(const Part& feet, const Look& look);
Anchors makeMole(const Part& feet, const Look& look);
Anchors makeDragon(const Part& feet, const Look& look);

Part makeFlame(Anchors& anchors, Color color);
Part makeCrystals(Anchors& anchors, Color color);
Part makeScarf(Anchors& anchors, Color color);
Part makeHorns(Anchors& anchors, Color color);
Part makeMortar(Anchors& anchors, Color color);
Part makeCape(Anchors& anchors, Color color);
Part makeCrown(Anchors& anchors, Color color);
Part makeAntennas(Anchors& anchors, Color color);
Part makeWindmill(Anchors& anchors, Color color);
Part makeYoung(Anchors& anchors, Color color);
Part makeHelmet(Anchors& anchors, Color color);
Part makePickaxe(Anchors& anchors, Color color);
Part makePrism(Anchors& anchors, Color color);
Part makeGoggles(Anchors& anchors, Color color);

}  // namespace recre::gardiens::cartoon::cast
