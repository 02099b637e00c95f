// Each reader on a file, then on one ten times as large: time and memory should grow no faster.
#include <algorithm>
#include <functional>
#include <map>
#include <string>

#include "app/bench/growth/heap_meter.hpp"
#include "engine/audio/soundtrack/effect_book.hpp"
#include "engine/bench/measure.hpp"
#include "engine/core/catalogue.hpp"
#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/camping/formats/content_format.hpp"
#include "games/camping/formats/own_cards.hpp"
#include "games/duel/formats/content_parts.hpp"
#include "games/duel/view/show/show.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/maps/map_folder.hpp"

namespace recre {
namespace {

using Job = std::function<void()>;

// `count` of `item` between commas, each with its index in the place of "@".
std::string repeated(int count, const std::string& item) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    std::string copy = item;
    for (size_t at = 0; (at = copy.find('@')) != std::string::npos;)
      copy.replace(at, 1, std::to_string(index));
    text += (index == 0 ? "" : ",") + copy;
  }
  return text;
}

void requireSound(const Report& report) {
  if (!report.ok()) failOn(report.errors.front());
}

double leastMillisecondsOf(const Job& job) {
  double least = cpuMillisecondsOf(job);
  for (double spent = least; spent < 200;) {
    const double taken = cpuMillisecondsOf(job);
    least = std::min(least, taken);
    spent += taken;
  }
  return least;
}

// Half as much again is left for the processor's caches, and for containers that double.
void measure(const std::string& what, const std::function<Job(int scale)>& jobAt) {
  const Job usual = jobAt(1);
  const Job large = jobAt(10);
  const double milliseconds = leastMillisecondsOf(large);
  const auto bytes = static_cast<double>(peakBytesOf(large));
  printMeasure(what + ": CPU", milliseconds, "ms", {.atMost = 1000});
  printMeasure(what + ": CPU, against a tenth", milliseconds / leastMillisecondsOf(usual), "x",
               {.atMost = 15});
  printMeasure(what + ": memory, against a tenth", bytes / static_cast<double>(peakBytesOf(usual)), "x",
               {.atMost = 15});
}

std::string levelWith(int scale, const std::string& groupExtra) {
  const std::string wave = "[" + repeated(10, R"({"type": "gluant", "nombre": 5)" + groupExtra + "}") + "]";
  return R"({"id": "a", "nom": "A", "style": "pixel", "or": 100, "largeur": 48, "hauteur": 32,
             "chateau": {"x": 40, "y": 1}, "chemin": [)" +
         repeated(20 * scale, R"({"x": @e-1, "y": 1})") + R"(], "socles": [)" +
         repeated(6 * scale, R"({"x": @e-1, "y": 2})") + R"(], "vagues": [)" + repeated(10 * scale, wave) +
         "]}";
}

void measureGardiens() {
  const auto content = valueOf(gardiens::loadContent(platform::openFolder("games/gardiens/data")));
  const auto checking = [&](const std::string& groupExtra) {
    return [&content, groupExtra](int scale) -> Job {
      return [&content, text = levelWith(scale, groupExtra)] {
        requireSound(gardiens::loadScenario(content, {"", text}).report);
      };
    };
  };
  measure("A level of 100 waves", checking(""));
  measure("A level with 3,000 misspelt keys", checking(R"(, "ecrat": 1, "dealy": 1, "froce": null)"));
  measure("A recording of 20,000 decisions", [&](int scale) -> Job {
    const std::string text = R"({"regles": 1, "graine": 1, "pas": 25000, "controles": [], "niveau": )" +
                             levelWith(1, "") + R"(, "chiffres": )" + content.numbersJson +
                             R"(, "decisions": [)" + repeated(2000 * scale, R"([@,"lancerVague"])") + "]}";
    return [text] { requireSound(gardiens::readRecording({"", text}).report); };
  });
}

