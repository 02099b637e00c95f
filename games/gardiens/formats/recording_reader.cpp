#include <algorithm>

#include "games/gardiens/formats/ids.hpp"
#include "games/gardiens/formats/level_format.hpp"
#include "games/gardiens/formats/numbers_format.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/formats/recording_walks.hpp"

namespace recre::gardiens {
namespace {

// Two more levels of nesting and twice the bytes of a level, which it holds.
constexpr JsonLimits recordingLimits = {.bytes = size_t{500} * 1024, .depth = JsonLimits{}.depth + 2};
constexpr double mostSteps = 100000000;  // Well past the longest level that the limits allow.
constexpr size_t mostDecisions = 50000;
constexpr size_t mostChecks = 1000;
constexpr size_t longestLabel = 200;

// Reads a decision's arguments from the places after its name.
class Arguments {
 public:
  Arguments(Field list, size_t next, const Numbers& numbers) : list_(list), next_(next), numbers_(numbers) {}

  PedestalId pedestal() {
    int index = 0;
    take().integer(index, {0, UINT8_MAX});
    return static_cast<PedestalId>(index);
  }

  GuardianKind guardian() { return choice<GuardianKind>(idsOf(numbers_.guardians)); }
  BlessingKind blessing() { return choice<BlessingKind>(idsOf(numbers_.blessings)); }

  Aim aim() {
    Vec2 point{};
    take().number(point.x, {-farthestAim, farthestAim, Unit::Cells});
    take().number(point.y, {-farthestAim, farthestAim, Unit::Cells});
    return aimAt(point);
  }

  template <typename Kind>
  Kind choice(Names names) {
    Kind kind{};
    take().choice(kind, names);
    return kind;
  }

  [[nodiscard]] size_t taken() const { return next_; }

 private:
  Field take() { return list_.item(next_++); }

