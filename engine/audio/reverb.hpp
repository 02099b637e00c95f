// A room, as a network of eight delays that feed each other. Mono in, stereo out.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/audio/filter.hpp"
#include "engine/audio/stereo.hpp"

namespace recre::audio {

struct Room {
  double decaySeconds = 0;  // To fall by 60 dB. 0: no room at all.
  double size = 0.5;        // 1 is a concert hall.
  double dampingHertz = 5000;

  bool operator==(const Room&) const = default;
};

class Reverb {
 public:
  explicit Reverb(const Room& room);

  // Adds the room's answer to `out`, which is as long as `sent`. It has about the energy of what was sent.
  void run(std::span<const float> sent, Stereo& out);

 private:
  class Delay {
   public:
    Delay() = default;
    explicit Delay(size_t frames) : samples_(frames) {}

    [[nodiscard]] float oldest() const { return samples_[place_]; }
    void push(float sample) {
      samples_[place_] = sample;
      if (++place_ == samples_.size()) place_ = 0;
    }

   private:
    std::vector<float> samples_;
    size_t place_ = 0;
  };

  static constexpr size_t lineCount = 8;

  float diffuse(float sample);

  Biquad rumbleCut_ = Biquad::highPass(180);
  std::array<Delay, 4> diffusers_;
  std::array<Delay, lineCount> lines_;
  std::array<float, lineCount> feedback_{};
  std::array<float, lineCount> damped_{};
  float brightness_;
  float outputGain_ = 0;
};

}  // namespace recre::audio
