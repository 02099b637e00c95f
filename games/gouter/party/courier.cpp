#include "games/gouter/party/courier.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/step_clock.hpp"

namespace recre::gouter {
namespace {

constexpr Tick ticksPerState = 6;
constexpr int mostSpareBytes = 2000;
constexpr size_t auditsRemembered = 8;

std::shared_ptr<const std::string> sharedBytes(std::string bytes) {
  return std::make_shared<const std::string>(std::move(bytes));
}

}  // namespace

void Courier::dismiss(LinkId link, Dismissal why) {
  remove(link);
  letters_.push_back({link, sharedBytes(encodeFarewell(why)), Letter::Kind::Last});
}

void Courier::send(LinkId link, Notice notice) {
  letters_.push_back({link, sharedBytes(encodeNotice(std::move(notice)))});
}

void Courier::report(StepNews news) {
  ++tick_;
  spareBytes_ =
      std::clamp(spareBytes_ + easyBytesPerSecond / stepsPerSecond, -easyBytesPerSecond, mostSpareBytes);
  const bool hasRoundEnded = phase_ == Phase::Round && match_.phase() != Phase::Round;
  reportState();
  reportFrame(reportCake(std::move(news)));
  if (hasRoundEnded || tick_ % (auditSeconds * stepsPerSecond) == 0) audit();
}

void Courier::reportState() {
  const bool hasNewReader =
      std::any_of(readers_.begin(), readers_.end(), [](const auto& entry) { return entry.second.isNew; });
  const bool hasMovedOn = std::exchange(phase_, match_.phase()) != match_.phase();
  if (!hasNewReader && !hasMovedOn && servings_ == match_.servings() && tick_ % ticksPerState != 0) return;
  std::string state = encodeNotice(match_.state());
  const bool hasChanged = state_ == nullptr || state != *state_;
  if (hasChanged) {
    spareBytes_ -= static_cast<int>(state.size());
    state_ = sharedBytes(std::move(state));
  }
  for (auto& [link, reader] : readers_) {
    if (std::exchange(reader.isNew, false) || hasChanged) letters_.push_back({link, state_});
  }
}

// A whole cake has this tick's edits in it already. True when someone was sent one.
bool Courier::reportCake(StepNews news) {
  const bool isFresh = std::exchange(servings_, match_.servings()) != match_.servings();
  std::shared_ptr<const std::string> changes;
  if (!news.edits.empty() || !news.events.empty()) {
    const auto firstEdit = static_cast<uint32_t>(match_.serving().edits() - news.edits.size());
    changes = sharedBytes(
        encodeNotice(notice::News{tick_, firstEdit, std::move(news.edits), std::move(news.events)}));
    spareBytes_ -= static_cast<int>(changes->size());
  }
  std::shared_ptr<const std::string> cake;
  for (auto& [link, reader] : readers_) {
    if (std::exchange(reader.needsCake, false) || isFresh) {
      if (!cake) cake = sharedBytes(encodeNotice(match_.serving().wholeCake()));
      letters_.push_back({link, cake});
    }
    if (changes) letters_.push_back({link, changes});  // After a cake, for its events alone.
  }
  return cake != nullptr;
}

void Courier::reportFrame(bool isNeeded) {
  if (isNeeded || tick_ % 2 == 0 || (match_.isLive() && spareBytes_ > 0))
    broadcast(encodeNotice(notice::Frame{tick_, match_.serving().world().snapshot()}),
              Letter::Kind::Fleeting);
}

void Courier::audit() {
  expected_.push_back({++audits_, match_.serving().edits(), match_.serving().world().terrain().hash()});
  if (expected_.size() > auditsRemembered) expected_.pop_front();
  broadcast(encodeNotice(notice::Audit{audits_}), Letter::Kind::Needed);
}

// Each audit counts once, so a guest cannot ask for cake after cake.
bool Courier::check(LinkId link, const request::Proof& proof) {
  Reader& reader = readers_.at(link);
  const auto ours = std::find_if(expected_.begin(), expected_.end(),
                                 [&](const request::Proof& one) { return one.audit == proof.audit; });
  if (ours == expected_.end() || proof.audit <= reader.lastAuditProved) return true;
  reader.lastAuditProved = proof.audit;
  if (proof.edits == ours->edits && proof.hash == ours->hash) return true;
  reader.needsCake = true;
  reader.lastAuditProved = audits_;  // Those on their way would find the same difference.
  return false;
}

void Courier::broadcast(std::string bytes, Letter::Kind kind) {
  spareBytes_ -= static_cast<int>(bytes.size());
  const auto shared = sharedBytes(std::move(bytes));
  for (const auto& entry : readers_) letters_.push_back({entry.first, shared, kind});
}

std::vector<Letter> Courier::takeLetters() { return std::exchange(letters_, {}); }

}  // namespace recre::gouter