  Field list_;
  size_t next_;
  const Numbers& numbers_;
};

template <typename Choice>
bool is(size_t index) {
  return index == Decision(Choice{}).index();
}

// Braces evaluate from left to right, which is the order of the arguments.
Decision takeDecision(size_t index, Arguments& arguments) {
  if (is<Build>(index)) return Build{arguments.pedestal(), arguments.guardian()};
  if (is<Upgrade>(index)) return Upgrade{arguments.pedestal()};
  if (is<Sell>(index)) return Sell{arguments.pedestal()};
  if (is<TakeBack>(index)) return TakeBack{arguments.pedestal()};
  if (is<CallMeteor>(index)) return CallMeteor{arguments.aim()};
  if (is<CastFrost>(index)) return CastFrost{};
  if (is<SendHero>(index)) return SendHero{arguments.aim()};
  if (is<Shockwave>(index)) return Shockwave{};
  if (is<Leap>(index)) return Leap{arguments.aim()};
  if (is<ChooseBlessing>(index)) return ChooseBlessing{arguments.blessing()};
  return LaunchWave{};
}

void describeStep(Field field, int64_t& out) {
  int step = 0;
  field.integer(step, {0, mostSteps});
  out = step;
}

void describeWalks(Field field, Recording& out) {
  std::string packed;
  field.string(packed, recordingLimits.bytes);
  const auto walks = unpackWalks(packed);
  if (!walks || (!walks->empty() && walks->back().step > out.steps)) return field.fail("damaged-walks");
  if (const size_t count = out.decisions.size() + walks->size(); count > mostDecisions)
    return field.fail("too-many", {{"found", std::to_string(count)}, {"max", std::to_string(mostDecisions)}});
  out.decisions = withWalks(out.decisions, *walks);
}

void describeLabel(Field root, RecordingLabel& out) {
  root.optional("id").string(out.id, longestLabel);
  root.optional("date").string(out.date, longestLabel);
  root.optional("pseudo").string(out.nickname, longestLabel);
  root.optional("navigateur").string(out.browser, longestLabel);
  root.optional("cle").string(out.uploadKey, longestLabel);
  root.optional("essai").flag(out.isTrial);
  root.optional("privee").flag(out.isPrivate);
}

void describeRules(Field field, int& rules, NewerRules newerRules) {
  field.integer(rules, {1, INT32_MAX});
  if (rules <= rulesVersion) return;
  const Parameters versions = {{"found", std::to_string(rules)}, {"current", std::to_string(rulesVersion)}};
  if (newerRules == NewerRules::Refuse) return field.fail("newer-rules", versions);
  field.advise("newer-rules", versions);
}

void describePlay(Field root, Recording& out, const Numbers& numbers) {
  root["graine"].seed(out.seed);
  describeStep(root["pas"], out.steps);
  int64_t latest = 0;
  root["decisions"].list(out.decisions, {0, mostDecisions}, [&](Field field, TimedDecision& timed) {
    describeDecision(field, timed.decision, numbers, 1);
    if (!field.isSound()) return;
    describeStep(field.item(0), timed.step);
    if (!field.isSound() || !root["pas"].isSound()) return;
    if (timed.step < latest || timed.step > out.steps) field.item(0).fail("step-out-of-order");
    latest = std::min(timed.step, out.steps);
  });
  if (const Field walks = root.optional("marches"); root.isSound()) describeWalks(walks, out);
  root["controles"].list(out.checks, {0, mostChecks}, [](Field field, Checkpoint& checkpoint) {
    describeStep(field["pas"], checkpoint.step);
    field["or"].integer(checkpoint.gold, {0, INT32_MAX, Unit::Coins});
    field["battus"].integer(checkpoint.kills, {0, INT32_MAX});
    field["empreinte"].id(checkpoint.hash);
  });
}

}  // namespace

void describeDecision(Field list, Decision& out, const Numbers& numbers, size_t first) {
  list.tuple({first + 1, first + 3}, [&](size_t size) {
    Arguments arguments(list, first, numbers);
    const auto index = arguments.choice<size_t>(decisionNames);
    if (!list.isSound()) return;
    out = takeDecision(index, arguments);
    if (size > arguments.taken())
      list.fail("too-many", {{"found", std::to_string(size)}, {"max", std::to_string(arguments.taken())}});
  });
}

Loaded<RecordingFile> readRecording(const DataFile& file, NewerRules newerRules) {
  RecordingFile result;
  const auto describe = [&](Field root) {
    if (!root.optional("decisions").isPresent() && !root.optional("regles").isPresent()) {
      if (root.isSound()) root.fail("not-a-recording");
      return root.skipRest();
    }
    root.formatVersion(recordingFormat);
    describeRules(root["regles"], result.rules, newerRules);
    describeLabel(root, result.label);
    Numbers numbers;
    if (root.isSound()) describeNumbers(root["chiffres"], numbers);
    // The level and the decisions name characters, so they wait for sound numbers.
    if (!root.isSound()) return root.skipRest();
    Level level;
    describeLevel(root["niveau"], level, numbers);
    describePlay(root, result.recording, numbers);
    if (!root.isSound()) return;
    const int rules = std::min(result.rules, rulesVersion);
    result.scenario = {std::make_shared<const Setup>(std::move(numbers), std::move(level), rules),
                       root["niveau"].understood(), root["chiffres"].understood()};
  };
  Report report = readJson(file, describe, recordingLimits);
  return loadedIfOk(std::move(result), std::move(report));
}

Loaded<std::string> readNumbersText(const DataFile& file) {
  std::string text;
  Report report = readJson(file, [&](Field root) {
    Numbers numbers;
    describeNumbers(root, numbers);
    text = root.understood();
  });
  return loadedIfOk(std::move(text), std::move(report));
}

// Kinds are places in the lists of the numbers, so level and decisions are read again by their ids.
Loaded<RecordingFile> withNumbers(const RecordingFile& original, const std::string& name,
                                  const std::string& numbersJson) {
  const Scenario mixed = {original.scenario.setup, original.scenario.levelJson, numbersJson};
  Loaded<RecordingFile> read = readRecording({name, writeRecording(mixed, original.recording)});
  read.report.advice.clear();  // It was given when each part was first read.
  if (read.value) read.value->label = original.label;
  return read;
}

}  // namespace recre::gardiens
