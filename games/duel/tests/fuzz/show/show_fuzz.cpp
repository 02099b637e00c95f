// Stagings, props and styles.
#include <cmath>
#include <map>
#include <string>

#include <nlohmann/json.hpp>

#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "games/duel/service/rehearsal/rehearsal.hpp"
#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/view/setting/palette.hpp"
#include "games/duel/view/show/director.hpp"
#include "games/duel/view/show/show.hpp"

namespace recre::duel::theatre {
namespace {

using fuzz::expect;
using fuzz::Parts;
using fuzz::Trial;

constexpr const char* smallStagings = "games/duel/tests/fixtures/show_format_1/";

// Of every third card, with the parts and props that it names, and with every event left bare but one.
std::vector<Parts> stagingSeeds() {
  const Json allProps = fuzz::documentOf("games/duel/data/props.json");
  Json shipped = fuzz::documentOf("games/duel/data/stagings.json");
  const Json events = std::exchange(shipped["events"],
                                    fuzz::documentOf(smallStagings + std::string("stagings.json"))["events"]);
  std::vector<Parts> seeds;
  for (Json& stagings : fuzz::shareOut(std::move(shipped), "cards", 3, nullptr)) {
    Json& cards = stagings["cards"];
    cards.erase(std::next(cards.begin()), cards.end());
    const auto event = std::next(events.begin(), std::ssize(seeds) % std::ssize(events));
    stagings["events"][event.key()] = *event;
    fuzz::dropUnnamed(stagings, "parts");
    Json props = allProps;
    fuzz::dropUnnamed(props, "props", toText(stagings) + toText(dieProps));
    // The die's own would be a third of every seed.
    props["props"]["pips"] = props["props"]["die"];
    seeds.push_back({toText(props), toText(stagings)});
  }
  seeds.push_back({fuzz::compactTextOf(smallStagings + std::string("props.json")),
                   fuzz::compactTextOf(smallStagings + std::string("stagings.json"))});
  return seeds;
}

// That of the card itself half the time, or else of any spell or event.
const Rehearsal& rehearsalFor(std::string id, Random& random) {
  static const std::vector<std::string> ids = rehearsalIds(*shippedContent());
  static std::map<std::string, Rehearsal> rehearsed;
  if (random.chance(0.5) || std::find(ids.begin(), ids.end(), id) == ids.end())
    id = ids[random.below(static_cast<int>(ids.size()))];
  if (!rehearsed.contains(id)) rehearsed.emplace(id, rehearse(*shippedContent(), id).value());
  return rehearsed.at(id);
}

void buildOne(const std::vector<PropModel>& props, Random& random) {
  const PropModel& prop = props[random.below(static_cast<int>(props.size()))];
  for (const PropFinish finish : {PropFinish::Solid, PropFinish::Glass, PropFinish::Light}) {
    for (const gfx::Vertex& vertex : geometryOf(prop, finish).vertices)
      expect(std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z),
             "a vertex is somewhere");
  }
}

void useStagings(Trial& trial) {
  const auto stagings = trial.take(readStagings(trial.folder({"props.json", "stagings.json"})));
  if (!stagings) return;
  Random& random = trial.random();
  buildOne((*stagings)->props, random);

  // Every card is shown with the one staging.
  const std::string id = (*stagings)->cards.empty() ? "" : (*stagings)->cards.begin()->first;
  Director director(*stagings, std::vector(shippedContent()->cards.size(), id), random.next());
  const Rehearsal& rehearsal = rehearsalFor(id, random);
  director.reset(rehearsal.before);
  director.play(rehearsal.events);
  for (int frame = 0; frame < 8 && director.isBusy(); ++frame) {
    director.advance(random.between(0, 0.4));
    for (const PlacedProp& prop : director.effects().sketchAt(director.now(), {}).props)
      expect(prop.model != nullptr, "a prop has a model");
  }
  director.skip();
  expect(!director.isBusy() && std::isfinite(director.now()), "a show can be skipped to its end");
}

void useStyles(Trial& trial) { trial.take(readPalettes(trial.folder({"styles.json"}))); }

}  // namespace
}  // namespace recre::duel::theatre

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() {
  return {{"stagings", duel::theatre::stagingSeeds, duel::theatre::useStagings, Layout::Files, 19},
          briefly({"styles", seedDocuments({"games/duel/data/styles.json"}), duel::theatre::useStyles})};
}
