// Monsters on the path, with their life bars and all that ails them.
#include <array>

#include "engine/core/noise.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/pixel/actors/particles.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr double flashSeconds = 0.12;
constexpr double birthSeconds = 0.4;
constexpr double burrowSeconds = 0.22;
constexpr double thawSeconds = 0.25;
constexpr double entranceSeconds = 0.35;

double travelledBy(const Show& show, const Monster& monster) {
  const Monster* before = monsterWithId(show.frame.previous, monster.id);
  if (before == nullptr) return monster.travelled;
  return before->travelled + (monster.travelled - before->travelled) * show.frame.blend;
}

// One monster in one frame.
struct Walker {
  const Monster& monster;
  const MonsterCues& cues;
  const Role& role;
  const MonsterType& type;
  double travelled = 0;
  double seconds = 0;  // Its own clock.
  Place feet;
};

Posture postureOf(const Show& show, const Walker& walker) {
  const Monster& monster = walker.monster;
  if (monster.frozenSeconds > 0) return {};
  if (monster.stunSeconds > 0 || (monster.pushLeft > 0 && !monster.flies)) return {Action::Stunned};
  const bool large = isLarge(*walker.role.look);
  if (monster.flies) {
    const int frame = frameAt(walker.seconds * (large ? 1.2 : 3), loopFrames);
    if (walker.cues.breathed < breathSeconds) return {Action::Attack, frame};
    const bool inhales = walker.type.breath && monster.breathSeconds < 0.25;
    return {inhales ? Action::WindUp : Action::Move, frame};
  }
  if (isOver(show.frame.game)) return {Action::Idle, frameAt(walker.seconds, loopFrames)};
  // A gait follows the ground covered, so a slowed monster drags its feet.
  const double loopCells = std::max(0.2, 0.6 * std::sqrt(walker.type.speed)) * (large ? 1.2 : 1);
  const double loops = walker.travelled / loopCells + unitAt(static_cast<int>(monster.id), 1, 0);
  return {Action::Move, frameAt(loops, loopFrames), isBlinking(walker.seconds)};
}

Pose poseOf(const Show& show, const Walker& walker, Posture posture) {
  const Monster& monster = walker.monster;
  const MonsterCues& cues = walker.cues;
  Pose pose = {.at = walker.feet.ground,
               .lift = static_cast<double>(walker.role.hover),
               .layer = monster.flies ? Layer::Air : Layer::Standing,
               .flip = show.route.facesLeft(walker.travelled, monster.segment),
               .fade = 1 - shareOf(cues.entered, 0, entranceSeconds),
               .shadow = !monster.flies};
  if (cues.breathed < breathSeconds) pose.flip = feetOn(show, cues.victim).ground.x < pose.at.x;
  if (posture.action == Action::Move) pose.lift += hopHeight(*walker.role.look, posture.frame);
  // Each flyer bobs to its own time, so that a swarm is not a ribbon.
  if (monster.flies && monster.frozenSeconds <= 0) pose.lift += 2.5 * onCircle(0.6 * walker.seconds).x;
  if (cues.born < birthSeconds) {
    pose.lift += 13 * arch(cues.born / birthSeconds);
    pose.stretch = Vec2{1, 1} * (0.4 + 0.6 * shareOf(cues.born, 0, birthSeconds / 2));
  }
  const double chill = shareOf(std::max(monster.slowSeconds, monster.frozenSeconds), 0, thawSeconds);
  // A block of ice is blue enough, and must not hide who is inside.
  const double iciness = monster.frozenSeconds > 0 ? 0.25 * chill : chill;
  pose.frost = 0.45 * iciness;
  pose.tint = mix(white, rgb(0xa8d8ff), iciness);
  if (cues.hurt < flashSeconds) {
    const double strength = (walker.type.boss ? 0.22 : 0.75) * (1 - shareOf(cues.hurt, 0.04, flashSeconds));
    pose.flash = withAlpha(white, strength);
  }
  const double dug = shareOf(cues.dug, 0, burrowSeconds);
  pose.sink = snap(walker.role.height * (monster.underground ? dug : 1 - dug));
  return pose;
}

void putMound(const Show& show, const Walker& walker) {
  const double dug = shareOf(walker.cues.dug, 0, 2 * burrowSeconds);
  const double raised = walker.monster.underground ? std::min(1.0, 3 * dug) : 1 - dug;
  if (raised <= 0) return;
  Stage& stage = show.stage;
  stage.put(glyphSprite(stage, Glyph::Mound, frameAt(walker.travelled * 2, 2), earthColor),
            {.at = walker.feet.ground + Vec2{0, 1}, .sink = snap(7 * (1 - raised))});
  if (!walker.monster.underground) return;

  // Turned earth lies where it passed, and clods fly.
  constexpr double clodCells = 0.25;
  constexpr int clods = 5;
  const double clod = walker.travelled / clodCells;
  for (int back = 0; back < clods && back < walker.cues.dug * 6; ++back) {
    const double at = std::max(0.0, std::floor(clod) - back) * clodCells;
    const Place place = feetAt(show.route.pointAt(at, walker.monster.offset, walker.monster.segment));
    stage.put(stainSprite(stage, 4), {.at = place.ground - Vec2{0, 1},
                                      .layer = Layer::Ground,
                                      .tint = withAlpha(earthColor, 1 - (back + fractionOf(clod)) / clods)});
  }
  burst(beatOf(show, 0.15 * clod, 0.3), walker.feet.raised(4),
        {.mote = Mote::Chip, .color = earthColor, .count = 2, .seconds = 0.3, .reach = 7, .toss = 6});
}

