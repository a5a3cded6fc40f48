// What Godot calls: it loads the library, makes and frees Cores, and calls their methods. No exception gets past here.
#include <new>

#include "core.h"

#ifdef _WIN32
#define SKULK_GODOT_EXPORT extern "C" __declspec(dllexport)
#else
#define SKULK_GODOT_EXPORT extern "C" __attribute__((visibility("default")))
#endif

namespace skulk::godot {
namespace {

constexpr const char* core_class = "SkulkCore";

void* make_core(godot_object* /*owner*/, void* /*data*/) { return new (std::nothrow) Core; }
void free_core(godot_object* /*owner*/, void* /*data*/, void* core) { delete static_cast<Core*>(core); }

Value attempt(const Call& call, Core& core, std::span<godot_variant*> given) {
  try {
    if (given.size() != call.argument_count)
      throw std::runtime_error(std::string(call.name) + " takes " + std::to_string(call.argument_count) + " arguments");
    std::vector<Value> arguments;
    arguments.reserve(given.size());
    for (const godot_variant* argument : given) arguments.emplace_back(*argument);
    return call.run(core, arguments);
  } catch (const std::exception& error) {
    core.error = error.what();
    return {};
  }
}

godot_variant run_call(godot_object* /*owner*/, void* call, void* core, int count, godot_variant** arguments) {
  try {
    if (!core) return Value().release();
    return attempt(*static_cast<const Call*>(call), *static_cast<Core*>(core),
                   {arguments, static_cast<std::size_t>(count)})
        .release();
  } catch (const std::bad_alloc&) {  // There was no room even for the message.
    return Value().release();
  }
}

void register_core(const godot_gdnative_ext_nativescript_api_struct& scripts, void* library) {
  scripts.godot_nativescript_register_class(library, core_class, "Reference", {make_core, nullptr, nullptr},
                                            {free_core, nullptr, nullptr});
  static constexpr Call error{"error", 0, [](Core& core, std::span<const Value>) { return Value(core.error); }};
  for (const std::span<const Call> calls :
       {std::span<const Call>(&error, 1), level_calls(), director_calls(), agent_calls(), drawing_calls()})
    for (const Call& call : calls)
      scripts.godot_nativescript_register_method(library, core_class, call.name, {GODOT_METHOD_RPC_MODE_DISABLED},
                                                 {run_call, const_cast<Call*>(&call), nullptr});
}

}  // namespace

// skulk.gdnlib gives Godot the prefix of these names.

SKULK_GODOT_EXPORT void skulk_gdnative_init(godot_gdnative_init_options* options) { engine = options->api_struct; }
SKULK_GODOT_EXPORT void skulk_gdnative_terminate(godot_gdnative_terminate_options* /*options*/) {}

SKULK_GODOT_EXPORT void skulk_nativescript_init(void* library) {
  for (const godot_gdnative_api_struct* extension : std::span(engine->extensions, engine->num_extensions))
    if (extension->type == GDNATIVE_EXT_NATIVESCRIPT)
      register_core(*reinterpret_cast<const godot_gdnative_ext_nativescript_api_struct*>(extension), library);
}

}  // namespace skulk::godot
