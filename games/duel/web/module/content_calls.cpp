// The calls that read the game's data.
#include <stdexcept>

#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/lesson_format.hpp"
#include "games/duel/formats/wording.hpp"
#include "games/duel/web/module/answers.hpp"
#include "games/duel/web/module/calls.hpp"

namespace recre::duel {
namespace {

Json listContentFiles(const Call& /*call*/) {
  Json paths = contentFiles;
  paths.push_back(wordingFile);
  paths.push_back(lessonFile);
  for (const char* look : {"props.json", "stagings.json", "styles.json"}) paths.push_back(look);
  return paths;
}

Json loadContent(const Call& call) {
  Module& module = call.module;
  if (module.content) throw std::logic_error("the content is already loaded");
  const DataFolder folder = module.folder();
  auto content = readContent(folder);
  auto stagings = readStagings(folder);
  auto palettes = readPalettes(folder);
  Catalogue words;
  Report report = words.add(folder(std::string(wordingFile)));
  report.append(content.report);
  report.append(stagings.report);
  report.append(palettes.report);
  if (!report.ok() || !content.value || !stagings.value || !palettes.value) return loaded(report);
  module.content = std::make_shared<const Content>(std::move(*content.value));
  module.stagings = std::move(*stagings.value);
  module.palettes = *palettes.value;
  module.words = std::move(words);
  return loaded(report, true);
}

Json describeContentInPlay(const Call& call) { return contentAnswer(call.content(), call.module.words); }

}  // namespace

Calls contentCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"contentFiles", listContentFiles},
      {"loadContent", loadContent},
      {"content", describeContentInPlay},
  });
  return calls;
}

}  // namespace recre::duel
