#pragma once

#include <string>

#include "engine/audio/stereo.hpp"

namespace recre::audio {

// The bytes of a 16-bit WAV file. Samples past full scale are clipped.
std::string encodeWav(const Stereo& sound);

}  // namespace recre::audio
