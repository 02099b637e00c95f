#include "games/gouter/web/module/calls.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

namespace recre::gouter {

const Content& Call::content() const {
  if (!module.content) throw std::logic_error("no content is loaded");
  return *module.content;
}

Guest& Call::guest() const {
  if (!module.guest) throw std::logic_error("no room is joined");
  return *module.guest;
}

Json Module::answer(std::string_view name, const Json& args, std::string_view sent) {
  const std::initializer_list<Calls> topics = {
      guestCalls(), sceneCalls(), soundCalls(), pictureCalls(), contentCalls(), editorCalls(),
  };
  return callNamed(name, topics).answer({{args, sent}, *this});
}

}  // namespace recre::gouter
