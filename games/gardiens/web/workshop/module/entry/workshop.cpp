#include <nlohmann/json.hpp>

#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre {

Json gardiens::workshop::Workshop::answer(std::string_view name, const Json& args, std::string_view sent) {
  const std::initializer_list<Calls> topics = {
      documentCalls(), hearingCalls(), judgingCalls(), planCalls(),
      modelCalls(),    pictureCalls(), textureCalls(), surveyCalls(),
  };
  for (const Calls topic : topics) {
    for (const NamedCall& known : topic) {
      if (known.name == name) return known.answer({{args, sent}, *this});
    }
  }
  return Module::answer(name, args, sent);
}

PageModule& pageModule() {
  static gardiens::workshop::Workshop only;
  return only;
}

}  // namespace recre
