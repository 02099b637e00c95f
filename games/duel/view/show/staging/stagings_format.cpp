#include <algorithm>

#include "games/duel/view/show/show.hpp"
#include "games/duel/view/show/staging/fields.hpp"
#include "games/duel/view/show/staging/staging.hpp"

namespace recre::duel::theatre {
namespace {

constexpr Range timeRange{0, 3, Unit::Seconds};
constexpr Range speedRange{-40, 40, Unit::CellsPerSecond};
constexpr Range rateRange{-20, 20};

// The events that every file stages. Those in `optionalEvents` fall back on one of these, or on nothing.
constexpr std::array<std::string_view, 25> requiredEvents = {
    "move-step", "move-slide", "move-pushed",  "move-flight", "move-teleport", "spell",    "secret",
    "set-trap",  "set-omen",   "set-reaction", "reaction",    "trap",          "blow",     "talent",
    "disarm",    "defused",    "hurt",         "blocked",     "healed",        "summoned", "transformed",
    "fell",      "vanished",   "victory",      "ritual"};

std::vector<std::string> optionalEvents() {
  std::vector<std::string> names{"raised", "flattened", "stopped"};
  const auto addEach = [&names](const std::string& prefix, Names ids) {
    for (const std::string_view id : ids) names.push_back(prefix + std::string(id));
  };
  addEach("blow-", figureIds);
  addEach("hurt-", harmIds);
  addEach("terrain-", terrainIds);
  addEach("status-", statusIds);
  return names;
}

void readTrack(Field field, Track& out, Range range) {
  field.list(out.keys, {1, 16}, [range](Field item, float& key) { readFloat(item, key, range); });
}

void readPalette(Field field, Palette& out) {
  field.tuple({3, 3}, [&](size_t size) {
    for (size_t index = 0; index < size; ++index) field.item(index).color(out[index]);
  });
}

void describeTint(Field field, Tint& out) {
  std::string word;
  field.string(word, 16);
  if (!field.isSound()) return;
  if (word.starts_with('#')) return field.color(out.emplace<Color>());
  field.choice(out.emplace<Hue>(), hueIds);
}

void describeMotion(Field field, Motion& out) {
  readTrack(field.optional("size"), out.size, sizeRange);
  readTrack(field.optional("stretch"), out.stretch, {0, 20, Unit::Factor});
  readTrack(field.optional("lift"), out.lift, lengthRange);
  readTrack(field.optional("ahead"), out.ahead, lengthRange);
  readTrack(field.optional("yaw"), out.yaw, degreeRange);
  readTrack(field.optional("pitch"), out.pitch, degreeRange);
  readTrack(field.optional("roll"), out.roll, degreeRange);
  readTrack(field.optional("flash"), out.flash, shareRange);
}

// Reads a kind's own fields over what `out` holds already.
struct KindReader {
  Field field;
  Names bits;

  void operator()(Thing& out) const {
    field.optional("of").choice(out.bit, bits);
    field.optional("facing").choice(out.facing, facingIds);
    describeMotion(field, out.motion);
    readTrack(field.optional("alpha"), out.alpha, shareRange);
    readTrack(field.optional("ring"), out.ring, lengthRange);
    readTrack(field.optional("orbit"), out.orbit, degreeRange);
    readFloat(field.optional("fan"), out.fan, {0, 360});
    readFloat(field.optional("jitter"), out.jitter, shareRange);
  }

  void operator()(Spray& out) const {
    field.optional("of").choice(out.bit, bits);
    field.optional("count").integer(out.count, {1, 200});
    readFloat(field.optional("life"), out.life, {0.05, 3, Unit::Seconds});
    readFloat(field.optional("radius"), out.radius, sizeRange);
    readFloat(field.optional("height"), out.height, sizeRange);
    field.optional("hollow").flag(out.isHollow);
    readFloat(field.optional("outward"), out.outward, speedRange);
    readFloat(field.optional("rise"), out.rise, speedRange);
    readFloat(field.optional("ahead"), out.ahead, speedRange);
    readFloat(field.optional("spread"), out.spread, speedRange);
    readFloat(field.optional("gravity"), out.gravity, {-40, 40});
    readFloat(field.optional("drag"), out.drag, {0, 20});
    readFloat(field.optional("swirl"), out.swirl, rateRange);
    readFloat(field.optional("spin"), out.spin, rateRange);
    readFloat(field.optional("flap"), out.flap, rateRange);
    readFloat(field.optional("streak"), out.streak, timeRange);
    readTrack(field.optional("size"), out.size, sizeRange);
    readTrack(field.optional("alpha"), out.alpha, shareRange);
  }

