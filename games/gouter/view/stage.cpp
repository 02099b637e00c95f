#include "games/gouter/view/stage.hpp"

namespace recre::gouter {

struct Stage::Parts {};

Stage::Stage(const Content& /*content*/, const Effects& /*effects*/) {}
Stage::~Stage() = default;
void Stage::setBackground(const Image& /*picture*/) {}
void Stage::press(Seat /*seat*/, Input /*input*/) {}
void Stage::advance(const Sight& /*sight*/, const Screen& /*screen*/, double /*seconds*/) {}
gfx::DrawStats Stage::draw(const Sight& /*sight*/, const Screen& /*screen*/, unsigned /*framebuffer*/) { return {}; }
Vec2 Stage::toScreen(Vec2 place) const { return place; }
Vec2 Stage::toCake(Vec2 onScreen) const { return onScreen; }
std::optional<Vec2> Stage::overHead(Seat /*seat*/) const { return {}; }

}  // namespace recre::gouter
