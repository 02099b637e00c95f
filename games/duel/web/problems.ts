// Importing this gives words to the problems of the game's own files.
import entries from "games/duel/data/problems.json";
import { addProblemCatalogue } from "web/problems";

addProblemCatalogue(entries);
