#include "games/gouter/service/audio/audio.hpp"

#include <iostream>

#include "engine/audio/measures/loudness.hpp"
#include "engine/audio/measures/spectrum.hpp"
#include "engine/audio/wav.hpp"
#include "engine/gfx/png.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/typed_words.hpp"
#include "games/gouter/service/audio/brawl.hpp"

namespace recre::gouter {
namespace {

std::optional<audio::Stereo> variantsOf(const Workbench& bench, const sound::EffectBook& book,
                                        const std::string& name) {
  if (const auto index = book.find(foldName(name))) {
    const sound::Effect& effect = book.effects[*index];
    audio::Stereo all;
    for (size_t variant = 0; variant < effect.variants; ++variant)
      all.add(renderClip(book, effect.firstClip + variant), all.frames());
    return all;
  }
  std::vector<std::string_view> ids;
  ids.reserve(book.effects.size());
  for (const sound::Effect& effect : book.effects) ids.emplace_back(effect.id);
  bench.explain({.errors = {platform::unknownName("--effect", name, ids)}});
  return std::nullopt;
}

std::optional<audio::Stereo> soundAskedFor(const Workbench& bench, const AudioOptions& options) {
  const auto book = sound::loadEffectBook(bench.folder());
  const auto music = sound::loadMusic(bench.folder());
  bench.explain(book.report);
  bench.explain(music.report);
  if (!book.value || !music.value) return std::nullopt;

  if (options.brawl) {
    const std::optional<Map> map = bench.loadOrExplain(*options.brawl);
    if (!map) return std::nullopt;
    return tapeBrawl(bench.content(), *map, *book.value, *music.value, options.seed, options.seconds).mix();
  }
  if (!options.music) return variantsOf(bench, *book.value, options.effect);
  sound::Tape tape(*book.value, *music.value);
  for (int second = 0; second <= options.seconds; ++second) {
    const double urgency = static_cast<double>(second) / options.seconds;
    tape.playMusic(*options.music == MusicSample::Calm ? sound::calm : sound::hasteOf(urgency), second);
  }
  return tape.mix();
}

std::string toTenths(double value) { return formatNumber(std::round(value * 10) / 10); }

}  // namespace

int runAudio(const Workbench& bench, const AudioOptions& options) {
  const std::optional<audio::Stereo> sound = soundAskedFor(bench, options);
  if (!sound || !bench.write(options.file, audio::encodeWav(*sound))) return platform::badInput;
  if (!options.spectrogramFile.empty() &&
      !bench.write(options.spectrogramFile, gfx::encodePng(audio::spectrogramOf(*sound, 1600, 600))))
    return platform::badInput;
  const bool isEffect = !options.music && !options.brawl;
  const double loudness = isEffect ? audio::loudestMoment(*sound) : audio::integratedLoudness(*sound);
  std::cout << bench.word("audio-measures", {{"seconds", toTenths(audio::secondsOf(sound->frames()))},
                                             {"loudness", toTenths(loudness)},
                                             {"peak", toTenths(audio::peakLevel(*sound))}})
            << '\n';
  return platform::done;
}

}  // namespace recre::gouter
