#include "games/gardiens/web/module/calls.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

namespace recre::gardiens {

const Content& Call::content() const {
  if (!module.content) throw std::logic_error("no content is loaded");
  return *module.content;
}

Session& Call::session() const {
  if (!module.session) throw std::logic_error("no game is started");
  return *module.session;
}

Json Module::answer(std::string_view name, const Json& args, std::string_view sent) {
  return callNamed(name,
                   {gameCalls(), sceneCalls(), replayCalls(), soundCalls(), contentCalls(), studioCalls()})
      .answer({{args, sent}, *this});
}

}  // namespace recre::gardiens