  void operator()(Ray& out) const {
    field.optional("of").choice(out.bit, bits);
    field.optional("links").integer(out.links, {1, 40});
    readFloat(field.optional("jag"), out.jag, sizeRange);
    readFloat(field.optional("coil"), out.coil, sizeRange);
    readFloat(field.optional("turns"), out.turns, rateRange);
    readFloat(field.optional("taper"), out.taper, shareRange);
    readTrack(field.optional("width"), out.width, sizeRange);
    readTrack(field.optional("head"), out.head, shareRange);
    readTrack(field.optional("tail"), out.tail, shareRange);
    readTrack(field.optional("alpha"), out.alpha, shareRange);
  }

  void operator()(Gesture& out) const { describeMotion(field, out.motion); }

  void operator()(Gleam& out) const {
    readTrack(field.optional("strength"), out.strength, {0, 8, Unit::Factor});
    readFloat(field.optional("reach"), out.reach, {0.5, 20, Unit::Cells});
  }

  void operator()(Shake& out) const { readFloat(field.optional("strength"), out.strength, shareRange); }

  void operator()(Shards& out) const {
    field.optional("of").choice(out.bit, bits);
    field.optional("matter").choice(out.matter, matterIds);
    field.optional("count").integer(out.count, {1, 40});
    readFloat(field.optional("speed"), out.speed, {0, 12, Unit::CellsPerSecond});
    readFloat(field.optional("size"), out.size, {0.02, 1, Unit::Cells});
  }
};

// A delay adds to the one that `out` has, and a scale multiplies it.
void describeStaged(Field field, Part& out) {
  float delay = 0;
  float scale = 1;
  field.optional("at").choice(out.phase, phaseIds);
  readFloat(field.optional("delay"), delay, {-3, 3, Unit::Seconds});
  field.optional("seconds").maybe(out.seconds,
                                  [](Field item, float& seconds) { readFloat(item, seconds, timeRange); });
  readFloat(field.optional("stagger"), out.stagger, {0, 0.5, Unit::Seconds});
  field.optional("copies").integer(out.copies, {1, 24});
  readFloat(field.optional("lag"), out.lag, {0, 0.5, Unit::Seconds});

  const Names anchors = anchorIds;
  field.optional("on").choice(out.on, anchors.first(static_cast<size_t>(Anchor::Here)));
  readTriple(field.optional("offset"), out.offset, lengthRange);
  field.optional("from").maybe(out.from, [&](Field item, Anchor& anchor) { item.choice(anchor, anchors); });
  readTriple(field.optional("from-offset"), out.fromOffset, lengthRange);
  readTrack(field.optional("along"), out.along, {-1, 2, Unit::Share});
  readFloat(field.optional("arc"), out.arc, lengthRange);
  readFloat(field.optional("weave"), out.weave, sizeRange);
  readFloat(field.optional("scatter"), out.scatter, sizeRange);

  readFloat(field.optional("scale"), scale, {0.05, 10, Unit::Factor});
  field.optional("colors").list(out.colors, {1, 6}, describeTint);
  out.delay += delay;
  out.scale *= scale;
}

class StagingsReader {
 public:
  explicit StagingsReader(Repertoire& out) : out_(out), bits_(moteShapeIds.begin(), moteShapeIds.end()) {
    for (const PropModel& model : out.props) bits_.emplace_back(model.id);
  }

