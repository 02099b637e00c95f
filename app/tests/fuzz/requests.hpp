// Takes a fuzzed request to a router, with no socket, and checks what holds of every answer.
#pragma once

#include <algorithm>
#include <future>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "server/api/router.hpp"
#include "server/http/header_values.hpp"

namespace recre::server {

// "METHOD TARGET", then a header a line. It is Beast that reads this from the network, and it lets no
// control character through.
inline std::optional<Request> requestOf(const std::string& head, std::string body) {
  const auto isControl = [](unsigned char byte) { return byte != '\n' && (byte < ' ' || byte == 0x7f); };
  const std::vector<std::string_view> lines = split(head, '\n');
  const std::vector<std::string_view> words = split(lines[0], ' ');
  if (words.size() != 2 || std::any_of(head.begin(), head.end(), isControl)) return std::nullopt;
  const size_t mark = std::min(words[1].find('?'), words[1].size());
  Request request{.method = std::string(words[0]),
                  .path = std::string(words[1].substr(0, mark)),
                  .query = std::string(words[1].substr(std::min(mark + 1, words[1].size())))};
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const size_t colon = line.find(": ");
    if (colon != std::string_view::npos)
      request.headers[lowerCase(line.substr(0, colon))] = line.substr(colon + 2);
  }
  request.body = std::move(body);
  request.peer = request.headers.contains("x-forwarded-for") ? "192.0.2.1" : "127.0.0.1";
  return request;
}

inline Response responseTo(Request request, Router& router) {
  Admission admission = router.admit(request);
  if (admission.refusal) return std::move(*admission.refusal);
  if (request.body.size() > admission.bodyBytes) return router.explain(request, Status::ContentTooLarge);
  const auto reply = std::make_shared<std::promise<Response>>();
  router.answer(std::move(request), [reply](Response response) { reply->set_value(std::move(response)); });
  return reply->get_future().get();
}

struct Heard {
  Status status = Status::Ok;
  std::string text;
  Json json;  // Null unless the answer is JSON.
};

inline Heard ask(Router& router, Request request) {
  Response response = responseTo(std::move(request), router);
  Heard heard{response.status};
  if (response.body.stream) heard.text.assign(std::istreambuf_iterator(*response.body.stream), {});
  for (const auto& [name, value] : response.headers)
    fuzz::expect(value.find_first_of("\r\n") == std::string::npos, "a header stays on its line");
  if (!response.headers["content-type"].starts_with("application/json") || heard.text.empty()) return heard;
  heard.json = Json::parse(heard.text, nullptr, false);
  fuzz::expect(!heard.json.is_discarded(), "an answer in JSON is JSON");
  fuzz::expect(!heard.json.is_object() || heard.json.value("code", "") != "server-fault",
               "no request is the server's fault");
  return heard;
}

}  // namespace recre::server