// A plate, and over it crumbs that must all fall.
void measureGouter() {
  const auto content = valueOf(gouter::loadContent(platform::openFolder("games/gouter/data")));
  measure("A map of 4000 x 2000 with 20,000 loose crumbs", [&](int scale) -> Job {
    const int width = 400 * scale;
    Image mask(width, 2000, rgb(0x000000));
    for (int x = 0; x < width; ++x) {
      mask.set(x, 1990, content.materials[gouter::material::plate].color);
      for (int y = 100; y < 1900 && x % 20 < 10; y += 18)
        mask.set(x, y, content.materials[gouter::material::biscuit].color);
    }
    const std::map<std::string, std::optional<std::string>> files = {
        {"map.json", R"({"id": "a", "name": "A", "spawns": [[15, 9]], "cherrySpawn": [15, 9], "size": [)" +
                         std::to_string(width) + ", 2000]}"},
        {"terrain.png", gouter::encodeSmallPng(mask)},
        {"background.png", std::nullopt},
        {"thumb.png", std::nullopt}};
    return [&content, files] {
      const auto folder = [&](const std::string& name) { return DataFile{name, files.at(name)}; };
      requireSound(gouter::loadMap(folder, content.materials).report);
    };
  });
}

void measureCards() {
  measure("250 cards of the duel", [](int scale) -> Job {
    const std::string card =
        R"("card-@": {"name": "A", "family": "attack", "cost": 2, "aims": [{"mark": "foe", "range": 4}],
                                 "effects": [{"do": "damage", "amount": 6}]})";
    return [text = R"({"cards": {)" + repeated(25 * scale, card) + "}}"] {
      duel::Content content;
      requireSound(readJson({"", text}, [&](Field root) { duel::describeCards(root, content); }));
    };
  });
  const auto content = valueOf(camping::loadContent(platform::openFolder("games/camping/data")));
  measure("200 cards of Camping among 2,000 pictures", [&](int scale) -> Job {
    camping::Album album{.read = [svg = platform::readFile("games/camping/data/pictures/tent.svg")](
                                     const std::string&) { return svg; }};
    for (int index = 0; index < 200 * scale; ++index) album.names.push_back(std::to_string(index) + ".svg");
    const std::string card =
        R"({"title": "A", "category": "defense", "picture": "@", "text": "B", "value": 1})";
    return [&content, album, text = "[" + repeated(20 * scale, card) + "]"] {
      requireSound(camping::readOwnCards({"", text}, album, content).report);
    };
  });
}

void measureStagings() {
  const std::string small =
      platform::readFile("games/duel/tests/fixtures/show_format_1/stagings.json").bytes.value_or("");
  measure("250 stagings of 240 props", [&](int scale) -> Job {
    const std::string prop = R"("prop-@": {"pieces": [)" + repeated(8, R"({"shape": "ball"})") + "]}";
    const std::string parts = repeated(8, R"({"kind": "thing", "of": "prop-20"})");
    const std::map<std::string, std::string> files = {
        {"props.json",
         R"({"props": {"die": {"pieces": [{"shape": "ball"}]}, "pips": {"pieces": [{"shape": "rod"}]},)" +
             repeated(24 * scale, prop) + "}}"},
        {"stagings.json",
         small.substr(0, small.find(R"("cards": {)")) + R"("cards": {)" +
             repeated(25 * scale,
                      R"("card-@": {"colors": ["#fff", "#fc0", "#840"], "parts": [)" + parts + "]}") +
             "}}"}};
    return [files] {
      const auto folder = [&](const std::string& name) { return DataFile{name, files.at(name)}; };
      requireSound(duel::readStagings(folder).report);
    };
  });
}

void measureEngine() {
  measure("A book of 600 sound effects", [](int scale) -> Job {
    const std::string shipped =
        platform::readFile("games/camping/data/sound/effects.json").bytes.value_or("");
    const std::string voice =
        R"("voice-@": {"couches": [{"outil": "note", "frequence": 620, "duree": 0.1, "volume": 1}]})";
    const std::string text = shipped.substr(0, shipped.find(R"("voix": {)")) + R"("voix": {)" +
                             repeated(20 * scale, voice) + R"(}, "bruitages": {)" +
                             repeated(60 * scale, R"("effect-@": {"sons": ["voice-19"]})") + "}}";
    return [text] {
      requireSound(audio::loadEffectBook([&](const std::string& name) {
                     return DataFile{name, text};
                   }).report);
    };
  });
  measure("A catalogue of 1,000 texts", [](int scale) -> Job {
    const std::string entry = R"("problem-@": {"fr": "Ce fichier est vide.", "en": "This file is empty."})";
    return [text = "{" + repeated(100 * scale, entry) + "}"] { requireSound(Catalogue().add({"", text})); };
  });
}

}  // namespace
}  // namespace recre

int main() {
  recre::measureGardiens();
  recre::measureGouter();
  recre::measureCards();
  recre::measureStagings();
  recre::measureEngine();
}
