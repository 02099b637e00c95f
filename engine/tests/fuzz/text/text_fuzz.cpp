// Text decoding, the lenient JSON reader, and what is built on it.
#include <array>
#include <cmath>
#include <string>
#include <variant>

#include <nlohmann/json.hpp>

#include "engine/core/catalogue.hpp"
#include "engine/core/field.hpp"
#include "engine/core/form.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/typed_words.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"

namespace recre::fuzz {
namespace {

constexpr std::array<std::string_view, 3> fruits = {"pomme", "poire", "cerise"};

// The JSON library is the judge: it writes nothing else.
bool isUtf8(const std::string& text) {
  const auto written = [&](Json::error_handler_t handler) {
    return Json(text).dump(-1, ' ', false, handler);
  };
  return written(Json::error_handler_t::ignore) == written(Json::error_handler_t::replace);
}

void useText(Trial& trial) {
  const std::string text = decodeText(trial.part());
  expect(isUtf8(text), "any bytes decode to UTF-8");
  const std::string name = foldName(text);
  expect(isUtf8(name) && foldName(name) == name, "a folded name is UTF-8, and folds no further");
  nearestName(text, fruits);
  const std::string shown = printable(trial.part(), 20);
  expect(isUtf8(shown) && countCharacters(shown) <= 21, "any bytes print as a short line");
  expect(shown.find_first_of(std::string_view("\0\n\r\x1b", 4)) == std::string::npos,
         "no control is printed");
}

void useDocument(Trial& trial) {
  Json document;
  if (!trial.accepts(readDocument(trial.file(), document))) return;
  Json again;
  expect(readDocument({"", layOut(document)}, again).ok() && again == document,
         "a document that is laid out reads back alike");
}

// A format with every kind of field.
void describeBasket(Field root) {
  std::vector<Text> labels;
  std::variant<int, double, std::string> fruit;
  std::optional<Color> color;
  std::string id;
  std::string note;
  uint32_t seed = 0;
  bool isRipe = false;
  root.formatVersion(2);
  root["id"].id(id);
  root.optional("graine").seed(seed);
  root.optional("mure").flag(isRipe);
  root.optional("couleur").maybe(color, [](Field field, Color& out) { field.color(out); });
  root.optional("etiquettes").list(labels, {0, 4}, [](Field field, Text& out) { field.text(out, 12); });
  root.optional("poids").entries({0, 4}, [](const std::string& /*id*/, Field field) {
    double grams = 0;
    field.number(grams, {-1e6, 1e6});
  });
  const Field place = root.optional("place");
  place.tuple({1, 2}, [&](size_t size) {
    int along = 0;
    for (size_t index = 0; index < size; ++index) place.item(index).integer(along, {-2000, 2000});
  });
  root["fruit"].variant(fruit, "type", fruits,
                        [&](Field field, auto& /*alternative*/) { field.optional("note").string(note, 30); });
}

void useFields(Trial& trial) {
  std::string understood;
  const auto describe = [&](Field root) {
    describeBasket(root);
    understood = root.understood();
  };
  Json form;
  const Report report = readJson(withForm(trial.file(), form), describe);
  for (const Problem& problem : report.errors) {
    for (const auto& parameter : problem.parameters)
      expect(isUtf8(parameter.second), "a problem is in UTF-8");
  }
  if (!trial.accepts(report)) return;
  const std::string first = understood;
  expect(readJson({"", first}, describe).ok() && understood == first, "what was understood reads back alike");
}

void useCatalogue(Trial& trial) {
  Catalogue words;
  if (!trial.accepts(words.add(trial.file()))) return;
  const Problem problem = {"trop", trial.part(1), trial.part(1), {{"max", trial.part(1)}, {"n", "{max}"}}};
  for (const Language language : {Language::French, Language::English})
    expect(words.line(problem, language).find('\n') == std::string::npos, "a problem takes one line");
}

// A whole number, a real one and a name, as typed at the command line.
void useArguments(Trial& trial) {
  try {
    expect(std::abs(platform::wholeNumber("--n", trial.part(0), -99, 99)) <= 99,
           "a whole number is in range");
    expect(std::abs(platform::realNumber("--x", trial.part(1), -1, 1)) <= 1, "a real number is in range");
    expect(platform::indexOfName("--fruit", trial.part(2), fruits) < fruits.size(), "a name is a known one");
  } catch (const platform::UsageError& error) {
    trial.accepts(Report{.errors = {error.problem}});
  }
}

std::vector<std::string> baskets() {
  const std::string plain = R"({"id":"panier","fruit":{"type":"poire"}})";
  const std::string full =
      R"({"id":"p","graine":7,"mure":true,"couleur":"#f80","etiquettes":["a",{"fr":"é","en":"e"}],)"
      R"("poids":{"net":1.5,"brut":"1 200"},"place":[3,"-4"],"fruit":{"type":"Cerise ","note":"\u00e9"}})";
  const std::string typed =
      "\xEF\xBB\xBF{\r\n // Un.\r\n \"ID\": 12, /* Deux. */ \"M\xC3\xBBre\": \"oui\", # Trois.\r\n"
      "\xC2\xA0\"poids\": {\"net\": \"0,5\",}, \"fruit\": {\"type\": \"pomme\"},}\x1A";
  std::string wide = "\xFF\xFE";
  for (const char letter : plain) wide += {letter, '\0'};
  return {R"({"format":2,"id":"A-b","autre":[],"fruit":{"type":"pomme"}})",
          full,
          typed,
          "{\"id\":\"p\",\"etiquettes\":[\"cr\xE8me \x80\"],\"fruit\":{\"type\":\"poire\"}}",
          wide,
          wide.substr(2),
          "```json\n{\"id\":\"p\",\"\\u00e9\":\"“a”, ”:\",\"fruit\":{\"type\":\"poire\"}}\n```"};
}

}  // namespace

std::vector<Reader> targetReaders() {
  const auto catalogues = [] {
    return std::vector<Parts>{{R"({"trop":{"fr":"Plus de {max} : {n} !","en":"Over {max}"},"b":"{"})", "9"}};
  };
  return {{"text", seedTexts({" \xC3\x89tincelle \xF0\x9F\x8D\x92", "c\x9Cur", "\xFE\xFF\xD8\x3C\xDF\x52"}),
           useText},
          {"document", seedTexts(baskets()), useDocument},
          {"fields", seedTexts(baskets()), useFields},
          briefly({"arguments",
                   [] {
                     return std::vector<Parts>{{"012", "-5e-1", "Poire"}};
                   },
                   useArguments}),
          briefly({"catalogue", catalogues, useCatalogue})};
}

}  // namespace recre::fuzz
