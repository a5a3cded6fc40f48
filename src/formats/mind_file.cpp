#include "formats/mind_file.h"

#include <algorithm>

#include "core/failure.h"
#include "embedded_packets.h"
#include "formats/files.h"
#include "formats/mind_packet.h"
#include "formats/text.h"
#include "skulk/mind_files.h"

namespace skulk {
namespace {

constexpr std::size_t most_packets = 100;

bool is_built_in(std::string_view path) { return path.starts_with(built_in_prefix); }

bool same_packet(const std::string& first, const std::string& second) {
  if (first.empty() || is_built_in(first) || is_built_in(second)) return first == second;
  return same_file(first, second);
}

template <typename Named>
std::size_t place_of_name(const std::vector<Named>& items, const std::string& name) {
  return static_cast<std::size_t>(
      std::find_if(items.begin(), items.end(), [&](const Named& item) { return item.name == name; }) - items.begin());
}

/// Goes depth first through the packets, and applies each once, after those that it names.
class PacketCombiner {
 public:
  explicit PacketCombiner(const PacketShelf* shelf = nullptr) : shelf_(shelf) {}

  MindFile combine(const std::string& path, std::string_view contents) {
    mind_.whole = {path, 1};
    open(path, contents);
    const bool named = !open_.front().packet.name.empty();
    while (!open_.empty()) {
      Opened& top = open_.back();
      if (top.followed < top.packet.packets.size()) {
        follow(top.file, top.packet.packets[top.followed++]);
      } else {
        apply(top.file, top.packet);
        open_.pop_back();
      }
    }
    if (!named && !path.empty()) {
      const std::string name = path.substr(path.find_last_of("/\\:") + 1);
      mind_.def.name = name.substr(0, name.rfind('.'));
    }
    return std::move(mind_);
  }

 private:
  struct Opened {
    std::string file;
    MindPacket packet;
    std::size_t followed = 0;
  };

  void refuse(PacketPlace place, std::string message, bool fatal = true) {
    if (mind_.faults.size() <= most_mind_faults || (fatal && mind_.usable()))
      mind_.faults.push_back({std::move(place), std::move(message), fatal});
  }

  void open(const std::string& file, std::string_view contents) {
    if (!file.empty() && !is_built_in(file)) mind_.files.emplace_back(file, contents);
    seen_.push_back(file);
    open_.push_back({file, read_packet(contents)});
    for (const LineFault& fault : open_.back().packet.faults) refuse({file, fault.line}, fault.message, fault.fatal);
  }

  void follow(const std::string& holder, const OnLine<std::string>& name) {
    const PacketPlace place{holder, name.line};
    Result<std::string> path = name.value;
    const std::string* shelved = nullptr;
    if (!is_built_in(name.value)) {
      if (holder.empty() || is_built_in(holder))
        return refuse(place, "it names the file " + in_quotes(name.value) + ", so it must be read with load_mind");
      const auto take = [&](const PacketShelf::File* file) {
        shelved = &file->second;
        return file->first;
      };
      path = shelf_ == nullptr ? named_file(holder, name.value) : shelf_->find(name.value).map(take);
    }
    if (path) {
      const auto is_it = [&](const std::string& file) {
        return shelf_ == nullptr ? same_packet(file, *path) : file == *path;
      };
      if (std::any_of(open_.begin(), open_.end(), [&](const Opened& opened) { return is_it(opened.file); }))
        return refuse(place, "it names " + in_quotes(name.value) + ", which leads back to this packet");
      if (std::any_of(seen_.begin(), seen_.end(), is_it)) return;
      if (seen_.size() == most_packets)
        return refuse(place, "a mind may be made of at most " + std::to_string(most_packets) + " packets");
    }
    if (shelved != nullptr) return open(*path, *shelved);
    const auto contents = path.and_then(packet_bytes);
    if (contents) return open(*path, *contents);
    mind_.all_found = false;
    const std::string built_in = std::string(built_in_prefix) + name.value;
    refuse(place,
           contents.error().message + (packet_bytes(built_in) ? "; did you mean " + in_quotes(built_in) + "?" : ""));
  }

  template <typename Named>
  static void merge(const std::string& file, const std::vector<OnLine<Named>>& given, std::vector<Named>& parts,
                    std::vector<PacketPlace>& places) {
    for (const auto& [part, line] : given) {
      if (parts.size() > 2 * most_mind_parts) return;  // It will be refused for its size.
      const std::size_t place = place_of_name(parts, part.name);
      parts.resize(std::max(parts.size(), place + 1));
      places.resize(parts.size());
      parts[place] = part;
      places[place] = {file, line};
    }
  }

  std::optional<std::size_t> action_named(const std::string& name, const PacketPlace& place) {
    const std::size_t action = place_of_name(mind_.def.actions, name);
    if (action < mind_.def.actions.size()) return action;
    // After a packet that could not be read, this would only be its echo.
    if (sound_so_far_ && mind_.faults.size() <= most_mind_faults) {
      refuse(place, unknown_name("action", name, names_in(mind_.def.actions)));
    } else if (mind_.usable()) {
      refuse(place, unknown_name("action", name, {}));
    }
    return std::nullopt;
  }

