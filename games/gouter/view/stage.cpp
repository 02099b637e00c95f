#include "games/gouter/view/stage.hpp"

#include "engine/gfx/blend.hpp"
#include "games/gouter/view/gl/cake_painter.hpp"
#include "games/gouter/view/gl/custard_painter.hpp"
#include "games/gouter/view/gl/kitchen_painter.hpp"
#include "games/gouter/view/gl/stamp_painter.hpp"
#include "games/gouter/view/gl/veil_painter.hpp"
#include "games/gouter/view/show/show.hpp"
#include "games/gouter/view/show/sticker_queue.hpp"

namespace recre::gouter {

struct Stage::Parts {
  Parts(const Content& content, const Effects& effects)
      : show(content, effects), queue(effects), cake(content.materials) {}

  Show show;
  StickerBook book;
  StickerQueue queue;
  Stamps under;
  Stamps over;

  Easel easel;
  KitchenPainter kitchen;
  CakePainter cake;
  CustardPainter custard;
  StampPainter stamps{book};
  VeilPainter veil;
};

Stage::Stage(const Content& content, const Effects& effects)
    : parts_(std::make_unique<Parts>(content, effects)) {}

Stage::~Stage() = default;

void Stage::setBackground(const Image& picture) { parts_->kitchen.setPicture(picture); }

void Stage::press(Seat seat, Input input) { parts_->show.press(seat, input); }

void Stage::advance(const Sight& sight, const Screen& screen, double seconds) {
  parts_->queue.wait(seconds);
  if (screen.width > 0 && screen.height > 0) parts_->show.advance(sight, screen, seconds);
}

gfx::DrawStats Stage::draw(const Sight& sight, const Screen& screen, unsigned framebuffer) {
  if (screen.width <= 0 || screen.height <= 0) return {};
  Parts& parts = *parts_;
  const Show& show = parts.show;
  Easel& easel = parts.easel;

  if (parts.book.isFull()) parts.book.clear();
  parts.queue.paint(screen.language, parts.book);
  parts.under.clear();
  parts.over.clear();
  show.stampUnderCustard(screen, parts.book, parts.under);
  show.stampOverCustard(screen, parts.book, parts.over);

  easel.begin(show.viewport());
  parts.veil.begin(show.veil(), screen, framebuffer);
  gfx::setBlend(gfx::Blend::Replace);
  parts.kitchen.draw(sight.terrain, easel);
  gfx::setBlend(gfx::Blend::Over);
  parts.custard.drawBehindCake(show, easel);
  parts.cake.draw(sight, screen, show, easel);
  parts.stamps.draw(parts.under, easel);
  parts.custard.drawInFront(show, easel);
  parts.veil.finish(show, screen, framebuffer, easel);
  parts.stamps.draw(parts.over, easel);
  return easel.stats();
}

Vec2 Stage::toScreen(Vec2 place) const { return parts_->show.viewport().toScreen(place); }

std::optional<Vec2> Stage::overHead(Seat seat) const {
  const std::optional<Vec2> place = parts_->show.troupe().overHead(seat);
  if (!place) return std::nullopt;
  return toScreen(*place);
}

}  // namespace recre::gouter
