#include "formats/tiled/layer_data.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <string>
#include <string_view>

#include "core/failure.h"
#include "formats/text.h"

namespace skulk::tiled {
namespace {

using Numbers = std::vector<std::uint32_t>;

constexpr std::size_t inflated_block = 16384;  // Bytes.

bool is_blank(char letter) { return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r'; }

/// Some tools write a flipped tile as a negative number, which has the same 32 bits.
Result<void> add_number(std::string_view digits, Numbers& numbers) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size() || number > UINT32_MAX || number < INT32_MIN)
    return failure("has " + in_quotes(digits) + " where the number of a tile should be");
  numbers.push_back(static_cast<std::uint32_t>(number));
  return {};
}

Result<Numbers> from_csv(std::string_view text, std::size_t count) {
  Numbers numbers;
  for (std::size_t start = 0, end = 0; start < text.size() && numbers.size() <= count; start = end + 1) {
    for (end = start; end < text.size() && text[end] != ',' && !is_blank(text[end]);) ++end;
    if (end == start) continue;
    if (const auto added = add_number(text.substr(start, end - start), numbers); !added) return failure(added);
  }
  return numbers;
}

Result<Numbers> from_elements(pugi::xml_node holder) {
  Numbers numbers;
  for (const pugi::xml_node tile : holder.children("tile"))
    if (const auto added = add_number(tile.attribute("gid").as_string("0"), numbers); !added) return failure(added);
  return numbers;
}

Result<std::string> from_base64(std::string_view text) {
  static constexpr auto values = [] {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> above{};  // One more than a digit's value, or 0.
    for (std::size_t digit = 0; digit < digits.size(); ++digit)
      above[static_cast<unsigned char>(digits[digit])] = static_cast<std::uint8_t>(digit + 1);
    return above;
  }();
  std::string bytes;
  unsigned bits = 0;
  unsigned held = 0;
  for (std::size_t place = 0; place < text.size(); ++place) {
    if (is_blank(text[place]) || text[place] == '=') continue;
    const unsigned above = values[static_cast<unsigned char>(text[place])];
    if (above == 0) return failure("has data that is not base64, from " + in_quotes(text.substr(place)));
    bits = bits << 6U | (above - 1);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held & 0xFFU);
  }
  return bytes;
}

/// Each of these stops once it has more than `most` bytes.
Result<std::string> from_zlib(std::string_view packed, std::size_t most) {
  constexpr int zlib_or_gzip = 32 + MAX_WBITS;
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  int status = inflateInit2(&stream, zlib_or_gzip);
  const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
  std::string bytes;
  std::array<char, inflated_block> block;
  while (status == Z_OK && bytes.size() <= most) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = inflated_block;
    status = inflate(&stream, Z_NO_FLUSH);
    bytes.append(block.data(), inflated_block - stream.avail_out);
  }
  if (status == Z_OK || status == Z_STREAM_END) return bytes;
  return failure(status == Z_BUF_ERROR ? "has compressed data that is cut short" : "has damaged compressed data");
}

Result<std::string> from_zstd(std::string_view packed, std::size_t most) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
  ZSTD_inBuffer input{packed.data(), packed.size(), 0};
  std::string bytes;
  std::array<char, inflated_block> block;
  for (std::size_t wanted = 1; wanted != 0 && bytes.size() <= most;) {
    ZSTD_outBuffer output{block.data(), inflated_block, 0};
    wanted = ZSTD_decompressStream(stream.get(), &output, &input);
    if (ZSTD_isError(wanted) != 0) return failure("has damaged compressed data");
    if (wanted != 0 && output.pos == 0 && input.pos == input.size)
      return failure("has compressed data that is cut short");
    bytes.append(block.data(), output.pos);
  }
  return bytes;
}

Result<Numbers> from_packed(std::string_view text, std::string_view compression, std::size_t count) {
  const auto bytes = from_base64(text).and_then([&](std::string packed) -> Result<std::string> {
    if (compression.empty() || packed.empty()) return packed;
    if (compression == "zlib" || compression == "gzip") return from_zlib(packed, 4 * count);
    if (compression == "zstd") return from_zstd(packed, 4 * count);
    return failure("has the compression " + in_quotes(compression) + ", but Tiled's are zlib, gzip and zstd");
  });
  if (!bytes) return failure(bytes);
  const std::size_t whole = bytes->size() > 4 * count ? count + 1 : bytes->size() / 4;
  Numbers numbers(whole, 0);
  for (std::size_t byte = 0; byte < std::min(bytes->size(), 4 * whole); ++byte)
    numbers[byte / 4] |= std::uint32_t{static_cast<unsigned char>((*bytes)[byte])} << (8 * (byte % 4));
  return numbers;
}

Result<Numbers> from_any(const Packing& packing, pugi::xml_node holder, std::size_t count) {
  const auto& [encoding, compression] = packing;
  if (encoding.empty()) return from_elements(holder);
  if (encoding == "csv") return from_csv(holder.text().get(), count);
  if (encoding == "base64") return from_packed(holder.text().get(), compression, count);
  return failure("has the encoding " + in_quotes(encoding) + ", but Tiled's are csv and base64");
}

}  // namespace

Result<Numbers> decode_tiles(const Packing& packing, pugi::xml_node holder, std::size_t count) {
  auto numbers = from_any(packing, holder, count);
  if (!numbers || numbers->size() == count) return numbers;
  if (numbers->size() > count) return failure("has more than the " + std::to_string(count) + " tiles of its size");
  return failure("is cut short: it has " + std::to_string(numbers->size()) + " of its " + std::to_string(count) +
                 " tiles");
}

}  // namespace skulk::tiled
