// The calls that begin, read, keep and leave a match.
#include <stdexcept>

#include "games/duel/formats/recording_format.hpp"
#include "games/duel/web/module/answers.hpp"
#include "games/duel/web/module/calls.hpp"

namespace recre::duel {
namespace {

const std::shared_ptr<const Content>& freshContent(const Call& call) {
  if (!call.module.content) throw std::logic_error("no content is loaded");
  return call.module.content;
}

Settings sizesIn(const Call& call) {
  return {.sorcerers = call.args.at("teamSize").get<int>(),
          .boardSize = call.args.at("boardSize").get<int>()};
}

std::optional<Bot> botIn(const Call& call) {
  const Json& name = call.args.at("bot");
  return name.is_null() ? std::nullopt : std::optional(choiceOf<Bot>(name, botIds));
}

Json checkSizes(const Call& call) { return orNull(objectionOf(check(*freshContent(call), sizesIn(call)))); }

Json beginMatch(const Call& call) {
  Settings settings = sizesIn(call);
  settings.isQuickStart = !call.flag("isDrafted");
  settings.seed = call.args.at("seed").get<uint32_t>();
  // Whoever opens the game chooses first in a draft, and plays first without one.
  settings.firstToPick = settings.isQuickStart ? Side::Myrtille : Side::Rubis;
  if (const auto refusal = check(*freshContent(call), settings)) return orNull(objectionOf(refusal));
  call.module.open(Match(freshContent(call), settings), botIn(call));
  return nullptr;
}

Json resumeMatch(const Call& call) {
  freshContent(call);
  auto read = readRecording({.name = "recording", .bytes = call.string("recording")});
  if (!read.value) return loaded(read.report);
  call.module.open(std::move(*read.value), botIn(call));
  return loaded(read.report, true);
}

Json leaveMatch(const Call& call) {
  freshContent(call);
  call.module.idle(call.args.at("seed").get<uint32_t>());
  return nullptr;
}

Json readTable(const Call& call) {
  return call.module.session ? tableAnswer(call.session(), call.show().shown()) : Json();
}

Json readLog(const Call& call) {
  Json entries = Json::array();
  const auto& observation = call.session().observation();
  if (!observation) return entries;
  for (const Event& event : call.session().log()) {
    Json entry = entryAnswer(observation->known, event);
    if (!entry.is_null()) entries.push_back(std::move(entry));
  }
  return entries;
}

Json recordMatch(const Call& call) { return writeRecording(call.session().match()); }
Json hashMatch(const Call& call) { return call.session().match().hash(); }

}  // namespace

Calls matchCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"table", readTable},
      {"log", readLog},
      {"checkSizes", checkSizes},
      {"begin", beginMatch},
      {"resume", resumeMatch},
      {"idle", leaveMatch},
      {"recording", recordMatch},
      {"hash", hashMatch},
  });
  return calls;
}

}  // namespace recre::duel
