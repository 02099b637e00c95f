#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/wav.hpp"
#include "engine/gfx/png.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/typed_words.hpp"
#include "games/gardiens/service/sound/commands.hpp"
#include "games/gardiens/service/sound/sound_data.hpp"

namespace recre::gardiens::sound {
namespace {

std::optional<audio::Stereo> effectNamed(const Workbench& bench, const EffectBook& book,
                                         const audio::Toolkit& toolkit, const std::string& name) {
  const auto cues = everyCue(book, bench.content().numbers);
  std::vector<std::string_view> ids;
  for (const auto& [id, cue] : cues) {
    if (foldName(id) == foldName(name)) {
      audio::Stereo heard;
      audio::addClip(heard, renderEffect(book, cue.effect, toolkit), 0, cue.playback);
      return heard;
    }
    ids.emplace_back(id);
  }
  bench.explain({.errors = {platform::unknownName("--effect", name, ids)}});
  return std::nullopt;
}

std::optional<audio::Stereo> soundAskedFor(const Workbench& bench, const SoundData& data,
                                           const AudioOptions& options) {
  const auto orchestra = [&](Era otherwise) -> const Orchestra& {
    return data.orchestras[indexOf(options.era.value_or(otherwise))];
  };
  if (options.music) return renderMusic(orchestra(Era::Pixel), *options.music, options.passes);
  if (!options.situation) return effectNamed(bench, data.book, orchestra(Era::Pixel).toolkit, options.effect);
  const auto played = playSituation(bench, data.book, situations[*options.situation]);
  if (!played) return std::nullopt;
  return stemsOf(data.book, orchestra(played->era), played->excerpt).sum();
}

}  // namespace

int runAudio(const Workbench& bench, const AudioOptions& options) {
  const std::optional<SoundData> data = loadSoundData(bench);
  const std::optional<audio::Stereo> sound = data ? soundAskedFor(bench, *data, options) : std::nullopt;
  if (!sound || !bench.write(options.file, audio::encodeWav(*sound))) return platform::badInput;
  if (options.spectrogramFile.empty()) return platform::done;
  const std::string picture = gfx::encodePng(audio::spectrogramOf(*sound, 1600, 600));
  return bench.write(options.spectrogramFile, picture) ? platform::done : platform::badInput;
}

}  // namespace recre::gardiens::sound
