#include "games/gardiens/view/look.hpp"

#include <algorithm>

#include "engine/core/field.hpp"

namespace recre::gardiens {
namespace {

constexpr int looksFormat = 1;
constexpr Count accessoryCount = {0, maxAccessories};
constexpr Range sizeRange = {0.5, 3, Unit::Factor};

void describeAccessory(Field field, Accessory& out) {
  const bool isWord = field.isString();
  (isWord ? field : field["type"]).choice(out.gear, gearNames);
  out.color = usualColor(out.gear);
  if (!isWord) field.optional("couleur").color(out.color);
}

void describeColors(Field colors, Look& out) {
  colors["clair"].color(out.light);
  colors["peau"].color(out.skin);
  colors["fonce"].color(out.dark);
  const auto describeColor = [](Field field, Color& color) { field.color(color); };
  colors.optional("yeux").maybe(out.eyes, describeColor);
  colors.optional("mousse").maybe(out.moss, describeColor);
  colors.optional("lave").maybe(out.lava, describeColor);
  colors.optional("carapace").maybe(out.shell, describeColor);
  colors.optional("museau").maybe(out.snout, describeColor);
  colors.optional("ventre").maybe(out.belly, describeColor);
}

void describeLook(Field field, Look& out) {
  field["gabarit"].choice(out.body, bodyNames);
  describeColors(field["couleurs"], out);
  field.optional("accessoires").list(out.accessories, accessoryCount, describeAccessory);
  field.optional("taille").number(out.size, sizeRange);
}

void describeLooks(Field root, const Numbers& numbers, Looks& out) {
  root.formatVersion(looksFormat);
  const Field guardians = root["gardiens"];
  for (const GuardianType& type : numbers.guardians) {
    const Field levels = guardians[type.id];
    auto& looks = out.guardians[type.id];
    levels.tuple({looks.size(), looks.size()}, [&](size_t) {
      for (size_t index = 0; index < looks.size(); ++index) describeLook(levels.item(index), looks[index]);
    });
  }
  const Field monsters = root["monstres"];
  for (const MonsterType& type : numbers.monsters) describeLook(monsters[type.id], out.monsters[type.id]);
  describeLook(root[heroId], out.hero);
}

bool isWeapon(const Accessory& accessory) {
  switch (accessory.gear) {
    case Gear::Flame:
    case Gear::Crystals:
    case Gear::Mortar:
    case Gear::Antennas:
    case Gear::Windmill:
    case Gear::Pickaxe:
    case Gear::Prism: return true;
    default: return false;
  }
}

}  // namespace

Color usualColor(Gear gear) {
  switch (gear) {
    case Gear::Flame: return rgb(0xff8a1e);
    case Gear::Crystals: return rgb(0x78dcff);
    case Gear::Scarf: return rgb(0xf2f4fa);
    case Gear::Horns: return rgb(0xeadcb8);
    case Gear::Mortar: return rgb(0xc08a3e);
    case Gear::Cape: return rgb(0xd83444);
    case Gear::Crown: return rgb(0xffc832);
    case Gear::Antennas: return rgb(0x46e4ff);
    case Gear::Windmill: return rgb(0xff6fae);
    case Gear::Young: return rgb(0xa6ee4c);
    case Gear::Helmet: return rgb(0xeceef2);
    case Gear::Pickaxe: return rgb(0xa4b2c6);
    case Gear::Prism: return rgb(0xe6ecff);
    case Gear::Goggles: return rgb(0xff9a2a);
  }
  return {};
}

const Accessory* worn(const Look& look, Gear gear) {
  const auto found = std::find_if(look.accessories.begin(), look.accessories.end(),
                                  [gear](const Accessory& accessory) { return accessory.gear == gear; });
  return found == look.accessories.end() ? nullptr : &*found;
}

const Accessory* weaponOf(const Look& look) {
  const auto found = std::find_if(look.accessories.begin(), look.accessories.end(), isWeapon);
  return found == look.accessories.end() ? nullptr : &*found;
}

Color powerColor(const Look& look) {
  const Accessory* weapon = weaponOf(look);
  return weapon != nullptr ? weapon->color : look.light;
}

const Look* findLook(const Looks& looks, std::string_view id, int level) {
  if (const auto guardian = looks.guardians.find(id); guardian != looks.guardians.end()) {
    return level >= 1 && level <= topGuardianLevel ? &guardian->second[level - 1] : nullptr;
  }
  if (const auto monster = looks.monsters.find(id); monster != looks.monsters.end()) return &monster->second;
  return id == heroId ? &looks.hero : nullptr;
}

Loaded<Looks> loadLooks(const DataFile& file, const Numbers& numbers) {
  Looks looks;
  Report report = readJson(file, [&](Field root) { describeLooks(root, numbers, looks); });
  return loadedIfOk(std::move(looks), std::move(report));
}

}  // namespace recre::gardiens
