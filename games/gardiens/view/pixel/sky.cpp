#include "games/gardiens/view/pixel/sky.hpp"

namespace recre::gardiens::pixel {

const SkyFields<Sky>& Sky::fields() {
  static const SkyFields<Sky> all{.colors = {{"soleil", &Sky::sunlight},
                                             {"ombre", &Sky::shadow},
                                             {"voile", &Sky::veil},
                                             {"air", &Sky::haze},
                                             {"eauClaire", &Sky::shallows},
                                             {"eauProfonde", &Sky::depths}},
                                  .numbers = {{"clarte", &Sky::brightness, {0.2, 1.5, Unit::Factor}},
                                              {"saturation", &Sky::saturation, {0, 1.5, Unit::Factor}},
                                              {"ombreX", &Sky::shadowX, {-1.5, 1.5, Unit::Factor}},
                                              {"ombreY", &Sky::shadowY, {0.1, 1, Unit::Factor}},
                                              {"lumieres", &Sky::lights},
                                              {"vent", &Sky::wind},
                                              {"nuages", &Sky::clouds},
                                              {"brume", &Sky::mist},
                                              {"rayons", &Sky::rays},
                                              {"vignette", &Sky::vignette},
                                              {"oiseaux", &Sky::birds},
                                              {"papillons", &Sky::butterflies},
                                              {"feuilles", &Sky::leaves},
                                              {"lucioles", &Sky::fireflies}}};
  return all;
}

}  // namespace recre::gardiens::pixel
