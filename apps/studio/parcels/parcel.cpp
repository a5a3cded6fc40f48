#include "parcels/parcel.h"

#include <optional>
#include <utility>

#include "core/failure.h"

namespace skulk::studio {
namespace {

constexpr std::size_t size_bytes = 4;
constexpr std::size_t most_parts = 4096;  // A Tiled map may name 2000 files.

void put_piece(std::string& bytes, std::string_view piece) {
  for (std::size_t place = 0; place < size_bytes; ++place) bytes += static_cast<char>(piece.size() >> (8 * place));
  bytes += piece;
}

std::optional<std::string> take_piece(std::string_view& bytes) {
  if (bytes.size() < size_bytes) return std::nullopt;
  std::size_t size = 0;
  for (std::size_t place = 0; place < size_bytes; ++place)
    size |= std::size_t{static_cast<unsigned char>(bytes[place])} << (8 * place);
  if (size > bytes.size() - size_bytes) return std::nullopt;
  std::string piece(bytes.substr(size_bytes, size));
  bytes.remove_prefix(size_bytes + size);
  return piece;
}

}  // namespace

std::string packed(const Parcel& parcel) {
  std::string bytes;
  put_piece(bytes, parcel.about.text());
  for (const auto& [name, contents] : parcel.parts.files) {
    put_piece(bytes, name);
    put_piece(bytes, contents);
  }
  return bytes;
}

Result<ReceivedParcel> unpacked(std::string_view bytes) {
  constexpr const char* cut_short = "what was sent is cut short";
  auto about = take_piece(bytes);
  if (!about) return failure(cut_short);
  ReceivedParcel parcel{std::move(*about), {}};
  while (!bytes.empty()) {
    if (parcel.parts.files.size() == most_parts)
      return failure("at most " + std::to_string(most_parts) + " files can be opened at once");
    auto name = take_piece(bytes);
    auto contents = take_piece(bytes);
    if (!name || !contents) return failure(cut_short);
    parcel.parts.files.emplace_back(std::move(*name), std::move(*contents));
  }
  return parcel;
}

Result<Parcel> with_one_part(std::string_view bytes, const PartReader& read) {
  const auto parcel = unpacked(bytes);
  if (!parcel) return failure(parcel);
  if (parcel->parts.files.size() != 1) return failure("exactly one file must be sent");
  JsonProblems problems;
  const auto about = JsonNode::parse(parcel->about, problems);
  if (!about) return failure(about);
  Result<Parcel> answer = read(*about, parcel->parts.files.front().second);
  if (problems.error) return failure(problems.error->message);
  return answer;
}

Parcel parcel_or_error(Result<Parcel> made) {
  if (made) return std::move(*made);
  return {JsonText::object().set("error", JsonText::string(made.error().message))};
}

}  // namespace skulk::studio
