#include "server/file_kinds.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/failure.h"
#include "formats/bark_file.h"
#include "formats/file_scope.h"
#include "formats/files.h"
#include "formats/mind_packet.h"
#include "formats/text.h"
#include "games/mind_hosts.h"

namespace skulk::studio {
namespace {

bool is_own_host(const std::string& host) {
  return host.empty() || std::find(own_hosts.begin(), own_hosts.end(), host) != own_hosts.end();
}

Result<FileContents> read_level_contents(const std::string& path, const Reading& reading, bool published) {
  auto opened = open_level(path, reading);
  if (!opened) return failure(opened);
  LevelFile& file = opened->file;
  std::vector<std::string> remarks;
  remarks.reserve(file.choices.size() + file.warnings.size());
  const std::string start = path + ": ";
  const std::string warning_start = "warning: " + start;
  for (const std::string& choice : file.choices) remarks.push_back(start + choice);
  for (const std::string& warning : file.warnings) remarks.push_back(warning_start + warning);
  if (published) file.choices = file.warnings = {};
  return level_parcel(*opened).map([&](Parcel parcel) {
    return FileContents{std::move(parcel), opened->own_text.has_value(), std::move(remarks)};
  });
}

/// The packets that a mind combines and its host's vocabulary, each by its path from the mind's folder.
void add_named_files(const std::string& path, std::string_view contents, PacketShelf& parts) {
  namespace fs = std::filesystem;
  MindFile mind = combine_packets(path, contents);
  if (!is_own_host(mind.def.host)) {
    const auto host = named_file(mind.host.file, mind.def.host);
    if (auto vocabulary = host.and_then(read_file)) mind.files.emplace_back(*host, std::move(*vocabulary));
  }
  const fs::path folder = fs::absolute(path).parent_path().lexically_normal();
  for (const auto& [other, bytes] : mind.files)
    if (other != path)
      parts.files.emplace_back(fs::absolute(other).lexically_normal().lexically_relative(folder).generic_string(),
                               decode_text(bytes));
}

Result<void> check_kind(FileKind kind, std::string_view contents) {
  if (kind == FileKind::mind && !is_mind_packet(contents)) return failure("this is not a mind's packet");
  if (kind == FileKind::barks && !is_bark_file(contents)) return failure("this is not a file of barks");
  if (kind == FileKind::recording && !contents.starts_with("SKULKREC")) return failure("this is not a recording");
  return {};
}

std::set<std::string> files_named_in(std::string_view contents) {
  const MindPacket packet = read_packet(contents);
  std::set<std::string> names;
  for (const OnLine<std::string>& name : packet.packets)
    if (!name.value.starts_with(built_in_prefix)) names.insert(name.value);
  if (!is_own_host(packet.host.value)) names.insert(packet.host.value);
  return names;
}

Result<void> check_new_level(const std::string& name, std::string_view contents) {
  const PacketShelf alone{{{name, std::string(contents)}}};
  const FileScope only_that(&alone);
  const auto opened = open_level(name, {});
  if (!opened) return failure(opened);
  if (!opened->own_text) return failure(name + ": only a flat level in Skulk's JSON can be saved there");
  return {};
}

}  // namespace

Result<FileContents> read_contents(FileKind kind, const std::string& path, const Reading& reading, bool published) {
  if (kind == FileKind::level) return read_level_contents(path, reading, published);
  auto bytes = read_file(path);
  if (!bytes) return failure(bytes);
  if (const auto checked = check_kind(kind, *bytes); !checked) return failure(path + ": " + checked.error().message);
  FileContents contents{.parcel = {}, .writable = kind != FileKind::recording};
  PacketShelf& parts = contents.parcel.parts;
  parts.files.emplace_back(std::filesystem::path(path).filename().string(), *bytes);
  if (kind == FileKind::mind) add_named_files(path, *bytes, parts);
  return contents;
}

std::string with_line_ends_of(const std::string& path, std::string_view contents) {
  const bool has_returns = read_file(path).value_or("").find("\r\n") != std::string::npos;
  if (!has_returns || contents.find('\r') != std::string_view::npos) return std::string(contents);
  std::string changed;
  for (const char letter : contents) {
    if (letter == '\n') changed += '\r';
    changed += letter;
  }
  return changed;
}

Result<void> check_replacement(FileKind kind, const std::string& path, std::string_view contents) {
  const std::string name = std::filesystem::path(path).filename().string();
  if (kind == FileKind::level) return check_new_level(name, contents);
  if (const auto checked = check_kind(kind, contents); !checked) return failure(name + ": " + checked.error().message);
  if (kind != FileKind::mind) return {};
  const std::set<std::string> given = files_named_in(read_file(path).value_or(""));
  for (const std::string& other : files_named_in(contents))
    if (!given.contains(other))
      return failure(name + ": it names " + in_quotes(other) +
                     ", which the studio was not given; add that name to the file in a text editor");
  return {};
}

}  // namespace skulk::studio
