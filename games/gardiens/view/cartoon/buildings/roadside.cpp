#include <algorithm>
#include <optional>
#include <utility>

#include "games/gardiens/view/cartoon/buildings/buildings.hpp"
#include "games/gardiens/view/cartoon/kit/foliage.hpp"
#include "games/gardiens/view/cartoon/kit/palette.hpp"
#include "games/gardiens/view/cartoon/paint/survey.hpp"
#include "games/gardiens/view/cartoon/scenery/terrain.hpp"
#include "games/gardiens/view/landscape/landmarks.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr double plankWidth = 0.24;

// Planks from `start` to `end` along the road, between two low rails on piles.
void addBridge(Workbench& bench, const Path& road, double start, double end) {
  constexpr double halfWidth = 0.82;
  const int planks = static_cast<int>((end - start) / plankWidth) + 1;
  const auto headingAt = [&road](double along) {
    return glm::normalize(road.pointAt(along + 0.3) - road.pointAt(along - 0.3) + 1e-9);
  };
  for (int plank = 0; plank < planks; ++plank) {
    const double along = start + plank * plankWidth;
    const Vec2 heading = headingAt(along);
    // In a bend they fan out, and must be wider to leave no gap on the outside.
    const double spread =
        halfWidth * distance(headingAt(along - plankWidth / 2), headingAt(along + plankWidth / 2));
    const Color wood = mix(rgb(0xc8985c), rgb(0xe0b878), plank * 3 % 5 / 4.0);
    bench.box({solid::above(road.pointAt(along), -0.07 + 0.002 * (plank % 3)),
               {2 * halfWidth + 0.05 * (plank % 3), 0.1, plankWidth + 1.2 * spread},
               static_cast<float>(std::atan2(heading.x, heading.y))},
              {wood, Stuff::Plain, 0.45});
  }
  const int spans = std::max(1, static_cast<int>(std::lround((end - start) / 0.6)));
  for (const double side : {-halfWidth, halfWidth}) {
    std::vector<gfx::TubePoint> rail;
    for (int pile = 0; pile <= spans; ++pile) {
      const Vec2 place = road.pointAt(start + (end - start) * pile / spans, side);
      bench.turned({{0.08, waterLevel}, {0.08, 0.3}, {0.08, 0.3}, {0, 0.33}}, {solid::above(place)},
                   coats::timber);
      rail.push_back({solid::above(place, 0.2), 0.04});
    }
    bench.rod(rail, {coats::timber.color, Stuff::Plain, 0.7});
  }
}

void addSkull(Workbench& bench, glm::vec3 centre) {
  constexpr Coat bone{rgb(0xe0d8c0)};
  const Coat eye = trim({.color = rgb(0xc050f0), .glow = 1}, 0.9);
  bench.ball(centre, {0.46, 0.42, 0.4}, bone);
  bench.panel(boxOutline({-0.11, -0.29}, {0.11, -0.1}), facingEyeAt(centre + towardEye * 0.1F),
              trim({bone.color, Stuff::Planks}, 1));
  for (const float side : {-1.0F, 1.0F}) {
    bench.panel(ovalOutline({0.062, 0.045}, 7),
                facingEyeAt(centre + facingEye({0.095F * side, -0.04}, 0.22), 0.5F * side), eye);
    bench.rod({{centre + facingEye({0.16F * side, 0.08}), 0.08},
               {centre + facingEye({0.36F * side, 0.14}), 0.06},
               {centre + facingEye({0.42F * side, 0.28}), 0.035},
               {centre + facingEye({0.36F * side, 0.42}), 0}},
              {rgb(0xb8a490)});
  }
}

// The nearest place to the road's entrance where a totem hides nothing, on one `side` of it.
std::optional<Prop> totemSite(const Landscape& landscape, double side, std::span<const Prop> landmarks) {
  const double entrance = entranceOf(landscape);
  std::optional<Prop> best;
  double leastStray = 3.6;
  for (int step = 1; step < 10; ++step) {
    for (int out = 0; out < 8; ++out) {
      const Vec2 place = landscape.road().pointAt(entrance + 0.3 * step + 0.2, side * (1.25 + 0.2 * out));
      const Prop site{PropKind::Sapling, place};
      const double stray =
          0.3 * step + 0.3 * out + 3 * std::max({0.0, 1.2 - place.y, landscape.toPlayArea(place) + 0.9});
      if (stray >= leastStray || landscape.terraceAt(place) > 0 || !fits(landscape, site, landmarks))
        continue;
      best = site;
      leastStray = stray;
    }
  }
  return best;
}

}  // namespace

