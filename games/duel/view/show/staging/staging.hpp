// How a spell or an event looks, as stagings.json describes it: a few timed parts. docs/duel/stagings.md is
// the format's manual. Lengths are in cells, times in seconds and angles in degrees. An offset is (aside, up,
// ahead), where ahead goes from the caster to the target.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <glm/vec3.hpp>

#include "games/duel/rules/events.hpp"
#include "games/duel/view/kit/motes.hpp"
#include "games/duel/view/show/physics/solver.hpp"
#include "games/duel/view/show/staging/prop_model.hpp"
#include "games/duel/view/show/staging/track.hpp"

namespace recre::duel::theatre {

// A mote's shape or, past the last of those, a prop.
enum class Bit : uint16_t {};

using Palette = std::array<Color, 3>;

// The first three are the staging's palette.
enum class Hue : uint8_t { Light, Main, Dark, Side };
inline constexpr std::array<std::string_view, 4> hueIds = {"light", "main", "dark", "side"};
using Tint = std::variant<Hue, Color>;

enum class Phase : uint8_t { Start, Flight, Impact };
inline constexpr std::array<std::string_view, 3> phaseIds = {"start", "flight", "impact"};

enum class Anchor : uint8_t {
  Caster,
  Target,    // The first.
  Second,    // The last target.
  Far,       // The cell of the area that is farthest from the caster.
  Area,      // Each of its cells.
  Pieces,    // Each cell of the area where a piece stands.
  Here,      // To come from: the very cell it goes to.
  Previous,  // To come from: the cell before in the list, and first the caster.
};
inline constexpr std::array<std::string_view, 8> anchorIds = {"caster", "target", "second", "far",
                                                              "area",   "pieces", "here",   "previous"};

enum class Facing : uint8_t { Ahead, Path, Eye, Screen };
inline constexpr std::array<std::string_view, 4> facingIds = {"ahead", "path", "eye", "screen"};

struct Motion {
  Track size{{1}};
  Track stretch{{1}};  // Of its height alone.
  Track lift;
  Track ahead;
  Track yaw;
  Track pitch;
  Track roll;
  Track flash;  // Towards white, or for a figure towards the part's colour.

  bool operator==(const Motion&) const = default;
};

// One mote or one prop. Its copies stand on a ring, each facing outwards.
struct Thing {
  Bit bit{};
  Facing facing{};
  Motion motion;
  Track alpha{{1}};
  Track ring;
  Track orbit;
  float fan = 360;   // The arc that the copies share.
  float jitter = 0;  // How much they differ in size and heading.

  bool operator==(const Thing&) const = default;
};

// Many bits, given off one after the other for as long as the part lasts.
struct Spray {
  Bit bit{};
  int count = 12;
  float life = 0.5F;
  float radius = 0;  // They are born in a cylinder.
  float height = 0;
  bool isHollow = false;
  float outward = 0;  // These four are speeds.
  float rise = 0;
  float ahead = 0;
  float spread = 0;
  float gravity = 0;
  float drag = 0;
  float swirl = 0;   // Turns a second about the cylinder's axis.
  float spin = 0;    // Turns a second of each.
  float flap = 0;    // A prop's wingbeats a second.
  float streak = 0;  // The seconds of its path that a mote is stretched over.
  Track size{{0.2F}};
  Track alpha{{1, 1, 1, 0}};

  bool operator==(const Spray&) const = default;
};

// A chain of props along the part's path: a beam, a bolt, a vine.
struct Ray {
  Bit bit{};
  int links = 12;
  float jag = 0;
  float coil = 0;  // The radius of a helix.
  float turns = 2;
  float taper = 0;
  Track width{{0.1F}};
  Track head{{1}};  // How far along the path each end is.
  Track tail;
  Track alpha{{1}};

  bool operator==(const Ray&) const = default;
};

// Moves the figure that stands there.
struct Gesture {
  Motion motion;

  bool operator==(const Gesture&) const = default;
};

struct Gleam {
  Track strength{{1, 0}};
  float reach = 3;

  bool operator==(const Gleam&) const = default;
};

struct Shake {
  float strength = 0.3F;

  bool operator==(const Shake&) const = default;
};

// Bits that are left to the physics.
struct Shards {
  Bit bit{};
  Matter matter{};
  int count = 8;
  float speed = 3;
  float size = 0.14F;

  bool operator==(const Shards&) const = default;
};

using PartKind = std::variant<Thing, Spray, Ray, Gesture, Gleam, Shake, Shards>;
inline constexpr std::array<std::string_view, 7> partKindIds = {"thing", "spray", "ray",   "gesture",
                                                                "light", "shake", "shards"};

struct Part {
  Phase phase = Phase::Impact;
  float delay = 0;
  std::optional<float> seconds;  // By default, those of its phase.
  float stagger = 0;             // From one cell to the next.
  int copies = 1;
  float lag = 0;  // From one copy to the next.

  Anchor on = Anchor::Target;
  glm::vec3 offset{};
  std::optional<Anchor> from;  // With it, the part travels.
  glm::vec3 fromOffset{0, 0.8F, 0.3F};
  Track along{{0, 1}};
  float arc = 0;
  float weave = 0;    // How far each copy strays on its way,
  float scatter = 0;  // and where it ends. The same copy of two parts takes the same way.

  float scale = 1;
  std::vector<Tint> colors{Hue::Main};  // Over its life.
  PartKind kind;

  bool operator==(const Part&) const = default;
};

struct Staging {
  float windup = 0;
  float flight = 0;  // Over four cells.
  float hold = 0;    // From the impact to what follows.
  float gloom = 0;   // How much the board darkens round it.
  std::vector<Part> parts;

  bool operator==(const Staging&) const = default;
};

// What a reaction keeps from bursting: any spell that it answers, or one that would reach no one else.
enum class Stops : uint8_t { Nothing, Spell, OwnHarm };
inline constexpr std::array<std::string_view, 3> stopsIds = {"nothing", "spell", "own-harm"};

struct CardStaging {
  Palette palette{};
  Staging spell;
  // For a trap, a reaction or an omen: the event that shows it being set. `spell` is for when it fires.
  std::string setting;
  Stops stops{};
  // How pieces travel, when the spell moves them by that gait.
  std::optional<Staging> move;
  Gait gait = Gait::Teleport;
};

struct EventStaging {
  std::optional<Palette> palette;  // Without one, it takes that of the spell behind it.
  Staging staging;
};

struct Repertoire {
  std::vector<PropModel> props;
  std::map<std::string, CardStaging, std::less<>> cards;
  std::map<std::string, EventStaging, std::less<>> events;

  // Null for a mote.
  [[nodiscard]] const PropModel* propOf(Bit bit) const {
    const auto index = static_cast<size_t>(bit);
    return index < moteShapeIds.size() ? nullptr : &props[index - moteShapeIds.size()];
  }
};

}  // namespace recre::duel::theatre
