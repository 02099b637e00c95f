#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/core/catalogue.hpp"
#include "engine/core/field.hpp"

namespace recre {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Cone {
  int scoops = 1;
};
struct Tub {
  double litres = 1;
};

struct Order {
  Text name;
  int count = 0;
  double price = 2.5;
  bool toGo = false;
  size_t flavour = 0;
  std::optional<Color> napkin;
  std::vector<std::variant<Cone, Tub>> items;
  std::string understood;
  Report report;
};

void describeItem(Field field, Cone& out) { field["boules"].integer(out.scoops, {1, 3}); }
void describeItem(Field field, Tub& out) { field.optional("litres").number(out.litres, {0, 5}); }

void describeOrder(Field root, Order& out) {
  constexpr std::array<std::string_view, 2> flavours = {"vanille", "cafe"};
  constexpr std::array<std::string_view, 2> kinds = {"cornet", "pot"};
  root["nom"].text(out.name, 10);
  root["nombre"].integer(out.count, {1, 2000});
  root.optional("prix").number(out.price, {0, 10, Unit::Coins});
  root.optional("aEmporter").flag(out.toGo);
  root.optional("parfum").choice(out.flavour, flavours);
  root.optional("serviette").maybe(out.napkin, [](Field field, Color& color) { field.color(color); });
  root.optional("articles").list(out.items, {0, 300}, [&](Field item, auto& value) {
    item.variant(value, "type", kinds,
                 [](Field field, auto& alternative) { describeItem(field, alternative); });
  });
  out.understood = root.understood();
}

Order read(const std::string& bytes) {
  Order order;
  order.report = readJson({"order.json", bytes}, [&](Field root) { describeOrder(root, order); });
  return order;
}

// "path: code name=value…" for each.
std::vector<std::string> lines(const std::vector<Problem>& problems) {
  std::vector<std::string> worded;
  worded.reserve(problems.size());
  for (const Problem& problem : problems) {
    worded.push_back(problem.path + ": " +
                     Catalogue().word(problem.code, problem.parameters, Language::English));
  }
  return worded;
}

std::vector<std::string> errorsIn(const std::string& bytes) { return lines(read(bytes).report.errors); }

std::string utf16(std::u16string_view text, bool bigEndian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(bigEndian ? unit >> 8U : unit);
    bytes += static_cast<char>(bigEndian ? unit : unit >> 8U);
  }
  return bytes;
}

