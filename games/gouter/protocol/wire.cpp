#include "games/gouter/protocol/wire.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

namespace recre::gouter {
namespace {

// Stops at the first map or inner array, so no message can nest.
class FlatArrayReader final : public nlohmann::json_sax<Json> {
 public:
  explicit FlatArrayReader(Json& values) : values_(values) {}

  bool start_array(size_t /*size*/) override { return !std::exchange(isOpen_, true); }
  bool end_array() override { return true; }
  bool number_integer(int64_t value) override { return keep(value); }
  bool number_unsigned(uint64_t value) override {
    return value <= INT64_MAX && keep(static_cast<int64_t>(value));
  }
  bool string(std::string& value) override { return keep(std::move(value)); }
  bool binary(Json::binary_t& value) override { return keep(Json::binary(std::move(value))); }

  bool null() override { return false; }
  bool boolean(bool /*value*/) override { return false; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return false; }
  bool start_object(size_t /*size*/) override { return false; }
  bool key(std::string& /*name*/) override { return false; }
  bool end_object() override { return false; }
  bool parse_error(size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

 private:
  bool keep(Json value) {
    if (isOpen_) values_.push_back(std::move(value));
    return isOpen_;
  }

  Json& values_;
  bool isOpen_ = false;
};

}  // namespace

Wire::Wire() : values_(std::make_unique<Json>(Json::array())) {}

Wire::Wire(std::string_view bytes) : Wire() {
  isReading_ = true;
  FlatArrayReader reader(*values_);
  isRefused_ = !Json::sax_parse(bytes.begin(), bytes.end(), &reader, Json::input_format_t::msgpack);
}

Wire::~Wire() = default;

bool Wire::wasReadWhole() const { return !isRefused_ && taken_ == values_->size(); }

std::string Wire::written() const {
  std::string bytes;
  Json::to_msgpack(*values_, bytes);
  return bytes;
}

void Wire::real(double& value, WireScale scale) {
  const auto partsOf = [&](double real) { return std::llround(real * scale.partsPerUnit); };
  const int64_t parts = partsOf(std::isnan(value) ? scale.min : std::clamp(value, scale.min, scale.max));
  value = static_cast<double>(carry(parts, partsOf(scale.min), partsOf(scale.max))) / scale.partsPerUnit;
}

void Wire::text(std::string& value, size_t mostBytes) {
  if (!isReading_) return values_->push_back(value.substr(0, mostBytes));
  const auto* found = take().get_ptr<const std::string*>();
  if (found == nullptr || found->size() > mostBytes) return refuse();
  value = *found;
}

void Wire::bytes(std::vector<uint8_t>& value) {
  if (!isReading_) return values_->push_back(Json::binary(value));
  const Json& found = take();
  if (!found.is_binary()) return refuse();
  value.assign(found.get_binary().begin(), found.get_binary().end());
}

int64_t Wire::carry(int64_t value, int64_t min, int64_t max) {
  if (!isReading_) {
    values_->push_back(std::clamp(value, min, max));
    return std::clamp(value, min, max);
  }
  const auto* found = take().get_ptr<const int64_t*>();
  if (found != nullptr && *found >= min && *found <= max) return *found;
  refuse();
  return min;
}

size_t Wire::carrySize(size_t size, size_t most) {
  // Each item takes a value at least, so a short message cannot ask for a long list.
  if (isReading_) most = std::min(most, values_->size() - taken_);
  return static_cast<size_t>(carry(static_cast<int64_t>(size), 0, static_cast<int64_t>(most)));
}

const Json& Wire::take() {
  static const Json nothing;
  return taken_ < values_->size() ? (*values_)[taken_++] : nothing;
}

}  // namespace recre::gouter
