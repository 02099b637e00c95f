#include "engine/module/sound/sampler.hpp"

#include <nlohmann/json.hpp>

namespace recre {

void Sampler::offer(PageModule& module, const audio::Stereo& sound) {
  samples_ = sound.left;
  samples_.insert(samples_.end(), sound.right.begin(), sound.right.end());
  module.offer(samples_);
}

Json Sampler::offerBar(PageModule& module, const audio::Piece& piece, std::span<const double> levels,
                       const Json& args) {
  const Json& after = args.at("after");
  const auto bar = takes_.playBar(piece, levels, after.is_null() ? audio::noTake : after.get<int>(),
                                  args.at("kept").get<std::vector<int>>());
  offer(module, bar.sound);
  return {{"take", bar.take}};
}

Json playbackJson(const audio::Playback& playback) {
  return {{"gain", playback.gain}, {"pan", playback.pan}, {"rate", playback.rate}};
}

}  // namespace recre
