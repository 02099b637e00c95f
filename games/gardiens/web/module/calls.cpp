#include "games/gardiens/web/module/calls.hpp"

#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace recre::gardiens {
namespace {

const NamedCall& callNamed(const std::string& name) {
  for (const Calls topic :
       {gameCalls(), sceneCalls(), replayCalls(), soundCalls(), contentCalls(), studioCalls()}) {
    for (const NamedCall& known : topic) {
      if (known.name == name) return known;
    }
  }
  throw std::invalid_argument("no such call");
}

}  // namespace

const Content& Call::content() const {
  if (!module.content) throw std::logic_error("no content is loaded");
  return *module.content;
}

Session& Call::session() const {
  if (!module.session) throw std::logic_error("no game is started");
  return *module.session;
}

std::string Call::string(const char* key) const { return args.at(key).get<std::string>(); }

DataFile Call::file(const std::string& name) const {
  const auto found = module.files.find(name);
  if (found == module.files.end()) return {.name = name};
  return {.name = name, .bytes = found->second};
}

size_t indexAmong(const Json& name, Names names) {
  const auto found = std::find(names.begin(), names.end(), name.get<std::string>());
  if (found == names.end()) throw std::invalid_argument("unknown name " + toText(name));
  return found - names.begin();
}

Json loaded(const Report& report) { return loaded(report, nullptr); }

Json loaded(const Report& report, Json value) {
  Json json = toJson(report);
  json["value"] = std::move(value);
  return json;
}

std::string call(Module& module, std::string_view request, std::string_view bytes) {
  Json reply;
  try {
    const Json parsed = Json::parse(request);
    reply["answer"] =
        callNamed(parsed.at("name").get<std::string>()).answer({module, parsed.at("args"), bytes});
  } catch (const std::exception& fault) {
    reply["fault"] = fault.what();
  }
  return toText(reply);
}

}  // namespace recre::gardiens