void buildLantern(Workbench& bench) {
  const Coat glass{.color = rgb(0xd8c890), .ink = 0.8, .lightsUp = true};
  bench.within({.size = {1, 1, 0.7}}, [&] {
    bench.turned({{0.15, 0}, {0.12, 0.14}, {0, 0.17}}, {}, {coats::granite.color, Stuff::Plain, 0.8});
    bench.rod({{{0, 0.12, 0}, 0.045}, {{0, 0.9, 0}, 0.035}}, {coats::darkTimber.color, Stuff::Plain, 0.8});
    bench.turned({{0.085, 0.86}, {0.14, 1.22}}, {}, glass);
    addSpire(bench, {0, 1.22, 0}, {0.17, 0.26}, {coats::iron.color, Stuff::Plain, 0.8});
  });
}

void buildBridges(Workbench& bench, const Landscape& landscape) {
  const Path& road = landscape.road();
  const auto isWet = [&](double along) {
    return std::min({toShore(landscape, road.pointAt(along, -0.55)), toShore(landscape, road.pointAt(along)),
                     toShore(landscape, road.pointAt(along, 0.55))}) < 0.15;
  };
  const double first = road.segments().front().end;
  const auto steps = static_cast<int>((road.length() - first) / plankWidth);
  int wetSteps = 0;
  for (int step = 0; step <= steps; ++step) {
    const double along = first + step * plankWidth;
    if (step < steps && isWet(along)) {
      ++wetSteps;
    } else if (wetSteps > 0) {
      addBridge(bench, road, along - (std::exchange(wetSteps, 0) + 1) * plankWidth, along);
    }
  }
}

void buildTotem(Workbench& bench) {
  constexpr Coat basalt{rgb(0x807490), Stuff::Rock};
  bench.rock({{-0.04, 0, 0}, {0.56, 0.26, 0.42}}, 1, basalt);
  bench.rock({{0.26, 0, 0.12}, {0.26, 0.16, 0.22}}, 2, basalt);
  bench.within({.roll = -0.07}, [&] {
    bench.rod({{{0, 0.2, 0}, 0.06}, {{0, 1.6, 0}, 0.05}}, coats::timber);
    bench.pennant({0.05, 0.98, 0}, {0.62, 0.44}, rgb(0x8840b0));
    addSkull(bench, {0, 1.62, 0.1});
  });
  const glm::vec3 foot = bench.placed({});
  bench.model.lamps.push_back({{foot.x, foot.z}, 1.8, {0.3, 0.1, 0.55}});
}

std::vector<Prop> totemSitesOf(const Landscape& landscape, std::span<const Prop> landmarks) {
  std::vector<Prop> sites;
  for (const double side : {-1.0, 1.0}) {
    if (const auto site = totemSite(landscape, side, landmarks)) sites.push_back(*site);
  }
  return sites;
}

gfx::Geometry pedestalStone(Finesse finesse) {
  constexpr float radius = solid::Stone::radius;
  constexpr float top = solid::Stone::top;
  const int blocks = finesse == Finesse::Rough ? 6 : 9;
  Workbench bench(Finesse::Rough);
  const float arc = 2 * halfTurn / static_cast<float>(blocks);
  for (int block = 0; block < blocks; ++block) {
    // Each is a slice of a ring with a bevelled edge.
    gfx::Geometry slice;
    const auto vertexAt = [&](glm::vec2 profile, float share, float upward) {
      const glm::vec3 way = onRoundWall(1, 0, arc * (static_cast<float>(block) + share)).at;
      return gfx::Vertex{.position = way * profile.x + glm::vec3{0, profile.y, 0},
                         .normal = gfx::packNormal(way + glm::vec3{0, upward, 0})};
    };
    for (const float half : {0.0F, 0.5F}) {
      const auto band = [&](glm::vec2 lower, glm::vec2 upper, float upward) {
        slice.addQuad({vertexAt(lower, half, upward), vertexAt(lower, half + 0.5F, upward),
                       vertexAt(upper, half + 0.5F, upward), vertexAt(upper, half, upward)});
      };
      band({radius, 0}, {radius - 0.03F, top - 0.03F}, 0.1);
      band({radius - 0.03F, top - 0.03F}, {radius - 0.2F, top}, 4);
    }
    bench.add(slice, {}, {mix(rgb(0xbcb8c0), rgb(0xdcd4cc), block * 2 % 5 / 4.0), Stuff::Plain, 0.7});
  }
  bench.add(gfx::lathe({{radius - 0.18F, top - 0.01F}, {0, top - 0.01F}}, 2 * blocks), {},
            {rgb(0xa09cb0), Stuff::Plain, 0});
  if (finesse != Finesse::Rough) {
    // A compass rose is cut into it.
    std::vector<glm::vec2> rose{{0, 0}};
    for (int point = 0; point <= 16; ++point) {
      const float length = point % 4 == 0 ? 0.36F : 0.26F;
      rose.push_back(wayOf(halfTurn / 8 * static_cast<float>(point)) * (point % 2 == 0 ? length : 0.15F));
    }
    bench.panel(rose, {.at = {0, top - 0.005F, 0}, .pitch = -halfTurn / 2}, trim({rgb(0xc4c0c8)}, 0));
  }
  return std::move(bench.model.geometry);
}

}  // namespace recre::gardiens::cartoon
