#include "games/gouter/protocol/notices.hpp"

#include "games/gouter/protocol/field_ranges.hpp"
#include "games/gouter/terrain/run_length.hpp"

namespace recre::gouter {
namespace {

constexpr int longestSide = 8192;
constexpr int furthestPixel = 2 * longestSide;
constexpr size_t longestList = 1U << 16U;

// MessagePack takes one byte for a number under 128, and two down to −128 or up to 255.
constexpr WireScale shareScale = {0, 1, 127};
constexpr WireScale placeScale = {-furthestPixel, furthestPixel, 8};
constexpr WireScale speedScale = {-8000, 8000, 0.25};
constexpr WireScale radiusScale = {0, longestSide, 4};
constexpr WireScale secondsScale = {0, 3600, 60};
constexpr double coarseAngleParts = 40;
constexpr double fineAngleParts = 10000;  // The end of a long block moves far for a small turn.

struct SceneFields {
  Wire& wire;

  void vector(Vec2& value, WireScale scale) const {
    wire.real(value.x, scale);
    wire.real(value.y, scale);
  }
  void seat(Seat& value) const { wire.whole(value, nobody, seatCount - 1); }
  void material(MaterialId& value) const { wire.whole(value, 0, UINT8_MAX); }

  void flags(std::initializer_list<bool*> values) const {
    unsigned bits = 0;
    for (const bool* value : values) bits = bits << 1U | static_cast<unsigned>(*value);
    wire.choice(bits, size_t{1} << values.size());
    size_t shift = values.size();
    for (bool* value : values) *value = (bits >> --shift & 1U) != 0;
  }

  void operator()(Fighter& fighter) const {
    wire.choice(fighter.seat, seatCount);
    carryCharacter(wire, fighter.character);
    wire.whole(fighter.presence, 0, static_cast<int>(Presence::OnSpoon));
    vector(fighter.position, placeScale);
    vector(fighter.velocity, speedScale);
    wire.real(fighter.radius, radiusScale);
    carryAngle(wire, fighter.aim, coarseAngleParts);
    material(fighter.ground);
    wire.whole(fighter.action, 0, static_cast<int>(Action::Stunned));
    wire.real(fighter.actionSeconds, secondsScale);
    wire.real(fighter.attackCharge, shareScale);
    wire.real(fighter.specialCharge, shareScale);
    wire.real(fighter.belly, shareScale);
    wire.real(fighter.returnSeconds, secondsScale);
    flags({&fighter.facesLeft, &fighter.hasCandle, &fighter.isSugared, &fighter.isCoughing,
           &fighter.isShielded});
    wire.whole(fighter.score, 0, INT32_MAX);
  }

  void operator()(Thing& thing) const {
    wire.counter(thing.id);
    wire.whole(thing.kind, 0, static_cast<int>(ThingKind::Flame));
    vector(thing.position, placeScale);
    vector(thing.velocity, speedScale);
    carryAngle(wire, thing.angle, coarseAngleParts);
    wire.real(thing.radius, radiusScale);
    wire.real(thing.life, shareScale);
    seat(thing.seat);
  }

  void operator()(BlockPose& pose) const {
    wire.counter(pose.block);
    vector(pose.position, placeScale);
    carryAngle(wire, pose.angle, fineAngleParts);
  }

  void operator()(Event& event) const {
    wire.choice(event.kind, eventIds.size());
    vector(event.place, placeScale);
    carryAngle(wire, event.direction, coarseAngleParts);
    wire.real(event.radius, radiusScale);
    wire.real(event.strength, shareScale);
    seat(event.seat);
    seat(event.other);
    material(event.material);
  }

  void operator()(Snapshot& scene) const {
    wire.counter(scene.step);
    wire.real(scene.secondsLeft, secondsScale);
    wire.real(scene.custardY, placeScale);
    wire.real(scene.urgency, {0, 1, 10000});
    wire.real(scene.wind, {-1, 1, 127});
    wire.list(scene.fighters, seatCount, *this);
    wire.list(scene.things, longestList, *this);
    wire.list(scene.blocks, longestList, *this);
  }
};

struct EditFields {
  Wire& wire;

  void offset(int& value) const { wire.whole(value, -furthestPixel, furthestPixel); }
  void length(int& value) const { wire.whole(value, 0, longestSide); }
  void material(MaterialId& value) const { wire.whole(value, 0, UINT8_MAX); }

  void stroke(Stroke& value) const {
    offset(value.x);
    offset(value.y);
    length(value.radius);
    offset(value.dx);
    offset(value.dy);
  }

  void patch(Patch& value) const {
    offset(value.area.x);
    offset(value.area.y);
    length(value.area.width);
    length(value.area.height);
    std::vector<uint8_t> runs = packRuns(value.pixels);
    wire.bytes(runs);
    if (!wire.isReading()) return;
    auto pixels = unpackRuns(runs, static_cast<size_t>(value.area.width) * value.area.height);
    if (!pixels) return wire.refuse();
    value.pixels = std::move(*pixels);
  }

