#pragma once

#include <cstdint>
#include <cstring>

// The inner loop of scoring, compiled once for each instruction set. Every version does the same float operations on
// each target, so all agree to the bit. Nothing else may be included here: an inline function that is compiled for
// AVX2 could be the copy that the linker keeps.
namespace skulk {

/// An axis, ready to score. With x its input from 0 to 1, most forms give `gain * f(x - shift) + offset`.
struct KernelAxis {
  enum class Form { whole_power, power, logit, sine, step };

  double from = 0;
  double per_unit = 1;
  Form form = Form::whole_power;
  int times = 1;   ///< The exponent of a whole power.
  float rate = 1;  ///< The exponent of any other power, or the turns of a sine.
  float shift = 0;
  float gain = 1;
  float offset = 0;
  float sign_below = 0;  ///< Of a power of a negative number: 1, -1, or 0 if there is none.
};

inline constexpr unsigned targets_per_block = 64;

/// `Lanes` gives vector types of floats, of integers and of doubles, their width, their sign bits, and the
/// lower and the higher of two, which is the second if the first is not a number.
template <typename Lanes>
struct CurveLanes {
  using Floats = typename Lanes::Floats;
  using Mask = typename Lanes::Mask;
  using Form = KernelAxis::Form;

  static constexpr float vast = 1e30F;
  static constexpr float rounder = 0x1.8p23F;  // Adding it leaves no fraction.

  static Floats all(float value) { return Floats{} + value; }
  /// What is not a number becomes `low`.
  static Floats between(Floats x, float low, float high) { return Lanes::lower(Lanes::higher(x, all(low)), all(high)); }

  /// Of a positive number, to within 2e-7 of the fraction.
  static Floats log2_of(Floats x) {
    const auto bits = reinterpret_cast<Mask>(between(x, 0x1p-126F, vast));
    const Mask exponent = (bits - 0x3f3504f3) >> 23;  // Leaves a factor from the root of 0.5 to the root of 2.
    const auto factor = reinterpret_cast<Floats>(bits - exponent * (1 << 23));
    const Floats ratio = (factor - 1.0F) / (factor + 1.0F);
    const Floats square = ratio * ratio;
    const Floats series = ((square * 0.41219858F + 0.57707802F) * square + 0.96179669F) * square + 2.88539008F;
    return __builtin_convertvector(exponent, Floats) + ratio * series;
  }

  static Floats exp2_of(Floats x) {
    x = between(x, -100, 100);
    const Floats whole = (x + rounder) - rounder;
    const Floats rest = x - whole;
    const Floats high = ((rest * 1.5403530e-4F + 1.3333558e-3F) * rest + 9.6181291e-3F) * rest + 5.5504109e-2F;
    const Floats series = ((high * rest + 0.24022651F) * rest + 0.69314718F) * rest + 1.0F;
    return series * reinterpret_cast<Floats>((__builtin_convertvector(whole, Mask) + 127) * (1 << 23));
  }

  static Floats sine_of(Floats turns) {
    Floats part = turns - __builtin_convertvector(__builtin_convertvector(turns, Mask), Floats);
    part -= (part + rounder) - rounder;
    part = Lanes::higher(Lanes::lower(part, 0.5F - part), -0.5F - part);  // The same sine, within a quarter turn of 0.
    const Floats square = part * part;
    const Floats high = ((square * -15.094643F + 42.058694F) * square - 76.705860F) * square + 81.605249F;
    const Floats sine = part * ((high * square - 41.341702F) * square + 6.2831853F);
    // A trough must be exact, since a score of 0 rules an action out.
    return square == all(0.0625F) ? part * 4.0F : sine;
  }

  template <Form form>
  static Floats shaped(const KernelAxis& axis, Floats x) {
    const Floats moved = x - axis.shift;
    if constexpr (form == Form::whole_power) {
      Floats power = moved;
      for (int factor = 1; factor < axis.times; ++factor) power *= moved;
      return power;
    } else if constexpr (form == Form::power) {
      const Mask below = moved < all(0);
      const Floats power = exp2_of(log2_of(Lanes::higher(moved, -moved)) * axis.rate);
      return moved == all(0) ? all(axis.rate > 0 ? 0 : vast) : below ? power * axis.sign_below : power;
    } else if constexpr (form == Form::logit) {
      const Floats odds = log2_of(x / between(1.0F - x, 0x1p-30F, 1));
      return x == all(0) ? all(-vast) : x == all(1) ? all(vast) : odds;
    } else if constexpr (form == Form::sine) {
      return sine_of(moved * axis.rate);
    } else {
      return x > all(axis.shift) ? all(1) : all(0);
    }
  }

  template <Form form>
  static std::uint64_t weigh_as(const KernelAxis& given, const double* inputs, float* products, std::uint64_t live,
                                float least) {
    const KernelAxis axis = given;  // A copy cannot be changed by a store to `products`, so it stays in registers.
    constexpr std::uint64_t group = (1U << Lanes::width) - 1;
    std::uint64_t kept = 0;
    unsigned slot = 0;
    for (std::uint64_t left = live; left != 0; left >>= Lanes::width, slot += Lanes::width) {
      if ((left & group) == 0) continue;
      typename Lanes::Doubles input;
      Floats product;
      std::memcpy(&input, inputs + slot, sizeof input);
      std::memcpy(&product, products + slot, sizeof product);
      const Floats x = __builtin_convertvector((input - axis.from) * axis.per_unit, Floats);
      const Floats score = between(shaped<form>(axis, between(x, 0, 1)) * axis.gain + axis.offset, 0, 1);
      product *= x >= all(-__builtin_inff()) ? score : all(0);  // What is not a number scores 0.
      std::memcpy(products + slot, &product, sizeof product);
      kept |= std::uint64_t{Lanes::signs(product > all(least))} << slot;
    }
    return kept & live;
  }

  static std::uint64_t weigh(const KernelAxis& axis, const double* inputs, float* products, std::uint64_t live,
                             float least) {
    if (axis.form == Form::whole_power) return weigh_as<Form::whole_power>(axis, inputs, products, live, least);
    if (axis.form == Form::step) return weigh_as<Form::step>(axis, inputs, products, live, least);
    if (axis.form == Form::power) return weigh_as<Form::power>(axis, inputs, products, live, least);
    if (axis.form == Form::logit) return weigh_as<Form::logit>(axis, inputs, products, live, least);
    return weigh_as<Form::sine>(axis, inputs, products, live, least);
  }
};

/// Multiplies the products of a block's `live` targets by their scores, and gives those that are still above `least`.
/// It reads and spoils the others in the same eight.
std::uint64_t weigh_block_baseline(const KernelAxis& axis, const double* inputs, float* products, std::uint64_t live,
                                   float least);
/// Only where `has_avx2()`.
std::uint64_t weigh_block_avx2(const KernelAxis& axis, const double* inputs, float* products, std::uint64_t live,
                               float least);

}  // namespace skulk
