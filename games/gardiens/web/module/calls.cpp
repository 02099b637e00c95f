// One function for each call of gardiens.ts. Users' files come back as reports; an exception is a
// mistake of the page.
#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/formats/outcome.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/view/studio.hpp"
#include "games/gardiens/web/module/answers.hpp"
#include "games/gardiens/web/module/module.hpp"

namespace recre::gardiens {
namespace {

constexpr std::array<std::string_view, 3> aimingNames = {"meteor", "walk", "leap"};
constexpr int topSpeed = 16;

struct Call {
  Module& module;
  const Json& args;
  std::string_view bytes;

  [[nodiscard]] const Content& content() const {
    if (!module.content) throw std::logic_error("no content is loaded");
    return *module.content;
  }
  [[nodiscard]] Session& session() const {
    if (!module.session) throw std::logic_error("no game is started");
    return *module.session;
  }
  [[nodiscard]] const Game& game() const { return session().game(); }
  [[nodiscard]] std::string string(const char* key) const { return args.at(key).get<std::string>(); }

  [[nodiscard]] DataFile file(const std::string& name) const {
    const auto found = module.files.find(name);
    if (found == module.files.end()) return {.name = name};
    return {.name = name, .bytes = found->second};
  }
};

template <typename Enum>
Enum choiceOf(const Json& name, Names names) {
  const auto found = std::find(names.begin(), names.end(), name.get<std::string>());
  if (found == names.end()) throw std::invalid_argument("unknown name " + toText(name));
  return static_cast<Enum>(found - names.begin());
}

Vec2 pointIn(const Json& json) { return {json.at("x").get<double>(), json.at("y").get<double>()}; }

Json loaded(const Report& report, Json value = {}) {
  Json json = toJson(report);
  json["value"] = std::move(value);
  return json;
}

// Content

Json putFile(const Call& call) {
  call.module.files[call.string("name")] = call.bytes;
  return nullptr;
}

Json readContent(const Call& call) {
  const DataFolder folder = [&call](const std::string& path) { return call.file(path); };
  auto content = loadContent(folder);
  if (!content.value) return loaded(content.report);
  const auto art = loadArt(folder, content.value->numbers);
  content.report.append(art.report);
  if (!art.value) return loaded(content.report);
  call.module.content = std::move(content.value);
  call.module.art = *art.value;
  return loaded(content.report, answer::content(call.content()));
}

Json campaign(const Call& call) {
  std::set<std::string> won;
  for (const Json& id : call.args.at("won")) won.insert(id.get<std::string>());
  return answer::campaign(call.content().campaign, won);
}

Json checkLevel(const Call& call) {
  const auto scenario = loadScenario(call.content(), call.file(call.string("name")));
  if (!scenario.value) return loaded(scenario.report);
  return loaded(scenario.report, answer::level(*scenario.value, call.content().campaign));
}

Json simulate(const Call& call) {
  const auto scenario = loadScenario(call.content(), call.file(call.string("name")));
  if (!scenario.value) return loaded(scenario.report);
  const auto& setup = scenario.value->setup;
  const auto player = choiceOf<PlayerKind>(call.args.at("player"), playerNames);
  if (!canPlay(player, *setup)) throw std::invalid_argument("this player has nothing to buy here");
  Json outcomes = Json::array();
  for (const Json& seed : call.args.at("seeds")) {
    outcomes.push_back(outcomeOf(playGame(player, setup, seed.get<uint32_t>()).game()));
  }
  return loaded(scenario.report, std::move(outcomes));
}

Json film(Module& module, const std::vector<Image>& frames) {
  module.pixels.clear();
  for (const Image& image : frames) {
    module.pixels.insert(module.pixels.end(), image.pixels.begin(), image.pixels.end());
  }
  if (module.pixels.empty()) return {{"width", 0}, {"height", 0}, {"frames", 0}};
  return {{"width", frames[0].width}, {"height", frames[0].height}, {"frames", frames.size()}};
}

Studio studioOf(const Call& call) {
  if (!call.module.art) throw std::logic_error("no content is loaded");
  return Studio(call.module.art);
}

PortraitRequest sitterIn(const Call& call) {
  return {call.string("character"), call.args.at("level").get<int>()};
}

Json portrait(const Call& call) {
  return film(call.module, {studioOf(call).portrait(Era::Pixel, sitterIn(call))});
}
Json parade(const Call& call) { return film(call.module, studioOf(call).parade(Era::Pixel, sitterIn(call))); }
Json emblem(const Call& call) {
  return film(call.module, {studioOf(call).icon(Era::Pixel, call.string("name"), 0)});
}

// The game

Json begin(const Call& call, const Report& report, Session session) {
  Json level = answer::level(session.scenario(), call.content().campaign);
  if (call.module.session) call.module.pastRevisions += call.session().revision() + 1;
  call.module.session = std::move(session);
  call.module.overlay = {};
  return loaded(report, std::move(level));
}

Json start(const Call& call) {
  const auto scenario = loadScenario(call.content(), call.file(call.string("name")));
  if (!scenario.value) return loaded(scenario.report);
  const RecordedGame fresh(scenario.value->setup, call.args.at("seed").get<uint32_t>());
  return begin(call, scenario.report, Session(*scenario.value, fresh));
}

Json resume(const Call& call) {
  const DataFile file = call.file(call.string("name"));
  auto read = readRecording(file);
  if (!read.value) return loaded(read.report);
  const Replayed replayed = replay(read.value->scenario.setup, read.value->recording);
  if (replayed.divergedAt) {
    read.report.errors.push_back({.code = "diverged",
                                  .file = file.name,
                                  .parameters = {{"step", std::to_string(*replayed.divergedAt)}}});
    return loaded(read.report);
  }
  return begin(call, read.report, Session(read.value->scenario, replayed.played));
}

Json watch(const Call& call) {
  const auto read = readRecording(call.file(call.string("name")));
  if (!read.value) return loaded(read.report);
  const RecordedGame fresh(read.value->scenario.setup, read.value->recording.seed);
  return begin(call, read.report, Session(read.value->scenario, fresh, read.value->recording.decisions));
}

Json retryWave(const Call& call) {
  call.session().retryWave();
  call.module.overlay = {};
  return nullptr;
}

Json takeDecision(const Call& call) {
  const Numbers& numbers = call.game().setup->numbers;
  Decision decision;
  const Report report = readJson({.name = "decision", .bytes = toText(call.args)},
                                 [&](Field args) { describeDecision(args["decision"], decision, numbers); });
  if (!report.ok()) throw std::invalid_argument(toText(toJson(report)));
  if (call.session().decide(decision)) return answer::refusal(call.game(), decision);
  return nullptr;
}

Json setSpeed(const Call& call) {
  call.module.speed = std::clamp(call.args.at("speed").get<int>(), 0, topSpeed);
  return nullptr;
}

Json status(const Call& call) {
  return answer::status(call.game(), call.module.pastRevisions + call.session().revision());
}
Json takeNews(const Call& call) { return answer::news(call.game(), call.session().takeUnread()); }
Json pedestals(const Call& call) { return answer::pedestals(call.game()); }
Json nextWave(const Call& call) { return answer::forecast(call.game()); }
Json outcome(const Call& call) { return outcomeOf(call.game()); }
Json defeat(const Call& call) { return answer::defeat(call.game()); }

Json guardian(const Call& call) {
  const auto kind = findGuardian(call.game().setup->numbers, call.string("id"));
  return kind ? answer::guardianSheet(call.game(), *kind, 1) : Json();
}

Json monster(const Call& call) {
  const auto kind = findMonster(call.game().setup->numbers, call.string("id"));
  return kind ? answer::monsterSheet(call.game(), *kind) : Json();
}

Json recording(const Call& call) {
  return writeRecording(call.session().scenario(), call.session().recording());
}

// The picture

Json detachCanvas(const Call& call) {
  call.module.canvas.reset();
  return nullptr;
}

Json attachCanvas(const Call& call) {
  detachCanvas(call);
  call.module.canvas = Canvas::attach(call.string("selector"));
  return call.module.canvas != nullptr;
}

Json setCamera(const Call& call) {
  const auto pixels = [](const Json& json, const char* key, int least) {
    return std::max(json.at(key).get<int>(), least);
  };
  const Json& insets = call.args.at("insets");
  call.module.camera = {.width = pixels(call.args, "width", 1),
                        .height = pixels(call.args, "height", 1),
                        .insets = {.top = pixels(insets, "top", 0),
                                   .right = pixels(insets, "right", 0),
                                   .bottom = pixels(insets, "bottom", 0),
                                   .left = pixels(insets, "left", 0)}};
  return nullptr;
}

std::optional<PedestalId> pedestalIn(const Game& game, const Json& id) {
  if (id.is_null()) return std::nullopt;
  const int index = id.get<int>();
  if (index < 0 || index >= game.pedestalsAwake) throw std::invalid_argument("no such pedestal");
  return static_cast<PedestalId>(index);
}

std::optional<Overlay::Preview> previewIn(const Game& game, const Json& preview) {
  if (preview.is_null()) return std::nullopt;
  const auto kind = findGuardian(game.setup->numbers, preview.at("id").get<std::string>());
  const int level = preview.at("level").get<int>();
  if (!kind || level < 1 || level > topGuardianLevel) throw std::invalid_argument("no such guardian");
  return Overlay::Preview{*kind, level};
}

std::optional<Overlay::Target> targetIn(const Game& game, const Json& target) {
  if (target.is_null()) return std::nullopt;
  const auto aiming = choiceOf<Overlay::Aiming>(target.at("aiming"), aimingNames);
  const Vec2 at = pointIn(target.at("at"));
  return Overlay::Target{aiming, aiming == Overlay::Aiming::Meteor ? at : heroFooting(game.setup->level, at)};
}

Json setOverlay(const Call& call) {
  call.module.overlay = {.hovered = pedestalIn(call.game(), call.args.at("hovered")),
                         .selected = pedestalIn(call.game(), call.args.at("selected")),
                         .preview = previewIn(call.game(), call.args.at("preview")),
                         .heroSelected = call.args.at("heroSelected").get<bool>(),
                         .target = targetIn(call.game(), call.args.at("target"))};
  return nullptr;
}

Json setAmbiance(const Call& call) {
  call.session().glideTo(choiceOf<Ambiance>(call.args.at("ambiance"), ambianceNames));
  return nullptr;
}

Json setReducedMotion(const Call& call) {
  call.module.reducedMotion = call.args.at("reduced").get<bool>();
  return nullptr;
}

Json toScreen(const Call& call) {
  const Style* style = call.module.style();
  if (style == nullptr) return nullptr;
  const double height = call.args.at("height").get<double>();
  return answer::point(style->toScreen(call.module.camera, pointIn(call.args), height));
}

Json pick(const Call& call) {
  const Style* style = call.module.style();
  if (style == nullptr) return nullptr;
  const Camera& camera = call.module.camera;
  const Vec2 pixel = pointIn(call.args);
  const double slack = call.args.at("slack").get<double>();
  const auto pedestal = style->pedestalAt(call.game(), camera, pixel, slack);
  return {{"ground", answer::point(style->toGround(camera, pixel))},
          {"pedestal", pedestal ? Json(indexOf(*pedestal)) : Json()},
          {"hero", style->isHeroAt(call.game(), camera, pixel, slack)}};
}

using Handler = Json (*)(const Call&);

Handler handlerOf(const std::string& name) {
  static constexpr auto handlers = std::to_array<std::pair<std::string_view, Handler>>({
      {"putFile", putFile},
      {"loadContent", readContent},
      {"campaign", campaign},
      {"checkLevel", checkLevel},
      {"simulate", simulate},
      {"portrait", portrait},
      {"parade", parade},
      {"emblem", emblem},
      {"start", start},
      {"resume", resume},
      {"watch", watch},
      {"retryWave", retryWave},
      {"decide", takeDecision},
      {"setSpeed", setSpeed},
      {"status", status},
      {"takeNews", takeNews},
      {"pedestals", pedestals},
      {"forecast", nextWave},
      {"guardian", guardian},
      {"monster", monster},
      {"outcome", outcome},
      {"defeat", defeat},
      {"recording", recording},
      {"attachCanvas", attachCanvas},
      {"detachCanvas", detachCanvas},
      {"setCamera", setCamera},
      {"setOverlay", setOverlay},
      {"setAmbiance", setAmbiance},
      {"setReducedMotion", setReducedMotion},
      {"toScreen", toScreen},
      {"pick", pick},
  });
  for (const auto& [known, handler] : handlers) {
    if (known == name) return handler;
  }
  throw std::invalid_argument("no such call");
}

}  // namespace

std::string call(Module& module, std::string_view request, std::string_view bytes) {
  Json reply;
  try {
    const Json parsed = Json::parse(request);
    reply["answer"] = handlerOf(parsed.at("name").get<std::string>())({module, parsed.at("args"), bytes});
  } catch (const std::exception& fault) {
    reply["fault"] = fault.what();
  }
  return toText(reply);
}

}  // namespace recre::gardiens
