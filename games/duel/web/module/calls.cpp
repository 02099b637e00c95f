#include "games/duel/web/module/calls.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/duel/rules/board.hpp"

namespace recre::duel {

const Content& Call::content() const {
  if (!module.content) throw std::logic_error("no content is loaded");
  return module.session ? module.session->match().content() : *module.content;
}

Session& Call::session() const {
  if (!module.session) throw std::logic_error("no match has begun");
  return *module.session;
}

Show& Call::show() const {
  if (!module.show) throw std::logic_error("no board is shown");
  return *module.show;
}

gfx::Lens Call::lens() const { return module.camera.lensOn(show().shown()); }

Cell Call::cell() const {
  const int x = args.at("cell").at(0).get<int>();
  const int y = args.at("cell").at(1).get<int>();
  const Tableau& board = show().shown();
  if (x < 0 || y < 0 || x >= board.width || y >= board.height)
    throw std::out_of_range("cell is off the board");
  return cellAt(x, y);
}

std::optional<Cell> Call::cellOrNull() const {
  return args.at("cell").is_null() ? std::nullopt : std::optional(cell());
}

Json Module::answer(std::string_view name, const Json& args, std::string_view sent) {
  if (SoundDesk::knows(name)) return desk.answer(*this, name, args);
  const std::initializer_list<Calls> topics = {
      sceneCalls(), turnCalls(), matchCalls(), computerCalls(), contentCalls(), teachingCalls(),
  };
  return callNamed(name, topics).answer({{args, sent}, *this});
}

}  // namespace recre::duel
