#include "engine/audio/takes.hpp"

#include "engine/core/lists.hpp"

namespace recre::audio {

Takes::Bar Takes::playBar(const Piece& piece, std::span<const double> levels, int after,
                          std::span<const int> kept) {
  Sequencer sequencer = after == noTake ? Sequencer() : takes_.at(after);
  std::erase_if(takes_, [kept](const auto& take) { return !isAmong(take.first, kept); });
  Bar bar{sequencer.playBar(piece, levels), ++last_};
  takes_.emplace(bar.take, std::move(sequencer));
  return bar;
}

}  // namespace recre::audio
