#include "games/gardiens/view/solid/sky.hpp"

namespace recre::gardiens::solid {

const SkyFields<Sky>& Sky::fields() {
  static const SkyFields<Sky> all{.colors = {{"soleil", &Sky::sunlight},
                                             {"ciel", &Sky::skylight},
                                             {"sol", &Sky::bounce},
                                             {"lisere", &Sky::rim},
                                             {"air", &Sky::haze},
                                             {"eauClaire", &Sky::shallows},
                                             {"eauProfonde", &Sky::depths},
                                             {"voile", &Sky::lift},
                                             {"teinte", &Sky::gain}},
                                  .numbers = {{"forceSoleil", &Sky::sunStrength, {0, 3, Unit::Factor}},
                                              {"azimut", &Sky::sunBearing, {-180, 180}},
                                              {"hauteurSoleil", &Sky::sunHeight, {8, 85}},
                                              {"clarte", &Sky::exposure, {0.2, 2, Unit::Factor}},
                                              {"saturation", &Sky::saturation, {0, 1.5, Unit::Factor}},
                                              {"contraste", &Sky::contrast, {0.5, 1.5, Unit::Factor}},
                                              {"lumieres", &Sky::lights},
                                              {"vent", &Sky::wind},
                                              {"nuages", &Sky::clouds},
                                              {"brume", &Sky::mist},
                                              {"halo", &Sky::bloom},
                                              {"rayons", &Sky::rays},
                                              {"vignette", &Sky::vignette},
                                              {"oiseaux", &Sky::birds},
                                              {"papillons", &Sky::butterflies},
                                              {"feuilles", &Sky::leaves},
                                              {"lucioles", &Sky::fireflies}}};
  return all;
}

}  // namespace recre::gardiens::solid
