#include "games/camping/service/tools/check.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/audio/soundtrack/effect_book.hpp"
#include "engine/audio/soundtrack/song_book.hpp"
#include "engine/platform/check_list.hpp"
#include "games/camping/formats/content_format.hpp"

namespace recre::camping {
namespace {

std::string summaryOf(const Workbench& bench, const std::string& file, const Loaded<OwnCards>& own) {
  Parameters parameters = {{"file", printable(file, 200)},
                           {"errors", std::to_string(own.report.errors.size())}};
  if (!own.value) return bench.word("check-refused", parameters);
  const std::vector<Card>& cards = own.value->cards;
  parameters.emplace_back("cards", std::to_string(cards.size()));
  parameters.emplace_back("pictures", std::to_string(own.value->pictures.size()));
  for (size_t index = 0; index < categoryNames.size(); ++index) {
    const auto isOfIt = [&](const Card& card) { return card.face.category == static_cast<Category>(index); };
    parameters.emplace_back(categoryNames[index],
                            std::to_string(std::count_if(cards.begin(), cards.end(), isOfIt)));
  }
  return bench.word("check-passed", parameters);
}

// The workbench has read the cards and the tuning already, and has said what is wrong with them.
void checkBuiltIn(const Workbench& bench, platform::CheckList& list) {
  Report report = audio::loadEffectBook(bench.folder()).report;
  report.append(audio::loadSongBook(bench.folder()).report);
  bench.explain(report);
  const Loaded<OwnCards> own = loadedIfOk(OwnCards{.cards = bench.content().cards}, report);
  list.add("camping", report, summaryOf(bench, "camping", own),
           {{"cards", own.value ? toJson(own.value->cards) : Json()}});
}

}  // namespace

int runCheck(const Workbench& bench, const CheckOptions& options) {
  platform::CheckList list(bench, options.json);
  if (options.files.empty()) checkBuiltIn(bench, list);
  for (const std::string& file : options.files) {
    const Loaded<OwnCards> own = bench.loadOwnCards(file);
    list.add(file, own.report, summaryOf(bench, file, own),
             {{"cards", own.value ? toJson(own.value->cards) : Json()}});
  }
  return list.finish();
}

}  // namespace recre::camping
