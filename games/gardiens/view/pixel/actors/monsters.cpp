// Monsters on the path, with their life bars and all that ails them.
#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/actors/particles.hpp"

namespace recre::gardiens::pixel {
namespace {

struct Walker : Walk {
  const Role& role;
  Place feet;
};

Posture postureOf(const Show& show, const Walker& walker) {
  const Monster& monster = walker.monster;
  const Action action = actionOf(show, walker);
  if (monster.frozenSeconds > 0 || action == Action::Stunned) return {action};
  const bool large = isLarge(*walker.role.look);
  if (monster.flies) return {action, frameAt(walker.seconds * (large ? 1.2 : 3), loopFrames)};
  if (action == Action::Idle) return {action, frameAt(walker.seconds, loopFrames)};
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
  pose.frost = 0.45 * walker.chill();
  pose.tint = mix(white, rgb(0xa8d8ff), walker.chill());
  if (walker.flash() > 0) pose.flash = withAlpha(white, walker.flash());
  pose.sink = snap(walker.role.height * walker.sunk());
  return pose;
}

void putMound(const Show& show, const Walker& walker) {
  const double raised = walker.moundRise();
  if (raised <= 0) return;
  Stage& stage = show.stage;
  stage.put(glyphSprite(stage, Glyph::Mound, frameAt(walker.travelled * 2, 2), earthColor),
            {.at = walker.feet.ground + Vec2{0, 1}, .sink = snap(7 * (1 - raised))});
  if (!walker.monster.underground) return;

  forEachClod(show, walker, [&](Vec2 at, double freshness) {
    stage.put(stainSprite(stage, 4), {.at = feetAt(at).ground - Vec2{0, 1},
                                      .layer = Layer::Ground,
                                      .tint = withAlpha(earthColor, freshness)});
  });
  burst(beatOf(show, 0.6 * walker.travelled, 0.3), walker.feet.raised(4),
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

void putAura(const Show& show, const Walker& walker, Posture posture, Pose pose) {
  if (walker.monster.strength <= 1 || pose.fade > 0) return;
  const int rank = walker.auraRank();
  pose.tint = withAlpha(auraColors[rank], walker.aura());
  pose.flash = {};
  pose.frost = 0;
  pose.shadow = false;
  pose.depthBias = -0.1;
  show.stage.put(auraOf(show.stage, walker.role, posture), pose);
  burst(beatOf(show, walker.seconds, 0.6), walker.feet.raised(pose.lift + walker.role.crest - 3),
        {.color = auraColors[rank],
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
              .share = walker.lifeLeft(),
              .justLost = walker.lifeJustLost(),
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

void putMonsters(const Show& show) {
  for (const Monster& monster : show.frame.game.monsters) {
    if (isHidden(show.frame, monster.id)) continue;
    const Walk walk = walkOf(show, monster);
    putMonster(show, {walk, show.troupe.of(monster.kind), feetAt(walk.at)});
  }
}

}  // namespace recre::gardiens::pixel
