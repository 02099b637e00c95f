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

std::string Call::string(const char* key) const { return args.at(key).get<std::string>(); }

int Call::integer(const char* key, int least, int most) const {
  const int value = args.at(key).get<int>();
  if (value < least || value > most) throw std::out_of_range(std::string(key) + " is out of range");
  return value;
}

Json handOver(const Call& call, Image picture) {
  Image& kept = call.module.picture;
  kept = std::move(picture);
  call.module.bytes = std::as_bytes(std::span<const Color>(kept.pixels));
  return {{"width", kept.width}, {"height", kept.height}};
}

Json Module::answer(std::string_view name, const Json& args, std::string_view sent) {
  const std::initializer_list<Calls> topics = {
      guestCalls(), sceneCalls(), soundCalls(), pictureCalls(), contentCalls(), editorCalls(),
  };
  return callNamed(name, topics).answer({*this, args, sent});
}

}  // namespace recre::gouter
