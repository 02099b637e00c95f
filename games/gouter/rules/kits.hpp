// The numbers of each character's own moves: "kit" in its character.json. Units are those of tuning.hpp.
#pragma once

namespace recre::gouter {

// What a hit does to a fighter of mass 1.
struct Blow {
  double push = 0;  // Away from the blow.
  double lift = 0;
  double stunSeconds = 0;
};

// A hole that its digger fits in.
struct Bite {
  double clearance = 0;  // Its radius, less the digger's.
  double depth = 0;      // How far ahead its centre is.
  int power = 0;
};

struct Blast {
  double radius = 0;
  int power = 0;
  Blow blow;
};

struct Melee {
  double reach = 0;  // Between the two bodies.
  Blow blow;
};

struct Shot {
  double speed = 0;
  double weight = 0;   // Multiplies gravity.
  double seconds = 0;  // Its life, or its fuse.
  double radius = 0;
};

// Seconds, drawn at random.
struct Interval {
  double min = 0;
  double max = 0;
};

struct CastorKit {
  Melee teeth;
  Bite bite;
  Bite mouthful;  // While he eats.
  double mouthfulSeconds = 0;
  double eatSpeed = 0;
  int bellyPixels = 0;       // Eaten before the floor gives way.
  double biteShare = 0;      // Of a plain bite goes to the belly.
  double digestSeconds = 0;  // For a full belly.
  double growth = 0;         // Of his radius, on a full belly.
  double fallDepth = 0;      // How far he goes through the floor.
};

struct MamieKit {
  Shot needle;
  Blow prick;
  Shot yarn;
  double threadRadius = 0;
  double netGap = 0;  // Between the net and its catch.
  Blow tangle;
};

struct PyromanchotKit {
  Shot cracker;
  Blast bang;
  int oneIn = 0;  // Crackers, of which one backfires.
  Blast backfire;
  double slideSpeed = 0;
  double slideSeconds = 0;
  Blast arrival;
  double hopSpeed = 0;  // His own blast only lifts him.
};

struct GegeKit {
  Melee headbutt;
  double lungeSpeed = 0;
  double swimSpeed = 0;
  double hardPace = 0;       // In what he could not scratch.
  double breathSeconds = 0;  // Then he makes for the surface.
  Melee burst;
  double leapSpeed = 0;
  double stunFactor = 0;
};

struct BebeKit {
  Shot jet;
  double jetPush = 0;     // Of each drop.
  int dropsToDrench = 0;  // In quick succession, they make a real hit.
  Blow drench;
  double recoil = 0;  // Of each drop.
  Shot gush;
  double gushSeconds = 0;
  double gushRecoil = 0;
  double soakRadius = 0;
};

struct ProutKit {
  Melee cape;
  int puffs = 0;  // In a full tank, which fills on the ground only.
  double puffSeconds = 0;
  double puffSpeed = 0;
  double cloudRadius = 0;
  double cloudSeconds = 0;
  double coughSeconds = 0;  // After leaving the cloud.
  double coughPace = 0;
  double coughEverySeconds = 0;
  double coughDelaySeconds = 0;  // Each cough holds an attack back this long.
};

struct ChatKit {
  Melee paw;
  Melee shove;            // For the stunned.
  double nudgeSpeed = 0;  // For the others.
  double thingSpeed = 0;
  double blockSpeed = 0;
  double lumpRadius = 0;  // With nothing to push, he scoops a lump out of the floor.
  Interval lickEvery;
  double lickSeconds = 0;
};

struct MagicienKit {
  Shot spark;
  Blow zap;
  double castSeconds = 0;
  double fizzleWhenLast = 0;
  double fizzleWhenFirst = 0;
  double jellyWeight = 0;
  double swapWeight = 0;
  double rabbitWeight = 0;
  double spellReach = 0;  // How far off jelly appears.
  double jellyRadius = 0;
  Shot rabbit;
  double rabbitHopSpeed = 0;
  Blast stomp;
};

}  // namespace recre::gouter