TEST(Reader, FillsInDefaultsAndSaysWhatItUnderstood) {
  const Order order = read(R"({"nombre": 3, "nom": "Zoé", "prix": null, "serviette": "#F80"})");
  EXPECT_TRUE(order.report.ok());
  EXPECT_THAT(lines(order.report.advice), IsEmpty());
  EXPECT_EQ(order.napkin, rgb(0xff8800));
  EXPECT_EQ(
      order.understood,
      R"({"nom":"Zoé","nombre":3,"prix":2.5,"aEmporter":false,"parfum":"vanille","serviette":"#ff8800","articles":[]})");
}

TEST(Reader, UnderstandsAnAbsentListThatMayNotBeEmptyAsAbsent) {
  std::string understood;
  readJson({"", "{}"}, [&](Field root) {
    root.optional("some").tuple({1, 2}, [](size_t /*size*/) {});
    root.optional("any").tuple({0, 2}, [](size_t /*size*/) {});
    understood = root.understood();
  });
  EXPECT_EQ(understood, R"({"any":[]})");
}

TEST(Reader, TakesAFileAsPeopleSaveAndTypeIt) {
  const std::string clean =
      R"({"nom": "Zoé’s", "nombre": 1200, "prix": 0.5, "aEmporter": true, "parfum": "cafe"})";
  constexpr std::u16string_view wide =
      uR"({"nom": "Zoé’s", "nombre": 1200, "prix": 0.5, "aEmporter": true, "parfum": "cafe"})";
  const std::string windows1252 =
      "{\"nom\": \"Zo\351\222s\", \"nombre\": 1200, \"prix\": 0.5, \"\340Emporter\": true, \"parfum\": "
      "\"caf\351\"}";
  const std::string commented =
      "// An order\r\n{\"nom\": \"Zoé’s\", /* , } */ \"nombre\": 1200,\r\n\"prix\": 0.5, # "
      "half\r\"aEmporter\": true, \"parfum\": \"cafe\", \"articles\": [], // done\n}\r\n";
  const std::string untidy =
      "{\" NOM \":\u00a0\" Zoé’s \", \"Nombre\": \"1\u202f200\", \"prix\": \" 0,5\", \"aemporter\": \"Oui\", "
      "\"parfum\": \" CAFE\u0301 \"}";
  for (const std::string& variant : std::vector<std::string>{
           "\xef\xbb\xbf" + clean, "\xff\xfe" + utf16(wide, false), "\xfe\xff" + utf16(wide, true),
           utf16(wide, false), windows1252, commented, untidy,
           R"({"nom": "Zo\u00e9’s", "nombre": 1.2e3, "prix": ".5", "aEmporter": 1, "parfum": "Café"})"}) {
    const Order order = read(variant);
    EXPECT_THAT(lines(order.report.errors), IsEmpty()) << variant;
    EXPECT_THAT(lines(order.report.advice), IsEmpty()) << variant;
    EXPECT_EQ(order.understood, read(clean).understood);
  }
}

TEST(Reader, LeavesWhatLooksLikeSyntaxInsideTextsAlone) {
  EXPECT_EQ(read(R"({"nom": "\"//#,]/*", "nombre": 1})").name.fr, R"("//#,]/*)");
}

TEST(Reader, ReportsEveryProblemWithWhatWasFoundAndExpected) {
  EXPECT_THAT(
      errorsIn(R"({"nombre": 1.5, "prix": 11, "aEmporter": "bof", "parfum": "vanile", "serviette": "rouge",
                           "articles": [{"type": "cornet"}, {"type": "gaufre", "sucre": 1}, 7]})"),
      ElementsAre("nom: missing", "nombre: not-integer found=1.5", "prix: out-of-range found=11 min=0 max=10",
                  R"(aEmporter: not-flag found="bof")",
                  R"(parfum: misspelt-word found="vanile" nearest=vanille)",
                  R"(serviette: not-color found="rouge")", "articles[0].boules: missing",
                  R"(articles[1].type: unknown-word found="gaufre" choices=cornet, pot)",
                  "articles[2]: not-object found=7"));
}

TEST(Reader, DoesNotGuessAtAnAmbiguousNumber) {
  EXPECT_THAT(errorsIn(R"({"nom": "a", "nombre": "1,200", "prix": "0,125"})"),
              ElementsAre(R"(nombre: ambiguous-number found="1,200")"));
}

TEST(Reader, KeepsAnUnknownKeyAndNamesTheNearestKnownOne) {
  const Order order = read(R"({"nom": "a", "nombre": 1, "pirx": 4, "auteur": {"Nom": [1]}})");
  EXPECT_TRUE(order.report.ok());
  EXPECT_THAT(lines(order.report.advice),
              ElementsAre("pirx: misspelt-key key=pirx nearest=prix", "auteur: unknown-key key=auteur"));
  EXPECT_THAT(order.understood, testing::EndsWith(R"("pirx":4,"auteur":{"Nom":[1]}})"));
}

TEST(Reader, TakesATextInOneLanguageOrTwo) {
  EXPECT_EQ(read(R"({"nom": {"fr": "Glace", "en": "Ice"}})").name, (Text{"Glace", "Ice"}));
  EXPECT_EQ(read(R"({"nom": {"en": "Ice"}})").name, (Text{"Ice", "Ice"}));
  EXPECT_THAT(errorsIn(R"({"nom": "ééééééééééé", "nombre": 1})"),
              ElementsAre("nom: too-long found=11 max=10"));
}

TEST(Reader, LocatesWhatStopsAFileFromBeingJson) {
  EXPECT_THAT(errorsIn("{\r\n  \"é\": 1 2\r\n}"),
              ElementsAre(R"(: not-json found="é": 1 2 line=2 column=10)"));
  EXPECT_THAT(errorsIn("{\n\"nom\": “a”}"), ElementsAre(": wrong-quotes found=“ line=2 column=8"));
  EXPECT_THAT(errorsIn("{\"nom\": \"a,\n\"b\": 1}"), ElementsAre(": unclosed-text line=1 column=12"));
  EXPECT_THAT(errorsIn(R"({"nom": ["a")"), ElementsAre(": cut-short line=1 column=13"));
  EXPECT_THAT(errorsIn("{} /* "), ElementsAre(": unclosed-comment line=1 column=4"));
  EXPECT_THAT(errorsIn(R"({"nom": "a", "Nom": "b"})"),
              ElementsAre(": duplicate-key key=Nom line=1 column=14"));
  EXPECT_THAT(errorsIn(R"({"nom": "a", "n\u00f4m": "b"})"),
              ElementsAre(": duplicate-key key=nôm line=1 column=14"));
  EXPECT_THAT(errorsIn(R"({"prix": 1e999})"), ElementsAre(": number-overflow"));
  EXPECT_THAT(errorsIn(" // nothing\n"), ElementsAre(": empty-file"));
  EXPECT_THAT(errorsIn(std::string("\x89PNG\r\n\0\0", 8)), ElementsAre(": not-text-file"));
  EXPECT_THAT(lines(readJson({"gone.json"}, [](Field) {}).errors), ElementsAre(": unreadable"));
}

TEST(Reader, NamesWhatAWordProcessorDid) {
  EXPECT_THAT(errorsIn("{\"nom\": \"a”,\n\"nombre\": 1}"),
              ElementsAre(": wrong-quotes found=” line=1 column=11"));
  EXPECT_THAT(errorsIn(R"({"nom": "“a”, b" "nombre": 1})"), ElementsAre(testing::StartsWith(": not-json")));
  EXPECT_THAT(errorsIn(R"({\rtf1\ansi \{"nom": "a"\}})"), ElementsAre(": rich-text-file"));
}

TEST(Reader, TakesAFilePastedWithItsCodeFence) {
  EXPECT_THAT(errorsIn("```json\n{\"nom\": \"a\", \"nombre\": 1}\n```\n"), IsEmpty());
}

TEST(Reader, CountsALetterAndItsLooseAccentAsOne) {
  EXPECT_EQ(read(R"({"nom": "E\u0301te\u0301 glace\u0301e", "nombre": 1})").name.fr, "Été glacée");
}

TEST(Reader, RefusesPastItsLimits) {
  std::string values = "[";
  for (int value = 0; value < 600'000; ++value) values += "0,";
  EXPECT_THAT(lines(readJson({"", values + "0]"}, [](Field) {}, {.bytes = values.size() + 2}).errors),
              ElementsAre(testing::StartsWith(": too-many-values limit=600000")));
  EXPECT_THAT(errorsIn(std::string(200000, '[')), ElementsAre(": too-deep limit=16 line=1 column=17"));
  EXPECT_THAT(errorsIn(std::string(300000, ' ')), ElementsAre(": too-large limit=256"));
  std::string keys = "{";
  for (int key = 0; key < 1001; ++key) keys += "\"" + std::to_string(key) + "\":0,";
  EXPECT_THAT(errorsIn(keys + "}"), ElementsAre(testing::StartsWith(": too-many-keys limit=1000")));
}

TEST(Reader, CountsTheProblemsItDoesNotList) {
  std::string order = R"({"nom": "a", "nombre": 1, "articles": [)";
  for (int item = 0; item < 250; ++item) order += "0,";
  const auto errors = errorsIn(order + "]}");
  EXPECT_EQ(errors.size(), maxProblemsListed + 1);
  EXPECT_EQ(errors.back(), ": more-problems count=50");
}

TEST(Manual, ComesFromTheDescriptionThatReads) {
  Order order;
  const auto fields = listFields([&](Field root) { describeOrder(root, order); });
  std::vector<std::string> rows;
  rows.reserve(fields.size());
  for (const FieldSpec& field : fields)
    rows.push_back(field.path + " " + field.kind + " " + (field.required ? "required" : field.fallback));
  EXPECT_THAT(rows,
              ElementsAre("nom text required", "nombre integer required", "prix number 2.5",
                          "aEmporter flag false", R"(parfum choice "vanille")", "serviette color ",
                          "articles list ", "articles[].type choice required",
                          "articles[](cornet).boules integer required", "articles[](pot).litres number 1"));
  EXPECT_EQ(fields[2].range.value().unit, Unit::Coins);
}

TEST(Catalogue, WordsAProblemAndKeepsUsersTextAsText) {
  Catalogue catalogue;
  ASSERT_TRUE(catalogue.add({"words.json", R"({"odd": {"fr": "{a} et {b}", "en": "{a} and {b}"}})"}).ok());
  EXPECT_EQ(catalogue.line({"odd", "f.json", "x[1]", {{"a", "{b}"}, {"b", "\x1b[2J\n"}}}, Language::French),
            "f.json: x[1]: {b} et \ufffd[2J\ufffd");
}

}  // namespace
}  // namespace recre
