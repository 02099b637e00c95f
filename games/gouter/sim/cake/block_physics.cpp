#include "games/gouter/sim/cake/block_physics.hpp"

#include <map>
#include <set>
#include <utility>

#include <box2d/box2d.h>

#include "engine/core/step_clock.hpp"
#include "games/gouter/terrain/outline.hpp"

namespace recre::gouter {
namespace {

constexpr double pixelsPerMetre = 50;
constexpr double longestSlice = 3.5;  // Pixels moved.
constexpr int mostSlices = 4;
constexpr double boxInset = 0.9;  // Box2D keeps a skin round each box, and outlines stray by a pixel.

float metres(double pixels) { return static_cast<float>(pixels / pixelsPerMetre); }
b2Vec2 metres(Vec2 pixels) { return {metres(pixels.x), metres(pixels.y)}; }
Vec2 inPixels(b2Vec2 place) { return {place.x * pixelsPerMetre, place.y * pixelsPerMetre}; }

// Null for a line too short to be one.
b2Fixture* addChain(b2Body& body, const Outline& outline) {
  std::vector<b2Vec2> points;
  points.reserve(outline.points.size());
  for (const Vec2 point : outline.points) points.push_back(metres(point));
  const int count = static_cast<int>(points.size());
  if (count < (outline.isLoop ? 3 : 2)) return nullptr;
  b2ChainShape chain;
  if (outline.isLoop) {
    chain.CreateLoop(points.data(), count);
  } else {
    chain.CreateChain(points.data(), count, metres(outline.before), metres(outline.after));
  }
  b2FixtureDef fixture;
  fixture.shape = &chain;
  fixture.friction = 0.7F;
  return body.CreateFixture(&fixture);
}

struct ChunkColliders {
  b2Body* body = nullptr;
  std::vector<Outline> outlines;
  std::vector<b2Fixture*> chains;  // One for each outline.
};

bool areAlike(const Outline& a, const Outline& b) {
  return a.points == b.points && a.isLoop == b.isLoop && a.before == b.before && a.after == b.after;
}

}  // namespace

struct BlockPhysics::Bodies {
  b2World world{{0, 0}};
  double gravity = 0;
  double fastestFall = 0;
  std::map<std::pair<int, int>, ChunkColliders> chunks;
  std::map<BlockId, b2Body*> blocks;

