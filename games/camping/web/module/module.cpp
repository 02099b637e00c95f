#include "games/camping/web/module/module.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

namespace recre {

PageModule& pageModule() {
  static camping::Module only;
  return only;
}

namespace camping {

const Content& Call::content() const {
  if (!module.content) throw std::logic_error("no content is loaded");
  return *module.content;
}

RecordedGame& Call::current() const {
  if (!module.current) throw std::logic_error("no game is started");
  return *module.current;
}

Json Module::answer(std::string_view name, const Json& args, std::string_view sent) {
  if (SoundDesk::knows(name)) return desk.answer(*this, name, args);
  const std::initializer_list<Calls> topics = {gameCalls(), botCalls(), contentCalls()};
  return callNamed(name, topics).answer({{args, sent}, *this});
}

}  // namespace camping
}  // namespace recre
