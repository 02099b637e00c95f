// What sets each era's island apart.
import * as props from "games/gardiens/web/map/art/props";
import { ramps } from "games/gardiens/web/map/art/props";
import type { Ramp, Sheet } from "games/gardiens/web/map/art/sheet";
import type { Era } from "games/gardiens/web/module/types";

export interface Land {
  /** Shapes snap to squares of this many pixels. */
  block: number;
  /** From 0, a clean curve, to 1, torn. */
  roughness: number;
  /** From 2, an ellipse, upwards to a rectangle. */
  squareness: number;
  grass: Ramp;
  rock: Ramp;
  trail: Ramp;
  /** One for each bend of the trail, over and over. */
  landmarks: (Sheet | "pond" | "field")[];
  plants: Sheet[];
}

export const lands: Record<Era, () => Land> = {
  pixel: () => ({
    block: 1,
    roughness: 1,
    squareness: 3.6,
    grass: [0x3f8a3f, 0x53a042, 0x6ab448, 0x88c653],
    rock: [0x3f2638, 0x5c3538, 0x80503c, 0xa8724a],
    trail: [0xa8784a, 0xd4a868, 0xe8c687],
    landmarks: [props.castle(), "pond", props.cottage(ramps.tiles), "pond"],
    plants: [props.oak(ramps.leaves), props.pine(), props.oak(ramps.leaves), props.pine(), props.boulder()],
  }),
  cartoon: () => ({
    block: 1,
    roughness: 0,
    squareness: 3.2,
    grass: [0x7dbf3c, 0x9ad243, 0x9ad243, 0xb9e358],
    rock: [0x7a3440, 0xad4f3c, 0xd9763f, 0xf2a052],
    trail: [0xd19a52, 0xffe3a0, 0xffe3a0],
    landmarks: [props.windmill(), "field", props.cottage(ramps.slates), "pond"],
    plants: [
      props.lollipop(ramps.lime),
      props.lollipop(ramps.autumn),
      props.lollipop(ramps.blossom),
      props.lollipop(ramps.lime),
      props.haystack(),
    ],
  }),
  voxel: () => ({
    block: 6,
    roughness: 0.6,
    squareness: 5,
    grass: [0xa88f34, 0xc0a63c, 0xd2ba48, 0xe0cb5c],
    rock: [0x2f2b4e, 0x454068, 0x605b84, 0x827ea2],
    trail: [0x605b84, 0x9793b0, 0xb4b2c8],
    landmarks: [
      props.blockPeak(["24531", "13421", "01210"]),
      "pond",
      props.blockPeak(["132", "011"]),
      "pond",
    ],
    plants: [props.blockTree(ramps.leaves), props.blockTree(ramps.leaves), props.blockTree(ramps.autumn)],
  }),
};
