#include "server/store/secrets.hpp"

#include <array>
#include <bit>
#include <span>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <sodium.h>

namespace recre::server {
namespace {

void startSodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

const unsigned char* bytesOf(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string hexOf(std::span<const unsigned char> bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace

std::string randomHex(size_t digits) {
  startSodium();
  std::vector<unsigned char> bytes(digits / 2);
  randombytes_buf(bytes.data(), bytes.size());
  return hexOf(bytes);
}

std::string digestOf(std::string_view bytes) {
  startSodium();
  std::array<unsigned char, crypto_generichash_BYTES_MIN> digest{};
  crypto_generichash(digest.data(), digest.size(), bytesOf(bytes), bytes.size(), nullptr, 0);
  return hexOf(digest);
}

std::string newSalt() {
  startSodium();
  std::string salt(crypto_shorthash_KEYBYTES, '\0');
  randombytes_buf(salt.data(), salt.size());
  return salt;
}

uint64_t saltedHash(const std::string& salt, std::string_view text) {
  if (salt.size() != crypto_shorthash_KEYBYTES) throw std::invalid_argument("a salt has the wrong size");
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), bytesOf(text), text.size(), bytesOf(salt));
  return std::bit_cast<uint64_t>(hash);
}

}  // namespace recre::server
