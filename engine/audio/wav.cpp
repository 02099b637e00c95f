#include "engine/audio/wav.hpp"

#include <cstdint>

namespace recre::audio {

std::string encodeWav(const Stereo& sound) {
  constexpr size_t bytesPerFrame = 4;
  const size_t dataSize = sound.frames() * bytesPerFrame;
  std::string file;
  const auto put = [&file](uint64_t value, unsigned bytes) {
    for (unsigned byte = 0; byte < bytes; ++byte) file += static_cast<char>(value >> (8 * byte));
  };
  file += "RIFF";
  put(36 + dataSize, 4);
  file += "WAVEfmt ";
  put(16, 4);  // The size of this chunk
  put(1, 2);   // Whole numbers, uncompressed
  put(2, 2);   // Channels
  put(sampleRate, 4);
  put(sampleRate * bytesPerFrame, 4);
  put(bytesPerFrame, 2);
  put(16, 2);  // Bits in a sample
  file += "data";
  put(dataSize, 4);
  for (size_t frame = 0; frame < sound.frames(); ++frame) {
    for (const float sample : {sound.left[frame], sound.right[frame]})
      put(static_cast<uint64_t>(std::lround(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX)), 2);
  }
  return file;
}

}  // namespace recre::audio
