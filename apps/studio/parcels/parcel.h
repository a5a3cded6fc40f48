#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/json_node.h"
#include "formats/json_text.h"
#include "formats/mind_file.h"
#include "skulk/error.h"

// A parcel is how files travel to and from the page: some JSON about them, and then each one's name and bytes. Each
// of those texts follows its size in bytes, as four bytes with the lowest first. page/files/parcel.ts is the other end.
namespace skulk::studio {

struct Parcel {
  JsonText about = JsonText::object();
  PacketShelf parts{};
};

struct ReceivedParcel {
  std::string about;
  PacketShelf parts;
};

std::string packed(const Parcel& parcel);
Result<ReceivedParcel> unpacked(std::string_view bytes);

using PartReader = std::function<Result<Parcel>(const JsonNode& about, const std::string& part)>;
/// Gives `read` what a parcel says, and its only part. A fault that it finds in the JSON is the error.
Result<Parcel> with_one_part(std::string_view bytes, const PartReader& read);

/// What a user may well cause, such as a file that cannot be read, is an answer like any other, with the key "error".
Parcel parcel_or_error(Result<Parcel> made);

}  // namespace skulk::studio