void putIceBlock(const Show& show, const Walker& walker, const Pose& pose) {
  const double left = walker.monster.frozenSeconds;
  const int width = std::min(walker.role.width + 5, walker.role.height + 13) / 2 * 2;
  const int height = walker.role.height + 7;
  const double shiver = left < 2 * thawSeconds ? frameAt(left * 12, 2) : 0;
  show.stage.put(iceBlockSprite(show.stage, width, height),
                 {.at = pose.at + Vec2{shiver, 0},
                  .lift = pose.lift,
                  .layer = pose.layer,
                  .depthBias = 0.1,
                  .sink = snap(height * (1 - easeOut(shareOf(show.cues.froze, 0, 0.25)))),
                  .fade = std::max(pose.fade, 1 - shareOf(left, 0, thawSeconds)),
                  .glow = 0.6});
  burst({show, thawSeconds - left, static_cast<uint32_t>(walker.monster.id)},
        walker.feet.raised(walker.role.chest()),
        {.mote = Mote::Chip, .color = iceColor, .count = 5, .seconds = thawSeconds, .from = 5, .toss = 4});
}

// A strengthened monster smoulders, and more so each time its strength is five times greater.
void putAura(const Show& show, const Walker& walker, Posture posture, Pose pose) {
  const double strength = walker.monster.strength;
  if (strength <= 1 || pose.fade > 0) return;
  constexpr std::array colors = {rgb(0xff7830), rgb(0xff2c48), rgb(0xe040ff)};
  const int rank = strength < 5 ? 0 : strength < 25 ? 1 : 2;
  const double entered = shareOf(walker.cues.entered, entranceSeconds, 2 * entranceSeconds);
  pose.tint = withAlpha(colors[rank], entered * (0.7 + 0.3 * arch(fractionOf(walker.seconds * 1.5))));
  pose.flash = {};
  pose.frost = 0;
  pose.shadow = false;
  pose.depthBias = -0.1;
  show.stage.put(auraOf(show.stage, walker.role, posture), pose);
  burst(beatOf(show, walker.seconds, 0.6), walker.feet.raised(pose.lift + walker.role.crest - 3),
        {.color = colors[rank],
         .count = 1 + rank,
         .seconds = 0.6,
         .from = 4,
         .reach = 2,
         .flatten = 0.3,
         .rise = 11});
}

void putLife(const Show& show, const Walker& walker, double fade) {
  const Monster& monster = walker.monster;
  if (monster.life >= monster.fullLife) return;
  const bool large = isLarge(*walker.role.look);
  const int width = large ? 16 : 8;
  putLifeBar(show.stage,
             walker.feet.raised(walker.role.hover + walker.role.height + (monster.flies ? 4 : 2)).shown(),
             {.width = walker.type.boss ? 30 : width,
              .height = large ? 2 : 1,
              .share = monster.life / monster.fullLife,
              .justLost = walker.cues.damage / monster.fullLife * (1 - shareOf(walker.cues.hurt, 0.1, 0.3)),
              .fade = fade});
}

void putMonster(const Show& show, const Walker& walker) {
  Stage& stage = show.stage;
  const Monster& monster = walker.monster;
  const Posture posture = postureOf(show, walker);
  const Pose pose = poseOf(show, walker, posture);
  if (walker.type.burrow) putMound(show, walker);
  if (pose.sink >= walker.role.height) return;

  stage.put(spriteOf(stage, walker.role, posture), pose);
  if (monster.flies && pose.fade < 0.5) {
    stage.putFlatShadow(shadeSprite(stage, walker.role.width / 4), pose.at);
  }
  if (monster.frozenSeconds > 0) {
    putIceBlock(show, walker, pose);
  } else if (monster.stunSeconds > 0) {
    putDizzyStars(show, walker.feet.raised(pose.lift + walker.role.crest), 7, monster.stunSeconds);
  } else if (monster.slowSeconds > 0) {
    burst(beatOf(show, walker.seconds, 0.6), walker.feet.raised(walker.role.chest()),
          {.mote = Mote::Sparkle,
           .color = iceColor,
           .count = 1,
           .seconds = 0.6,
           .size = 1.6,
           .from = 6,
           .reach = 1});
  }
  putAura(show, walker, posture, pose);
  putLife(show, walker, std::max(pose.fade, static_cast<double>(pose.sink) / walker.role.height));
}

}  // namespace

Place feetOf(const Show& show, const Monster& monster) {
  return feetAt(show.route.pointAt(travelledBy(show, monster), monster.offset, monster.segment));
}

Place feetOf(const Show& show, const MonsterSeen& monster) {
  const Monster* living = monsterWithId(show.frame.game, monster.id);
  return living != nullptr ? feetOf(show, *living) : feetAt(monster.at);
}

void putMonsters(const Show& show) {
  const Game& game = show.frame.game;
  const auto& hidden = show.frame.hidden.monsters;
  for (size_t index = 0; index < game.monsters.size(); ++index) {
    const Monster& monster = game.monsters[index];
    if (std::find(hidden.begin(), hidden.end(), monster.id) != hidden.end()) continue;
    const double travelled = travelledBy(show, monster);
    putMonster(show, {.monster = monster,
                      .cues = show.cues.monsters[index],
                      .role = show.troupe.of(monster.kind),
                      .type = statsOf(game, monster.kind),
                      .travelled = travelled,
                      .seconds = show.frame.viewSeconds + 10 * unitAt(static_cast<int>(monster.id), 0, 0),
                      .feet = feetAt(show.route.pointAt(travelled, monster.offset, monster.segment))});
  }
}

}  // namespace recre::gardiens::pixel