  void describe(Field file) {
    file.formatVersion(1);
    file["parts"].entries({0, 200}, [this](const std::string& id, Field field) {
      std::vector<Part> parts;
      readParts(field, parts);
      shared_[id] = std::move(parts);
    });
    const Field events = file["events"];
    for (const std::string_view name : requiredEvents)
      describeEvent(events[name], out_.events[std::string(name)]);
    for (const std::string& name : optionalEvents()) {
      if (events.optional(name).isPresent()) describeEvent(events[name], out_.events[name]);
    }
    file["cards"].entries(
        {1, 255}, [this](const std::string& id, Field field) { describeCard(field, out_.cards[id]); });
  }

 private:
  // A part of its own, or those of a shared one with some fields changed.
  void describePart(Field field, std::vector<Part>& out) const {
    if (!field.optional("use").isPresent()) {
      Part& part = out.emplace_back();
      field.variant(part.kind, "kind", partKindIds, [this](Field item, auto& kind) {
        KindReader{item, bits_}(kind);
      });
      return describeStaged(field, part);
    }
    std::string id;
    field["use"].id(id);
    const auto found = shared_.find(id);
    if (found == shared_.end()) {
      std::vector<std::string_view> names;
      for (const auto& [name, parts] : shared_) names.emplace_back(name);
      if (field["use"].isSound()) field["use"].failAsUnknown(id, names);
      return field.skipRest();
    }
    out = found->second;
    if (out.size() == 1) std::visit(KindReader{field, bits_}, out.front().kind);
    for (Part& part : out) {
      if (&part == &out.front() || field.isSound()) describeStaged(field, part);
    }
  }

  void readParts(Field field, std::vector<Part>& out) const {
    constexpr size_t most = 64;
    std::vector<std::vector<Part>> groups;
    field.list(groups, {0, most},
               [this](Field item, std::vector<Part>& group) { describePart(item, group); });
    for (const std::vector<Part>& group : groups) out.insert(out.end(), group.begin(), group.end());
    if (out.size() <= most) return;
    field.fail("too-many", {{"found", std::to_string(out.size())}, {"max", std::to_string(most)}});
    out.clear();
  }

  void describeStaging(Field field, Staging& out) const {
    readFloat(field.optional("windup"), out.windup, timeRange);
    readFloat(field.optional("flight"), out.flight, timeRange);
    readFloat(field.optional("hold"), out.hold, timeRange);
    readFloat(field.optional("gloom"), out.gloom, shareRange);
    readParts(field["parts"], out.parts);
  }

  void describeEvent(Field field, EventStaging& out) const {
    field.optional("colors").maybe(out.palette, readPalette);
    describeStaging(field, out.staging);
  }

  void describeCard(Field field, CardStaging& out) const {
    static constexpr std::array<std::string_view, 3> settings = {"trap", "reaction", "omen"};
    readPalette(field["colors"], out.palette);
    out.spell = {.windup = 0.3F, .hold = 0.2F, .gloom = 0.5F};
    describeStaging(field, out.spell);
    field.optional("stops").choice(out.stops, stopsIds);
    std::optional<size_t> setting;
    field.optional("set").maybe(setting, [](Field item, size_t& index) { item.choice(index, settings); });
    if (setting) out.setting = "set-" + std::string(settings[*setting]);
    field.optional("move").maybe(out.move, [&](Field item, Staging& move) {
      item["gait"].choice(out.gait, gaitIds);
      move.gloom = out.spell.gloom;
      describeStaging(item, move);
    });
  }

  Repertoire& out_;
  std::vector<std::string_view> bits_;
  std::map<std::string, std::vector<Part>> shared_;
};

}  // namespace
}  // namespace recre::duel::theatre

namespace recre::duel {

Loaded<Stagings> readStagings(const DataFolder& folder) {
  auto repertoire = std::make_shared<theatre::Repertoire>();
  Report report = readJson(folder("props.json"), [&](Field file) { describeProps(file, repertoire->props); });
  // Without its props, every staging would be blamed too.
  if (report.ok())
    report.append(readJson(folder("stagings.json"),
                           [&](Field file) { theatre::StagingsReader(*repertoire).describe(file); }));
  return loadedIfOk(Stagings(std::move(repertoire)), std::move(report));
}

}  // namespace recre::duel
