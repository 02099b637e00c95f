// The calls that paint and measure textures. They need no canvas, so a worker can answer them.
#include <nlohmann/json.hpp>

#include "games/gardiens/view/measures/texture_survey.hpp"
#include "games/gardiens/web/workshop/module/pictures/scene.hpp"
#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre::gardiens::workshop {
namespace pictures {
namespace {

std::shared_ptr<const Art> artAsPut(const Call& call) {
  auto& live = deskOf<LiveArt>(call);
  live.follow(call);
  return live.art();
}

Json describeTextures(const Call& /*call*/) {
  Json names;
  for (size_t era = 0; era < eraNames.size(); ++era) {
    for (const std::string_view name : textureNamesOf(static_cast<Era>(era)))
      names[std::string(eraNames[era])].push_back(name);
  }
  return {{"names", std::move(names)},
          {"tileSide", tileSide},
          {"leastClumping", Grain::leastClumping},
          {"mostSeams", Grain::mostSeams},
          {"leastRoadGap", TextureSurvey::leastRoadGap}};
}

Json studyTexture(const Call& call) {
  const auto era = choiceOf<Era>(call.args.at("era"), eraNames);
  const size_t texture = indexAmong(call.args.at("texture"), textureNamesOf(era));
  const auto art = artAsPut(call);
  const TextureSurvey::Row row = surveyTexture(era, *art, texture);
  const Grain& grain = row.grain;
  return {{"sample", call.module.handOver(sampleOfTexture(era, *art, texture))},
          {"clumping", grain.clumping},
          {"seams", grain.seams ? Json(*grain.seams) : Json()},
          {"aspects", grain.aspects ? Json(*grain.aspects) : Json()},
          {"contrast", grain.contrast},
          {"colors", grain.colors},
          {"meanLuma", grain.meanLuma},
          {"isGround", row.isGround},
          {"isStatic", row.isStatic()},
          {"showsSeams", row.showsSeams()},
          {"repeats", row.repeats()}};
}

Json studyRoad(const Call& call) {
  const TextureSurvey survey{.roadGap =
                                 roadGapOf(choiceOf<Era>(call.args.at("era"), eraNames), *artAsPut(call))};
  return {{"gap", survey.roadGap}, {"standsOut", survey.isSound()}};
}

}  // namespace
}  // namespace pictures

Calls textureCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"describeTextures", pictures::describeTextures},
      {"studyTexture", pictures::studyTexture},
      {"studyRoad", pictures::studyRoad},
  });
  return calls;
}

}  // namespace recre::gardiens::workshop
