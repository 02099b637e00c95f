// The calls that workshop.ts adds to the game's: one folder a topic.
#pragma once

#include <map>
#include <memory>
#include <typeindex>

#include "games/gardiens/web/module/calls.hpp"

namespace recre::gardiens::workshop {

struct Workshop final : Module {
  std::map<std::type_index, std::shared_ptr<void>> desks;

  Json answer(std::string_view name, const Json& args, std::string_view sent) override;
};

// What a topic keeps between calls, such as a job under way. It is made when first asked for.
template <typename Desk>
Desk& deskOf(const Call& call) {
  std::shared_ptr<void>& desk = static_cast<Workshop&>(call.module).desks[typeid(Desk)];
  if (!desk) desk = std::make_shared<Desk>();
  return *static_cast<Desk*>(desk.get());
}

Calls documentCalls();
Calls hearingCalls();
Calls judgingCalls();
Calls planCalls();
Calls modelCalls();
Calls pictureCalls();
Calls textureCalls();
Calls surveyCalls();

}  // namespace recre::gardiens::workshop
