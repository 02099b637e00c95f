#include "games/gouter/view/show/sticker_queue.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/show/speck_art.hpp"

namespace recre::gouter {
namespace {

constexpr double stickersPerSecond = 120;
constexpr double mostStickersAtOnce = 30;

}  // namespace

StickerQueue::StickerQueue(const Effects& effects) {
  const auto noteWords = [this](std::span<const Effect> some) {
    for (const Effect& effect : some) {
      for (const Text& text : effect.shout.texts) texts_.push_back(&text);
    }
  };
  noteWords(effects.events);
  noteWords(effects.attacks);
  noteWords(effects.specials);
}

void StickerQueue::wait(double seconds) {
  due_ = std::min(due_ + seconds * stickersPerSecond, mostStickersAtOnce);
}

void StickerQueue::paintNext(StickerBook& book) {
  if (castStep_) {
    if (!paintAhead((*castStep_)++, book)) castStep_.reset();
  } else if (specks_ < speckIds.size()) {
    book.get(artOf(static_cast<Speck>(specks_++)).sketch);
  } else {
    wordSticker(texts_[words_++]->in(language_), book);
  }
}

void StickerQueue::paint(Language language, StickerBook& book) {
  if (std::exchange(language_, language) != language) words_ = 0;
  while (due_ >= 1 && !isDone()) {
    paintNext(book);
    due_ -= 1;
  }
}

}  // namespace recre::gouter
