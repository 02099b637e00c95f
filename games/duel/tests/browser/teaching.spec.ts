// The guided first duel, and the help page.
import { readFileSync } from "node:fs";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { followGuide } from "games/duel/tests/browser/pupil";
import { headings, speeches } from "games/duel/web/tutorial/texts";
import { expect, test } from "web/tests/fixtures";
