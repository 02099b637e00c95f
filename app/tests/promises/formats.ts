// Each version number in the code, as "FILE CONSTANT", with a fixture of each of its versions from 1 on.
import { fixture } from "./workspace";

const gardiens = (name: string) => fixture("gardiens", name);
const studio = (name: string) => gardiens(`studio_format_1/${name}`);
const gouter = (name: string) => fixture("gouter", `data_format_1/${name}`);
const duel = (name: string) => fixture("duel", name);
const camping = (name: string) => fixture("camping", name);

export const formats: Record<string, string[]> = {
  "games/gardiens/formats/level_format.cpp levelFormat": [gardiens("level_format_1.json")],
  "games/gardiens/formats/numbers_format.cpp numbersFormat": [studio("numbers.json")],
  "games/gardiens/formats/content.cpp charactersFormat": [studio("characters.json")],
  "games/gardiens/formats/content.cpp campaignFormat": [studio("campaign.json")],
  "games/gardiens/formats/recording_format.hpp recordingFormat": [
    gardiens("recording_format_1.json"),
    gardiens("recording_format_2.json"),
  ],
  "games/gardiens/rules/game.hpp rulesVersion": [gardiens("recording_format_2.json")],
  "games/gardiens/view/look.cpp looksFormat": [studio("looks.json")],
  "games/gardiens/view/skies.hpp": [studio("pixel/ambiances.json")],
  "games/gardiens/view/pixel/scenery/soils.cpp": [studio("pixel/textures.json")],
  "games/gardiens/view/cartoon/paint/recipes.cpp": [studio("cartoon/textures.json")],
  "games/gardiens/view/voxel/blocks/recipes.cpp": [studio("voxel/textures.json")],
  "games/gardiens/sound/effect_book.cpp effectsFormat": [studio("sound/effects.json")],
  "games/gardiens/sound/orchestra.cpp musicFormat": [studio("sound/music.json")],
  "games/gardiens/sound/orchestra.cpp orchestraFormat": [studio("sound/pixel.json")],
  "games/gardiens/service/online/schema.hpp migrations": [gardiens("database_version_1/gardiens.sqlite")],
  "server/visits/visit_book.cpp visitMigrations": ["server/tests/fixtures/version_1/visits.sqlite"],

  "games/gouter/formats/map/sheet.hpp mapFormat": [fixture("gouter", "map_format_1/map.json")],
  "games/gouter/formats/content.cpp materialsFormat": [gouter("materials.json")],
  "games/gouter/formats/content.cpp characterFormat": [gouter("characters/le-chat/character.json")],
  "games/gouter/formats/tuning_format.cpp tuningFormat": [gouter("tuning.json")],
  "games/gouter/view/show/effects.cpp": [gouter("effects.json")],
  "games/gouter/sound/effect_book.cpp effectsFormat": [gouter("sound/effects.json")],
  "games/gouter/sound/music.cpp musicFormat": [gouter("sound/music.json")],

  "games/duel/formats/content_format.hpp contentFormat": [duel("content_format_1/cards.json")],
  "games/duel/formats/lesson_format.hpp lessonFormat": [duel("lesson_format_1.json")],
  "games/duel/formats/recording_format.hpp recordingFormat": [duel("recording_format_1.json")],
  "games/duel/formats/recording_format.hpp rulesVersion": [duel("recording_format_1.json")],
  "games/duel/view/setting/palette.cpp stylesVersion": [duel("styles_format_1/styles.json")],
  "games/duel/view/show/staging/props_format.cpp": [duel("show_format_1/props.json")],
  "games/duel/view/show/staging/stagings_format.cpp": [duel("show_format_1/stagings.json")],

  "games/camping/formats/content_format.cpp cardsFormat": [camping("cards_format_1.json")],
  "games/camping/formats/content_format.cpp tuningFormat": [camping("data_format_1/tuning.json")],
  "games/camping/formats/recording_format.cpp recordingFormat": [camping("recording_format_1.json")],
  "games/camping/rules/play.hpp rulesVersion": [camping("recording_format_1.json")],
  "engine/audio/soundtrack/effect_format.cpp effectBookFormat": [camping("data_format_1/sound/effects.json")],
  "engine/audio/soundtrack/song_book.cpp songBookFormat": [camping("data_format_1/sound/music.json")],
};
