// How loud a sound is to the ear (ITU-R BS.1770), and the faults that a level meter would show.
#pragma once

#include <vector>

#include "engine/audio/stereo.hpp"

namespace recre::audio {

// The standard's absolute gate: anything quieter counts as silence.
inline constexpr double silentLufs = -70;

// The loudness of each 400 ms, every 10 ms, in LUFS. A shorter sound is padded with silence.
std::vector<double> momentaryLoudness(const Stereo& sound);

// Of the whole sound, its quiet passages left out, in LUFS.
double integratedLoudness(const Stereo& sound);

// The highest momentary loudness: the measure of a short sound.
double loudestMoment(const Stereo& sound);

// Whether `overLufs` is heard, and more than `margin` LU louder than `underLufs`.
inline bool isCovered(double underLufs, double overLufs, double margin) {
  return overLufs > std::max(underLufs + margin, silentLufs);
}

// The share of the time during which that is so.
double coveredShare(const Stereo& under, const Stereo& over, double margin);

// Of the largest sample, in dBFS.
double peakLevel(const Stereo& sound);

// Of the mean of the samples, in the worse channel, in dBFS.
double offsetLevel(const Stereo& sound);

enum class Ends { InSilence, Looped };

// The height of the worst jump in the wave, in dBFS. The synthesiser makes nothing near the top of the
// spectrum, whereas a jump reaches all of it: so this listens above 22 kHz, and hears aliasing too.
double clickLevel(const Stereo& sound, Ends ends);

}  // namespace recre::audio
