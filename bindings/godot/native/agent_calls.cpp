// What guard, camera and target nodes ask. But for those that add one, each call starts with the agent's id.
#include <array>
#include <utility>

#include "core.h"
#include "words.h"

namespace skulk::godot {
namespace {

Stop read_stop(const Value& stop, const Axes& axes) {
  Stop read{axes.point(stop["position"])};
  if (!stop["wait"].null()) read.wait = stop["wait"].number();
  if (!stop["facing"].null()) read.heading = axes.heading(stop["facing"]);
  return read;
}

std::vector<Stop> read_stops(const Value& stops, const Axes& axes) {
  std::vector<Stop> read;
  for (const Value& stop : stops.list()) read.push_back(read_stop(stop, axes));
  return read;
}

Orders read_orders(const Value& orders, const Axes& axes) {
  Orders read;
  if (!orders["zone"].null()) read.zone = orders["zone"].texts();
  if (!orders["post"].null()) read.post = read_stop(orders["post"], axes);
  if (!orders["route"].null()) read.route = read_stops(orders["route"], axes);
  return read;
}

std::uint32_t read_squad(const Value& squad) {
  if (!std::in_range<std::uint32_t>(squad.integer())) throw std::runtime_error("squad must be from 0 to 4294967295");
  return static_cast<std::uint32_t>(squad.integer());
}

Presence read_presence(const Value& target) {
  Presence presence{.stance = target["crouching"].truth() ? Stance::crouching : Stance::standing,
                    .suspicion = target["suspicion"].number(),
                    .loudness = target["loudness"].number()};
  if (!(target["light"].number() < 0)) presence.light = target["light"].number();
  return presence;
}

// These three take (position, facing, the node's settings), and return the id.

Value add_guard(Core& core, std::span<const Value> in) {
  const Value& guard = in[2];
  return id_value(must(core.director().add_guard({.pose = core.axes().pose(in[0], in[1]),
                                                  .orders = read_orders(guard["orders"], core.axes()),
                                                  .squad = read_squad(guard["squad"]),
                                                  .radio = guard["radio"].truth(),
                                                  .keys = guard["keys"].texts(),
                                                  .sentry = guard["sentry"].truth()})));
}

Value add_camera(Core& core, std::span<const Value> in) {
  const Value& camera = in[2];
  const bool on = camera["on"].truth();
  const AgentId id = must(core.director().add_camera({.pose = core.axes().pose(in[0], in[1]),
                                                      .squad = read_squad(camera["squad"]),
                                                      .view_range = camera["view_range"].number(),
                                                      .view_angle = camera["view_angle"].number(),
                                                      .sweep = camera["sweep"].number(),
                                                      .turn_rate = camera["turn_rate"].number(),
                                                      .raises_alarm = camera["raises_alarm"].truth()}));
  if (!on) must(core.director().set_camera(id, false));
  return id_value(id);
}

Value add_target(Core& core, std::span<const Value> in) {
  const Value& target = in[2];
  const Presence presence = read_presence(target["presence"]);
  const Body body{
      .radius = target["radius"].number(), .speed = target["speed"].number(), .height = target["height"].number()};
  const AgentId id = must(core.director().add_intruder({core.axes().pose(in[0], in[1]), body}));
  const Result<void> present = core.director().set_presence(id, presence);
  if (!present) must(core.director().remove(id));
  must(present);
  return id_value(id);
}

/// A list, which is cheaper than a Dictionary in every tick: velocity, facing, action, its target, whether it crouches.
Value agent_intent(Core& core, std::span<const Value> in) {
  const Intent intent = must(core.director().intent(agent_of(in[0])));
  const Axes& axes = core.axes();
  return Value::of_list(std::array{axes.scene(intent.velocity), axes.facing(intent.heading), word(intent.action),
                                   axes.scene(intent.action_target), Value(intent.stance == Stance::crouching)});
}

Value agent_awareness(Core& core, std::span<const Value> in) {
  const Awareness awareness = must(core.director().awareness(agent_of(in[0])));
  return Value::of_fields({{"state", word(awareness.state)},
                           {"reason", word(awareness.reason)},
                           {"duty", word(awareness.duty)},
                           {"since", awareness.since},
                           {"target", id_value(awareness.intruder)},
                           {"lead", awareness.lead ? core.axes().scene(*awareness.lead) : Value()},
                           {"wariness", awareness.wariness},
                           {"suspicion", must(core.director().suspicion(agent_of(in[0]))).level}});
}

/// (id, stops, heed, haste)
Value interrupt_guard(Core& core, std::span<const Value> in) {
  const Script script{read_stops(in[1], core.axes()), meaning<Heed>(in[2]), in[3].number()};
  return done(core.director().interrupt(agent_of(in[0]), script));
}

Value enter_locker(Core& core, std::span<const Value> in) {
  const std::vector<Marker>& markers = core.stage().world.level().markers;
  const std::string name = in[1].text();
  for (std::size_t marker = 0; marker < markers.size(); ++marker)
    if (markers[marker].name == name) return done(core.director().enter_locker(agent_of(in[0]), marker));
  throw std::runtime_error("the level has no marker named \"" + name + '"');
}

template <Result<void> (Director::*method)(AgentId)>
Value on_agent(Core& core, std::span<const Value> in) {
  return done((core.director().*method)(agent_of(in[0])));
}

}  // namespace

std::span<const Call> agent_calls() {
  using In = std::span<const Value>;
  static constexpr std::array calls{
      Call{"add_guard", 3, add_guard},
      Call{"add_camera", 3, add_camera},
      Call{"add_target", 3, add_target},
      Call{"remove", 1, on_agent<&Director::remove>},
      Call{"set_pose", 3,
           [](Core& core, In in) {
             return done(core.director().set_pose(agent_of(in[0]), core.axes().pose(in[1], in[2])));
           }},
      Call{"intent", 1, agent_intent},
      Call{"awareness", 1, agent_awareness},
      Call{"set_orders", 2,
           [](Core& core, In in) {
             return done(core.director().set_orders(agent_of(in[0]), read_orders(in[1], core.axes())));
           }},
      Call{"set_keys", 2,
           [](Core& core, In in) { return done(core.director().set_keys(agent_of(in[0]), in[1].texts())); }},
      Call{"interrupt", 4, interrupt_guard},
      Call{"resume", 1, on_agent<&Director::resume>},
      Call{"alert", 2,
           [](Core& core, In in) { return done(core.director().alert(agent_of(in[0]), core.axes().point(in[1]))); }},
      Call{"calm", 1, on_agent<&Director::calm>},
      Call{"knock_out", 1, on_agent<&Director::knock_out>},
      Call{"wake", 1, on_agent<&Director::wake>},
      Call{"finish_action", 1, on_agent<&Director::finish_action>},
      Call{"fail_action", 1, on_agent<&Director::fail_action>},
      Call{"finish_bark", 1, on_agent<&Director::finish_bark>},
      Call{"prompt_bark", 2,
           [](Core& core, In in) { return done(core.director().prompt_bark(agent_of(in[0]), in[1].text())); }},
      Call{"set_camera", 2,
           [](Core& core, In in) { return done(core.director().set_camera(agent_of(in[0]), in[1].truth())); }},
      Call{"set_presence", 2,
           [](Core& core, In in) { return done(core.director().set_presence(agent_of(in[0]), read_presence(in[1]))); }},
      Call{"enter_locker", 2, enter_locker},
      Call{"leave_locker", 1, on_agent<&Director::leave_locker>},
  };
  return calls;
}

}  // namespace skulk::godot