  void operator()(Carve& carve) const {
    stroke(carve.stroke);
    wire.whole(carve.power, INT32_MIN, INT32_MAX);
  }
  void operator()(Fill& fill) const {
    stroke(fill.stroke);
    material(fill.material);
  }
  void operator()(Convert& convert) const {
    stroke(convert.stroke);
    material(convert.from);
    material(convert.to);
  }
  void operator()(Detach& detach) const {
    wire.counter(detach.block);
    patch(detach.patch);
  }
  void operator()(Merge& merge) const {
    wire.counter(merge.block);
    patch(merge.patch);
  }
};

struct RoomFields {
  Wire& wire;

  void seat(Seat& value) const { wire.whole(value, nobody, seatCount - 1); }
  void count(int& value) const { wire.whole(value, 0, INT32_MAX); }

  void operator()(Settings& settings) const {
    carryBounded(wire, settings.rounds, Settings::roundsBounds);
    carryBounded(wire, settings.roundSeconds, Settings::roundSecondsBounds);
    carryBounded(wire, settings.pauseSeconds, Settings::pauseSecondsBounds);
    carryBounded(wire, settings.players, Settings::playersBounds);
    wire.choice(settings.rotation, rotationIds.size());
    carryMapIds(wire, settings.maps);
    wire.choice(settings.botLevel, botLevelIds.size());
  }
  void operator()(Member& member) const {
    wire.counter(member.id);
    wire.text(member.name, mostNameBytes);
    seat(member.seat);
    carryCharacter(wire, member.character);
    for (bool* flag : {&member.isBot, &member.isReady, &member.isAway, &member.isOwner}) wire.flag(*flag);
    count(member.score);
    count(member.roundScore);
  }
  void operator()(MapCard& card) const {
    wire.text(card.id, mostIdBytes);
    wire.text(card.name.fr, mostNameBytes);
    wire.text(card.name.en, mostNameBytes);
    wire.flag(card.isInRotation);
  }
  void operator()(CatchUp& catchUp) const {
    seat(catchUp.chooser);
    seat(catchUp.leader);
    wire.text(catchUp.map, mostIdBytes);
    wire.flag(catchUp.hasImposed);
    carryCharacter(wire, catchUp.imposed);
  }
  void operator()(Award& award) const {
    wire.choice(award.trophy, trophyIds.size());
    wire.list(award.seats, seatCount, [&](Seat& winner) { seat(winner); });
    count(award.figure);
  }
};

struct NoticeFields {
  Wire& wire;

  void operator()(notice::Farewell& farewell) const { wire.text(farewell.code, mostIdBytes); }
  void operator()(notice::Own& own) const {
    wire.list(own.members, seatCount, [&](MemberId& id) { wire.counter(id); });
  }
  void operator()(RoomState& room) const {
    const RoomFields fields{wire};
    wire.text(room.name, mostNameBytes);
    wire.choice(room.phase, phaseIds.size());
    fields.count(room.secondsLeft);
    fields.count(room.round);
    wire.text(room.map, mostIdBytes);
    fields(room.settings);
    wire.list(room.members, longestList, fields);
    wire.list(room.maps, mostMaps, fields);
    fields(room.catchUp);
    wire.list(room.awards, trophyIds.size(), fields);
  }
  void operator()(notice::Cake& cake) const {
    const EditFields fields{wire};
    wire.counter(cake.edits);
    fields.length(cake.width);
    fields.length(cake.height);
    wire.bytes(cake.untouchedRuns);
    wire.bytes(cake.runs);
    wire.list(cake.blocks, longestList, fields);
  }
  void operator()(notice::News& news) const {
    wire.counter(news.tick);
    wire.counter(news.firstEdit);
    wire.list(news.edits, longestList, [&](Edit& edit) { wire.variant(edit, EditFields{wire}); });
    wire.list(news.events, longestList, SceneFields{wire});
  }
  void operator()(notice::Frame& frame) const {
    wire.counter(frame.tick);
    SceneFields{wire}(frame.scene);
  }
  void operator()(notice::Audit& audit) const { wire.counter(audit.number); }
};

}  // namespace

std::string encodeNotice(Notice notice) {
  Wire wire;
  wire.variant(notice, NoticeFields{wire});
  return wire.written();
}

std::optional<Notice> decodeNotice(std::string_view bytes) {
  Wire wire(bytes);
  Notice notice;
  wire.variant(notice, NoticeFields{wire});
  if (!wire.wasReadWhole()) return std::nullopt;
  return notice;
}

std::string encodeFarewell(Dismissal dismissal) {
  return encodeNotice(notice::Farewell{std::string(dismissalIds[static_cast<size_t>(dismissal)])});
}

}  // namespace recre::gouter
