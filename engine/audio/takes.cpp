#include "engine/audio/takes.hpp"

namespace recre::audio {

Takes::Bar Takes::playBar(const Piece& piece, std::span<const double> levels, int after,
                          std::span<const int> kept) {
  Sequencer sequencer = after == noTake ? Sequencer() : takes_.at(after);
  std::erase_if(takes_, [kept](const auto& take) {
    return std::find(kept.begin(), kept.end(), take.first) == kept.end();
  });
  Bar bar{sequencer.playBar(piece, levels), ++last_};
  takes_.emplace(bar.take, std::move(sequencer));
  return bar;
}

}  // namespace recre::audio