  // Most of the time goes on Box2D's tree, so a line that has not changed keeps its chain.
  void rebuild(const Terrain& terrain, int column, int row) {
    ChunkColliders& chunk = chunks[{column, row}];
    std::vector<Outline> outlines = outlinesOf(terrain, column, row);
    const b2BodyDef still;
    if (chunk.body == nullptr && !outlines.empty()) chunk.body = world.CreateBody(&still);
    std::vector<b2Fixture*> chains;
    for (const Outline& outline : outlines) {
      size_t old = 0;
      while (old < chunk.outlines.size() && !areAlike(chunk.outlines[old], outline)) ++old;
      chains.push_back(old < chunk.chains.size() ? std::exchange(chunk.chains[old], nullptr)
                                                 : addChain(*chunk.body, outline));
    }
    for (b2Fixture* stale : chunk.chains) {
      if (stale != nullptr) chunk.body->DestroyFixture(stale);
    }
    chunk.outlines = std::move(outlines);
    chunk.chains = std::move(chains);
  }
};

BlockPhysics::BlockPhysics(double gravity, double fastestFall) : bodies_(std::make_unique<Bodies>()) {
  bodies_->gravity = gravity;
  bodies_->fastestFall = fastestFall;
  bodies_->world.SetAllowSleeping(false);
  // It takes tens of milliseconds over a wedged block. Short slices of a step stop tunnelling instead.
  bodies_->world.SetContinuousPhysics(false);
}

BlockPhysics::~BlockPhysics() = default;

void BlockPhysics::outline(const Terrain& terrain, std::span<const Area> changes) {
  std::set<std::pair<int, int>> stale;
  for (const Area change : changes) {
    const Area reach = change.grown(outlineReach);
    const int lastColumn = std::min((reach.right() - 1) / chunkSide, terrain.chunksAcross() - 1);
    const int lastRow = std::min((reach.bottom() - 1) / chunkSide, terrain.chunksDown() - 1);
    for (int row = std::max(reach.y, 0) / chunkSide; row <= lastRow; ++row) {
      for (int column = std::max(reach.x, 0) / chunkSide; column <= lastColumn; ++column)
        stale.emplace(column, row);
    }
  }
  for (const auto& [column, row] : stale) bodies_->rebuild(terrain, column, row);
}

void BlockPhysics::add(BlockId block, Area area, const BlockShape& shape, const Material& stuff) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.position = metres(centreOf(area));
  definition.angularDamping = 0.6F;
  b2Body* body = bodies_->world.CreateBody(&definition);
  const Vec2 middle = Vec2{area.width, area.height} / 2.0;
  for (const Area box : shape.boxes) {
    b2PolygonShape polygon;
    polygon.SetAsBox(metres(std::max(box.width / 2.0 - boxInset, 0.6)),
                     metres(std::max(box.height / 2.0 - boxInset, 0.6)), metres(centreOf(box) - middle), 0);
    b2FixtureDef fixture;
    fixture.shape = &polygon;
    fixture.friction = static_cast<float>(stuff.friction);
    fixture.restitution = static_cast<float>(stuff.restitution / 2);
    body->CreateFixture(&fixture);
  }
  b2MassData mass;
  mass.mass = metres(metres(shape.area * stuff.density));
  mass.center = metres(shape.centre - middle);
  mass.I = mass.mass * (metres(metres(shape.spread)) + mass.center.LengthSquared());
  body->SetMassData(&mass);
  bodies_->blocks[block] = body;
}

void BlockPhysics::remove(BlockId block) {
  bodies_->world.DestroyBody(bodies_->blocks.at(block));
  bodies_->blocks.erase(block);
}

void BlockPhysics::push(BlockId block, Vec2 velocity) {
  b2Body& body = *bodies_->blocks.at(block);
  body.SetLinearVelocity(body.GetLinearVelocity() + metres(velocity));
}

void BlockPhysics::sink(BlockId block, double speed) {
  b2Body& body = *bodies_->blocks.at(block);
  b2Filter nothing;
  nothing.maskBits = 0;
  for (b2Fixture* box = body.GetFixtureList(); box != nullptr; box = box->GetNext())
    box->SetFilterData(nothing);
  body.SetGravityScale(0);
  body.SetLinearVelocity({body.GetLinearVelocity().x / 8, metres(speed)});
  body.SetAngularVelocity(body.GetAngularVelocity() / 4);
}

void BlockPhysics::step(double sidewaysAcceleration) {
  bodies_->world.SetGravity(metres({sidewaysAcceleration, bodies_->gravity}));
  double fastest = 0;
  for (const auto& [id, body] : bodies_->blocks) {
    const b2Vec2 velocity = body->GetLinearVelocity();
    body->SetLinearVelocity({velocity.x, std::min(velocity.y, metres(bodies_->fastestFall))});
    fastest = std::max(fastest, lengthOf(inPixels(velocity)));
  }
  const int slices = std::min(pixelOf(fastest * stepSeconds / longestSlice) + 1, mostSlices);
  for (int slice = 0; slice < slices; ++slice)
    bodies_->world.Step(static_cast<float>(stepSeconds / slices), 6, 2);
}

Motion BlockPhysics::motionOf(BlockId block) const {
  const b2Body& body = *bodies_->blocks.at(block);
  return {.position = inPixels(body.GetPosition()),
          .angle = body.GetAngle(),
          .turn = headingOf(body.GetAngle()),
          .velocity = inPixels(body.GetLinearVelocity()),
          .spin = body.GetAngularVelocity(),
          .centreOfMass = inPixels(body.GetWorldCenter())};
}

}  // namespace recre::gouter
