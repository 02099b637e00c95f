// The functions that JavaScript sees. Only numbers cross: the rest is read and written in the heap.
#include <exception>
#include <string>

#include <emscripten/emscripten.h>
#include <nlohmann/json.hpp>

#include "engine/module/page_module.hpp"

namespace {

struct Mail {
  std::string inbox;
  std::string reply;
};

Mail& mail() {
  static Mail only;
  return only;
}

recre::Json answerTo(std::string_view name, const recre::Json& args, std::string_view bytes) {
  recre::PageModule& module = recre::pageModule();
  if (name != "putFile") return module.answer(name, args, bytes);
  module.files[args.at("name").get<std::string>()] = bytes;
  return nullptr;
}

// Takes {"name", "args"}. Gives {"answer"}, or {"fault"} for a call that is malformed or out of order.
std::string replyTo(std::string_view request, std::string_view bytes) {
  recre::Json reply;
  try {
    const auto parsed = recre::Json::parse(request);
    reply["answer"] = answerTo(parsed.at("name").get<std::string>(), parsed.at("args"), bytes);
  } catch (const std::exception& fault) {
    reply["fault"] = fault.what();
  }
  return recre::toText(reply);
}

}  // namespace

extern "C" {

// Room for the next call: its JSON, then its bytes.
EMSCRIPTEN_KEEPALIVE char* inbox(size_t size) {
  mail().inbox.resize(size);
  return mail().inbox.data();
}

EMSCRIPTEN_KEEPALIVE void call(size_t jsonSize) {
  const std::string_view received = mail().inbox;
  mail().reply = replyTo(received.substr(0, jsonSize), received.substr(jsonSize));
}

EMSCRIPTEN_KEEPALIVE const char* reply() { return mail().reply.data(); }
EMSCRIPTEN_KEEPALIVE size_t replySize() { return mail().reply.size(); }
EMSCRIPTEN_KEEPALIVE const void* bytes() { return recre::pageModule().bytes.data(); }
EMSCRIPTEN_KEEPALIVE size_t bytesSize() { return recre::pageModule().bytes.size(); }
EMSCRIPTEN_KEEPALIVE void frame(double seconds, bool draw) { recre::pageModule().frame(seconds, draw); }
}
