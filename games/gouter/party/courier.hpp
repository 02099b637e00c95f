// What a room sends, and when: its state as it changes, each cake whole, then news, frames and audits.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "games/gouter/party/match.hpp"

namespace recre::gouter {

using LinkId = uint64_t;  // One connection. It is never used again.

struct Letter {
  enum class Kind : uint8_t {
    Needed,
    Fleeting,  // The next of its kind makes it useless.
    Last,      // Close the connection after it.
  };

  LinkId to = 0;
  std::shared_ptr<const std::string> bytes;
  Kind kind = Kind::Needed;
};

class Courier {
 public:
  static constexpr int auditSeconds = 5;
  // Frames go at 60 Hz while all that is sent stays under this, and at 30 Hz past it.
  static constexpr int easyBytesPerSecond = 42'000;

  // `match` must outlive it.
  explicit Courier(const Match& match) : match_(match) {}

  // It is told everything at the end of the next tick.
  void add(LinkId link) { readers_[link] = {}; }
  void remove(LinkId link) { readers_.erase(link); }
  void dismiss(LinkId link, Dismissal why);
  void send(LinkId link, Notice notice);

  // Once after each tick.
  void report(StepNews news);
  // False when the guest's cake differs from ours. It is then sent whole.
  [[nodiscard]] bool check(LinkId link, const request::Proof& proof);

  std::vector<Letter> takeLetters();

 private:
  struct Reader {
    bool isNew = true;
    bool needsCake = true;
    uint32_t lastAuditProved = 0;
  };

  void reportState();
  bool reportCake(StepNews news);
  void reportFrame(bool isNeeded);
  void audit();
  void broadcast(std::string bytes, Letter::Kind kind);

  const Match& match_;
  std::map<LinkId, Reader> readers_;
  std::vector<Letter> letters_;
  Tick tick_ = 0;
  Phase phase_ = Phase::WarmUp;
  uint32_t servings_ = 0;
  std::shared_ptr<const std::string> state_;
  int spareBytes_ = 0;
  uint32_t audits_ = 0;
  std::deque<request::Proof> expected_;
};

}  // namespace recre::gouter
