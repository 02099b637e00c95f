// The parts of the map editor, as its components find them.

import { Draft } from "games/gouter/web/editor/draft";
import { Easel } from "games/gouter/web/editor/easel";
import { Errands } from "games/gouter/web/editor/errands";
import { Hand } from "games/gouter/web/editor/hand";
import type { EditorFacts } from "games/gouter/web/module/editor_types";
import type { Gouter } from "games/gouter/web/module/gouter";
import type { Wall } from "games/gouter/web/store/draft";
import { provided } from "web/ui/provided";

export class Editor {
  readonly facts: EditorFacts;
  readonly draft: Draft;
  readonly easel: Easel;
  readonly hand: Hand;
  readonly errands: Errands;

  constructor(
    readonly gouter: Gouter,
    firstWall: Wall,
  ) {
    this.facts = gouter.call("editorFacts", {});
    this.draft = new Draft(gouter, firstWall);
    this.easel = new Easel(gouter, this.draft);
    this.hand = new Hand(this.draft, this.easel, this.facts);
    this.errands = new Errands(this.draft, this.easel, this.facts);
  }
}

export const [EditorContext, useEditor] = provided<Editor>("Editor");