  void apply(const std::string& file, const MindPacket& packet) {
    MindDef& def = mind_.def;
    sound_so_far_ = mind_.usable();
    if (!packet.name.empty()) def.name = packet.name;
    if (!packet.host.value.empty()) {
      def.host = packet.host.value;
      mind_.host = {file, packet.host.line};
    }
    if (packet.spread) {
      const auto within = check_limits({{"spread", packet.spread->value, 0, 1}});
      if (within) def.spread = packet.spread->value;
      if (!within) refuse({file, packet.spread->line}, within.error().message);
    }
    merge(file, packet.axes, def.axes, mind_.axes);
    merge(file, packet.actions, def.actions, mind_.actions);
    merge(file, packet.traits, def.traits, mind_.traits);
    mind_.ranks.resize(def.actions.size());
    for (std::size_t action = 0; action < def.actions.size(); ++action)
      if (mind_.actions[action].file == file) mind_.ranks[action] = mind_.actions[action];
    for (const auto& [rank, line] : packet.ranks) {
      const auto action = action_named(rank.name, {file, line});
      if (!action) continue;
      const auto within = check_limits({{"rank", rank.number, 0, highest_rank}});
      if (!within)
        refuse({file, line},
               fault_of(def, MindPart::action, static_cast<Index>(*action), within.error().message).message);
      def.actions[*action].rank = rank.number;
      mind_.ranks[*action] = {file, line};
    }
    for (const auto& [name, line] : packet.without) {
      const auto action = action_named(name, {file, line});
      if (!action) continue;
      def.actions.erase(def.actions.begin() + static_cast<std::ptrdiff_t>(*action));
      mind_.actions.erase(mind_.actions.begin() + static_cast<std::ptrdiff_t>(*action));
      mind_.ranks.erase(mind_.ranks.begin() + static_cast<std::ptrdiff_t>(*action));
    }
  }

  const PacketShelf* shelf_;
  MindFile mind_;
  std::vector<Opened> open_;
  std::vector<std::string> seen_;
  bool sound_so_far_ = true;
};

/// Each line of the error is a fault, after its file and line.
Result<MindDef> usable_mind(MindFile& file) {
  if (file.usable())
    for (const MindFault& fault : find_mind_faults(file.def, nullptr)) file.add(fault, true);
  std::string errors;
  for (const auto& [place, message, fatal] : file.faults) {
    if (!fatal) continue;
    errors += (errors.empty() ? "" : "\n") + (place.file.empty() ? "" : place.file + ": ");
    errors += "line " + std::to_string(place.line) + ": " + message;
  }
  if (!errors.empty()) return failure(errors);
  return std::move(file.def);
}

}  // namespace

void MindFile::add(const MindFault& fault, bool fatal) {
  const auto& of_actions = fatal ? actions : ranks;  // An action is warned of when it cannot win.
  const auto& places = fault.part == MindPart::axis ? axes : fault.part == MindPart::action ? of_actions : traits;
  faults.push_back({fault.part == MindPart::whole ? whole : places[fault.entry], fault.message, fatal});
}

bool MindFile::usable() const {
  return std::none_of(faults.begin(), faults.end(), [](const PacketFault& fault) { return fault.fatal; });
}

Result<const PacketShelf::File*> PacketShelf::find(std::string_view name) const {
  const auto last_part = [](std::string_view path) { return lower_case(path.substr(path.find_last_of("/\\") + 1)); };
  for (const File& file : files)
    if (file.first == name) return &file;
  for (const File& file : files)
    if (last_part(file.first) == last_part(name)) return &file;
  return failure("it names the file " + in_quotes(name) + ", which has not been opened");
}

std::vector<std::string> built_in_packets() {
  std::vector<std::string> names;
  names.reserve(embedded_packets.size());
  for (const auto& packet : embedded_packets) names.push_back(std::string(built_in_prefix).append(packet.first));
  return names;
}

Result<std::string> packet_bytes(const std::string& path) {
  if (!is_built_in(path)) return read_file(path);
  for (const auto& [name, contents] : embedded_packets)
    if (path.substr(built_in_prefix.size()) == name) return std::string(contents);
  const std::vector<std::string> names = built_in_packets();
  return failure(unknown_name("built-in packet", path, {names.begin(), names.end()}));
}

MindFile combine_packets(const std::optional<std::string>& path, std::string_view contents) {
  return PacketCombiner().combine(path.value_or(""), contents);
}

MindFile combine_packets(const std::string& name, std::string_view contents, const PacketShelf& shelf) {
  return PacketCombiner(&shelf).combine(name, contents);
}

Result<MindDef> parse_mind(std::string_view contents) {
  MindFile file = combine_packets(std::nullopt, contents);
  return usable_mind(file);
}

Result<MindDef> load_mind(const std::string& path) {
  return packet_bytes(path).and_then([&](const std::string& contents) {
    MindFile file = combine_packets(path, contents);
    return usable_mind(file);
  });
}

MindWatcher::MindWatcher(std::string path) : path_(std::move(path)) {}

std::optional<Result<MindDef>> MindWatcher::poll() {
  const auto unchanged = [](const auto& file) { return read_file(file.first) == file.second; };
  if (whole_ && std::all_of(files_.begin(), files_.end(), unchanged)) return std::nullopt;
  MindFile file;
  const auto contents = packet_bytes(path_);
  if (contents) file = combine_packets(path_, *contents);
  Result<MindDef> mind = contents ? usable_mind(file) : failure(contents);
  std::string error = mind ? "" : mind.error().message;
  // While a file is missing it has to try them all again each time, but it tells of that only once.
  if (!mind && error == error_ && file.files == files_) return std::nullopt;
  whole_ = contents && file.all_found;
  files_ = std::move(file.files);
  error_ = std::move(error);
  return mind;
}

}  // namespace skulk
