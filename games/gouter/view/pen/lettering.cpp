#include "games/gouter/view/pen/lettering.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/noise.hpp"
#include "games/gouter/view/pen/placement.hpp"

namespace recre::gouter {
namespace {

// A stroke is a run of knots, each two digits: x from 0, and y from 0 at the top to 8 on the line.
// A space lifts the pen. A stroke is straight between knots, unless it starts with ~.
struct Glyph {
  std::string_view sign;
  std::string_view strokes;
};

constexpr std::array<Glyph, 46> glyphs{{
    {"A", "083068 1656"},
    {"B", "0008 ~0030423414 ~1444564808"},
    {"C", "~513011041738 ~3857"},
    {"D", "0008 ~002041544728 2808"},
    {"E", "40000848 0434"},
    {"F", "400008 0434"},
    {"G", "~5130110417385765 6535"},
    {"H", "0008 5058 0454"},
    {"I", "0008"},
    {"J", "~4045372807"},
    {"K", "0008 5005 2458"},
    {"L", "000848"},
    {"M", "0800356068"},
    {"N", "08005850"},
    {"O", "~301104173857645130"},
    {"P", "0008 ~0030523505"},
    {"Q", "~301104173857645130 4669"},
    {"R", "0008 ~0030523404 2458"},
    {"S", "~41200224462807"},
    {"T", "0060 3038"},
    {"U", "~00051738576560"},
    {"V", "003860"},
    {"W", "0028436880"},
    {"X", "0058 5008"},
    {"Y", "003460 3438"},
    {"Z", "00500858"},
    {"0", "~200206284642 ~4220"},
    {"1", "022028"},
    {"2", "~0120422508 0848"},
    {"3", "~0120422414 ~24462807"},
    {"4", "300656 4348"},
    {"5", "400003 ~0323452807"},
    {"6", "~30120628462405"},
    {"7", "005028"},
    {"8", "~24022042240628462424"},
    {"9", "~43240220423618"},
    {"!", "0004 08"},
    {"?", "~0120422425 28"},
    {"+", "0444 2226"},
    {"-", "0434"},
    {".", "08"},
    {",", "1709"},
    {"'", "1002"},
    {":", "03 07"},
    {"/", "3008"},
    {"×", "0347 4307"},
}};

// Accents are drawn on the same grid, then moved over or under their letter.
struct Accent {
  std::string_view signs;  // Two bytes each.
  std::string_view letters;
  std::string_view strokes;
  double top = -4.6;
};

constexpr std::array<Accent, 5> accents{{
    {"Éé", "EE", "1230"},
    {"ÀàÈèÙù", "AAEEUU", "1032"},
    {"ÂâÊêÎîÔôÛû", "AAEEIIOOUU", "022042"},
    {"ËëÏïÜü", "EEIIUU", "02 42"},
    {"Çç", "CC", "203213", 8},
}};

std::vector<Path> strokesOf(std::string_view code) {
  std::vector<Path> strokes;
  while (!code.empty()) {
    std::string_view run = code.substr(0, code.find(' '));
    code.remove_prefix(std::min(run.size() + 1, code.size()));
    const bool isCurved = run.front() == '~';
    if (isCurved) run.remove_prefix(1);
    Path knots;
    for (size_t i = 0; i + 1 < run.size(); i += 2) knots.emplace_back(run[i] - '0', run[i + 1] - '0');
    strokes.push_back(isCurved ? paths::curve(knots) : knots);
  }
  return strokes;
}

double widthOf(const std::vector<Path>& strokes) {
  double width = 0;
  for (const Path& stroke : strokes) {
    for (const Vec2 point : stroke) width = std::max(width, point.x);
  }
  return width;
}

std::vector<Path> letterFor(std::string_view sign) {
  const char capital = static_cast<char>(sign.front() - 'a' + 'A');
  if (sign.front() >= 'a' && sign.front() <= 'z') sign = {&capital, 1};
  for (const Glyph& glyph : glyphs) {
    if (glyph.sign == sign) return strokesOf(glyph.strokes);
  }
  for (const Accent& accent : accents) {
    const size_t found = sign.size() == 2 ? accent.signs.find(sign) : std::string_view::npos;
    if (found == std::string_view::npos) continue;
    std::vector<Path> strokes = letterFor(accent.letters.substr(found / 2, 1));
    const Vec2 shift{widthOf(strokes) / 2 - 2, accent.top};
    for (Path& stroke : strokesOf(accent.strokes)) {
      for (Vec2& point : stroke) point += shift;
      strokes.push_back(std::move(stroke));
    }
    return strokes;
  }
  return {};
}

std::string_view takeSign(std::string_view& text) {
  size_t length = 1;
  while (length < text.size() && (static_cast<uint8_t>(text[length]) & 0xc0U) == 0x80U) ++length;
  const std::string_view sign = text.substr(0, length);
  text.remove_prefix(length);
  return sign;
}

}  // namespace

std::vector<Path> lettering(std::string_view text, double height) {
  constexpr double gap = 2.9;
  std::vector<Path> line;
  double left = 0;
  for (int rank = 0; !text.empty(); ++rank) {
    std::vector<Path> letter = letterFor(takeSign(text));
    const double width = widthOf(letter);
    const double hop = rank % 2 == 0 ? 0.3 : -0.3;
    const Placement placement =
        Placement{{left + width / 2, hop}}.turned(0.16 * (unitAt(rank, 0, 5) - 0.5)).at({-width / 2, -4});
    for (Path& stroke : letter) {
      for (Vec2& point : stroke) point = placement.apply(point);
      line.push_back(std::move(stroke));
    }
    left += width + gap;
  }
  for (Path& stroke : line) {
    for (Vec2& point : stroke) point = (point - Vec2{(left - gap) / 2, 0}) * (height / 8);
  }
  return line;
}

}  // namespace recre::gouter
