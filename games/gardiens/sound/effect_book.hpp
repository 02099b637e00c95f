// The recipes of the sound effects, and the rules by which they are played.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/gate.hpp"
#include "engine/audio/recipe.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"

namespace recre::gardiens::sound {

// The effects that the code asks for by name. The book may add "tir:ID" and "impact:ID" for any guardian.
enum class StockEffect {
  Build,
  Upgrade,
  Sell,
  TakeBack,
  NewGuardian,
  Harvest,
  Shot,
  Impact,
  LostShot,
  Arc,
  Gust,
  Hum,
  MonsterEnters,
  Children,
  Ricochet,
  MonsterFalls,
  Burrow,
  Surface,
  DragonFire,
  BossEnters,
  BossFalls,
  WaveLaunched,
  WaveHeld,
  Breach,
  MeteorCalled,
  MeteorLands,
  Frost,
  BlessingsOffered,
  Blessed,
  PedestalWakes,
  HeroSent,
  HeroStrikes,
  HeroLevels,
  HeroKnockedOut,
  HeroRevives,
  Shockwave,
  Leap,
  Landing,
  Click,
  Menu,
  Refusal,
  Card,
  Lesson,
};

// clang-format off
inline constexpr auto stockEffectIds = std::to_array<std::string_view>({
    "poser", "ameliorer", "revendre", "annuler", "nouveauGardien", "recolte", "tir:braise", "impact",
    "tirPerdu", "eclair", "vent", "rayon", "monstreEntre", "petits", "ricochet", "monstreBattu", "plonge",
    "ressort", "feuDragon", "chefArrive", "chefBattu", "vague", "vagueTenue", "chateauPris", "meteore",
    "meteoreEcrase", "grandFroid", "benedictionsOffertes", "benediction", "socleReveille", "herosEnvoye",
    "herosFrappe", "herosNiveau", "herosKo", "herosDebout", "ondeDeChoc", "bond", "atterrissage", "clic",
    "menu", "refus", "fiche", "lecon"});
// clang-format on
static_assert(stockEffectIds.size() == static_cast<size_t>(StockEffect::Lesson) + 1);

// It sets how loud an effect should be beside the music.
enum class Role { Frequent, Interface, Event, Important };
inline constexpr std::array<std::string_view, 4> roleNames = {"frequent", "interface", "evenement",
                                                              "important"};

struct SoundEffect {
  std::string id;
  Text name;
  Text description;
  size_t family = 0;
  Role role = Role::Frequent;
  std::vector<audio::RecipeLayer> recipe;
  audio::PlayLimit limit;
  double variation = 0;  // Each play is up to this share faster or slower.
  double life = 0;       // Of the monster whose fall it gives as written. 0: it is the same for all.
};

struct EffectBook {
  std::vector<Text> families;
  std::vector<SoundEffect> effects;
  std::array<size_t, stockEffectIds.size()> stock{};  // Places in `effects`.
  double panWidth = 0;                                // The pan at the map's edges.
  double toughnessSlope = 0;                          // Octaves lower, each time a monster's life doubles.
  double ratePerLevel = 1;  // Of a guardian's shots, for each level above the first.
  double hotHumRate = 1;    // Of a beam at full heat.

  [[nodiscard]] size_t operator[](StockEffect effect) const { return stock[static_cast<size_t>(effect)]; }

  // Whatever the case and accents.
  [[nodiscard]] std::optional<size_t> find(std::string_view id) const;
};

// Reads sound/effects.json.
Loaded<EffectBook> loadEffectBook(const DataFolder& folder);

// The hum comes as a loop.
audio::Stereo renderEffect(const EffectBook& book, size_t effect, const audio::Toolkit& toolkit);

}  // namespace recre::gardiens::sound
