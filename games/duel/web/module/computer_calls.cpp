// The computer's side. The page's instance puts a question, a worker's thinks, and the first one obeys.
// Both run the same module, so plain values cross as their bytes.
#include <cstring>
#include <span>
#include <stdexcept>
#include <type_traits>

#include "games/duel/formats/content_format.hpp"
#include "games/duel/web/module/answers.hpp"
#include "games/duel/web/module/calls.hpp"

namespace recre::duel {
namespace {

template <typename Value>
void send(const Call& call, const Value& value) {
  static_assert(std::is_trivially_copyable_v<Value>);
  call.module.bytes = std::as_bytes(std::span<const Value>(&value, 1));
}

template <typename Value>
Value received(const Call& call) {
  if (call.bytes.size() != sizeof(Value)) throw std::invalid_argument("those are not its bytes");
  Value value;
  std::memcpy(static_cast<void*>(&value), call.bytes.data(), sizeof(Value));
  return value;
}

// A resumed match asks the same questions, and so gets the same answers.
uint32_t seedOfNextMove(const Match& match) {
  constexpr uint32_t firstStream = 1U << 16U;  // Far from those that deal the match's cards and dice.
  return Random(match.settings().seed, firstStream + static_cast<uint32_t>(match.moves().size())).next();
}

Json recruitForComputer(const Call& call) {
  Session& session = call.session();
  const Match& match = session.match();
  const auto bot = session.bot();
  if (!bot || session.scene() != Scene::Draft) throw std::logic_error("the computer has nobody to recruit");
  const Figure chosen = recruit(*bot, match.content(), match.teams(), computerSide, seedOfNextMove(match));
  const Objection objection = session.obey(Recruit{chosen});
  call.module.follow();
  return orNull(objection);
}

Json putQuestion(const Call& call) {
  const Session& session = call.session();
  if (!session.isComputerToDecide() || session.scene() == Scene::Draft)
    throw std::logic_error("the computer has nothing to decide");
  call.module.question = session.match().observe(computerSide);
  send(call, call.module.question);
  return {{"bot", idAmong(botIds, session.bot())},
          {"content", call.content().source},
          {"seed", seedOfNextMove(session.match())}};
}

const Content& learn(Mind& mind, const std::string& source) {
  if (mind.content && mind.source == source) return *mind.content;
  Content content;
  const Report report = readJson({.name = "content", .bytes = source},
                                 [&content](Field root) { describeContent(root, content); });
  if (!report.ok()) throw std::invalid_argument("its content is refused");
  mind.source = source;
  return mind.content.emplace(std::move(content));
}

Json answerQuestion(const Call& call) {
  Mind& mind = call.module.mind;
  auto observation = received<Observation>(call);
  observation.known.content = &learn(mind, call.string("content"));
  const auto bot = choiceOf<Bot>(call.args.at("bot"), botIds);
  mind.decision = think(bot, observation, call.args.at("seed").get<uint32_t>());
  send(call, mind.decision);
  return nullptr;
}

Json obeyComputer(const Call& call) {
  const Objection objection = call.session().obey(received<Decision>(call));
  call.module.follow();
  return orNull(objection);
}

}  // namespace

Calls computerCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"recruitForComputer", recruitForComputer},
      {"question", putQuestion},
      {"think", answerQuestion},
      {"obey", obeyComputer},
  });
  return calls;
}

}  // namespace recre::duel
