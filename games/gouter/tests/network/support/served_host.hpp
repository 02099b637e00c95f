// The real `recre serve`, on a free port and with a data folder of its own.
#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "engine/core/json.hpp"
#include "server/tests/client/tcp_stream.hpp"
#include "server/tests/scratch_folder.hpp"

namespace recre::gouter {

class ServedHost {
 public:
  // Throws when it does not start. It ends with the thread that started it, at the latest.
  explicit ServedHost(const std::vector<std::string>& flags = {});
  ~ServedHost();
  ServedHost(const ServedHost&) = delete;
  ServedHost& operator=(const ServedHost&) = delete;

  [[nodiscard]] server::Endpoint endpoint() const { return {.port = port_}; }
  [[nodiscard]] std::string log() const;  // Its standard error, in English.

 private:
  server::ScratchFolder folder_;
  pid_t process_ = 0;
  uint16_t port_ = 0;
};

// A POST when there is a `body`. `headers` are whole lines, and replace the usual Host. Null when nobody
// answers.
Json callApi(const server::Endpoint& to, const std::string& path, const std::string& body = "",
             const std::string& headers = "");

}  // namespace recre::gouter
