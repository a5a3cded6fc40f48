// The rules of the C API, and the types that all its parts share.
//
// CALLS. Each returns a skulk_status. Lengths are metres, times are seconds and angles are degrees. Text is UTF-8 and
// ends in a zero; NULL is the empty text. What a call is given is copied, but for callbacks and their user pointers. A
// pointer that is not const is an output, and may not be NULL.
//
// HANDLES. A handle's value is a number that is never used twice, so one that is null, destroyed or of another kind is
// refused. Destroy each that you are given, in any order: what was made from it keeps what it needs. A handle takes one
// call at a time unless it is said to be shared, and a call from a second thread or from a callback is SKULK_BUSY.
//
// STRUCTS are of three kinds.
//   A value, such as skulk_vec3, is marked "A value" and will never change.
//   A def starts with `size`, and may grow. Start with `skulk_NAME_init(&def, sizeof def)`, which sets the defaults. A
//     NULL def is all defaults. A shorter def gets the defaults for the rest; a longer one must end in zeros.
//   A record is only an output, and may grow. Skulk writes as many bytes as you say, with zeros past those it knows.
// A field or an output `has_NAME` says whether `NAME` counts. A field whose name starts with `reserved` is padding.
//
// ARRAYS are told by the names of the parameters or fields that follow a pointer. `NAME_size` is the `sizeof` one
// element, and is there only for defs and records.
//   const T* NAME, NAME_count [, NAME_size]              An input. It may be NULL if the count is 0.
//   T* NAME, NAME_capacity [, NAME_size], NAME_count*    An output. The count is set to how many there are, even if
//                                                        they do not fit. With NULL and 0, it is only counted.
//   T* NAME, NAME_capacity [, NAME_size]                 An output for each element of the call's first input array.
//   T* NAME [, NAME_size]                                One output.
// If an element of a batch is refused, the others are still done, and the message names the first that was not.
// A pointer inside an output belongs to the handle. It lasts until the same function is called on that handle again, or
// the handle is destroyed.
//
// CALLBACKS take `void* user` first, which is the parameter or field `NAME_user` that follows the callback `NAME`. They
// must return: no exception or longjmp may leave one.
#pragma once

// NOLINTBEGIN(modernize-*): this is C.
#include <stdint.h>

// Define SKULK_C_STATIC to link the static library on Windows.
#if defined(_WIN32) && defined(SKULK_C_BUILD) && !defined(SKULK_C_STATIC)
#define SKULK_VISIBLE __declspec(dllexport)
#elif defined(_WIN32) && !defined(SKULK_C_STATIC)
#define SKULK_VISIBLE __declspec(dllimport)
#elif defined(__EMSCRIPTEN__) && defined(SKULK_C_BUILD)
#define SKULK_VISIBLE __attribute__((used, visibility("default")))
#elif defined(__GNUC__) && !defined(_WIN32)
#define SKULK_VISIBLE __attribute__((visibility("default")))
#else
#define SKULK_VISIBLE
#endif

#ifdef __cplusplus
#define SKULK_API extern "C" SKULK_VISIBLE
#else
#define SKULK_API SKULK_VISIBLE
#endif

/// The release that this header is from.
#define SKULK_VERSION_MAJOR 0
#define SKULK_VERSION_MINOR 1
#define SKULK_VERSION_PATCH 0

/// The `item` of what is about no door, light, marker or the like.
#define SKULK_NO_ITEM 0xFFFFFFFFU

/// How a call ended. After any but SKULK_OK, `skulk_last_message` says why.
typedef int32_t skulk_status;
enum {
  SKULK_OK = 0,
  SKULK_REFUSED = 1,           ///< A number out of range, a point off the floor, a stale id, damaged bytes or the like.
  SKULK_INVALID_ARGUMENT = 2,  ///< A NULL pointer, a wrong size, or a number that its enumeration lacks.
  SKULK_INVALID_HANDLE = 3,    ///< It is null, destroyed or of another kind.
  SKULK_BUSY = 4,              ///< The handle is in another call.
  SKULK_TOO_SMALL = 5,         ///< An output array has too little room.
  SKULK_UNSUPPORTED = 6,       ///< This build lacks it, or a def sets fields of a later release.
  SKULK_OUT_OF_MEMORY = 7,     ///< The handles of the call that are not shared can now only be destroyed.
  SKULK_INTERNAL_ERROR = 8,    ///< A fault of Skulk's, or an exception from a callback. Likewise.
};

/// 0 is false. Any other number is true, and Skulk writes 1.
typedef int32_t skulk_bool;

/// Names an agent. 0 is nobody, and the id of a removed agent is refused.
typedef uint64_t skulk_agent;

/// A value: a point or direction in the plane of a floor.
typedef struct skulk_vec2 {
  double x;
  double y;
} skulk_vec2;

/// A value: a point or direction in the level's own axes. A flat level lies in x, y with z up.
typedef struct skulk_vec3 {
  double x;
  double y;
  double z;
} skulk_vec3;

/// A value: a box along the axes.
typedef struct skulk_bounds {
  skulk_vec3 low;
  skulk_vec3 high;
} skulk_bounds;

/// A value: a straight line between two points.
typedef struct skulk_segment {
  skulk_vec3 from;
  skulk_vec3 to;
} skulk_segment;

/// A value: where a body is and which way it looks.
typedef struct skulk_pose {
  skulk_vec3 position;  ///< The feet.
  double heading;       ///< From +x towards +y (towards +z when y is up).
} skulk_pose;

/// One piece of Skulk's work.
typedef void (*skulk_task)(void* context, uint32_t index);
/// The host's way to share out work. It calls `task(context, index)` once with each index below `count`, in any order
/// and on any threads, and returns when all have ended. The result is the same however it does so.
typedef void (*skulk_task_hook)(void* user, uint32_t count, skulk_task task, void* context);

/// What this library is.
typedef struct skulk_build {
  uint32_t major;
  uint32_t minor;
  uint32_t patch;
  skulk_bool formats;       ///< Whether it reads files. If not, the calls that would are SKULK_UNSUPPORTED.
  const char* vector_path;  ///< "avx2", "sse2" or "portable". All give the same results.
} skulk_build;

SKULK_API skulk_status skulk_get_build(skulk_build* build, uint32_t build_size);

/// Why this thread's last failed call failed. It is never NULL, and lasts until another fails on this thread.
SKULK_API const char* skulk_last_message(void);

/// Bytes that Skulk made, such as a snapshot. Shared.
typedef struct skulk_bytes_handle* skulk_bytes;

/// `data` lasts until the handle is destroyed.
SKULK_API skulk_status skulk_bytes_view(skulk_bytes bytes, const uint8_t** data, uint32_t* data_count);
SKULK_API skulk_status skulk_bytes_destroy(skulk_bytes bytes);
// NOLINTEND(modernize-*)
